cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from .facts cimport start_of
from .live_board cimport LiveBoard, mixed
from .movegen cimport MoveGenerator
from ..sizes cimport *

cdef i64 _NO_MOVE


@cython.final
cdef class BestMove:
    cdef MoveGenerator generator
    cdef LiveBoard board
    cdef i64 salt, value, facts, tiles
    cdef i64 known[4 * KNOWN_LINES]

    cdef void forget(self) noexcept

    @cython.locals(
        lines=int, wanted=u64, bit=u64, line=int, cell=i64, generator=MoveGenerator, best_line=int
    )
    cdef bint find(self) except -1

    cdef void _consider(self, i64 value, i64 facts, i64 tiles) noexcept

    cdef i64 _key(self, int line) noexcept

    cdef i64 _cell(self, int line) noexcept
