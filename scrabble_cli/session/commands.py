"""Carries out the table's own commands, such as `undo`, `hint` and `rematch`."""

from ..engine.audit.report import audit
from ..engine.events import Event
from ..engine.findings import UnreadableError, finding
from ..engine.moves.placement import read_rack
from ..referee import setup
from ..referee.computer import is_reviewed_by_common_words
from ..referee.game import require_hints
from ..referee.storage.restore import versions
from . import replies
from .hints import next_hint
from .questions import SetupQuestion
from .replies import Notice, Reply
from .session import Session
from .watched_file import WatchedFile

_REVIEW_SECONDS = 2


def obey(session: Session, command: str, rest: str = "") -> Reply:
    """Carry out a word of `TABLE_COMMANDS`. `rest` has the tiles or words typed after it."""
    state, book = session.state, session.book
    match command:
        case "undo" if session.is_about_to_finish:
            session.is_finishing = False
            return Notice(finding("table/goes-on"))
        case "undo":
            undone = book.undo(session.file.shown())
            session.show(undone.revision)
            return undone
        case "versions":
            return replies.Versions(versions(book))
        case "sheet":
            return replies.ScoreSheet(audit(state.record()))
        case "hint":
            _require_aids(session)
            session.hint = next_hint(session.file.shown().game, rest, session.hint)
            return session.hint
        case "unseen":
            _require_aids(session)
            rack = read_rack(state.header.edition, rest) or state.own_rack
            return replies.Unseen(state.board.unseen(rack or b""))
        case "shuffle":
            session.rack_view.shuffle(state)
            return None if state.deal else Notice(finding("table/not-dealt"))
        case "review":
            return _review(session)
        case "explain":
            explained = session.game.explain(rest.split(), session.judged)
            return replies.Explained(explained, session.game.lexicon())
        case "draw":
            return session.show_setting("players", setup.draw(book, rest, session.file.shown()))
        case "finish":
            return _finish(session)
        case "rematch":
            return _rematch(session, rest)
        case "pause":
            if not session.clock:
                return Notice(finding("table/no-clock"))
            session.clock.toggle_pause()
            return None
        case "quit":
            session.closed = True
            return None
    return replies.Help()


def _require_aids(session: Session) -> None:
    """Refuse an aid if the table does not allow it, or if it could reveal a hidden rack."""
    session.game.require_board()
    require_hints(session.state)
    session.require_a_person()


def _finish(session: Session) -> Reply:
    """End the game now. A dealt game's racks are known, and any other's are asked for."""
    state = session.file.shown().game.state
    if session.game.outcome().finished:
        return replies.Finishing()
    if state.deal:
        rack = state.header.edition.alphabet.text(state.deal.racks[state.on_turn])
        return session.record(
            Event("leftover", name=state.header.players[state.on_turn], text=rack)
        )
    session.is_finishing = True
    return replies.Finishing()


def _review(session: Session) -> replies.Reviewed:
    """Analyse a game that is over, or refuse if it is still being played."""
    from ..search.analysis import analyse

    if not session.state.ending:
        raise UnreadableError("table/early-review")
    report, lexicon = audit(session.state.record()), session.game.lexicon()
    common = is_reviewed_by_common_words(session.game)
    return replies.Reviewed(report, analyse(report, lexicon, _REVIEW_SECONDS, common), common)


def _rematch(session: Session, step: str) -> replies.Rematch:
    """Start the next game in a new file, and move the table to it. `step` may change its level."""
    book, saved = setup.rematch(session.book, session.file.shown().game, step)
    session.file, session.clock = WatchedFile(book), None
    session.question = SetupQuestion() if session.interactive else None
    session.show(saved.revision)
    return replies.Rematch(book.path, saved.warnings)
