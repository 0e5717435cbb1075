"""Acts on a line that answers the table's open question."""

from ..engine.findings import UnreadableError, finding
from ..engine.settings import Setting
from ..formats.log.header import parse_setting
from ..referee import setup
from ..referee.game import Ruling
from ..referee.storage.edits import Correction
from .commands import obey
from .keyboard import as_digits, as_letters
from .questions import Handover, SetupQuestion, Topic, Unchallenge, as_answer, as_topic
from .replies import Notice, Reply
from .session import Session


def is_answer(session: Session, typed: str) -> bool:
    """Return whether a line goes to the open question. A new game's choices give way to a turn."""
    if session.question == SetupQuestion():
        return not typed.strip() or as_topic(session.state.header.edition, typed) is not None
    return session.question is not None


def answer_question(session: Session, typed: str) -> Reply:
    """Act on a line as the answer to the open question. `quit` always closes the table.

    Raises UnreadableError if a question of yes or no gets any other answer but `undo`.
    """
    question, answer = session.question, as_answer(typed)
    if answer == "quit":
        session.question, session.closed = None, True
        return Notice(finding("table/dropped")) if isinstance(question, Ruling) else None
    match question:
        case SetupQuestion(None):
            return _open_topic(session, as_topic(session.state.header.edition, typed))
        case SetupQuestion(topic) if topic:
            return _settle_topic(session, topic, typed)
        case Handover(seat):
            if answer == "undo":
                return obey(session, "undo")
            session.rack_view.hand_to(session.state, seat)
            return None
    if answer is None:
        raise UnreadableError("table/answer")
    session.question = None
    if isinstance(question, Unchallenge):
        return (
            session.correct(Correction("unchallenge", question.turn)) if answer == "yes" else None
        )
    if isinstance(question, Ruling) and answer != "undo":
        is_won = question.event.won if answer == "yes" else not question.event.won
        return session.record(question.event._replace(won=is_won))
    return Notice(finding("table/dropped"))


def agree(session: Session, setting: Setting) -> Reply:
    """Save a setting in the log's header, and move the table on to that revision."""
    return session.show_setting(setting.key, session.book.agree(setting, session.file.shown()))


def _open_topic(session: Session, topic: Topic | None) -> Reply:
    """Switch a choice that is on or off, ask about any other, or with no topic start the game."""
    if topic == "hints":
        return agree(session, Setting("hints", None if session.state.header.hints else True))
    if topic == "scoring":
        other = "words" if session.state.header.keeps_points else "points"
        return agree(session, Setting("scoring", other))
    if topic == "deal":
        return session.show_setting(
            "deal", setup.toggle_dealing(session.book, session.file.shown())
        )
    session.question = SetupQuestion(topic) if topic else None
    return None


def _settle_topic(session: Session, topic: Topic, typed: str) -> Reply:
    """Set one of a new game's choices, and offer them all again. An empty line changes nothing."""
    edition, reply = session.state.header.edition, None
    value = as_digits(edition, typed) if topic == "clock" else typed
    if typed and topic == "draw":
        reply = obey(session, "draw", as_letters(edition, typed.upper()))
    elif typed and (setting := parse_setting(f"{topic} = {value}")):
        reply = agree(session, setting)
    session.question = SetupQuestion()
    return reply
