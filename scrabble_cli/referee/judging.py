"""Judging a typed move, and a challenge."""

from typing import TYPE_CHECKING, NamedTuple

from ..engine.board import Move
from ..engine.events import Event
from ..engine.findings import Finding, IllegalError, UnreadableError
from ..engine.notation import split_move
from ..engine.placement import attempt, missing_from
from ..engine.state import State
from .settings import Settings

if TYPE_CHECKING:
    from ..lexicon.lexicon import Lexicon, Verdict


class Ruling(NamedTuple):
    """`event` is the line that records the outcome."""

    invalid: "list[Verdict]"
    event: Event


def placed_move(state: State, text: str, rack: bytes | None = None) -> tuple[Move, list[Finding]]:
    """A move that is legal as to its squares and the rack, with its warnings."""
    square, word = split_move(text)
    if square is None:
        state.header.edition.alphabet.spell(word.replace("?", ""))
        raise UnreadableError("log/no-square", text=word)
    move, faults, warnings = attempt(state.board, square, word)
    if rack is not None:
        faults += missing_from(state.header.edition, rack, move.from_rack)
    for fault in faults:
        raise IllegalError(fault)
    return move, warnings


def require_words(state: State, move: Move, lexicon: "Lexicon") -> None:
    """Raise IllegalError for the first word of a move that is not allowed."""
    for word in move.words:
        if refusal := lexicon.judge(word.letters, state.house).refusal:
            raise IllegalError(refusal)


def check_void(state: State, settings: Settings, folder: str) -> None:
    """Under the void rule, the move just entered is refused if it makes an unlisted word."""
    void = state.header.rules.challenge.name == "void"
    if void and state.last and state.latest().event.kind == "play":
        require_words(state, state.last.move, settings.lexicon(state.header, folder))


def rule_on(state: State, lexicon: "Lexicon", by: int | None = None, words: str = "") -> Ruling:
    """Judge the last move. Raises UnreadableError if there is nothing to judge."""
    from ..engine.fold import challenged_words, enter

    event = Event("challenge", by, text=words)
    try:
        if state.header.rules.challenge.name == "void":
            raise IllegalError("nothing-to-challenge/void")
        move = enter(state, event).latest().move
        named = challenged_words(state, move, words) if move else []
    except IllegalError as error:
        raise UnreadableError(error.finding) from None
    verdicts = (lexicon.judge(word, state.house) for word in named)
    invalid = [verdict for verdict in verdicts if not verdict.valid]
    return Ruling(invalid, event._replace(won=bool(invalid)))
