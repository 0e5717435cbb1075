"""Finds the reasons to think that what was read as a turn was meant as something else."""

import difflib
import re

from ..engine.events import Header
from ..engine.findings import Finding, finding
from ..engine.moves.notation import parse_square
from ..formats.log.keywords import ACTIONS, TABLE_COMMANDS, VALUES, plain
from ..formats.log.line import QUOTES
from ..formats.log.players import name_key
from .keyboard import as_digits

_COMMANDS = ACTIONS | TABLE_COMMANDS
_KEYWORDS = {plain(word): word for pair in _COMMANDS.items() for word in pair}
_ANSWERS = {word for answer in ("yes", "no") for word in (answer, VALUES[answer])}
_SHORTEST_STUB = 4
_NEARLY = 0.8
_LARGEST_USUAL_TURN = 120


def doubts_of_word(header: Header, typed: str, has_score: bool) -> list[Finding]:
    """Return why a word typed with no square may be no word at all. Quotes settle every doubt."""
    word = plain(typed)
    if typed[0] in QUOTES:
        return []
    if re.search("[0-9]{2}$", typed):
        return [finding("supposed/run-in", text=typed)]
    if parse_square(typed):
        return [finding("supposed/not-square", text=typed)]
    if name_key(typed) in map(name_key, header.players):
        return [finding("supposed/not-name", text=typed)]
    if word in _KEYWORDS:
        return [finding("supposed/not-command", text=typed, command=_KEYWORDS[word])]
    if has_score:
        return []
    if as_digits(header.edition, typed).isdigit():
        return [finding("supposed/not-number", text=typed, number=as_digits(header.edition, typed))]
    if word in _ANSWERS:
        return [finding("supposed/not-answer", text=typed)]
    if command := _nearest_command(word):
        return [finding("supposed/not-command", text=typed, command=command)]
    return []


def _nearest_command(word: str) -> str | None:
    """Return the command of which a word is the start or a misspelling, if there is one."""
    begun = [key for key in _KEYWORDS if len(word) >= _SHORTEST_STUB and key.startswith(word)]
    near = begun or difflib.get_close_matches(word, _KEYWORDS, 1, _NEARLY)
    return _KEYWORDS[near[0]] if near else None


def doubts_of_points(points: int) -> list[Finding]:
    """Return a doubt of a turn so large that it may be a running total, or a key struck twice."""
    return [finding("supposed/large", score=points)] if points > _LARGEST_USUAL_TURN else []
