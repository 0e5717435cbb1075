"""Is this text a game log, though perhaps a broken one? Nothing else may be written to.

A shopping list can look like a score sheet ("pienas 2") or a move ("A4 popierius"), and a manual
can quote a whole log. So a text that does not read as a game must at least open like one.
"""

from ..engine.board import Board
from ..engine.edition import Edition
from ..engine.events import HOUSE_KINDS, Event
from ..engine.findings import ScrabbleError
from ..engine.notation import parse_word
from ..engine.placement import attempt, places
from ..files.text import split_lines, tidy
from .line import cut_line, parse_line, split_header
from .log import read_log

_OPENING_LINES = 5
_SLIP = 2
"""How far off the first score of a sheet with no header may be."""
_ANYONES_KEYS = ("title", "lexicon", "clock", *HOUSE_KINDS)
"""Keys that take almost any value, and that other kinds of file have too."""


def is_log(text: str, folder: str, edition: Edition) -> bool:
    """`edition` is that of a log that names none."""
    bodies = [body for line in split_lines(tidy(text)) if (body := cut_line(line).body)]
    if any(_opens_a_game(body, folder, edition) for body in bodies[:_OPENING_LINES]):
        return True
    sound = sum(map(_is_log_line, bodies))
    return sound == len(bodies) or (sound >= 2 and 2 * sound > len(bodies))


def _event(body: str) -> Event | None:
    try:
        return parse_line(body)
    except ScrabbleError:
        return None


def _is_log_line(body: str) -> bool:
    """A word and a number are not enough."""
    event = _event(body)
    if event is None:
        return split_header(body) is not None
    return event.kind != "play" or event.square is not None


def _opens_a_game(body: str, folder: str, edition: Edition) -> bool:
    """A header key with a value that only a log would give it, or a legal first move."""
    board, event = Board.empty(edition), _event(body)
    try:
        if header := split_header(body):
            read_log(body, folder)
            return header[0] not in _ANYONES_KEYS
        if event is None or event.kind != "play":
            return False
        if event.square:
            return not attempt(board, event.square, event.text).faults
        word = parse_word(edition.alphabet, event.text).tiles
        return any(abs(move.score - (event.score or 0)) <= _SLIP for move in places(board, word))
    except ScrabbleError as error:
        return error.reason == "newer-format"
