"""Takes the words of some labelled kinds, such as slang, out of a lexicon.

A word goes only if every reading of it has one of the labels.
"""

from functools import cached_property

from ..engine.edition import Edition
from ..engine.events import LABELS, House, Label
from ..engine.findings import finding
from .graphs.graph import WordGraph
from .lexicon import Lexicon, Usage, Verdict
from .meanings import Gloss, Meaning
from .morphology import Reading


def label_mark(labels: tuple[Label, ...]) -> int:
    """Return the symbol under which the graph `labelled` has the words that these labels refuse."""
    return sum(1 << LABELS.index(label) for label in set(labels))


class NarrowedLexicon(Lexicon):
    """A lexicon without the words that a table has agreed to exclude by their labels."""

    def __init__(self, whole: Lexicon, excluded: tuple[Label, ...]) -> None:
        super().__init__(whole.container, whole.edition, whole.name)
        self._whole, self._excluded = whole, excluded
        self._labelled, self._mark = self._graph("labelled"), label_mark(excluded)
        self.has = lambda letters: whole.has(letters) and not self._is_excluded(letters)

    def _is_excluded(self, letters: bytes) -> bool:
        return self._labelled.has(bytes([self._mark]) + letters)

    def judge(self, letters: bytes, house: House) -> Verdict:
        verdict = self._whole.judge(letters, house)
        if verdict.valid and letters not in house and self._is_excluded(letters):
            labels = list(self._excluded)
            return Verdict(verdict.word, finding("forbidden/kind", word=verdict.word, known=labels))
        return verdict

    def graphs(self) -> list[WordGraph]:
        return self._whole.graphs()

    def for_edition(self, edition: Edition) -> Lexicon:
        return NarrowedLexicon(self._whole.for_edition(edition), self._excluded)

    def usage(self, letters: bytes) -> Usage:
        return self._whole.usage(letters)

    def readings(self, letters: bytes) -> list[Reading]:
        return self._whole.readings(letters)

    def definitions(self, word: str) -> list[Meaning]:
        return self._whole.definitions(word)

    def gloss(self, lemma: str, part_of_speech: str) -> Gloss:
        return self._whole.gloss(lemma, part_of_speech)

    @cached_property
    def words(self) -> WordGraph:
        return self._narrowed(self._whole.words)

    @cached_property
    def common_words(self) -> WordGraph | None:
        common = self._whole.common_words
        return common and self._narrowed(common)

    def _narrowed(self, graph: WordGraph) -> WordGraph:
        from .build.merge import without_marked

        return without_marked(graph, self._labelled, self._mark, self.edition)
