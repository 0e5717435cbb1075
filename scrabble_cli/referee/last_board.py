"""Opens a game together with its real last board, and names the doubts that affect an answer."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.findings import Finding, ScrabbleError, finding
from ..engine.fold import replay
from ..formats.detection import identify
from ..real_board.differences import compare
from ..real_board.rebuilding import as_one_round_of_points, with_moves
from .contents import only_game
from .equipment import Equipment
from .game import Game
from .game_files import OpenedGame, open_seen_board, open_written

if TYPE_CHECKING:
    from ..sheets.model import Directions


def open_with_board(
    path: str, data: bytes, board_path: str, equipment: Equipment, directions: "Directions | None"
) -> OpenedGame:
    """Open a game. The board gives a sheet its moves, and a log is compared with it."""
    try:
        written = only_game(path, identify(path, data), equipment, directions)
        record = written.record
        lexicon = equipment.find_lexicon(record.header, os.path.dirname(path))[0]
    except ScrabbleError as error:
        raise error.located(path) from None
    seen = open_seen_board(board_path, record.header.edition, lexicon)
    lacks_squares = record.header.points_alone or any(event.is_unplaced for event in record.events)
    checked = with_moves(record, seen, lexicon) if lacks_squares else None
    if not checked and (named := as_one_round_of_points(record)):
        checked = with_moves(named, seen, lexicon)
    if checked:
        warnings = *written.assumptions, *checked.warnings
        return OpenedGame(
            path,
            checked.record,
            equipment,
            tuple(checked.problems),
            warnings,
            account=written.account,
        )
    opened = open_written(path, written, equipment)
    state, stopped = replay(opened.record)
    problems: list[Finding] = []
    warnings_found: list[Finding] = []
    if record.header.points_alone:
        doubtful = seen.doubt("ambiguous/no-story", seen.doubts) if seen.doubts else None
        problems = [doubtful or finding("board-differs/no-story")]
    elif stopped:
        warnings_found = [finding("assumed/not-compared")]
    else:
        problems, warnings_found = compare(state, seen, f'"{path}"' if " " in path else path)
    return opened._replace(
        ambiguities=(*opened.ambiguities, *problems),
        assumptions=(*opened.assumptions, *warnings_found),
    )


def doubts_affecting(game: Game, answer: Callable[[Game], object]) -> list[Finding]:
    """Return a warning of the doubtful squares for which another reading changes an answer."""
    if game.seen is None:
        return []

    def outcome(other: Game) -> object:
        try:
            return answer(other)
        except ScrabbleError as error:
            return error.finding

    seen, expected = game.seen, outcome(game)
    affecting = [
        square
        for square, tiles in seen.doubts.items()
        if any(
            outcome(game.on_board(seen.with_tile(square, tile).board)) != expected for tile in tiles
        )
    ]
    return [seen.doubt("assumed/doubtful", affecting)] if affecting else []
