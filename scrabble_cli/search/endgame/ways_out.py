"""Finds the opponent's ways to go out, and what spoils each. Compiled, with `ways_out.pxd`.

A move that leaves one of them standing is worth at most its own score, less that of the way out,
less twice its leave. Most moves are refuted by that sum, without being played.
"""

from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.facts import *  # noqa: F403 (a plain import would clash with the C versions)
from ..sizes import *  # noqa: F403 (likewise)
from .line_cache import Hand, LineCache


class WaysOut:
    """The moves that would empty a rack, and the places where a new tile would spoil them.

    `facts` has the highest-scoring ways, best first. For each place, `spoils` has a bit for each
    way that a tile there would spoil.
    """

    def __init__(self, cache: LineCache) -> None:
        self.cache = cache
        self.lines = self.cache.board.lines
        self.facts, self.spoils, self.marked = zeros(WAYS_OUT), zeros(PLACES), zeros(PLACES)
        self.count = self.marks = 0

    def find(self, hand: Hand) -> None:
        """List a hand's ways to go out on the board as it stands, and mark what spoils each."""
        cache = self.cache
        for mark in range(self.marks):
            p = self.marked[mark]
            self.spoils[p] = self.spoils[self.lines.mate[p]] = 0
        self.count = self.marks = 0
        for line in range(0 if self.lines.empty else 2 * self.lines.size):
            cache.find(line, hand)
            for way in range(cache.outs):
                self._add(cache.pool[cache.first + 2 * way])
        bit = 1
        for way in range(self.count):
            self._mark_word(start_of(self.facts[way]), end_of(self.facts[way]), bit << way)

    def best_left(self, start: int, end: int) -> int:
        """Return the score of the best way out that a word on these places leaves, or else -1."""
        spoiled = 0
        for p in range(start, end):
            spoiled |= self.spoils[p]
        way = lowest_bit(spoiled + 1)
        return score_of(self.facts[way]) if way < self.count else -1

    def _add(self, facts: int) -> None:
        """Insert a way in order of score, dropping the lowest if the list is full."""
        if self.count < WAYS_OUT:
            self.count += 1
        elif facts < self.facts[WAYS_OUT - 1]:
            return
        way = self.count - 1
        while way and self.facts[way - 1] < facts:
            self.facts[way] = self.facts[way - 1]
            way -= 1
        self.facts[way] = facts

    def _mark_word(self, start: int, end: int, bit: int) -> None:
        """Mark the places that spoil a move: its empty squares, and both ends of its words."""
        lines = self.lines
        self._mark(start - 1, bit)
        self._mark(end, bit)
        for p in range(start, end):
            if not lines.cell[p]:
                self._mark(p, bit)
                first, last = lines.mate[p] - 1, lines.mate[p] + 1
                while lines.cell[first]:
                    first -= 1
                while lines.cell[last]:
                    last += 1
                self._mark(first, bit)
                self._mark(last, bit)

    def _mark(self, p: int, bit: int) -> None:
        if self.lines.square[p] < 0:
            return
        if not self.spoils[p]:
            self.marked[self.marks] = p
            self.marks += 1
        self.spoils[p] |= bit
        self.spoils[self.lines.mate[p]] |= bit
