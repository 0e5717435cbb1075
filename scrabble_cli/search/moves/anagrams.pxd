cimport cython
from libc.stdint cimport int64_t as i64, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit
from ...lexicon.graphs.nodes cimport Nodes, mask_of, next_node
from ..sizes cimport *


@cython.final
cdef class Anagrams:
    cdef Nodes nodes
    cdef u64[::1] cells
    cdef u64 alphabet, last, last_key
    cdef bint last_answer
    cdef int shortest, longest
    cdef u64 keys[LETTER_SLOTS]

    @cython.locals(letters=u64)
    cdef bint may_spell(self, u64 key, int length, int blanks) noexcept

    @cython.locals(mask=u64, letters=u64, letter=int, child=i64)
    cdef void _add(self, i64 node, u64 key, int length) noexcept

    cdef bint _has(self, u64 key) noexcept

    @cython.locals(one=u64)
    cdef u64 _bits(self, u64 key) noexcept
