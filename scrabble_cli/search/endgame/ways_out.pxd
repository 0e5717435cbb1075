cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit
from ..moves.facts cimport end_of, score_of, start_of
from .line_cache cimport Hand, LineCache
from ..moves.lines cimport Lines
from ..sizes cimport *


@cython.final
cdef class WaysOut:
    cdef LineCache cache
    cdef Lines lines
    cdef int count, marks
    cdef i64 facts[WAYS_OUT]
    cdef u64 spoils[PLACES]
    cdef int marked[PLACES]

    @cython.locals(cache=LineCache, mark=int, p=int, line=int, way=i64, bit=u64)
    cdef find(self, Hand hand)

    @cython.locals(spoiled=u64, p=int, way=int)
    cdef i64 best_left(self, int start, int end) noexcept

    @cython.locals(way=int)
    cdef void _add(self, i64 facts) noexcept

    @cython.locals(lines=Lines, p=int, first=int, last=int)
    cdef void _mark_word(self, int start, int end, u64 bit) noexcept

    cdef void _mark(self, int p, u64 bit) noexcept
