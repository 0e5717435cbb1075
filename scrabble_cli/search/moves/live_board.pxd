cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from .lines cimport Lines
from ..sizes cimport *

cdef u64 _ALL, _ODD, _OTHER_ODD

cpdef u64 mixed(u64 number) noexcept


@cython.final
cdef class LiveBoard:
    cdef Lines lines
    cdef i64 key
    cdef int steps, unchecked
    cdef bint began_empty
    cdef int line_of[PLACES]
    cdef i64 place_key[PLACES]
    cdef i64 line_key[LINES]
    cdef i64 trail[TRAIL]

    @cython.locals(lines=Lines, line=int, p=int)
    cdef load(self, bytes cells, u64 letters)

    @cython.locals(lines=Lines, p=int, mate=int)
    cdef void make(self, int start, int end, i64 tiles) noexcept

    @cython.locals(lines=Lines, p=int, mate=int)
    cdef void unmake(self, int steps) noexcept

    @cython.locals(first=int, end=int, step=int)
    cdef void check_last_move(self) noexcept

    @cython.locals(first=int, last=int)
    cdef void _check_ends(self, int p) noexcept

    cdef void _check(self, int p) noexcept

    @cython.locals(mate=int)
    cdef void _remember(self, int p) noexcept

    @cython.locals(points=u64)
    cdef void _rekey(self, int p) noexcept

    cdef void _set_key(self, int p, i64 key) noexcept
