from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int bits_popcount(uint64_t x) {
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    #define bits_lowest(x) bits_popcount(((uint64_t)(x) - 1) & ~(uint64_t)(x))
    #else
    #define bits_popcount(x) __builtin_popcountll(x)
    #define bits_lowest(x) __builtin_ctzll(x)
    #endif
    """
    int popcount "bits_popcount"(uint64_t mask) noexcept nogil
    int lowest_bit "bits_lowest"(uint64_t mask) noexcept nogil


cdef inline int without_one(int mask, int wanted, int spare) noexcept nogil:
    cdef int bits = mask & (wanted | spare & -<int>(mask & wanted == 0))  # with no branch
    return mask ^ (bits & -bits)
