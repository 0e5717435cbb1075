cimport cython
from libc.stdint cimport int64_t as i64, uint32_t, uint64_t as u64

from ...lexicon.graphs.bits cimport lowest_bit
from ...lexicon.graphs.nodes cimport Nodes, child_of, mask_of, next_node
from ..sizes cimport *

ctypedef const unsigned char *Bytes


@cython.final
cdef class Lines:
    cdef Nodes nodes
    cdef u64 letters
    cdef i64 root
    cdef int size, first_column, end, centre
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

    @cython.locals(p=int, square=int, tile=int, tiles=int, board=Bytes)
    cdef load(self, bytes cells, u64 letters)

    @cython.locals(
        start=int, end=int, points=int, node=i64, q=int, mask=u64, options=u64, allowed=u64,
        bit=u64, child=i64, mate=int,
    )
    cdef void check(self, int p) noexcept
