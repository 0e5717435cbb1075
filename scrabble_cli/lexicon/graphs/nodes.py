"""Unchecked reads of a verified word graph. Compiled modules inline those of `nodes.pxd`."""

from collections.abc import Sequence

__all__ = ["arc_of", "child_of", "mask_of", "next_node"]


def mask_of(nodes: Sequence[int], node: int) -> int:
    return nodes[node + 1] << 32 | nodes[node]


def arc_of(node: int, mask: int, letter: int) -> int:
    """Return the index of the cell that has a node's child, for a letter that is in its mask."""
    return node + 2 + mask.bit_count() - (mask >> letter).bit_count()


def next_node(nodes: Sequence[int], node: int, mask: int, letter: int) -> int:
    """Return the child for a letter that is known to be in the node's mask."""
    return nodes[arc_of(node, mask, letter)]


def child_of(nodes: Sequence[int], node: int, letter: int) -> int:
    """Return the child for any letter, or 0 if there is none."""
    mask = mask_of(nodes, node)
    if letter == 63 or not mask >> letter & 1:
        return 0
    return next_node(nodes, node, mask, letter)
