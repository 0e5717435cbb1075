cimport cython

from ...lexicon.graphs.bits cimport lowest_bit, popcount
from ..sizes cimport *

ctypedef int[::1] Worths


@cython.final
cdef class LeaveValues:
    cdef int single[LETTER_SLOTS]
    cdef int pair[TILE_PAIRS]
    cdef int mix[COUNT_PAIRS]
    cdef int vowel[LETTER_SLOTS]
    cdef int sums[SUBSETS]
    cdef int worth[SUBSETS]

    @cython.locals(subset=int, cells=Worths)
    cpdef table(self, bytes rack)

    @cython.locals(
        vowels=int, consonants=int, slot=int, subset=int, first=int, second=int, others=int,
        rest=int, total=int, mix=int,
    )
    cdef fill(self, bytes rack, int *table)
