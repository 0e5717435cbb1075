"""Bit tricks for the hot loops. Compiled modules get the processor's own, from `bits.pxd`."""

__all__ = ["lowest_bit", "popcount"]

popcount = int.bit_count


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
