cimport cython

from ..lexicon.bits cimport lowest_bit, popcount
from .sizes cimport *


@cython.final
cdef class LeaveValues:
    cdef int single[LETTER_SLOTS]
    cdef int pair[TILE_PAIRS]
    cdef int mix[COUNT_PAIRS]
    cdef int vowel[LETTER_SLOTS]
    cdef int sums[SUBSETS]

    @cython.locals(
        vowels=int, consonants=int, slot=int, subset=int, tile=int, others=int, total=int,
        mix=int, table=list,
    )
    cpdef list table(self, bytes rack)
