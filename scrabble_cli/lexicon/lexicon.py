"""A compiled lexicon, and its verdicts on words."""

import json
import sys
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..engine.edition import Edition
from ..engine.events import House
from ..engine.findings import Finding, IllegalError, UnreadableError, finding
from .container import Container
from .graphs.graph import WordGraph

if TYPE_CHECKING:
    from .meanings import Gloss, KeyedLines, Meaning
    from .morphology import Morphology, Reading, Stems

REFUSALS = ("conjunction", "abbreviation", "proper-noun", "not-a-word/foreign")
"""In the graph of refused words, a word follows the number of its reason, from 1."""
Usage = Literal["common", "listed", "formed"]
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
    """The ruling on one word, which is truthy if the word is allowed.

    `refusal` says why the word is not allowed, and is None if it is.
    """

    word: str
    refusal: Finding | None = None
    usage: Usage | None = None
    """This says whether an allowed word is in common use, just listed, or only regularly formed."""

    def __bool__(self) -> bool:
        return self.valid

    @property
    def valid(self) -> bool:
        return self.refusal is None

    @property
    def reason(self) -> str | None:
        return self.refusal.reason if self.refusal else None


def read_about(container: Container) -> dict[str, Any]:
    """Return the file's description of itself, after checking the type of each required key."""
    about = _json_section(container, "about")
    if not isinstance(about, dict) or any(type(about.get(k)) is not t for k, t in _ABOUT.items()):
        raise container.damaged()
    return about


def _json_section(container: Container, name: str) -> Any:
    try:
        return json.loads(bytes(container.section(name)))
    except (ValueError, RecursionError):
        raise container.damaged() from None


def graph_in(container: Container, section: str, edition: Edition) -> WordGraph:
    """Return the word graph in a section. It is copied only on a big-endian machine."""
    data = container.section(section)
    if len(data) % 4 or len(data) < 16:
        raise container.damaged()
    letters = len(edition.alphabet.letters) - 1
    if sys.byteorder == "little":
        return WordGraph(data.cast("I"), _ROOT, letters)
    from array import array

    cells = array("I", bytes(data))
    cells.byteswap()
    return WordGraph(cells, _ROOT, letters)


