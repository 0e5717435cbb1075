"""Finds what differs between two versions of a text file."""

from collections import Counter
from typing import NamedTuple

from ..engine.findings import UnreadableError
from ..engine.sequences import common_start
from .text import decode, one_line, split_lines


class Change(NamedTuple):
    """The lines removed and added. Both are empty if only the layout or the encoding differs."""

    removed: list[str]
    added: list[str]


def change_between(old: bytes, new: bytes) -> Change:
    """Return the lines that differ between two versions.

    This takes time roughly in proportion to the files, which a shortest diff would not.
    """
    before, after = _lines(old), _lines(new)
    start = len(common_start([before, after]))
    before, after = before[start:], after[start:]
    end = len(common_start([before[::-1], after[::-1]]))
    before, after = before[: len(before) - end], after[: len(after) - end]
    if sorted(before) == sorted(after):  # the lines only changed places
        return Change(before, after)
    return Change(_without(before, after), _without(after, before))


def _lines(data: bytes) -> list[str]:
    try:
        text = decode(data).text
    except UnreadableError:
        return []  # what is not text has no lines to show
    return [line for raw in split_lines(text) if (line := one_line(raw))]


def _without(lines: list[str], others: list[str]) -> list[str]:
    """Return `lines` in order, less one occurrence for each line in `others`."""
    unmatched, kept = Counter(others), []
    for line in lines:
        if unmatched[line]:
            unmatched[line] -= 1
        else:
            kept.append(line)
    return kept
