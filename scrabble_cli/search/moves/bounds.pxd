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
    cdef int rack_size, bonus, most, start, end
    cdef i64 whole, whole_worth
    cdef u64 letters, key
    cdef i64 tiles_worth[4 * SHAPES]
    cdef i64 most_points[RACK_COUNTS]
    cdef i64 most_worth[RACK_COUNTS]
    cdef i64 by_count[RACK_COUNTS]
    cdef int shape[RACK_COUNTS]
    cdef u64 dear_letters[RACK_COUNTS]
    cdef int dear_values[RACK_COUNTS]

    @cython.locals(
        slot=int, value=int, index=int, count=int, rest=int, used=int, total=i64, first=int,
        alone=i64, blanks=int, may_spell=bint,
    )
    cdef void load(self, Rack rack, const int *worth) noexcept

    @cython.locals(
        count=int, p=int, q=int, word=i64, crosses=i64, times=i64, through=int,
        best=i64, value=i64, crossed=i64, listed=i64, points=i64, shape=int, letters=u64, held=int,
    )
    cdef i64 of(self, int anchor, int before) noexcept

    @cython.locals(counts=int, count=int)
    cdef int counts_reaching(self, int anchor, int before, int blanks, i64 floor) noexcept

    @cython.locals(key=u64, p=int)
    cdef bint may_earn_bonus(self) noexcept

    @cython.locals(index=int)
    cdef int _dearest(self, u64 letters) noexcept
