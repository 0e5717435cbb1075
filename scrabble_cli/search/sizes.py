"""The capacities of the compiled searches, derived from the largest edition.

`setup.py` hands each to the C compiler, and `sizes.pxd` declares their names for Cython.
"""

from ..engine.alphabet import AS_BLANK
from ..engine.edition import MAX_BOARD, MAX_RACK
from ..engine.rules import MAX_PLAYERS

LETTER_SLOTS = AS_BLANK
"""A table by letter has a slot for each letter and one for the blank."""
TILE_SLOTS = 2 * LETTER_SLOTS
"""A table by tile also has a slot for each letter that a blank stands for."""
TILE_PAIRS = LETTER_SLOTS * LETTER_SLOTS
RACK_COUNTS = MAX_RACK + 1
"""A number of tiles runs from none to a whole rack."""
COUNT_PAIRS = RACK_COUNTS * RACK_COUNTS
SHAPES = 8 * RACK_COUNTS
"""Each shape of word gets a bound of its own; `Bounds` defines the shapes."""
SUBSETS = 1 << MAX_RACK
"""The subsets of a rack are numbered by their bit masks."""
LINES = 2 * MAX_BOARD
PLACES = 2 + LINES * (MAX_BOARD + 1)
"""The rows and columns lie end to end, with a wall after each and a spare place at either end."""
JOBS = PLACES * RACK_COUNTS
"""There is a job for each anchor with each number of new tiles before it."""
START_STRIDE = LETTER_SLOTS + 1
START_BUCKETS = RACK_COUNTS * START_STRIDE
"""Word starts are grouped by length and last letter, with an end mark for each length."""
SIFTED = 256
"""Word starts are sifted this many at a time."""
TRAIL = 6 * 6 * MAX_RACK * (2 * MAX_PLAYERS + 1)
"""The trail can undo a move, a round and the racks left, at six cells a step, six steps a tile."""
WAYS_OUT = 62
"""At most this many of the opponent's ways to go out are tracked, each by one bit."""
KNOWN_LINES = 1024
"""A simulated player remembers this many searched lines."""
MAX_TOP = 64
"""Asked for more moves than this, the generator lists them all and cuts the list."""
RANKS = 256
RANK_WIDTH = 200
"""Jobs are sorted by their bounds into ranks, each two points wide."""


def zeros(count: int) -> list[int]:
    """Return a list of zeros that can fill a C array.

    Cython fills a C array from any list but one that is written in place as `[0] * SIZE`.
    """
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
