"""Works out what Enter would do with a line. No word is looked up, so that it gives no hint."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.events import TURNS, Entry, standing_moves
from ..engine.findings import Finding, ScrabbleError, finding
from ..engine.fold import replay
from ..engine.moves.board import Board
from ..engine.state import State
from ..files.text import one_line
from ..formats.log.line import format_event
from ..referee.game import Game
from ..referee.places import Pick, PlaceChoice, PlacePreference
from ..referee.storage.corrections import Corrected, preview_correction
from ..referee.storage.draft import Draft
from ..referee.storage.edits import Correction
from ..referee.storage.logbook import Logbook
from ..referee.storage.revision import Revision
from .input import Correct, TypedTurn
from .placing import Placed, place_turn


class Preview(NamedTuple):
    """A preview is a line's effect. `marked` has the squares whose tiles would come or go."""

    board: Board
    marked: tuple[int, ...] = ()
    after: State | None = None
    """This is the game just after the new or corrected line."""
    placing: PlaceChoice | None = None
    corrected: Corrected | None = None
    removed: tuple[str, ...] = ()
    """These are the lines of the log that an undo would take back."""
    refusal: Finding | None = None
    """This says why the picked place or the correction would be refused. Another place may do."""
    suppositions: Sequence[Finding] = ()
    """The table had to suppose these, so the line needs a second Enter."""


def preview_turn(game: Game, line: TypedTurn, pick: Pick) -> Preview:
    """Return what a typed turn would do at the picked place."""
    preview = _entered(game, place_turn(game.state, line, pick))
    if line.is_bare_rack and preview.after:
        doubts = _doubts_of_rack(game.state, preview.after.latest())
        return preview._replace(suppositions=[*preview.suppositions, *doubts])
    return preview


def _entered(game: Game, placed: Placed) -> Preview:
    """Preview an event. A refusal is raised, unless there is a choice of places to show with it."""
    event, placing, suppositions = placed
    preview = Preview(game.state.board, placing=placing, suppositions=suppositions)
    try:
        after = game.rehearse(event).state
    except ScrabbleError as error:
        if placing is None:
            raise
        board, squares = game.state.board.after(placing.move), tuple(placing.move.placed)
        return preview._replace(board=board, marked=squares, refusal=error.finding.at(None))
    entry = after.latest()
    if entry.move and entry.event.kind == "play":
        preview = preview._replace(board=after.board, marked=tuple(entry.move.placed))
    return preview._replace(after=after)


def _doubts_of_rack(before: State, entry: Entry) -> list[Finding]:
    """Return what the record has against a last rack, which may then be no rack at all."""
    if (
        entry.rack == b""
        and before.bag
        and not (before.header.points_alone or before.ending == "out")
    ):
        return [finding("supposed/went-out", player=before.header.players[entry.seat])]
    return list(entry.warnings)


def _turn(state: State, number: int) -> Entry | None:
    return next((e for e in state.entries() if e.turn == number and e.event.kind in TURNS), None)


def _before_turn(game: Game, number: int) -> Game:
    return game._replace(state=replay(game.state.record(), max(0, number - 1))[0])


def correction(
    game: Game, correct: Correct, pick: Pick, language: str
) -> tuple[Correction, Placed | None]:
    """Return the correction that a typed line asks for, with the turn that it puts in, if any.

    A word with no square is placed on the board as it was before its turn, and on that turn's
    square if it can be.
    """
    if correct.line is None:
        return Correction(correct.mode, correct.number), None
    old = _turn(game.state, correct.number) if correct.mode == "replace" else None
    own = old.move if old else None
    before = _before_turn(game, correct.number).state
    later = {square for square, tile in enumerate(game.state.board.cells) if tile}
    preference = PlacePreference(
        (own.start, own.down) if own else None, later - set(own.placed if own else ())
    )
    placed = place_turn(before, correct.line, pick, preference)
    event = placed.event
    text = "  # ".join([format_event(event, event.name, language), *event.notes])
    return Correction(correct.mode, correct.number, text), placed


def preview_fix(book: Logbook, revision: Revision, correct: Correct, pick: Pick) -> Preview:
    """Preview a correction: the turn on the board of its time, and the effect on the game."""
    game = revision.game
    change, placed = correction(game, correct, pick, book.language)
    if placed is None:
        corrected = preview_correction(book, change, revision)
        doomed = _turn(game.state, correct.number)
        return Preview(game.state.board, _on_board(game.state, doomed), corrected=corrected)
    # Whose turn it is does not matter here, since `preview_correction` judges that.
    unseated = placed.event._replace(name=None, anyway=placed.event.kind in TURNS)
    shown = _entered(_before_turn(game, correct.number), placed._replace(event=unseated))
    try:
        return shown._replace(corrected=preview_correction(book, change, revision))
    except ScrabbleError as error:
        return shown._replace(refusal=error.finding)


def preview_undo(book: Logbook, revision: Revision, game: Game) -> Preview:
    """Preview the lines that `undo` would take back, and mark the tiles that would go."""
    draft = Draft(revision.decoded.text)
    lines, state = book.lines_to_undo(draft), game.state
    going = [entry for entry in state.entries() if (entry.event.line or 0) - 1 in lines]
    marked = tuple(square for entry in going for square in _on_board(state, entry))
    return Preview(state.board, marked, removed=tuple(one_line(draft.lines[n]) for n in lines))


def _on_board(state: State, entry: Entry | None) -> tuple[int, ...]:
    """Return the squares of an entry's tiles, if they are still on the board."""
    moves = [move for other, move in standing_moves(state.entries()) if other is entry]
    return tuple(moves[0].placed) if moves else ()
