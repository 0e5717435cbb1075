"""Finds the start that several words, or lists of lines, have in common."""

from typing import TypeVar

Items = TypeVar("Items", str, list[str])


def common_start(sequences: list[Items]) -> Items:
    """Return the longest start that one or more sequences share.

    Whatever the least and the greatest of them share, they all do.
    """
    least, greatest = min(sequences), max(sequences)
    for index, item in enumerate(least):
        if item != greatest[index]:
            return least[:index]
    return least
