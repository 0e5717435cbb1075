"""Plays the computer's turns. Choosing and saving are apart, so that a thread can choose."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.events import Event
from ..referee.storage.revision import Revision
from .replies import Recorded
from .session import Session


class ComputerTurn(NamedTuple):
    """This is a line that the computer has chosen, with the revision that it is meant for."""

    event: Event
    revision: Revision


def thinking_task(session: Session) -> Callable[[], ComputerTurn]:
    """Return a function that chooses a turn without touching the session, for a thread to run."""
    revision, computer = session.file.shown(), session.book.computer
    return lambda: ComputerTurn(computer.decide(revision.game), revision)


def record_computer_turn(session: Session, turn: ComputerTurn) -> Recorded | None:
    """Save a turn, or return None if a question is open or the game has moved on meanwhile."""
    if session.question:
        return None
    saved = session.book.append_reply(session.with_time(turn.event), turn.revision)
    if saved is None:
        return None
    session.show(saved.revision)
    return Recorded(session.state, saved.warnings)


def computer_replies(session: Session) -> Iterator[Recorded]:
    """Let the computer play while it is due, and yield each turn as it is saved."""
    while session.computer_is_due:
        if recorded := record_computer_turn(session, thinking_task(session)()):
            yield recorded
        else:
            session.refresh()
