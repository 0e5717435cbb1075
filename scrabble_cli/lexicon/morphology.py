"""Finds the headwords of a word form, and its grammar if the lexicon has a morphology.

No form is stored with its analysis. A graph holds trunks, each followed by symbol 0 and the number
of a note. The note names a table of endings, and says how the trunk becomes its headword. A word
is analysed by trying each place to cut it into a front (such as ne-), a trunk and an ending.
"""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.alphabet import Alphabet
from ..engine.sequences import common_start
from .container import Container
from .graphs.graph import WordGraph

NOTE_DIGITS, NOTE_BASE = 4, 32


class Reading(NamedTuple):
    """One analysis of a word form: its headword (`lemma`) and its grammar.

    `refusal` says why the rules exclude the headword, and is empty if they allow it.
    `grammar` is Universal Dependencies features, such as `Case=Acc|Number=Sing`.
    """

    lemma: str
    part_of_speech: str
    refusal: str
    grammar: str = ""
    formed_from: str = ""
    """This is the headword that a regular formation comes from, if no list has the formation."""
    has_front: bool = False
    """This is true if the lemma is ne- and a headword, which has a reading of its own too."""
    full_form: str = ""
    """This is the form that a clipped one, whose grammar has `Variant=Short`, is short for."""


class Recipe(NamedTuple):
    """The steps that turn a trunk into a headword.

    `front` and `back` letters are cut off its ends, `tail` is added, and the first `capitals`
    letters are capitalised.
    """

    front: int
    back: int
    tail: str
    capitals: int

    def apply(self, trunk: str, alphabet: Alphabet) -> str:
        word = trunk[self.front : len(trunk) - self.back] + self.tail
        return alphabet.upper(word[: self.capitals]) + word[self.capitals :]


class StemNote(NamedTuple):
    """What the morphology knows of a trunk: its table of endings, its headword and its grammar.

    `fronts` lists the fronts that it may take, separated by spaces, with `-` for no front.
    """

    table: int
    lemma: Recipe
    part_of_speech: str
    features: str
    fronts: str
    after_front: Recipe
    formed_from: Recipe | None
    refusal: str


def note_symbols(number: int) -> bytes:
    """Return the symbols that follow a trunk in the graph: 0, then the note's number in base 32."""
    powers = reversed(range(NOTE_DIGITS))
    return bytes([0, *(number // NOTE_BASE**power % NOTE_BASE for power in powers)])


def format_grammar(features: dict[str, str]) -> str:
    """Join features as `Case=Acc|Number=Sing`, sorted by name."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))


def parse_grammar(grammar: str) -> dict[str, str]:
    """Split features such as `Case=Acc|Number=Sing` into a dictionary."""
    return {
        name: value for name, _, value in (f.partition("=") for f in grammar.split("|")) if name
    }


def _notes_along(graph: WordGraph, letters: bytes) -> Iterator[tuple[int, int, int]]:
    """Yield (trunk length, note number, node after the note) for each trunk that starts a word."""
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
    """The base of both analysers. It reports malformed notes or tables as a damaged file."""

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
    """The analyser for a Hunspell dictionary, which finds headwords but no grammar.

    A stem's endings follow its note in the graph.
    """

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
    """The analyser for a lexicon with tables of endings, which finds headwords and grammar.

    Notes and tables are JSON Lines, so that only the few that a word needs are parsed.
    """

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
                    yield from self._read(front, rest[:length], rest[length:], note)

    def _read(self, front: str, trunk: str, ending: str, note: StemNote) -> Iterator[Reading]:
        """Yield each reading of one cut, and after ne- a second with the negated lemma."""

        def made(recipe: Recipe | None) -> str:
            return Recipe(*recipe).apply(trunk, self.alphabet) if recipe else ""

        negative = front.startswith("ne")
        for number in self._tables[note.table].get(ending, ()):
            own = parse_grammar(self._grammar["grammars"][number])
            features = (
                own | parse_grammar(note.features) | ({"Polarity": "Neg"} if negative else {})
            )
            reading = Reading(
                made(note.lemma),
                note.part_of_speech,
                note.refusal,
                format_grammar(features),
                made(note.formed_from),
            )
            if "Variant" in own and (full := self._full_ending(note, ending, own)):
                reading = reading._replace(full_form=front + trunk + full)
            yield reading
            if negative:
                yield reading._replace(lemma=front + made(note.after_front), has_front=True)

    def _full_ending(self, note: StemNote, short: str, features: dict[str, str]) -> str | None:
        """Return the ending with a short ending's grammar that begins most like it, if any."""
        wanted = format_grammar({name: features[name] for name in features if name != "Variant"})
        endings = [
            ending
            for ending, numbers in self._tables[note.table].items()
            if any(self._grammar["grammars"][number] == wanted for number in numbers)
        ]
        return max(endings, key=lambda full: len(common_start([full, short])), default=None)


class _JsonLines:
    """A section of JSON Lines, each parsed when it is first asked for."""

    def __init__(self, data: memoryview) -> None:
        self._lines = bytes(data).splitlines()
        self._parsed: dict[int, Any] = {}

    def __getitem__(self, number: int) -> Any:
        if number not in self._parsed:
            self._parsed[number] = json.loads(self._lines[number])
        return self._parsed[number]
