cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport popcount
from .anagrams cimport Anagrams
from .lines cimport Lines
from .rack cimport Rack
from ..sizes cimport *

cdef i64 _IMPOSSIBLE


@cython.final
cdef class Bounds:
    cdef Lines lines
    cdef Rack rack
    cdef Anagrams anagrams
    cdef int rack_size, bonus, most, start, end, counts, usable
    cdef i64 tiles_worth[4 * SHAPES]
    cdef i64 most_points[RACK_COUNTS]
    cdef i64 most_worth[RACK_COUNTS]
    cdef i64 by_count[RACK_COUNTS]
    cdef int shape[RACK_COUNTS]
    cdef u64 dear_letters[RACK_COUNTS]
    cdef int dear_values[RACK_COUNTS]

    @cython.locals(
        slot=int, value=int, index=int, count=int, rest=int, used=int, total=i64, first=int,
        alone=i64,
    )
    cdef void load(self, Rack rack, const int *worth) noexcept

    @cython.locals(
        lines=Lines, count=int, p=int, q=int, word=i64, crosses=i64, times=i64, through=int,
        best=i64, value=i64, crossed=i64, listed=i64, points=i64, bound=i64, letters=u64,
    )
    cdef i64 of(self, int anchor, int before) noexcept

    @cython.locals(spent=int, count=int, shape=int, slack=i64, needed=i64, blanks=int, kept=int)
    cdef bint narrow(self, int anchor, int before, i64 floor) noexcept

    @cython.locals(key=u64, slot=int, p=int)
    cdef bint _may_earn_bonus(self) noexcept

    @cython.locals(index=int)
    cdef int _dearest(self, u64 letters) noexcept
