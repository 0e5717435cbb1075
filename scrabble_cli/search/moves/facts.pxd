from libc.stdint cimport int64_t


cdef inline int64_t packed(int64_t score, int64_t start, int64_t end, int64_t rest) noexcept:
    return score << 32 | start << 21 | end << 10 | rest


cdef inline int64_t score_of(int64_t facts) noexcept:
    return facts >> 32


cdef inline int start_of(int64_t facts) noexcept:
    return facts >> 21 & 2047


cdef inline int end_of(int64_t facts) noexcept:
    return facts >> 10 & 2047


cdef inline int rest_of(int64_t facts) noexcept:
    return facts & 1023
