"""Is this text a game log, though perhaps a broken one? Nothing else may be written to.

A shopping list can look like a score sheet ("pienas 2") or a move ("A4 popierius"), and a manual
can quote a whole log. So a log must open like one, or be mostly lines that nothing else has.
"""

import itertools
import re

from ..engine.board import Board
from ..engine.edition import Edition
from ..engine.events import HOUSE_KINDS, Event
from ..engine.findings import ScrabbleError
from ..engine.notation import parse_square, parse_word
from ..engine.placement import attempt, places
from ..files.text import split_lines, tidy
from .line import cut_line, parse_line, split_header
from .log import read_log

_OPENING_LINES = 5
_ANYONES_KEYS = ("title", "lexicon", "clock", *HOUSE_KINDS)
"""Keys that take almost any value, and that other kinds of file have too."""


def is_log(text: str, folder: str, edition: Edition) -> bool:
    """`edition` is that of a log that names none."""
    bodies = [body for line in split_lines(tidy(text)) if (body := cut_line(line).body)]
    turns_begun = False
    for body in bodies[:_OPENING_LINES]:
        if split_header(body):
            if _is_telling_key(body, folder):
                return True
            continue
        event = _event(body)
        if event and (not turns_begun or _is_log_line(body)) and _opens_play(event, edition):
            return True
        turns_begun |= event is None or event.kind == "play"
    return not bodies or 2 * sum(map(_is_log_line, bodies)) > len(bodies)


def _event(body: str) -> Event | None:
    try:
        return parse_line(body)
    except ScrabbleError:
        return None


def _is_log_line(body: str) -> bool:
    """A move counts only in capitals, and then by its square or its player's name."""
    words, event = body.split(), _event(body)
    if split_header(body) or (event and event.kind != "play"):
        return True
    if event and event.name and _in_capitals(event.text):
        return True
    return any(parse_square(a) and _in_capitals(b) for a, b in itertools.pairwise(words))


def _in_capitals(word: str) -> bool:
    """But for its blanks."""
    letters = re.sub(r"\W", "", word)
    return 2 * sum(map(str.isupper, letters)) > len(letters)


def _is_telling_key(body: str, folder: str) -> bool:
    """Does the key have a value that only a log would give it?"""
    try:
        read_log(body, folder)
    except ScrabbleError as error:
        return error.reason == "newer-format"
    key, _value = split_header(body) or ("", "")
    return key not in _ANYONES_KEYS


def _opens_play(event: Event, edition: Edition) -> bool:
    """Is it a legal first move? Without its square, the score must be right."""
    if event.kind != "play":
        return False
    board = Board.empty(edition)
    try:
        if event.square:
            return not attempt(board, event.square, event.text).faults
        word = parse_word(edition.alphabet, event.text).tiles
    except ScrabbleError:
        return False
    return any(move.score == event.score for move in places(board, word))
