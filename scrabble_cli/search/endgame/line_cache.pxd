cimport cython
from libc.stdint cimport int64_t as i64

from ..moves.facts cimport rest_of
from ..moves.live_board cimport LiveBoard, mixed
from ..moves.movegen cimport MoveGenerator
from ..moves.rack cimport Rack
from ..sizes cimport *

cdef i64 _MOST_MOVES


@cython.final
cdef class Hand:
    cdef Rack rack
    cdef list leaves
    cdef i64 key, points
    cdef i64 line_key[LINES]
    cdef i64 where[LINES]


@cython.final
cdef class LineCache:
    cdef MoveGenerator generator
    cdef LiveBoard board
    cdef dict hands
    cdef i64[::1] pool, index
    cdef i64 room, clearings, last, used, lines_kept, starts, first, outs, count

    cdef forget_hands_if_many(self)

    @cython.locals(hand=Hand, rack=Rack)
    cdef Hand hand(self, bytes tiles)

    @cython.locals(left=Hand)
    cdef Hand leave(self, Hand hand, int rest)

    @cython.locals(key=i64, where=i64)
    cdef void find(self, int line, Hand hand) except *

    @cython.locals(
        generator=MoveGenerator, count=i64, crowded=bint, outs=i64, others=i64, found=i64, cell=i64
    )
    cdef _generate(self, int line, Hand hand, i64 key)

    cdef _clear(self, i64 room)
