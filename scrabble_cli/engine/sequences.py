"""The start that words, or lists of lines, have in common."""

from typing import TypeVar

Items = TypeVar("Items", str, list[str])


def common_start(sequences: list[Items]) -> Items:
    """Of one sequence or more. What the least and the greatest share, they all do."""
    least, greatest = min(sequences), max(sequences)
    for index, item in enumerate(least):
        if item != greatest[index]:
            return least[:index]
    return least
