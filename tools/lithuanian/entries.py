"""A headword as the lists give it, and as an entry with all its forms."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from .sounds import join
from .tables import Cell, table


class Headword(NamedTuple):
    """`paradigm` is a heading of the lists. Only a verb has `presents` and `pasts`."""

    text: str
    paradigm: str
    presents: tuple[str, ...] = ()
    pasts: tuple[str, ...] = ()
    refusal: str = ""
    """Why the rules exclude it, if they do."""


class Endings(NamedTuple):
    """A table, after a stem's last letter where that letter changes with the ending."""

    last_letter: str
    table: str

    def cells(self) -> tuple[Cell, ...]:
        return _joined(self)


@functools.cache
def _joined(endings: Endings) -> tuple[Cell, ...]:
    return tuple(
        Cell(join(endings.last_letter, ending), features)
        for ending, features in table(endings.table)
    )


class Part(NamedTuple):
    """The forms that are one unchanging trunk with each of a set of endings."""

    trunk: str
    endings: Endings


def part(stem: str, table_name: str) -> Part:
    if stem.endswith(("t", "d", "j")):
        return Part(stem[:-1], Endings(stem[-1], table_name))
    return Part(stem, Endings("", table_name))


class Entry(NamedTuple):
    lemma: str
    part_of_speech: str
    parts: tuple[Part, ...]
    features: str = ""
    """Those that hold for every form, such as `Reflex=Yes`."""
    fronts: tuple[str, ...] = ("",)
    """What may stand before any form: nothing, ne-, nebe- and the like."""
    after_front: str = ""
    """The headword as it reads after a front, if that differs: keltis, ne-sikelti."""
    formed_from: str = ""
    """For a regular formation that no list has, the headword that it comes from."""
    refusal: str = ""

    def forms(self) -> Iterator[tuple[str, dict[str, str]]]:
        """Without their fronts."""
        for trunk, endings in self.parts:
            for ending, features in endings.cells():
                yield trunk + ending, features


class ListError(ValueError):
    """A headword does not fit the paradigm that it is listed under."""