class Lexicon:
    """The words of one lexicon file, spelled in the tiles of an edition.

    A `word` argument is text and `letters` are tiles. `house` holds a table's own rulings, which
    override the file. `has` asks the file alone.
    """

    def __init__(self, container: Container, edition: Edition, name: str) -> None:
        self.container = container
        self.edition = edition
        self.name = name
        self.about = read_about(container)
        self._words = self._graph("words")
        self.has: Callable[[bytes], bool] = self._words.has

    @property
    def words(self) -> WordGraph:
        return self._words

    def graphs(self) -> list[WordGraph]:
        """Return graphs that hold every word between them, without having to merge any."""
        return [self._words]

    def searched(self, common: bool) -> WordGraph:
        """Return the graph to search: that of every word, or that of the common ones."""
        if not common:
            return self.words
        if self.common_words is None:
            raise UnreadableError("lexicon/no-common", name=self.name)
        return self.common_words

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.accepts(word, {})

    def for_edition(self, edition: Edition) -> "Lexicon":
        """Return this lexicon for an edition. Raise UnreadableError if their letters differ.

        The edition's alphabet may have more letters at its end, if they have no tiles.
        """
        own = self.about["letters"]
        shared, has_more = (
            edition.alphabet.letters[1 : len(own) + 1],
            any(edition.counts[len(own) + 1 :]),
        )
        if own != list(shared) or has_more:
            facts = {"name": self.name, "built_for": self.about["edition"], "edition": edition.code}
            raise UnreadableError("lexicon/other-edition", **facts)
        if edition.spelling_key == self.edition.spelling_key:
            return self
        return Lexicon(self.container, edition, self.name)

    def _graph(self, name: str) -> WordGraph:
        return graph_in(self.container, name, self.edition)

    @cached_property
    def refused_words(self) -> WordGraph:
        """Return the graph of words that the rules exclude, each after its reason's number."""
        return self._graph("refused")

    @cached_property
    def common_words(self) -> WordGraph | None:
        """Return the graph of forms that ordinary people use, or None if the file has none."""
        return self._graph("common") if self.container.has("common") else None

    def gentle_words(self, vocabulary: Literal["everyday", "plain"]) -> WordGraph | None:
        """Return a graph of common words with no label and no interjection, if the file has it.

        The `plain` words are all those, and the `everyday` ones are those that a child knows.
        """
        return self._graph(vocabulary) if self.container.has(vocabulary) else None

    @cached_property
    def coarse_words(self) -> WordGraph | None:
        """Return the graph of vulgar and other words that do not suit a child, if there is one."""
        return self._graph("coarse") if self.container.has("coarse") else None

    @cached_property
    def formed_words(self) -> WordGraph | None:
        """Return the graph of words that are only regularly formed, or None if there is none."""
        return self._graph("formed") if self.container.has("formed") else None

    @cached_property
    def _analyser(self) -> "Morphology | Stems":
        from .morphology import Morphology, Stems

        if self.container.has("trunks"):
            return Morphology(self.container, self._graph("trunks"), self.edition.alphabet)
        return Stems(self.container, self._graph("stems"), self.edition.alphabet)

    def listed(self, letters: bytes, house: House) -> bool:
        """Return the house ruling on a word if there is one, or else whether the file has it."""
        ruling = house.get(letters)
        return self.has(letters) if ruling is None else ruling

    def accepts(self, word: str, house: House) -> bool:
        """Return whether a typed word is allowed. It builds no `Verdict`, to suit long streams."""
        try:
            letters = self.edition.alphabet.spell(word)
        except IllegalError:
            return False
        return self.allows(letters, house)

    def allows(self, letters: bytes, house: House) -> bool:
        """Return whether a word is listed, has at least two letters and fits on the board."""
        return 2 <= len(letters) <= self.edition.layout.size and self.listed(letters, house)

    def verdict(self, word: str, house: House | None = None) -> Verdict:
        """Return the verdict on a typed word: whether it is allowed, and if not, why."""
        alphabet = self.edition.alphabet
        try:
            letters = alphabet.spell(word)
        except IllegalError as error:
            shown = alphabet.fold(alphabet.upper(word))
            return Verdict(shown, finding("unknown-letter", **error.finding.facts))
        return self.judge(letters, house or {})

    def judge(self, letters: bytes, house: House) -> Verdict:
        """Return the verdict on a word that is already spelled in tiles."""
        word, size = self.edition.alphabet.text(letters), self.edition.layout.size
        if len(letters) < 2:
            return Verdict(word, finding("too-short", word=word))
        if len(letters) > size:
            return Verdict(word, finding("too-long", word=word, length=len(letters), limit=size))
        if self.listed(letters, house):
            return Verdict(word, usage=self._usage_at_the_table(letters, house))
        key = "forbidden" if letters in house else self.reason_against(letters)
        return Verdict(word, finding(key, word=word, lexicon=self.name))

    def _usage_at_the_table(self, letters: bytes, house: House) -> Usage:
        """Return an allowed word's usage, counting a house word as at least listed."""
        usage = self.usage(letters) if self.has(letters) else "listed"
        return "listed" if usage == "formed" and letters in house else usage

    def reason_against(self, letters: bytes) -> str:
        """Return why a word is not in the lexicon: one of `REFUSALS`, or else `not-a-word`."""
        for number, reason in enumerate(REFUSALS, 1):
            if self.refused_words.has(bytes([number]) + letters):
                return reason
        return "not-a-word"

    def usage(self, letters: bytes) -> Usage:
        """Return how usual a word is, given that it is allowed."""
        if self.common_words and self.common_words.has(letters):
            return "common"
        return "formed" if self.formed_words and self.formed_words.has(letters) else "listed"

    def readings(self, letters: bytes) -> "list[Reading]":
        """Return the readings of a form: playable ones first, and listed before formed."""
        found = self._analyser.readings(letters)
        return sorted(found, key=lambda r: (r.refusal, bool(r.formed_from), r.has_front, r))

    def formed_from(self, word: str) -> list[str]:
        """Return the headwords from which a word is regularly formed."""
        readings = self.readings(self.edition.alphabet.spell(word))
        return list(dict.fromkeys(r.formed_from for r in readings if r.formed_from))

    def definitions(self, word: str) -> "list[Meaning]":
        """Return the definitions that a word list gave for a word, which is in capitals."""
        from .meanings import Meaning

        return [Meaning(fields[0]) for fields in self._definitions.find(word)]

    def gloss(self, lemma: str, part_of_speech: str) -> "Gloss":
        """Return what is known of a headword, which for most lexicons is nothing."""
        from .meanings import read_gloss

        return read_gloss(next(iter(self._glossary.find(f"{lemma} {part_of_speech}")), []))

    @cached_property
    def _definitions(self) -> "KeyedLines":
        return self._keyed_lines("meanings")

    @cached_property
    def _glossary(self) -> "KeyedLines":
        return self._keyed_lines("glossary")

    def _keyed_lines(self, name: str) -> "KeyedLines":
        from .meanings import KeyedLines

        has_any = self.container.has(name)
        return KeyedLines(self.container.section(name) if has_any else memoryview(b""))
