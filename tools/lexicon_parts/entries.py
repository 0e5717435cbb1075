"""These types hold a headword with all its forms, in any language."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, Protocol

Key = tuple[str, str]
"""A headword is identified by its lemma and its part of speech."""


class Cell(NamedTuple):
    """One ending of a table, with its grammatical features."""

    ending: str
    features: dict[str, str]


class Endings(Hashable, Protocol):
    """A table of endings. Equal tables are stored once."""

    def cells(self) -> tuple[Cell, ...]: ...


class Part(NamedTuple):
    """A group of forms, made of one unchanging trunk and each of a set of endings."""

    trunk: str
    endings: Endings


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
    origin: Key = ("", "")
    """This is the listed headword that gave the entry, as a verb gives its verbal noun."""

    @property
    def key(self) -> Key:
        return self.lemma, self.part_of_speech

    def forms(self) -> Iterator[tuple[str, dict[str, str]]]:
        """Yield each form with its features, without any front."""
        for trunk, endings in self.parts:
            for ending, features in endings.cells():
                yield trunk + ending, features
