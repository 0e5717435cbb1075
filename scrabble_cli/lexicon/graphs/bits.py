"""Bit tricks for the hot loops. Compiled modules get the processor's own, from `bits.pxd`."""

__all__ = ["lowest_bit", "popcount", "without_one"]

popcount = int.bit_count


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def without_one(mask: int, wanted: int, spare: int) -> int:
    """The mask without the lowest of its `wanted` bits, or failing that, of its `spare` ones."""
    bits = mask & wanted or mask & spare
    return mask ^ (bits & -bits)
