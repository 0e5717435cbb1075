"""The settings that players may change at any time, and not only when the game is made."""

from typing import Literal, NamedTuple

from .events import Header


class Setting(NamedTuple):
    """A header key with its new value. A value of None takes the key out of the header."""

    key: Literal["hints", "clock", "lexicon"]
    value: bool | int | str | None

    def applied_to(self, header: Header) -> Header:
        if self.key == "hints":
            return header._replace(hints=None if self.value is None else bool(self.value))
        if self.key == "clock":
            return header._replace(clock=int(self.value) if self.value else None)
        return header._replace(lexicon=str(self.value) if self.value else None)
