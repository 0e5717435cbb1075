"""The capacities of the compiled searches, derived from the largest edition.

`setup.py` hands each to the C compiler, and `sizes.pxd` declares their names for Cython.
"""

from ..engine.alphabet import AS_BLANK
from ..engine.edition import MAX_BOARD, MAX_RACK

LETTER_SLOTS = AS_BLANK
"""A slot for each letter and the blank."""
TILE_SLOTS = 2 * LETTER_SLOTS
"""The same, and again for the letters that blanks stand for."""
TILE_PAIRS = LETTER_SLOTS * LETTER_SLOTS
RACK_COUNTS = MAX_RACK + 1
"""A number of tiles, from none to a whole rack."""
COUNT_PAIRS = RACK_COUNTS * RACK_COUNTS
SUBSETS = 1 << MAX_RACK
"""The subsets of a rack, as bit masks."""
PLACES = 2 + 2 * MAX_BOARD * (MAX_BOARD + 1)
"""The rows and the columns end to end, with a wall after each, and a spare place at either end."""
JOBS = PLACES * RACK_COUNTS
"""Each anchor with each number of new tiles before it."""
START_STRIDE = LETTER_SLOTS + 1
START_BUCKETS = RACK_COUNTS * START_STRIDE
"""Word starts are grouped by length and last letter, with an end mark for each length."""
MAX_TOP = 64
"""Asked for more moves than this, the generator lists them all and cuts the list."""
RANKS = 256
RANK_WIDTH = 200
"""Jobs are sorted by their bounds into ranks, each two points wide."""


def zeros(count: int) -> list[int]:
    """Cython fills a C array from any list but the one that `[0] * SIZE` makes."""
    return [0] * count


__all__ = [
    "COUNT_PAIRS",
    "JOBS",
    "LETTER_SLOTS",
    "MAX_TOP",
    "PLACES",
    "RACK_COUNTS",
    "RANKS",
    "RANK_WIDTH",
    "START_BUCKETS",
    "START_STRIDE",
    "SUBSETS",
    "TILE_PAIRS",
    "TILE_SLOTS",
    "zeros",
]
