"""What a line in the table's prompt would do, and doing it when Enter is pressed.

Whenever the table has had to suppose something about a line, it acts only on a second Enter.
"""

from typing import NamedTuple

from ..engine.events import TURNS
from ..engine.findings import Finding, UnreadableError, finding
from ..engine.settings import Setting
from ..formats.log.challenge_words import parse_challenged_words
from ..referee.places import Pick
from ..referee.storage.restore import restore
from . import previews
from .answers import agree, answer_question, is_answer
from .commands import obey
from .input import Challenge, Correct, Restore, TableCommand, TableInput, TypedTurn, read_typed
from .placing import place_turn
from .questions import SetupQuestion
from .racks import could_be_tiles, read_rack_answer
from .replies import Judged, Reply, Unconfirmed
from .session import Session
from .spoken import spoken_command, with_colon


class _Understood(NamedTuple):
    """What a line means, and what was supposed in order to read it so."""

    meaning: TableInput
    suppositions: list[Finding]


def preview_line(session: Session, typed: str, pick: Pick = Pick()) -> previews.Preview:
    """Return what Enter would do, as far as it can be shown. Raises the error that Enter would."""
    meaning, supposed = _understand(session, typed)
    match meaning:
        case TypedTurn():
            preview = previews.preview_turn(session.game, meaning, pick)
        case Correct():
            preview = previews.preview_fix(session.book, session.file.shown(), meaning, pick)
        case TableCommand("undo") if not session.is_about_to_finish:
            preview = previews.preview_undo(session.book, session.file.shown(), session.game)
        case _:
            preview = previews.Preview(session.state.board)
    placing = preview.placing
    if session.omits_accents and placing and placing.other_spellings and not preview.suppositions:
        supposed.append(finding("supposed/no-accents"))
    return preview._replace(suppositions=[*supposed, *preview.suppositions])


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
        if unconfirmed := _unconfirmed(session, typed, pick):
            return unconfirmed
        reply = _act(session, _understand(session, typed).meaning, pick)
        has_begun = session.state.turns or session.is_finishing
        if has_begun and session.question == SetupQuestion():
            session.question = None
        return reply
    finally:
        session.pass_the_turn()


def _unconfirmed(session: Session, typed: str, pick: Pick) -> Unconfirmed | None:
    """Hold back a line that rests on suppositions, unless it was held back just before.

    A pipe has nobody to ask, and its lines are read strictly.
    """
    offered, session.offered = session.offered, None
    if not session.interactive:
        return None
    preview = preview_line(session, typed, pick)
    if not preview.suppositions or preview.refusal:
        return None
    if offered == (typed, pick):
        session.omits_accents |= bool(preview.placing and preview.placing.supposed_accents)
        return None
    session.offered = typed, pick
    return Unconfirmed(preview.suppositions)


def _understand(session: Session, typed: str) -> _Understood:
    """Return what a line means at this table, where it may be the rack that was asked for."""
    state, seat, supposed = session.state, session.awaited_rack, []
    if session.interactive:
        typed = with_colon(state, typed)
        if command := spoken_command(state, typed):
            supposed = [finding("supposed/command", text=typed.strip(), command=command)]
            typed = command
    if seat is not None and could_be_tiles(typed):
        answer = read_rack_answer(state, seat, typed)
        return _Understood(answer._replace(may_lack_accents=session.interactive), [])
    meaning = read_typed(state, typed, forgiving=session.previews)
    if isinstance(meaning, Correct) and state.deal:
        raise UnreadableError("table/dealt-fix")
    if isinstance(meaning, TypedTurn) and meaning.event.kind in TURNS:
        session.require_a_person()
    if meaning == TableCommand("finish") and state.deal and not state.ending:
        supposed.append(finding("supposed/dealt-finish"))
    return _Understood(meaning, supposed)


def _act(session: Session, meaning: TableInput, pick: Pick) -> Reply:
    """Carry out a line that has been understood, and return the reply."""
    match meaning:
        case TypedTurn():
            return session.record(place_turn(session.state, meaning, pick).event)
        case Challenge():
            return _judge(session, meaning)
        case Correct():
            game, language = session.file.shown().game, session.book.language
            return session.correct(previews.correction(game, meaning, pick, language)[0])
        case Restore():
            restored = restore(session.book, meaning.number, session.file.revision)
            session.show(restored.revision)
            return restored
        case Setting():
            return agree(session, meaning)
        case TableCommand():
            return obey(session, meaning.word, " ".join(meaning.rest))


def _judge(session: Session, challenge: Challenge) -> Reply:
    """Give the verdict. A table that can ask waits for it to be accepted, and a pipe records it.

    Where only points are kept, the words' turn is not known, so the verdict is all that there is.
    """
    ruling = session.file.shown().game.rule_on(challenge.words, challenge.by)
    if session.state.header.points_alone:
        session.judged = [*parse_challenged_words(session.state.header.edition, challenge.words)]
        return Judged(ruling, session.judged)
    if not session.interactive:
        return session.record(ruling.event)._replace(ruling=ruling)
    session.question = ruling
    return ruling
