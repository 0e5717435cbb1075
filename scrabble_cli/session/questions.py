"""Defines the questions that a table may ask in place of a turn, and parses their answers."""

from typing import Literal, NamedTuple

from ..engine.edition import Edition
from ..formats.log.keywords import TABLE_COMMANDS, VALUES, recognise
from ..referee.game import Ruling
from .keyboard import as_digits

Topic = Literal["draw", "lexicon", "hints", "clock", "deal", "scoring"]
TOPICS: tuple[Topic, ...] = ("draw", "lexicon", "hints", "clock", "deal", "scoring")
_SHORT_ANSWERS = {"": "yes", "y": "yes", "t": "yes", "n": "no"}


class SetupQuestion(NamedTuple):
    """This asks about a new game's choices. With no `topic` it offers them all, by number."""

    topic: Topic | None = None


class Unchallenge(NamedTuple):
    """This asks whether to drop the challenge that took a corrected turn off the board."""

    turn: int


class Handover(NamedTuple):
    """The screen is hidden until the person on turn has it."""

    seat: int


Question = Ruling | SetupQuestion | Unchallenge | Handover


def as_answer(typed: str) -> str | None:
    """Read a line as `yes`, `no`, `undo` or `quit`, or else return None. An empty line is `yes`."""
    word = typed.strip().lower()
    answer = _SHORT_ANSWERS.get(word) or recognise(word, VALUES | TABLE_COMMANDS)
    return answer if answer in ("yes", "no", "undo", "quit") else None


def as_topic(edition: Edition, typed: str) -> Topic | None:
    """Return the choice whose number was typed, in either keyboard layout, or None."""
    numbers = {str(number): topic for number, topic in enumerate(TOPICS, 1)}
    return numbers.get(as_digits(edition, typed.strip().rstrip(".")))
