cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit, popcount, without_one
from ...lexicon.graphs.nodes cimport Nodes, arc_of, child_of, mask_of, next_node
from .anagrams cimport Anagrams
from .bounds cimport Bounds
from .endings cimport Endings
from .facts cimport packed, rest_of
from .found_moves cimport unpacked
from .lines cimport Lines
from .rack cimport Rack
from ..sizes cimport *

cdef u64 _ALL_LINES
cdef i64 _NO_FLOOR
cdef int _WHOLE
ctypedef i64[::1] Numbers
ctypedef const int[::1] Worths


@cython.final
cdef class MoveGenerator:
    cdef readonly object graph, edition
    cdef Nodes nodes
    cdef Lines lines
    cdef Rack rack, own_rack
    cdef list racks
    cdef bytes cells
    cdef Bounds bounds
    cdef i64[::1] found, order
    cdef u64 word
    cdef i64 floor, count, searches
    cdef int rack_size, bonus, top, job, start, end, counts, sifted_count, fewest_blanks, highest_rank
    cdef int sifted[SIFTED]
    cdef i64 ahead[PLACES]
    cdef int worth[SUBSETS]
    cdef int spot[RACK_COUNTS]
    cdef i64 gain[RACK_COUNTS]
    cdef i64 best[MAX_TOP]
    cdef int first_job[2 * RANKS]
    cdef int next_job[2 * JOBS]
    cdef i64 job_bound[2 * JOBS]

    @cython.locals(rest=int, table=Worths)
    cpdef i64 search(self, bytes cells, bytes rack, top, worth) except -1

    @cython.locals(whole=Rack)
    cpdef index_anagrams(self)

    @cython.locals(twin=MoveGenerator, whole=Rack, other=Rack)
    cdef MoveGenerator twin(self)

    @cython.locals(rack=Rack)
    cdef hold(self, bytes tiles)

    cdef i64 search_best(self, u64 wanted, i64 floor) except -2

    @cython.locals(bit=u64)
    cdef i64 search_line(self, int line, Rack rack) except -1

    @cython.locals(
        kept=i64, index=i64, rank=i64, value=i64, facts=i64, tiles=i64,
        size=int, moves=list,
    )
    cpdef moves(self, top)

    @cython.locals(cells=Numbers, rank=i64, index=i64, rest=int)
    cdef _all_moves(self, i64 count)

    @cython.locals(middle=i64, spare=i64, index=i64, left=i64, right=i64)
    cdef void _sort(self, i64 low, i64 high) noexcept

    @cython.locals(tiles=i64, others=i64, before=int, step=int, shift=int)
    cdef inline bint _precedes(self, i64 one, i64 other) noexcept

    @cython.locals(lines=int)
    cdef _search(self, u64 wanted, i64 floor)

    @cython.locals(rank=int, blanks=int)
    cdef _do_jobs(self, u64 wanted, i64 floor)

    cdef _take_rack(self, int number)

    @cython.locals(is_taken=bint, rank=int, entry=int, p=int, before=int)
    cdef _play_whole_rack(self)

    @cython.locals(end=int, count=int, p=int, letter=int, own=i64)
    cdef void _note_letters_ahead(self, int anchor, int before) noexcept

    @cython.locals(is_taken=bint, rank=int, job=int, p=int, before=int)
    cdef _spend(self, int blanks)

    @cython.locals(lines=Lines, room=int, p=int, touching=int, before=int, has_every_start=bint)
    cdef void _add_jobs(self, int first) noexcept

    @cython.locals(allowed=u64, after=int)
    cdef bint _may_start(self, int anchor, int before) noexcept

    @cython.locals(job=int, bound=i64)
    cdef void _add_job(self, int anchor, int before) noexcept

    @cython.locals(rank=int)
    cdef int _queue(self, int entry, i64 bound, int first_rank) noexcept

    @cython.locals(options=u64, bucket=int, low=int)
    cdef void _do_job(self, int anchor, int before) noexcept

    @cython.locals(
        usable=int, kept=int, needed=u64, onward=u64, index=i64, mask=u64, rest=int,
        goes_on=int,
    )
    cdef int _sift(self, int low, int high, int p, int count) noexcept

    @cython.locals(kept=int, index=i64, facts=u64)
    cdef void _follow_sifted(self, int p) noexcept

    @cython.locals(
        letter=int, kept=int, count=int, needed=u64, onward=u64, sifted=int, index=i64,
        mask=u64, facts=u64,
    )
    cdef void _sift_past_a_tile(self, int p) noexcept

    @cython.locals(mask=u64, options=u64, shift=int, word=u64, letter=u64, left=int, arc=i64)
    cdef void _extend(self, i64 node, int p, int rest) noexcept

    @cython.locals(mask=u64, count=int, options=u64)
    cdef inline void _follow(self, i64 node, int p, int rest) noexcept

    @cython.locals(needs=i64)
    cdef inline bint _can_finish(self, i64 cell, int p, int rest) noexcept

    @cython.locals(score=i64, is_down=bint, index=int)
    cdef void _complete(self, int end, int rest, int count) noexcept

    @cython.locals(count=int, old=i64, times=i64, crosses=i64, p=int, index=int)
    cdef i64 _weigh(self, int end) noexcept

    @cython.locals(own=int, blanks=int, flag=u64)
    cdef void _spend_blanks(self, int index, int count, int rest, i64 score, u64 word) noexcept

    @cython.locals(value=i64, index=i64, rank=int)
    cdef void _keep(self, i64 score, int rest, u64 word) noexcept
