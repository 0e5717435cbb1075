"""These types hold a headword as the lists give it, and as an entry with all its forms."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from .sounds import join
from .tables import Cell, table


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


class Endings(NamedTuple):
    """A table of endings, joined to the stem's last letter if they can change that letter."""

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
    """A group of forms, made of one unchanging trunk and each of a set of endings."""

    trunk: str
    endings: Endings


def part(stem: str, table_name: str) -> Part:
    """Pair a stem with a table. A final t, d or j goes with the endings, as it affects the join."""
    if stem.endswith(("t", "d", "j")):
        return Part(stem[:-1], Endings(stem[-1], table_name))
    return Part(stem, Endings("", table_name))


class Entry(NamedTuple):
    """A lemma with everything needed to make its forms."""

    lemma: str
    part_of_speech: str
    parts: tuple[Part, ...]
    features: str = ""
    """These features hold for every form, such as `Reflex=Yes`."""
    fronts: tuple[str, ...] = ("",)
    """Each of these may stand before any form: nothing, ne-, nebe- and the like."""
    after_front: str = ""
    """This is the headword as it reads after a front, if that differs: keltis, ne-sikelti."""
    formed_from: str = ""
    """For a regular formation that no list has, this is the headword that it comes from."""
    refusal: str = ""

    def forms(self) -> Iterator[tuple[str, dict[str, str]]]:
        """Yield each form with its features, without any front."""
        for trunk, endings in self.parts:
            for ending, features in endings.cells():
                yield trunk + ending, features


class ListError(ValueError):
    """A headword does not fit the paradigm that it is listed under."""
