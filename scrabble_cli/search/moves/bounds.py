"""Works out the most that a move from a place could be worth. Compiled, with `bounds.pxd`.

Each number of new tiles gets its own bound, since it fixes the word's squares. The tiles' face
value and the worth of what they leave are maximised together, over the parts of the rack. Premium
letters and cross words get the highest-scoring tile that they allow.

A word that plays through no tile must be one that the rack spells alone. A move of the whole rack
is bounded apart from the others, since its bonus would hide their bounds, and it must pass the
filter of `Anagrams`.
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
        """Fill the tables for a rack, given the worth of each of its leaves.

        Blanks that the rack's starts do not spend are taken to spell anything.
        """
        self.rack, self.letters, self.key = rack, rack.letters[rack.full], 0
        self.whole_worth = worth[0] + 100 * self.bonus
        if self.anagrams is not None:
            for slot in range(rack.held):
                self.key += self.anagrams.keys[rack.tile[slot]]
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
            total, blanks = worth[rest], popcount(used & rack.slots[0])
            first = SHAPES * min(blanks, 2) + 8 * count
            may_spell = rack.spells[rest] or blanks > popcount(rack.usable & rack.slots[0])
            for index in range(first + 1, first + 4):
                total += 100 * rack.points[used]
                alone = total if may_spell else _IMPOSSIBLE
                self.tiles_worth[index] = max(self.tiles_worth[index], alone)
                self.tiles_worth[index + 4] = max(self.tiles_worth[index + 4], total)
        for index in range(SHAPES):
            total = max(self.tiles_worth[index], self.tiles_worth[SHAPES + index])
            self.tiles_worth[3 * SHAPES + index] = max(total, self.tiles_worth[2 * SHAPES + index])

    def of(self, anchor: int, before: int) -> int:
        """Return the bound of a job's moves that keep a tile, and put the others' in `whole`.

        `by_count` gets the part that is not `tiles_worth`, for each number of tiles up to `most`.
        """
        count, p = 0, anchor - before
        word, crosses, times, through, best = 0, 0, 1, 0, _IMPOSSIBLE
        q = p - 1
        while self.lines.cell[q]:
            word += self.lines.values[self.lines.cell[q]]
            through = 4
            q -= 1
        self.start, self.whole = q + 1, _IMPOSSIBLE
        held, letters = self.rack.held, self.letters
        while count < held and self.lines.allowed[p] & letters:
            count += 1
            if self.lines.cross_times[p]:
                value = self._dearest(self.lines.allowed[p])
                word += (self.lines.letter_times[p] - 1) * value
                crossed = self.lines.cross_score[p] + self.lines.letter_times[p] * value
                crosses += self.lines.cross_times[p] * crossed
            else:
                word += (self.lines.letter_times[p] - 1) * self.dear_values[0]
            times *= self.lines.word_times[p]
            p += 1
            while self.lines.cell[p]:
                word += self.lines.values[self.lines.cell[p]]
                through = 4
                p += 1
            if count == self.rack_size:
                points = times * (word + self.most_points[count]) + crosses
                self.whole, self.end = 100 * points + self.whole_worth, p
            elif count > before:
                listed = min(times, 3)
                shape = self.shape[count] = 8 * count + through + listed
                points = times * word + crosses + (times - listed) * self.most_points[count]
                self.by_count[count] = 100 * points
                best = max(best, 100 * points + self.tiles_worth[3 * SHAPES + shape])
        self.most = min(count, self.rack_size - 1)
        return best

    def counts_reaching(self, anchor: int, before: int, blanks: int, floor: int) -> int:
        """Return a bit for each number of tiles, short of a whole rack, that could reach `floor`.

        The moves spend so many `blanks`, of which 2 stands for more too.
        """
        self.of(anchor, before)
        counts = 0
        for count in range(before + 1, self.most + 1):
            if (
                self.by_count[count] + self.tiles_worth[SHAPES * blanks + self.shape[count]]
                >= floor
            ):
                counts |= 1 << count
        return counts

    def may_earn_bonus(self) -> bool:
        """Return whether the rack may make a word with the tiles that the last job passes."""
        if self.anagrams is None:
            return True
        key = self.key
        for p in range(self.start, self.end):
            key += self.anagrams.keys[self.lines.cell[p] & 63]
        return self.anagrams.may_spell(key, self.end - self.start, popcount(self.rack.slots[0]))

    def _dearest(self, letters: int) -> int:
        """Return the highest value of a rack tile that can be one of these letters, or 0."""
        for index in range(self.rack.held):
            if self.dear_letters[index] & letters:
                return self.dear_values[index]
        return 0
