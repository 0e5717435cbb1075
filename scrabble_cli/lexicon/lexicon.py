"""A compiled lexicon, and its verdicts on words."""

import json
import sys
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.edition import Edition
from ..engine.events import House
from ..engine.findings import Finding, IllegalError, UnreadableError, finding
from .container import Container
from .graph import WordGraph

REFUSALS = ("conjunction", "abbreviation", "proper-noun", "not-a-word/foreign")
"""In the graph of refused words, a word follows the number of its reason, from 1."""
NOTE_DIGITS, NOTE_BASE = 4, 32
"""In the graph of stems, a stem is followed by symbol 0, a note's number and its endings."""
_ROOT = 2
_ABOUT = {
    "edition": str,
    "letters": list,
    "words": int,
    "fingerprint": str,
    "source": str,
    "licence": str,
    "skipped": dict,
    "unexpanded": list,
    "unused_letters": str,
}


class Verdict(NamedTuple):
    """`refusal` says why the word is not allowed, and is None if it is."""

    word: str
    refusal: Finding | None = None

    def __bool__(self) -> bool:
        return self.valid

    @property
    def valid(self) -> bool:
        return self.refusal is None

    @property
    def reason(self) -> str | None:
        return self.refusal.reason if self.refusal else None


class Headword(NamedTuple):
    lemma: str
    part_of_speech: str
    refusal: str


def read_about(container: Container) -> dict[str, Any]:
    about = _json_section(container, "about")
    if not isinstance(about, dict) or any(type(about.get(k)) is not t for k, t in _ABOUT.items()):
        raise container.damaged()
    return about


def _json_section(container: Container, name: str) -> Any:
    try:
        return json.loads(bytes(container.section(name)))
    except (ValueError, RecursionError):
        raise container.damaged() from None


class Lexicon:
    def __init__(self, container: Container, edition: Edition, name: str) -> None:
        self.container = container
        self.edition = edition
        self.name = name
        self.about = read_about(container)
        self.words = self._graph("words")

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.accepts(word, {})

    def for_edition(self, edition: Edition) -> "Lexicon":
        """This lexicon for a game of that edition. Raises UnreadableError if the letters differ."""
        if self.about["letters"] != list(edition.alphabet.letters[1:]):
            facts = {"name": self.name, "built_for": self.about["edition"], "edition": edition.code}
            raise UnreadableError("lexicon/other-edition", **facts)
        if edition.spelling_key == self.edition.spelling_key:
            return self
        return Lexicon(self.container, edition, self.name)

    def _graph(self, name: str) -> WordGraph:
        data = self.container.section(name)
        if len(data) % 4 or len(data) < 16:
            raise self.container.damaged()
        letters = len(self.edition.alphabet.letters) - 1
        if sys.byteorder == "little":
            return WordGraph(data.cast("I"), _ROOT, letters)
        from array import array

        cells = array("I", bytes(data))
        cells.byteswap()
        return WordGraph(cells, _ROOT, letters)

    @cached_property
    def _refused(self) -> WordGraph:
        return self._graph("refused")

    @cached_property
    def _stems(self) -> WordGraph:
        return self._graph("stems")

    @cached_property
    def _notes(self) -> Any:
        return _json_section(self.container, "notes")

    def listed(self, letters: bytes, house: House) -> bool:
        ruling = house.get(letters)
        return self.words.has(letters) if ruling is None else ruling

    def accepts(self, word: str, house: House) -> bool:
        """The verdict alone, for long streams."""
        try:
            letters = self.edition.alphabet.spell(word)
        except IllegalError:
            return False
        return self.allows(letters, house)

    def allows(self, letters: bytes, house: House) -> bool:
        return 2 <= len(letters) <= self.edition.layout.size and self.listed(letters, house)

    def verdict(self, word: str, house: House | None = None) -> Verdict:
        """Is the word allowed, and if not, why?"""
        alphabet = self.edition.alphabet
        try:
            letters = alphabet.spell(word)
        except IllegalError as error:
            shown = alphabet.fold(alphabet.upper(word))
            return Verdict(shown, finding("unknown-letter", **error.finding.facts))
        return self.judge(letters, house or {})

    def judge(self, letters: bytes, house: House) -> Verdict:
        word, size = self.edition.alphabet.text(letters), self.edition.layout.size
        if len(letters) < 2:
            return Verdict(word, finding("too-short", word=word))
        if len(letters) > size:
            return Verdict(word, finding("too-long", word=word, length=len(letters), limit=size))
        if self.listed(letters, house):
            return Verdict(word)
        key = "forbidden" if letters in house else self._reason_against(letters)
        return Verdict(word, finding(key, word=word, lexicon=self.name))

    def _reason_against(self, letters: bytes) -> str:
        for number, reason in enumerate(REFUSALS, 1):
            if self._refused.has(bytes([number]) + letters):
                return reason
        return "not-a-word"

    def headwords(self, letters: bytes) -> list[Headword]:
        """The dictionary entries that a form belongs to, playable ones first."""
        graph, alphabet = self._stems, self.edition.alphabet
        found = set()
        node = graph.root
        for split in range(len(letters) + 1):
            numbered = [(0, graph.child(node, 0))]
            for _ in range(NOTE_DIGITS):
                numbered = [
                    (number * NOTE_BASE + digit, child)
                    for number, parent in numbered[:1000]
                    for digit in range(NOTE_BASE)
                    if (child := graph.child(parent, digit))
                ]
            stem = alphabet.lower("".join(alphabet.letters[tile] for tile in letters[:split]))
            for number, endings in numbered:
                if graph.is_final(graph.walk(endings, letters[split:])):
                    found.add(self._headword(stem, number))
            node = graph.walk(node, letters[split : split + 1])
        return sorted(found, key=lambda headword: (headword.refusal, headword))

    def _headword(self, stem: str, note: int) -> Headword:
        try:
            front, back, tail, capital, part_of_speech, refusal = self._notes[note]
            lemma = stem[front : len(stem) - back] + tail
            if capital:
                lemma = self.edition.alphabet.upper(lemma[:capital]) + lemma[capital:]
        except (LookupError, TypeError, ValueError):
            raise self.container.damaged() from None
        return Headword(lemma, str(part_of_speech), str(refusal))
