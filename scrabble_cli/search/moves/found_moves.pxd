cimport cython
from libc.stdint cimport int64_t as i64

from .facts cimport end_of, rest_of, score_of, start_of

ctypedef const unsigned char *Bytes
ctypedef unsigned char *Letters


@cython.locals(
    line=int, along=int, down=bint, length=int, square=int, step=int, board=Bytes, word=bytearray,
    spelled=Letters, index=int, tile=int,
)
cdef unpacked(bytes cells, int size, i64 value, i64 facts, i64 tiles, bytes leave)


@cython.locals(moves=list, rank=i64, value=i64, facts=i64, tiles=i64)
cdef list _moves_at(ranks, const i64[::1] numbers, bytes cells, int size, list leaves)
