cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit, popcount
from ..moves.facts cimport end_of, rest_of, score_of, start_of
from ..moves.best_move cimport BestMove
from ..moves.leaves cimport LeaveValues
from ..moves.lines cimport Lines
from ..moves.live_board cimport LiveBoard, mixed
from ..moves.movegen cimport MoveGenerator

cdef int _NOT_GOING_OUT


@cython.final
cdef class Seat:
    cdef BestMove best
    cdef bytes known, dealt, rack, valued
    cdef int held
    cdef i64 first_score, score, leave_worth


@cython.final
cdef class Playout:
    cdef MoveGenerator generator
    cdef LiveBoard board
    cdef LeaveValues leaves
    cdef object edition, rules, chances
    cdef list seats
    cdef bytes pool
    cdef bytearray bag, dealt_bag
    cdef u64 luck, dealt_luck
    cdef int rack_size, passes, first_passes, most_passes

    @cython.locals(bag=bytearray, index=int, other=int, seat=Seat, count=int)
    cpdef deal(self, u64 seed)

    @cython.locals(seat=Seat, first=Seat, turns=int)
    cpdef tuple run(self, move, bytes leave, bytes exchanged, i64 leave_worth)

    @cython.locals(lines=Lines, start=int, tiles=i64, word=bytes, offset=int)
    cdef _lay(self, move)

    @cython.locals(best=BestMove, generator=MoveGenerator, kept=int, facts=i64)
    cdef _reply(self, Seat seat)

    @cython.locals(generator=MoveGenerator, rest=int, value=int, other=Seat)
    cdef _value_rack(self, Seat seat)

    @cython.locals(in_bag=int, best=int, rest=int)
    cdef int _best_exchange(self, MoveGenerator generator) except -2

    @cython.locals(count=int, first=int, rack=bytearray, index=int, place=int, tile=int)
    cdef _draw(self, Seat seat, bytes leave, bytes returned, bint moved)

    @cython.locals(scores=list, seat=Seat)
    cdef tuple _judged(self)

    @cython.locals(seat=Seat, scores=list, left=list)
    cdef tuple _ended(self)

    @cython.locals(points=int, tile=int)
    cdef int _points(self, bytes rack) noexcept

    cdef int _random(self, u64 limit) noexcept
