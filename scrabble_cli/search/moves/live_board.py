"""A board on which moves are made and taken back. Compiled, with `live_board.pxd`.

A move changes only the cross-checks at the ends of its words, and a trail remembers the old ones.
Each line has a hash key of all that its moves depend on. The board has a Zobrist key of its tiles.
"""

from ..sizes import *  # noqa: F403 (a plain import would clash with the C versions)
from .lines import Lines

_ALL = (1 << 64) - 1
_ODD, _OTHER_ODD = 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def mixed(number: int) -> int:
    """Hash a number to 63 bits that look random, by SplitMix64's steps."""
    number = (number ^ number >> 30) * _ODD & _ALL
    number = (number ^ number >> 27) * _OTHER_ODD & _ALL
    return (number ^ number >> 31) >> 1


class LiveBoard:
    """Makes and takes back moves on some `Lines`, keeping their cross-checks and keys current.

    A step of the trail is six cells: a place, its left node, and four figures of its mate.
    """

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.line_of = [max(0, p - 1) // (self.lines.size + 1) for p in range(PLACES)]
        self.place_key, self.line_key, self.trail = zeros(PLACES), zeros(LINES), zeros(TRAIL)

    def load(self, cells: bytes, letters: int) -> None:
        lines = self.lines
        lines.load(cells, letters)
        self.key = self.steps = self.unchecked = 0
        self.began_empty = lines.empty
        for line in range(2 * lines.size):
            self.line_key[line] = mixed(line + 1)
        for p in range(1, lines.end):
            self.place_key[p] = 0
            self._rekey(p)
            if lines.cell[p] and p < lines.first_column:
                self.key ^= self.place_key[p]

    def make(self, start: int, end: int, tiles: int) -> None:
        """Lay a word's new tiles. To take it back, give `unmake` the `steps` from before."""
        lines = self.lines
        lines.empty, self.unchecked = False, self.steps
        for p in range(start, end):
            if lines.cell[p]:
                continue
            mate = lines.mate[p]
            self._remember(p)
            self._remember(mate)
            lines.cell[p] = lines.cell[mate] = tiles & 127
            tiles >>= 7
            self._rekey(p)
            self._rekey(mate)
            self.key ^= self.place_key[min(p, mate)]

    def check_last_move(self) -> None:
        """Update the cross-checks around the last move.

        This is separate from `make`, since the board's `key` alone is often enough.
        """
        first, end = self.unchecked, self.steps
        for step in range(first + 6, end, 12):
            self._check_ends(self.trail[step])
        if first < end:
            self._check_ends(self.trail[first])
        self.unchecked = self.steps

    def unmake(self, steps: int) -> None:
        """Take back moves until the trail is `steps` cells long again."""
        lines = self.lines
        while self.steps > steps:
            self.steps -= 6
            p = self.trail[self.steps]
            mate = lines.mate[p]
            if lines.cell[mate] and mate < p:
                self.key ^= self.place_key[mate]
            lines.cell[mate] = 0
            lines.left_node[p] = self.trail[self.steps + 1]
            lines.allowed[mate] = self.trail[self.steps + 2]
            lines.cross_times[mate] = self.trail[self.steps + 3]
            lines.cross_score[mate] = self.trail[self.steps + 4]
            self._set_key(mate, self.trail[self.steps + 5])
        lines.empty, self.unchecked = self.began_empty and not steps, steps

    def _check_ends(self, p: int) -> None:
        """Update the cross-checks at both ends of the run of tiles through a place."""
        first = last = p
        while self.lines.cell[first]:
            first -= 1
        while self.lines.cell[last]:
            last += 1
        self._check(first)
        self._check(last)

    def _check(self, p: int) -> None:
        if self.lines.square[p] >= 0:
            self._remember(p)
            self.lines.check(p)
            self._rekey(self.lines.mate[p])

    def _remember(self, p: int) -> None:
        """Push a step on the trail, so that `unmake` can restore a place and its mate."""
        mate = self.lines.mate[p]
        self.trail[self.steps] = p
        self.trail[self.steps + 1] = self.lines.left_node[p]
        self.trail[self.steps + 2] = self.lines.allowed[mate]
        self.trail[self.steps + 3] = self.lines.cross_times[mate]
        self.trail[self.steps + 4] = self.lines.cross_score[mate]
        self.trail[self.steps + 5] = self.place_key[mate]
        self.steps += 6

    def _rekey(self, p: int) -> None:
        """Recompute a place's key from its tile, or from its cross-check if it is empty."""
        if self.lines.cell[p]:
            self._set_key(p, mixed(p << 8 | self.lines.cell[p]))
        elif self.lines.cross_times[p]:
            points = self.lines.cross_score[p] if self.lines.allowed[p] else 0
            self._set_key(p, mixed(mixed(points << 20 | p << 8) ^ self.lines.allowed[p]))

    def _set_key(self, p: int, key: int) -> None:
        self.line_key[self.line_of[p]] ^= self.place_key[p] ^ key
        self.place_key[p] = key
