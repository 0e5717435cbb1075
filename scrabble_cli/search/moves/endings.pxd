cimport cython
from libc.stdint cimport int64_t as i64, uint32_t as u32, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit
from ...lexicon.graphs.nodes cimport Nodes, arc_of, mask_of
from ..sizes cimport *

cdef int _LETTER_BITS


@cython.final
cdef class Endings:
    cdef Nodes nodes
    cdef u64 alphabet
    cdef u32[::1] summaries

    @cython.locals(one=u32, length=u32)
    cdef u32 need_of(self, int letter, int count) noexcept

    @cython.locals(mask=u64, summary=u32, letters=u64, letter=int, arc=i64, own=u32, longer=u32)
    cdef u32 _summary(self, i64 node, int depth) noexcept
