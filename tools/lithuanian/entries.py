"""These types hold a headword as the lists give it, and the endings that join its stem."""

import functools
from typing import NamedTuple

from ..lexicon_parts.entries import Cell, Part
from .sounds import join
from .tables import table


class Headword(NamedTuple):
    """A word as the lists give it.

    `paradigm` is the heading that it is listed under. Only a verb has `presents` and `pasts`.
    """

    text: str
    paradigm: str
    presents: tuple[str, ...] = ()
    pasts: tuple[str, ...] = ()
    refusal: str = ""
    """This is the reason why the rules exclude the word, or empty if they do not."""


class JoinedEndings(NamedTuple):
    """A table of endings, joined to the stem's last letter if they can change that letter."""

    last_letter: str
    table: str

    def cells(self) -> tuple[Cell, ...]:
        return _joined(self)


@functools.cache
def _joined(endings: JoinedEndings) -> tuple[Cell, ...]:
    return tuple(
        Cell(join(endings.last_letter, ending), features)
        for ending, features in table(endings.table)
    )


def part(stem: str, table_name: str) -> Part:
    """Pair a stem with a table. A final t, d or j goes with the endings, as it affects the join."""
    if stem.endswith(("t", "d", "j")):
        return Part(stem[:-1], JoinedEndings(stem[-1], table_name))
    return Part(stem, JoinedEndings("", table_name))


class ListError(ValueError):
    """A headword does not fit the paradigm that it is listed under."""
