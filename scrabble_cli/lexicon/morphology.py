"""What a form is a form of: its headwords, and where the lexicon has a morphology, its grammar.

No form is stored with its analysis. A graph holds trunks, each followed by symbol 0 and the number
of a note. The note names a table of endings, and says how the trunk becomes its headword. A word
is analysed by trying each place to cut it into a front (such as ne-), a trunk and an ending.
"""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.alphabet import Alphabet
from .container import Container
from .graphs.graph import WordGraph

NOTE_DIGITS, NOTE_BASE = 4, 32


class Reading(NamedTuple):
    """`grammar` is Universal Dependencies features, such as `Case=Acc|Number=Sing`."""

    lemma: str
    part_of_speech: str
    refusal: str
    grammar: str = ""
    formed_from: str = ""
    """For a regular formation that no list has, the headword that it comes from."""
    has_front: bool = False
    """The lemma is a headword with ne- before it, which has a reading of its own too."""


class Recipe(NamedTuple):
    """Cut so many letters off a trunk's front and back, add `tail`, and capitalise so many."""

    front: int
    back: int
    tail: str
    capitals: int

    def apply(self, trunk: str, alphabet: Alphabet) -> str:
        word = trunk[self.front : len(trunk) - self.back] + self.tail
        return alphabet.upper(word[: self.capitals]) + word[self.capitals :]


class StemNote(NamedTuple):
    """`fronts` are between spaces, with `-` for none."""

    table: int
    lemma: Recipe
    part_of_speech: str
    features: str
    fronts: str
    after_front: Recipe
    formed_from: Recipe | None
    refusal: str


def note_symbols(number: int) -> bytes:
    powers = reversed(range(NOTE_DIGITS))
    return bytes([0, *(number // NOTE_BASE**power % NOTE_BASE for power in powers)])


def format_grammar(features: dict[str, str]) -> str:
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))


def parse_grammar(grammar: str) -> dict[str, str]:
    return {
        name: value for name, _, value in (f.partition("=") for f in grammar.split("|")) if name
    }


def _notes_along(graph: WordGraph, letters: bytes) -> Iterator[tuple[int, int, int]]:
    """For each trunk that a word starts with: its length, a note's number, and the node after."""
    node = graph.root
    for length in range(len(letters) + 1):
        numbered = [(0, start)] if (start := graph.child(node, 0)) else []
        for _ in range(NOTE_DIGITS):
            numbered = [
                (number * NOTE_BASE + digit, graph.child(parent, digit))
                for number, parent in numbered[:1000]  # a damaged graph might have millions
                for digit in _symbols(graph.mask(parent) & (1 << NOTE_BASE) - 1)
            ]
        yield from ((length, number, after) for number, after in numbered)
        if not (node := graph.walk(node, letters[length : length + 1])):
            return


def _symbols(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


class _Analyser:
    def __init__(self, container: Container, graph: WordGraph, alphabet: Alphabet) -> None:
        self.container, self.graph, self.alphabet = container, graph, alphabet

    def readings(self, letters: bytes) -> set[Reading]:
        try:
            return set(self._readings(letters))
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            raise self.container.damaged() from None

    def _readings(self, letters: bytes) -> Iterator[Reading]:
        raise NotImplementedError

    def _text(self, letters: bytes) -> str:
        return self.alphabet.lower("".join(self.alphabet.letters[tile] for tile in letters))


class Stems(_Analyser):
    """A Hunspell dictionary's: a stem's endings follow its note in the graph, with no grammar."""

    @cached_property
    def _notes(self) -> Any:
        return json.loads(bytes(self.container.section("notes")))

    def _readings(self, letters: bytes) -> Iterator[Reading]:
        for length, number, endings in _notes_along(self.graph, letters):
            if self.graph.is_final(self.graph.walk(endings, letters[length:])):
                *recipe, part_of_speech, refusal = self._notes[number]
                lemma = Recipe(*recipe).apply(self._text(letters[:length]), self.alphabet)
                yield Reading(lemma, str(part_of_speech), str(refusal))


class Morphology(_Analyser):
    """Notes and tables are JSON Lines, so that only the few that a word needs are parsed."""

    @cached_property
    def _grammar(self) -> Any:
        return json.loads(bytes(self.container.section("grammar")))

    @cached_property
    def _notes(self) -> "_JsonLines":
        return _JsonLines(self.container.section("recipes"))

    @cached_property
    def _tables(self) -> "_JsonLines":
        return _JsonLines(self.container.section("endings"))

    def _readings(self, letters: bytes) -> Iterator[Reading]:
        word = self._text(letters)
        for front in filter(word.startswith, self._grammar["fronts"]):
            rest = word[len(front) :]
            for length, number, _node in _notes_along(self.graph, letters[len(front) :]):
                note = StemNote(*self._notes[number])
                if (front or "-") in note.fronts.split():
                    for grammar in self._tables[note.table].get(rest[length:], ()):
                        yield from self._read(front, rest[:length], note, grammar)

    def _read(self, front: str, trunk: str, note: StemNote, grammar: int) -> Iterator[Reading]:
        def made(recipe: Recipe | None) -> str:
            return Recipe(*recipe).apply(trunk, self.alphabet) if recipe else ""

        features = parse_grammar(self._grammar["grammars"][grammar]) | parse_grammar(note.features)
        negative = front.startswith("ne")
        if negative:
            features["Polarity"] = "Neg"
        facts = note.part_of_speech, note.refusal, format_grammar(features), made(note.formed_from)
        yield Reading(made(note.lemma), *facts)
        if negative:
            yield Reading(front + made(note.after_front), *facts, has_front=True)


class _JsonLines:
    def __init__(self, data: memoryview) -> None:
        self._lines = bytes(data).splitlines()
        self._parsed: dict[int, Any] = {}

    def __getitem__(self, number: int) -> Any:
        if number not in self._parsed:
            self._parsed[number] = json.loads(self._lines[number])
        return self._parsed[number]
