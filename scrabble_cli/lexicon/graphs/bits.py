"""Bit operations for the hot loops. Compiled modules use the C versions in `bits.pxd`."""

__all__ = ["lowest_bit", "popcount", "without_one"]

popcount = int.bit_count


def lowest_bit(mask: int) -> int:
    """Return the index of the lowest set bit of a mask that is not 0."""
    return (mask & -mask).bit_length() - 1


def without_one(mask: int, wanted: int, spare: int) -> int:
    """Return the mask less its lowest `wanted` bit, or if it has none, its lowest `spare` bit."""
    bits = mask & wanted or mask & spare
    return mask ^ (bits & -bits)
