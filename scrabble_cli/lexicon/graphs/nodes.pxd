from libc.stdint cimport int64_t, uint32_t, uint64_t

from .bits cimport popcount

ctypedef const uint32_t[::1] Nodes


cdef inline uint64_t mask_of(Nodes nodes, int64_t node) noexcept:
    cdef const uint32_t *cell = &nodes[node]
    return <uint64_t>cell[1] << 32 | cell[0]


cdef inline int64_t arc_of(int64_t node, uint64_t mask, int letter) noexcept:
    return node + 2 + popcount(mask) - popcount(mask >> letter)


cdef inline int64_t next_node(Nodes nodes, int64_t node, uint64_t mask, int letter) noexcept:
    return nodes[arc_of(node, mask, letter)]


cdef inline int64_t child_of(Nodes nodes, int64_t node, int letter) noexcept:
    cdef uint64_t mask = mask_of(nodes, node)
    if letter == 63 or not mask >> letter & 1:
        return 0
    return next_node(nodes, node, mask, letter)
