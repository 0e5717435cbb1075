"""Holds a game's file as it was read at one moment."""

import os
from functools import cached_property

from ...engine.findings import Finding, ScrabbleError, UnreadableError
from ...files.text import Decoded, decode
from ...formats.detection import identify
from ..contents import require_writable_format
from ..equipment import Equipment
from ..game import Game
from ..game_files import open_log
from .log_signs import is_log


class Revision:
    """A file's bytes at one moment, which are decoded and replayed only when that is asked for."""

    def __init__(self, path: str, data: bytes, equipment: Equipment) -> None:
        self.path, self.data, self._equipment = path, data, equipment

    @cached_property
    def decoded(self) -> Decoded:
        """Return the file's text. Raises UnreadableError unless it is a log that can be changed."""
        try:
            require_writable_format(self.path, self.data)
            decoded = decode(self.data)
            if not is_log(decoded.text, os.path.dirname(self.path), self._equipment.edition()):
                raise UnreadableError("file/not-a-log")
        except ScrabbleError as error:
            raise error.located(self.path) from None
        return decoded

    def is_tournament(self) -> bool:
        try:
            return identify(self.path, self.data).format == "tournament"
        except UnreadableError:
            return False

    def is_log(self) -> bool:
        try:
            self.require_log()
        except UnreadableError:
            return False
        return True

    def require_log(self) -> None:
        _ = self.decoded

    @cached_property
    def game(self) -> Game:
        return open_log(self.path, self.decoded.text, self._equipment).game()

    def trouble(self) -> Finding | None:
        """Return the reason why nothing can be added to the file as it stands, if there is one."""
        try:
            _ = self.game
        except UnreadableError as error:
            return error.finding
        return None

    def game_if_sound(self) -> Game | None:
        return None if self.trouble() else self.game
