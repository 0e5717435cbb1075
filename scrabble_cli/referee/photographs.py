"""Reads a photograph of a board, if the `photo` extra is installed."""

import importlib.util
import io
import os
from typing import TYPE_CHECKING

from ..engine.edition import Edition
from ..engine.findings import ScrabbleError, UnreadableError
from ..files.kinds import is_picture
from ..files.text import open_input

if TYPE_CHECKING:
    from ..lexicon.lexicon import Lexicon
    from ..photo.reading import Photographed

MOST_BYTES = 200 << 20
_EXTRA = ("cv2", "numpy", "PIL", "pillow_heif")


def is_picture_file(path: str) -> bool:
    """Return whether a file is a picture, by its first bytes. A pipe is never taken for one."""
    if path == "-" or not os.path.isfile(path):
        return False
    with open_input(path) as file:
        return is_picture(file.read(16))


def read_photograph(path: str, edition: Edition, lexicon: "Lexicon | None") -> "Photographed":
    """Read the board in a picture. Raises UnreadableError, and never guesses, if it cannot."""
    try:
        if not all(map(importlib.util.find_spec, _EXTRA)):
            raise UnreadableError("photo/no-extra")
        stream = open_input(path)
        data = stream.read(MOST_BYTES + 1)
        if path != "-":
            stream.close()
        if len(data) > MOST_BYTES or not is_picture(data):
            raise UnreadableError("photo/not-a-picture", limit=MOST_BYTES >> 20)
        from ..photo.picture_file import decode_picture

        picture = decode_picture(io.BytesIO(data))
        from ..photo.reading import read_board

        return read_board(picture, edition, lexicon)
    except ScrabbleError as error:
        raise error.located(path) from None
