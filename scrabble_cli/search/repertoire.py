"""Holds the searches of one lexicon by vocabulary, from a child's words to every word."""

import math
from typing import Literal

from ..engine.edition import Edition
from ..engine.events import House
from ..engine.levels import best_plain_pace, is_for_a_child
from ..lexicon.lexicon import Lexicon
from .adviser import Adviser

Vocabulary = Literal["everyday", "plain", "whole"]
_LONGEST_UNMARKED = {"everyday": 4, "plain": 5}
"""Where a lexicon does not say which words are well known, the short ones stand in for them."""


class Repertoire:
    """Makes an adviser for each vocabulary when it is first needed."""

    def __init__(self, lexicon: Lexicon, edition: Edition, house: House) -> None:
        self.made_for = self._lexicon, self._edition, self._house = lexicon, edition, house
        self._advisers: dict[Vocabulary, Adviser] = {}
        self._is_graded = lexicon.container.has("plain")

    def vocabularies(self, pace: float) -> tuple[Vocabulary, ...]:
        """Return the vocabularies of a player with this pace, in the order that they are tried."""
        if is_for_a_child(pace):
            return ("everyday",)
        if pace < best_plain_pace(self._edition.language):
            return "everyday", "plain"
        return "plain", "whole"

    def adviser(self, vocabulary: Vocabulary) -> Adviser:
        if not self._is_graded:
            vocabulary = "whole"
        if vocabulary not in self._advisers:
            graph = None if vocabulary == "whole" else self._lexicon.gentle_words(vocabulary)
            adviser = Adviser(self._lexicon, self._edition, self._house, graph=graph)
            self._advisers[vocabulary] = adviser
        return self._advisers[vocabulary]

    def allows(self, vocabulary: Vocabulary, words: list[bytes]) -> bool:
        """Return whether the words of a move that this vocabulary's adviser found may be played."""
        if not self._is_graded:
            return max(map(len, words)) <= _LONGEST_UNMARKED.get(vocabulary, math.inf)
        coarse = self._lexicon.coarse_words
        return not (coarse and any(map(coarse.has, words)))

    def is_everyday(self, word: bytes) -> bool:
        return self._is_graded and self.adviser("everyday").graph.has(word)

    def familiarity(self, word: bytes) -> float:
        """Return a figure that is greater for a word that is met more often."""
        from ..lexicon.grounds import likeliest_reading

        reading = likeliest_reading(self._lexicon, word)
        return reading.likelihood if reading else 0
