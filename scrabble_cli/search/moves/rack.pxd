cimport cython
from libc.stdint cimport int64_t as i64, uint32_t as u32, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit, popcount, without_one
from ...lexicon.graphs.nodes cimport Nodes, arc_of, mask_of, next_node
from .endings cimport Endings
from ..sizes cimport *


@cython.final
cdef class Rack:
    cdef Nodes nodes
    cdef u64[::1] starts, steps
    cdef bytes tiles
    cdef u64 alphabet
    cdef i64 root
    cdef Endings endings
    cdef u32[::1] summaries
    cdef bint is_listed
    cdef int held, full, usable
    cdef int tile[RACK_COUNTS]
    cdef unsigned char picked[RACK_COUNTS]
    cdef u32 needs[SUBSETS]
    cdef int values[TILE_SLOTS]
    cdef int slots[LETTER_SLOTS]
    cdef u64 letters[SUBSETS]
    cdef int points[SUBSETS]
    cdef char spells[SUBSETS]
    cdef int bucket[LETTER_SLOTS]
    cdef int first_start[START_BUCKETS]
    cdef u64 last_letters[RACK_COUNTS]
    cdef u64 next_letters[RACK_COUNTS]

    @cython.locals(tile=int, slot=int, rest=int, others=int, letters=u64)
    cdef load(self, bytes tiles, int blanks)

    @cython.locals(rest=int, own=u32)
    cdef _note_needs(self, Endings endings)

    @cython.locals(node=i64, rest=int, letter=int, mask=u64, is_kept=int, needs=u32)
    cdef inline i64 _list_finishing(self, i64 index, u64 options, i64 count) noexcept

    @cython.locals(count=int)
    cdef bytes part(self, int rest)

    @cython.locals(low=i64, high=i64, count=i64, step=i64, length=int, letter=int)
    cdef _list_starts(self)

    @cython.locals(letter=int, count=i64, index=i64, rest=int, options=u64)
    cdef i64 _list_steps(self, i64 low, i64 high) except -1

    @cython.locals(node=i64, rest=int, child=i64, mask=u64, bit=u64, left=int, new=i64)
    cdef inline void _lengthen(self, i64 index, u64 letter, int length) noexcept

    @cython.locals(rest=int, spent=int, slot=int)
    cdef void _spell_with_spare_blanks(self) noexcept
