cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit, popcount, without_one
from ...lexicon.graphs.nodes cimport Nodes, child_of, mask_of, next_node
from .anagrams cimport Anagrams
from .bounds cimport Bounds
from .lines cimport Lines
from .rack cimport Rack
from ..sizes cimport *

cdef u64 _ALL_LINES
cdef i64 _NO_FLOOR


@cython.final
cdef class MoveGenerator:
    cdef readonly object graph, edition
    cdef Nodes nodes
    cdef Lines lines
    cdef Rack rack, own_rack
    cdef Bounds bounds
    cdef i64[::1] found, order
    cdef u64 word
    cdef i64 floor, count, searches
    cdef int rack_size, bonus, top, job, start, end, usable, counts, sifted_count
    cdef int sifted[SIFTED]
    cdef int worth[SUBSETS]
    cdef unsigned char spelled[LINES]
    cdef int spot[RACK_COUNTS]
    cdef i64 gain[RACK_COUNTS]
    cdef i64 best[MAX_TOP]
    cdef int first_job[RANKS]
    cdef int next_job[JOBS]
    cdef i64 job_bound[JOBS]

    @cython.locals(rest=int)
    cpdef i64 search(self, bytes cells, bytes rack, top, worth) except -1

    cdef hold(self, bytes rack)

    cdef i64 search_best(self, u64 wanted, i64 floor) except -2

    @cython.locals(bit=u64)
    cdef i64 search_line(self, int line, Rack rack) except -1

    @cython.locals(
        kept=i64, index=i64, rank=i64, value=i64, facts=i64, tiles=i64,
        leaves=list, moves=list,
    )
    cpdef list moves(self, top)

    @cython.locals(middle=i64, spare=i64, index=i64, left=i64, right=i64)
    cdef void _sort(self, i64 low, i64 high) noexcept

    cdef bint _precedes(self, i64 one, i64 other) noexcept

    @cython.locals(start=int, end=int, p=int, down=bint)
    cdef unpack(self, i64 value, i64 facts, i64 tiles, bytes leave)

    @cython.locals(lines=int)
    cdef _search(self, u64 wanted, i64 floor)

    @cython.locals(rank=int, p=int, before=int, job=int)
    cdef void _do_jobs(self, u64 wanted, i64 floor) noexcept

    @cython.locals(lines=Lines, room=int, p=int, touching=int, before=int)
    cdef void _add_jobs(self, int first) noexcept

    @cython.locals(allowed=u64, after=int)
    cdef bint _may_start(self, int anchor, int before) noexcept

    @cython.locals(job=int, bound=i64, rank=i64)
    cdef void _add_job(self, int anchor, int before) noexcept

    @cython.locals(lines=Lines, rack=Rack, options=u64, bucket=int, low=int)
    cdef void _do_job(self, int anchor, int before) noexcept

    @cython.locals(
        rack=Rack, usable=int, kept=int, needed=u64, onward=u64, index=i64, mask=u64, rest=int,
        goes_on=int,
    )
    cdef int _sift(self, int low, int high, int p, int count) noexcept

    @cython.locals(rack=Rack, kept=int, index=i64, facts=u64)
    cdef void _follow_sifted(self, int p) noexcept

    @cython.locals(
        rack=Rack, letter=int, kept=int, count=int, needed=u64, onward=u64, sifted=int, index=i64,
        mask=u64, facts=u64,
    )
    cdef void _sift_past_a_tile(self, int p) noexcept

    @cython.locals(mask=u64, options=u64, shift=int, word=u64, letter=u64, left=int)
    cdef void _extend(self, i64 node, int p, int rest) noexcept

    @cython.locals(mask=u64, count=int, options=u64)
    cdef inline void _follow(self, i64 node, int p, int rest) noexcept

    @cython.locals(score=i64, is_down=bint, index=int)
    cdef void _complete(self, int end, int rest, int count) noexcept

    @cython.locals(lines=Lines, count=int, old=i64, times=i64, crosses=i64, p=int, index=int)
    cdef i64 _weigh(self, int end) noexcept

    @cython.locals(own=int, blanks=int, flag=u64)
    cdef void _spend_blanks(self, int index, int count, int rest, i64 score, u64 word) noexcept

    @cython.locals(value=i64, index=i64, rank=int)
    cdef void _keep(self, i64 score, int rest, u64 word) noexcept
