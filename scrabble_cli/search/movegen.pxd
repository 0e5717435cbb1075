cimport cython
from libc.stdint cimport int64_t as i64, uint32_t, uint64_t as u64

from ..lexicon.bits cimport lowest_bit, popcount
from .sizes cimport *


@cython.final
cdef class MoveGenerator:
    cdef const uint32_t[::1] nodes
    cdef u64[::1] starts
    cdef i64[::1] found
    cdef bytes rack
    cdef u64 alphabet, word
    cdef i64 root, floor, count
    cdef int rack_size, bonus, size, first_column, end, centre, held, full, top, job, start
    cdef bint symmetric, empty
    cdef int values[TILE_SLOTS]
    cdef int square[PLACES]
    cdef int mate[PLACES]
    cdef int letter_times[PLACES]
    cdef int word_times[PLACES]
    cdef int cell[PLACES]
    cdef uint32_t left_node[PLACES]
    cdef u64 allowed[PLACES]
    cdef int cross_score[PLACES]
    cdef int cross_times[PLACES]
    cdef int slots[LETTER_SLOTS]
    cdef u64 letters[SUBSETS]
    cdef int worth[SUBSETS]
    cdef int best_worth[RACK_COUNTS]
    cdef int high_values[RACK_COUNTS]
    cdef int spot[RACK_COUNTS]
    cdef i64 gain[RACK_COUNTS]
    cdef i64 best[MAX_TOP]
    cdef i64 bucket[LETTER_SLOTS]
    cdef i64 first_start[START_BUCKETS]
    cdef int first_job[RANKS]
    cdef int next_job[JOBS]
    cdef i64 job_bound[JOBS]

    cpdef i64 search(self, bytes cells, bytes rack, top, worth) except -1

    @cython.locals(index=i64, order=list)
    cpdef list moves(self, top)

    @cython.locals(
        facts=i64, tiles=i64, start=int, p=int, slot=int, word=bytearray, leave=bytearray, down=bint
    )
    cdef _unpack(self, i64 index)

    @cython.locals(tile=int, slot=int, value=int, index=int, used=int, rest=int, letters=u64)
    cdef _load_rack(self, bytes rack, worth)

    @cython.locals(everything=u64, p=int, square=int, tile=int, node=i64, before=int)
    cdef _load_board(self, bytes cells)

    @cython.locals(end=int, mate=int, mask=u64, options=u64, allowed=u64, bit=u64, child=i64, q=int)
    cdef void _cross_check(self, int p, i64 node, int points) noexcept

    @cython.locals(high=u64)
    cdef inline u64 _mask(self, i64 node) noexcept

    @cython.locals(mask=u64)
    cdef inline i64 _child(self, i64 node, int letter) noexcept

    @cython.locals(slots=int)
    cdef inline int _take(self, int rest, int letter) noexcept

    @cython.locals(low=i64, high=i64, total=i64, index=i64, length=int, letter=int, options=u64)
    cdef _list_starts(self)

    @cython.locals(
        mask=u64, word=u64, node=i64, rest=int, options=u64, letter=u64, child=i64, new=i64
    )
    cdef inline void _lengthen(self, i64 index, int length) noexcept

    @cython.locals(rank=int, room=int, p=int, touching=bint, before=int, job=int)
    cdef void _search_places(self) noexcept

    @cython.locals(job=int, bound=i64, rank=i64)
    cdef inline void _add_job(self, int anchor, int before) noexcept

    @cython.locals(start=int, count=int, points=i64, index=int, other=int, weight=i64, extra=i64)
    cdef i64 _bound(self, int p) noexcept

    @cython.locals(count=int, old=i64, times=i64, crosses=i64, p=int, index=int)
    cdef inline i64 _weigh(self, int start, int end) noexcept

    @cython.locals(after=int, needed=u64, options=u64, bucket=int, index=i64, mask=u64, rest=int)
    cdef void _search_place(self, int anchor, int before) noexcept

    @cython.locals(mask=u64, options=u64, shift=int, word=u64, letter=u64, child=i64)
    cdef void _extend(self, i64 node, int p, int rest) noexcept

    @cython.locals(mask=u64)
    cdef inline void _follow(self, i64 node, int p, int rest) noexcept

    @cython.locals(count=int, score=i64, index=int)
    cdef void _complete(self, int end, int rest) noexcept

    @cython.locals(letter=int, flag=u64)
    cdef void _spend_blanks(self, int index, int count, int rest, i64 score, u64 word) noexcept

    @cython.locals(value=i64, index=i64, rank=int)
    cdef inline void _keep(self, i64 score, int rest, u64 word) noexcept
