"""Decides whether a text is a game log, though perhaps a broken one. Only a log is written to.

A shopping list can look like a score sheet ("pienas 2") or a move ("A4 popierius"), and a manual
can quote a whole log. So a log must open like one, or be mostly lines that nothing else has.
"""

import itertools

from ...engine.edition import Edition
from ...engine.events import HOUSE_KINDS, Event
from ...engine.findings import ScrabbleError
from ...engine.moves.notation import parse_square
from ...files.text import split_lines, tidy
from ...formats.log.line import cut_line, in_capitals, is_readable, split_header
from ...formats.log.reader import read_log

_OPENING_LINES, _CHARACTERS_LOOKED_AT = 5, 100_000
_ANYONES_KEYS = ("title", "date", "event", "round", "lexicon", "clock", "deal", *HOUSE_KINDS)
"""These keys take almost any value, and other kinds of file have them too."""


def is_log(text: str, folder: str, edition: Edition) -> bool:
    """Return whether a text is empty, opens like a log, or is mostly lines that a log would have.

    An opening move is tried on the board of `edition`, which is that of a log that names none.
    """
    lines = split_lines(tidy(text[:_CHARACTERS_LOOKED_AT]))
    bodies = [body for line in lines if (body := cut_line(line).body)]
    turns_begun = False
    for body in bodies[:_OPENING_LINES]:
        if split_header(body):
            if _is_telling_key(body, folder):
                return True
            continue
        from ...sheets.typed.page import opens_play

        event = _event(body)
        if event and (not turns_begun or _is_log_line(body)) and opens_play(event, edition):
            return True
        turns_begun |= event is None or event.kind == "play"
    return not bodies or 2 * sum(map(_is_log_line, bodies)) > len(bodies)


def _event(body: str) -> Event | None:
    from ...sheets.typed.lines import events_on_line

    try:
        return events_on_line(body, [])[0]
    except ScrabbleError:
        return None


def _is_log_line(body: str) -> bool:
    """Return whether a line is a header key, a readable event other than a move, or a clear move.

    A move counts only if its word is in capitals, and follows a square or a player's name.
    """
    words, event = body.split(), _event(body)
    if split_header(body) or (event and event.kind != "play" and is_readable(body)):
        return True
    if event and event.name and ":" in body and in_capitals(event.text):
        return True
    return any(parse_square(a) and in_capitals(b) for a, b in itertools.pairwise(words))


def _is_telling_key(body: str, folder: str) -> bool:
    """Return whether a header line has a key and a value that only a log would have."""
    try:
        read_log(body, folder)
    except ScrabbleError as error:
        return error.reason == "newer-format"
    key, _value = split_header(body) or ("", "")
    return key not in _ANYONES_KEYS
