"""Packs a move's facts into one number. Compiled modules inline the versions of `facts.pxd`.

From the top, they are the score, the places where the word starts and ends (11 bits each), and the
rest of the rack as a bit mask (10 bits). So facts compare as their scores do.
"""

__all__ = ["end_of", "packed", "rest_of", "score_of", "start_of"]


def packed(score: int, start: int, end: int, rest: int) -> int:
    return score << 32 | start << 21 | end << 10 | rest


def score_of(facts: int) -> int:
    return facts >> 32


def start_of(facts: int) -> int:
    return facts >> 21 & 2047


def end_of(facts: int) -> int:
    return facts >> 10 & 2047


def rest_of(facts: int) -> int:
    return facts & 1023
