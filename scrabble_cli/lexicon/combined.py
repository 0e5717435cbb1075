"""Joins two lexicons as `A+B`, which allows the words of either unless A refuses them by rule.

Verdicts ask each lexicon in turn. A search needs one graph, which is merged once and cached.
"""

from functools import cached_property

from ..engine.edition import Edition
from .graphs.graph import WordGraph
from .lexicon import Lexicon, Usage
from .meanings import Gloss, Meaning
from .morphology import Reading


class CombinedLexicon(Lexicon):
    """Two lexicons used as one. `first` may itself be combined, as in `A+B+C`."""

    def __init__(self, first: Lexicon, second: Lexicon, name: str) -> None:
        super().__init__(first.container, first.edition, name)
        self.first, self.second = first, second
        self.has = self._in_either

    def _in_either(self, letters: bytes) -> bool:
        return self.first.has(letters) or self._only_in_second(letters)

    def _only_in_second(self, letters: bytes) -> bool:
        return self.second.has(letters) and self.first.reason_against(letters) == "not-a-word"

    def graphs(self) -> list[WordGraph]:
        return self.first.graphs() + self.second.graphs()

    def for_edition(self, edition: Edition) -> Lexicon:
        first, second = self.first.for_edition(edition), self.second.for_edition(edition)
        return self if first is self.first else CombinedLexicon(first, second, self.name)

    def reason_against(self, letters: bytes) -> str:
        reason = self.first.reason_against(letters)
        return self.second.reason_against(letters) if reason == "not-a-word" else reason

    def usage(self, letters: bytes) -> Usage:
        """Return the more usual of the two usages, since one may list what the other only forms."""
        usages = {part.usage(letters) for part in (self.first, self.second) if part.has(letters)}
        if "common" in usages:
            return "common"
        return "listed" if "listed" in usages else "formed"

    def readings(self, letters: bytes) -> list[Reading]:
        """Return the readings of both lexicons, taking a shared headword's from the first alone."""
        own = self.first.readings(letters)
        lemmas = {reading.lemma for reading in own}
        return own + [r for r in self.second.readings(letters) if r.lemma not in lemmas]

    def definitions(self, word: str) -> list[Meaning]:
        return self.first.definitions(word) + self.second.definitions(word)

    def gloss(self, lemma: str, part_of_speech: str) -> Gloss:
        own = self.first.gloss(lemma, part_of_speech)
        return self.second.gloss(lemma, part_of_speech) if own == Gloss() else own

    @cached_property
    def words(self) -> WordGraph:
        return self._merged(self.first.words, self.second.words)

    @cached_property
    def common_words(self) -> WordGraph | None:
        if self.second.common_words is None:
            return self.first.common_words
        return self._merged(self.first.common_words, self.second.common_words)

    def _merged(self, first: WordGraph | None, second: WordGraph) -> WordGraph:
        from .build.merge import merge_graphs

        return merge_graphs(first, second, self._refusals(), self.edition)

    def _refusals(self) -> list[WordGraph]:
        """Return the graphs of refused words of every lexicon but the last."""
        if isinstance(self.first, CombinedLexicon):
            return [*self.first._refusals(), self.first.second.refused_words]
        return [self.first.refused_words]
