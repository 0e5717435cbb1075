cimport cython
from libc.stdint cimport int64_t as i64


@cython.final
cdef class Transpositions:
    cdef i64[::1] cells
    cdef i64 slots, most_slots, added, low, high, weight, move

    @cython.locals(cell=i64)
    cdef bint find(self, i64 key) noexcept

    @cython.locals(cell=i64)
    cdef void keep(self, i64 key, i64 low, i64 high, i64 weight, i64 move) noexcept

    @cython.locals(old=i64[::1], cell=i64, both=i64)
    cdef grow_if_crowded(self)

    @cython.locals(first=i64, second=i64)
    cdef i64 _cell(self, i64 key) noexcept
