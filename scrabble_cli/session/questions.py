"""What a table may be waiting to hear, in place of a turn."""

from typing import Literal, NamedTuple

from ..engine.edition import Edition
from ..formats.log.keywords import TABLE_COMMANDS, VALUES, recognise
from ..referee.game import Ruling
from .keyboard import as_digits

Topic = Literal["draw", "lexicon", "hints", "clock", "deal"]
TOPICS: tuple[Topic, ...] = ("draw", "lexicon", "hints", "clock", "deal")
_SHORT_ANSWERS = {"": "yes", "y": "yes", "t": "yes", "n": "no"}


class SetupQuestion(NamedTuple):
    """A new game's choices. With no `topic` they are all on offer, each by its number."""

    topic: Topic | None = None


class Unchallenge(NamedTuple):
    """Should the challenge that took this corrected turn off be dropped?"""

    turn: int


class Handover(NamedTuple):
    """The screen is hidden until the person on turn has it."""

    seat: int


Question = Ruling | SetupQuestion | Unchallenge | Handover


def as_answer(typed: str) -> str | None:
    """What a line says to a question of yes or no: `yes`, `no`, `undo` or `quit`."""
    word = typed.strip().lower()
    answer = _SHORT_ANSWERS.get(word) or recognise(word, VALUES | TABLE_COMMANDS)
    return answer if answer in ("yes", "no", "undo", "quit") else None


def as_topic(edition: Edition, typed: str) -> Topic | None:
    numbers = {str(number): topic for number, topic in enumerate(TOPICS, 1)}
    return numbers.get(as_digits(edition, typed.strip().rstrip(".")))
