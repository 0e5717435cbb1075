"""Works out the most that a move from a place could be worth. Compiled, with `bounds.pxd`.

Each number of new tiles gets its own bound, since it fixes the word's squares. The tiles' face
value and the worth of what they leave are maximised together, over the parts of the rack. Premium
letters and cross words get the highest-scoring tile that they allow.

Most of the slack would be the bonus for a whole rack. So a word that plays through no tile must be
one that the rack spells alone, and a bonus through tiles must pass the filter of `Anagrams`.
"""

from collections.abc import Sequence

from ...engine.edition import Edition
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..sizes import *  # noqa: F403 (likewise)
from .anagrams import Anagrams
from .lines import Lines
from .rack import Rack

_IMPOSSIBLE = -1_000_000_000_000


class Bounds:
    """Upper bounds on the values of one rack's moves, which let the generator skip jobs.

    `tiles_worth` is the best that new tiles and their leave can give, for each shape of word. A
    shape is 8 × the number of tiles + 4 if it plays through a tile + its multiplier, up to 3. The
    table has a part for spending no blank, one blank and more, and a fourth for any of them.
    """

    def __init__(self, lines: Lines, edition: Edition) -> None:
        self.lines = lines
        self.rack_size, self.bonus = edition.rack_size, edition.bonus
        self.anagrams: Anagrams | None = None
        self.tiles_worth = zeros(4 * SHAPES)
        self.most_points, self.by_count = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.most_worth, self.shape = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.dear_letters, self.dear_values = zeros(RACK_COUNTS), zeros(RACK_COUNTS)

    def load(self, rack: Rack, worth: Sequence[int]) -> None:
        """Fill the tables for a rack, given the worth of each of its leaves."""
        self.rack = rack
        for slot in range(rack.held):
            value, index = rack.points[1 << slot], slot
            while index and self.dear_values[index - 1] < value:
                self.dear_values[index] = self.dear_values[index - 1]
                self.dear_letters[index] = self.dear_letters[index - 1]
                index -= 1
            self.dear_values[index], self.dear_letters[index] = value, rack.letters[1 << slot]
        for count in range(1, rack.held + 1):
            self.most_points[count] = self.most_points[count - 1] + self.dear_values[count - 1]
            self.most_worth[count] = _IMPOSSIBLE
        for index in range(4 * SHAPES):
            self.tiles_worth[index] = _IMPOSSIBLE
        for rest in range(rack.full):
            used = rack.full ^ rest
            count = popcount(used)
            self.most_worth[count] = max(self.most_worth[count], worth[rest])
            total = worth[rest] + (100 * self.bonus if count == self.rack_size else 0)
            first = SHAPES * min(popcount(used & rack.slots[0]), 2) + 8 * count
            for index in range(first + 1, first + 4):
                total += 100 * rack.points[used]
                alone = total if rack.spells[rest] else _IMPOSSIBLE
                self.tiles_worth[index] = max(self.tiles_worth[index], alone)
                self.tiles_worth[index + 4] = max(self.tiles_worth[index + 4], total)
        for index in range(SHAPES):
            total = max(self.tiles_worth[index], self.tiles_worth[SHAPES + index])
            self.tiles_worth[3 * SHAPES + index] = max(total, self.tiles_worth[2 * SHAPES + index])

    def of(self, anchor: int, before: int) -> int:
        """Return a job's bound, and put that of each number of tiles up to `most` in `by_count`."""
        lines, count, p = self.lines, 0, anchor - before
        word, crosses, times, through, best = 0, 0, 1, 0, _IMPOSSIBLE
        q = p - 1
        while lines.cell[q]:
            word += lines.values[lines.cell[q]]
            through = 4
            q -= 1
        self.start = q + 1
        letters = self.rack.letters[self.rack.full]
        while count < self.rack.held and lines.allowed[p] & letters:
            count += 1
            if lines.cross_times[p]:
                value = self._dearest(lines.allowed[p])
                word += (lines.letter_times[p] - 1) * value
                crossed = lines.cross_score[p] + lines.letter_times[p] * value
                crosses += lines.cross_times[p] * crossed
            else:
                word += (lines.letter_times[p] - 1) * self.dear_values[0]
            times *= lines.word_times[p]
            p += 1
            while lines.cell[p]:
                word += lines.values[lines.cell[p]]
                through = 4
                p += 1
            if count > before:
                listed = min(times, 3)
                self.shape[count] = 8 * count + through + listed
                points = times * word + crosses + (times - listed) * self.most_points[count]
                bound = 100 * points + self.tiles_worth[3 * SHAPES + self.shape[count]]
                self.by_count[count] = bound
                best = max(best, bound)
        self.most, self.end = count, p
        return best

    def narrow(self, anchor: int, before: int, floor: int) -> bool:
        """Return whether a job can reach `floor`, and narrow down how it could.

        `counts` gets a bit for each number of tiles that could, and `usable` the mask of the tiles
        to try. A blank is worth much as a leave, so most jobs need not try it.
        """
        self.of(anchor, before)
        self.counts = spent = 0
        for count in range(before + 1, self.most + 1):
            slack, shape = self.by_count[count] - floor, self.shape[count]
            if slack < 0 or (count == self.rack_size and not self._may_earn_bonus()):
                continue
            self.counts |= 1 << count
            needed = self.tiles_worth[3 * SHAPES + shape] - slack
            for blanks in range(spent + 1, 3):
                if self.tiles_worth[SHAPES * blanks + shape] >= needed:
                    spent = blanks
        kept = 0 if spent == 2 else self.rack.slots[0] >> spent << spent
        self.usable = self.rack.full ^ kept
        return self.counts != 0

    def _may_earn_bonus(self) -> bool:
        """Return whether the whole rack and the tiles that it plays through may spell a word."""
        if self.anagrams is None:
            return True
        key = 0
        for slot in range(self.rack.held):
            key += self.anagrams.keys[self.rack.tiles[slot] & 63]
        for p in range(self.start, self.end):
            key += self.anagrams.keys[self.lines.cell[p] & 63]
        return self.anagrams.may_spell(key, self.end - self.start, popcount(self.rack.slots[0]))

    def _dearest(self, letters: int) -> int:
        """Return the highest value of a rack tile that can be one of these letters, or 0."""
        for index in range(self.rack.held):
            if self.dear_letters[index] & letters:
                return self.dear_values[index]
        return 0
