# The values are those of sizes.py, which setup.py defines as macros.
cdef extern from *:
    enum:
        LETTER_SLOTS "SIZE_LETTER_SLOTS"
        TILE_SLOTS "SIZE_TILE_SLOTS"
        TILE_PAIRS "SIZE_TILE_PAIRS"
        RACK_COUNTS "SIZE_RACK_COUNTS"
        COUNT_PAIRS "SIZE_COUNT_PAIRS"
        SUBSETS "SIZE_SUBSETS"
        PLACES "SIZE_PLACES"
        JOBS "SIZE_JOBS"
        START_STRIDE "SIZE_START_STRIDE"
        START_BUCKETS "SIZE_START_BUCKETS"
        MAX_TOP "SIZE_MAX_TOP"
        RANKS "SIZE_RANKS"
        RANK_WIDTH "SIZE_RANK_WIDTH"
