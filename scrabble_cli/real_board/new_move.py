"""Finds the one move that is on the real board and not yet in a game's log."""

import itertools
from typing import NamedTuple

from ..engine.findings import Finding, IllegalError, UnreadableError
from ..engine.moves.board import Board, Move
from .differences import differing_squares
from .layings import Layings, bits_of
from .seen import SeenBoard, with_tile

_MOST_UNSURE = 8


class NewMove(NamedTuple):
    move: Move
    warnings: list[Finding]


def new_move(logged: Board, seen: SeenBoard) -> NewMove:
    """Return the move that the new tiles make. The log settles any doubt about the old ones.

    Raises IllegalError if the boards differ in another way, and UnreadableError if the move has a
    blank whose letter cannot be told.
    """
    name = logged.edition.layout.name
    if changed := [at for at in sorted(differing_squares(logged, seen)[0]) if logged.cells[at]]:
        raise IllegalError("board-differs/old", squares=[*map(name, changed)])
    doubts = {at: tiles for at, tiles in seen.doubts.items() if not logged.cells[at]}
    board = logged._replace(
        cells=bytes(old or new for old, new in zip(logged.cells, seen.board.cells, strict=True))
    )
    filled = bits_of(at for at, tile in enumerate(logged.cells) if tile)
    unsure = [at for at, tiles in doubts.items() if 0 in tiles][:_MOST_UNSURE]
    for count in range(len(unsure) + 1):
        for squares in itertools.combinations(unsure, count):
            other = board
            for at in squares:  # Each of these squares is read the other way, as empty or as not.
                other = with_tile(
                    other, at, 0 if board.cells[at] else next(filter(None, doubts[at]))
                )
            layings = Layings(other)
            if not (count or layings.all_squares ^ filled):
                raise IllegalError("board-differs/none")
            for new, move in layings.after(filled):
                if new == layings.all_squares ^ filled:
                    return _checked(move, seen._replace(board=other, doubts=doubts))
    new_squares = [name(at) for at, tile in enumerate(board.cells) if tile and not logged.cells[at]]
    raise IllegalError("board-differs/many", squares=new_squares)


def _checked(move: Move, seen: SeenBoard) -> NewMove:
    """Return a move with a warning of the doubtful squares among its tiles or at its ends."""
    if blanks := [at for at in move.placed if seen.is_unnamed_blank(at)]:
        raise UnreadableError(seen.doubt("photo/which-letter", blanks))
    layout = seen.board.edition.layout
    near = {*move.placed, *(other for at in move.placed for other in layout.neighbours(at))}
    doubtful = near & seen.doubts.keys()
    return NewMove(move, [seen.doubt("assumed/doubtful", doubtful)] if doubtful else [])
