"""The settings that players may change after the game is made."""

from typing import Literal, NamedTuple

from .events import Header, Label


class Setting(NamedTuple):
    """A header key with its new value. A value of None takes the key out of the header."""

    key: Literal["hints", "clock", "lexicon", "scoring", "exclude"]
    value: bool | int | str | tuple[Label, ...] | None

    def applied_to(self, header: Header) -> Header:
        if self.key == "hints":
            return header._replace(hints=None if self.value is None else bool(self.value))
        if self.key == "exclude":
            return header._replace(excluded=self.value if isinstance(self.value, tuple) else ())
        if self.key == "scoring":
            return header.keeping_points(self.value == "points")
        if self.key == "clock":
            return header._replace(clock=self.value if isinstance(self.value, int) else None)
        return header._replace(lexicon=str(self.value) if self.value else None)
