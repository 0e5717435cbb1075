cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport popcount
from ..moves.facts cimport end_of, rest_of, score_of, start_of
from .line_cache cimport Hand, LineCache
from ..moves.found_moves cimport unpacked
from ..moves.live_board cimport LiveBoard, mixed
from ..moves.movegen cimport MoveGenerator
from .transpositions cimport Transpositions
from .ways_out cimport WaysOut

cdef i64 _INFINITE, _TO_THE_END, _NO_MOVE, _TILE_BURDEN, _NODES_A_TICK


@cython.final
cdef class Solver:
    cdef MoveGenerator generator
    cdef LiveBoard board
    cdef LineCache cache
    cdef WaysOut ways_out
    cdef Transpositions proven, guessed
    cdef Hand mine, theirs
    cdef bytes cells
    cdef object tick, barred
    cdef i64[::1] stack
    cdef i64 top, guesses, chosen
    cdef readonly i64 nodes

    @cython.locals(facts=i64, tiles=i64)
    cpdef move(self, i64 number)

    @cython.locals(letters=u64)
    cdef _load(self, bytes cells, bytes mine, bytes theirs)

    @cython.locals(
        key=i64, low=i64, high=i64, hint=i64, work=i64, known=Transpositions, guesses=i64,
        nodes=i64, best=i64,
    )
    cdef i64 _value(
        self, Hand mine, Hand theirs, int passes, i64 alpha, i64 beta, int depth
    ) except? -1

    @cython.locals(
        base=i64, guesses=i64, count=i64, best=i64, chosen=i64, move=i64, facts=i64, queued=i64,
        cell=i64, guess=i64, most=i64, entry=i64, floor=i64, before=i64, value=i64, scout=bint,
    )
    cdef i64 _best(
        self, Hand mine, Hand theirs, int passes, i64 alpha, i64 beta, int depth, i64 hint
    ) except? -1

    @cython.locals(facts=i64, tiles=i64, steps=int, score=i64, left=Hand, low=i64, value=i64)
    cdef i64 _after(
        self, i64 cell, Hand mine, Hand theirs, int passes, i64 alpha, i64 beta, int depth,
        bint scout,
    ) except? -1

    @cython.locals(cache=LineCache, cell=i64, line=int, move=i64)
    cdef i64 _list_moves(self, Hand hand) except -1

    @cython.locals(
        facts=i64, score=i64, rest=int, kept=i64, most=i64, guess=i64, reply=i64, lighter=i64
    )
    cdef i64 _weigh(self, i64 cell, Hand mine, Hand theirs, int passes) noexcept

    @cython.locals(highest=i64, last=i64, entry=i64, cell=i64)
    cdef i64 _next_in_queue(self, i64 base, i64 queued) noexcept
