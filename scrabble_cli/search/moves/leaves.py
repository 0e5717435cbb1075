"""Values a leave, the tiles kept after a move. Compiled by Cython, with `leaves.pxd`.

A leave is worth the sum of its tiles, of its pairs of tiles, and of its mix of vowels and
consonants. `tools/learn_leaves.py` fits these by self-play. All are hundredths of a point.
"""

from array import array
from collections.abc import Mapping, Sequence

from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..sizes import *  # noqa: F403 (likewise)

_NO_WORTH = array("i", [0])
"""A table is an array, which the generator reads without an object for each number."""


def subset_sums(parts: Sequence[int]) -> list[int]:
    """Return the sum of each subset of `parts`, indexed by its bit mask."""
    sums = [0]
    for part in parts:
        sums += [total + part for total in sums]
    return sums


class LeaveValues:
    """The learned worth of single tiles, of pairs, and of each mix of vowels and consonants."""

    def __init__(
        self,
        singles: Mapping[int, int],
        pairs: Mapping[tuple[int, int], int],
        mixes: Mapping[tuple[int, int], int],
        vowels: Sequence[int],
    ) -> None:
        self.single = [singles.get(tile, 0) for tile in range(LETTER_SLOTS)]
        self.pair = [pairs.get(divmod(index, LETTER_SLOTS), 0) for index in range(TILE_PAIRS)]
        self.mix = [mixes.get(divmod(index, RACK_COUNTS), 0) for index in range(COUNT_PAIRS)]
        self.vowel = [int(tile in vowels) for tile in range(LETTER_SLOTS)]
        self.sums, self.worth = zeros(SUBSETS), zeros(SUBSETS)

    def table(self, rack: bytes) -> Sequence[int]:
        """Return the worth of each subset of a sorted rack, indexed by its bit mask."""
        self.fill(rack, self.worth)
        table = cells = _NO_WORTH * (1 << len(rack))
        for subset in range(1 << len(rack)):
            cells[subset] = self.worth[subset]
        return table

    def fill(self, rack: bytes, table: list[int]) -> None:
        """Write the worth of each subset of a sorted rack into `table`, by its bit mask."""
        if len(rack) >= RACK_COUNTS:
            raise ValueError("no edition has so large a rack")
        vowels, consonants = 0, 0
        for slot in range(len(rack)):
            if self.vowel[rack[slot] & 63]:
                vowels |= 1 << slot
            elif rack[slot]:
                consonants |= 1 << slot
        table[0] = 0
        for subset in range(1, 1 << len(rack)):
            first, others = rack[lowest_bit(subset)] & 63, subset & subset - 1
            total = self.single[first]
            if others:  # each pair but that of the first two tiles is in a smaller subset
                second, rest = rack[lowest_bit(others)] & 63, others & others - 1
                total = self.sums[others] + self.sums[subset ^ others ^ rest] - self.sums[rest]
                total += self.pair[LETTER_SLOTS * first + second]
            self.sums[subset] = total
            mix = RACK_COUNTS * popcount(subset & vowels) + popcount(subset & consonants)
            table[subset] = total + self.mix[mix]
