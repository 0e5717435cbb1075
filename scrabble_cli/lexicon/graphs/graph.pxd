cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from .bits cimport lowest_bit, popcount


@cython.final
cdef class WordGraph:
    cdef readonly const uint32_t[::1] cells
    cdef readonly int64_t size, root
    cdef readonly uint64_t alphabet

    @cython.locals(high=uint64_t)
    cpdef uint64_t mask(self, int64_t node) except? 1

    @cython.locals(mask=uint64_t, index=int64_t)
    cpdef int64_t child(self, int64_t node, int symbol) except -1

    cpdef bint is_final(self, int64_t node) except -1

    @cython.locals(symbol=cython.uchar)
    cpdef int64_t walk(self, int64_t node, bytes word) except -1

    cpdef bint has(self, bytes word) except -1

    @cython.locals(letters=uint64_t, letter=int, found=list)
    cpdef list branches(self, int64_t node)

    @cython.locals(
        starts=bytearray, node=int64_t, end=int64_t, index=int64_t, mask=uint64_t, sound=bint
    )
    cpdef verify(self)

    @cython.locals(letters=uint64_t, letter=int, tile=int, child=int64_t)
    cdef _spell(
        self, int64_t node, bytearray stock, bytearray word,
        int length, int shortest, int longest, list found,
    )
