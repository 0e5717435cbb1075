cimport cython

from ..lexicon.bits cimport lowest_bit, popcount


@cython.final
cdef class LeaveValues:
    cdef int single[64]
    cdef int pair[4096]
    cdef int mix[100]
    cdef int vowel[64]
    cdef int sums[512]

    @cython.locals(
        vowels=int, consonants=int, slot=int, subset=int, tile=int, others=int, total=int,
        mix=int, table=list,
    )
    cpdef list table(self, bytes rack)
