"""The capacities of the compiled searches, derived from the largest edition.

`setup.py` hands each to the C compiler, and `sizes.pxd` declares their names for Cython.
"""

from ..engine.alphabet import AS_BLANK
from ..engine.edition import MAX_BOARD, MAX_RACK
from ..engine.rules import MAX_PLAYERS

LETTER_SLOTS = AS_BLANK
"""A slot for each letter and the blank."""
TILE_SLOTS = 2 * LETTER_SLOTS
"""The same, and again for the letters that blanks stand for."""
TILE_PAIRS = LETTER_SLOTS * LETTER_SLOTS
RACK_COUNTS = MAX_RACK + 1
"""A number of tiles, from none to a whole rack."""
COUNT_PAIRS = RACK_COUNTS * RACK_COUNTS
SHAPES = 8 * RACK_COUNTS
"""The kinds of word that get a bound of their own."""
SUBSETS = 1 << MAX_RACK
"""The subsets of a rack, as bit masks."""
LINES = 2 * MAX_BOARD
PLACES = 2 + LINES * (MAX_BOARD + 1)
"""The rows and the columns end to end, with a wall after each, and a spare place at either end."""
JOBS = PLACES * RACK_COUNTS
"""Each anchor with each number of new tiles before it."""
START_STRIDE = LETTER_SLOTS + 1
START_BUCKETS = RACK_COUNTS * START_STRIDE
"""Word starts are grouped by length and last letter, with an end mark for each length."""
SIFTED = 256
"""Word starts are sifted so many at a time."""
TRAIL = 6 * 6 * MAX_RACK * (2 * MAX_PLAYERS + 1)
"""What it takes to undo a move, a round and the racks left: six cells a step, six steps a tile."""
WAYS_OUT = 62
"""So many of the opponent's ways to go out are watched, each by a bit."""
KNOWN_LINES = 1024
"""A simulated player remembers so many searched lines."""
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
    "KNOWN_LINES",
    "LETTER_SLOTS",
    "LINES",
    "MAX_TOP",
    "PLACES",
    "RACK_COUNTS",
    "RANKS",
    "RANK_WIDTH",
    "SHAPES",
    "SIFTED",
    "START_BUCKETS",
    "START_STRIDE",
    "SUBSETS",
    "TILE_PAIRS",
    "TILE_SLOTS",
    "TRAIL",
    "WAYS_OUT",
    "zeros",
]
