"""Previews the line in the table's prompt, and acts on it when Enter is pressed."""

from ..engine.events import TURNS
from ..engine.findings import IllegalError, UnreadableError
from ..engine.moves.notation import parse_square
from ..engine.settings import Setting
from ..formats.log.keywords import ACTIONS, TABLE_COMMANDS, recognise
from ..formats.log.line import QUOTES, parse_entered
from ..referee.places import Pick, PlaceChoice
from ..referee.storage.restore import restore
from . import previews
from .answers import agree, answer_question, is_answer
from .commands import obey
from .input import Challenge, Correct, Restore, TableCommand, TableInput, TypedTurn, read_typed
from .keyboard import as_letters
from .questions import SetupQuestion
from .replies import Reply
from .session import Session


def preview_line(session: Session, typed: str, pick: Pick = Pick()) -> previews.Preview | None:
    """Return what Enter would do, if it can be shown. Raises the ScrabbleError that Enter would."""
    match _read(session, typed):
        case TypedTurn() as line:
            return previews.preview_turn(session.game, line, pick)
        case Correct() as correct:
            return previews.preview_fix(session.book, session.file.shown(), correct, pick)
        case TableCommand("undo"):
            return previews.preview_undo(session.book, session.file.shown(), session.game)
    return None


def submit(session: Session, typed: str, pick: Pick = Pick()) -> Reply:
    """Act on a line. Raises ScrabbleError, having changed nothing, if it is refused."""
    session.refresh(typing=True)
    if stale := session.file.stale_line(typed):
        return stale
    try:
        if is_answer(session, typed):
            return answer_question(session, typed.strip())
        if not typed.strip() and session.awaited_rack is None:
            return None
        reply = _act(session, _read(session, typed), pick)
        if session.state.turns and session.question == SetupQuestion():
            session.question = None
        return reply
    finally:
        session.pass_the_turn()


def _read(session: Session, typed: str) -> TableInput:
    """Return what a line means at this table, where it may be the rack that was asked for."""
    state, seat = session.state, session.awaited_rack
    if seat is not None and _could_be_tiles(typed):
        tiles = as_letters(state.header.edition, typed.strip().strip(QUOTES))
        tiles = tiles or session.deduced_rack(seat) or ""
        return TypedTurn(parse_entered(f"{state.header.players[seat]}: leftover {tiles}"))
    meaning = read_typed(state, typed, forgiving=session.previews)
    if isinstance(meaning, Correct) and state.deal:
        raise UnreadableError("table/dealt-fix")
    if isinstance(meaning, TypedTurn) and meaning.event.kind in TURNS:
        session.require_a_person()
    return meaning


def _could_be_tiles(typed: str) -> bool:
    """Return whether a line is no command, move, named line or setting."""
    first, *rest = typed.split() or [""]
    is_a_line = recognise(first, ACTIONS | TABLE_COMMANDS) or (rest and parse_square(first))
    return not (is_a_line or ":" in typed or " =" in typed)


def _act(session: Session, meaning: TableInput, pick: Pick) -> Reply:
    match meaning:
        case TypedTurn():
            event, choice = previews.place_turn(session.state, meaning, pick)
            _confirm(session, choice)
            return session.record(event)
        case Challenge():
            return _judge(session, meaning)
        case Correct():
            game, language = session.file.shown().game, session.book.language
            correction, _event, choice = previews.correction(game, meaning, pick, language)
            _confirm(session, choice)
            return session.correct(correction)
        case Restore():
            restored = restore(session.book, meaning.number, session.file.revision)
            session.show(restored.revision)
            return restored
        case Setting():
            return agree(session, meaning)
        case TableCommand():
            return obey(session, meaning.word, " ".join(meaning.rest))


def _confirm(session: Session, choice: PlaceChoice | None) -> None:
    """Refuse a place that does not earn the announced score, unless it is asked for twice."""
    offered, session.offered = session.offered, None
    if choice and choice.shortfall and choice != offered:
        session.offered = choice
        raise IllegalError(choice.shortfall.adding(confirm=True))


def _judge(session: Session, challenge: Challenge) -> Reply:
    """Give the verdict. A table that can ask waits for it to be accepted, and a pipe records it."""
    ruling = session.file.shown().game.rule_on(challenge.words, challenge.by)
    if not session.interactive:
        return session.record(ruling.event)._replace(ruling=ruling)
    session.question = ruling
    return ruling
