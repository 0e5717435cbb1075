"""Gives a hint a little at a time: a place and its points, then the first letter, then the move."""

from typing import NamedTuple

from ..engine.moves.placement import read_rack
from ..referee.game import Advised, Game
from ..search.advice import Request
from ..search.moves.move import FoundMove

NUDGE, FIRST_LETTER, WHOLE_MOVE = 1, 2, 3
_BEST_OF_ALL = Request(top=3, sort="equity", seconds=1)


class Hint(NamedTuple):
    """How much has been told of a `move`, which scores most among common words if any will do."""

    advised: Advised
    move: FoundMove | None
    stage: int


def next_hint(game: Game, rack: str, last: Hint | None) -> Hint:
    """Return the next stage of this turn's `last` hint, or for another rack the first of a new."""
    tiles = sorted(read_rack(game.header.edition, rack))
    if last and tiles in ([], sorted(last.advised.situation.rack)):
        return last._replace(stage=min(WHOLE_MOVE, last.stage + 1))
    advised = game.advise(rack, _BEST_OF_ALL)
    common = game.best_common_move(advised.situation)
    move = common or next(iter(game.adviser().moves(advised.situation, 1)), None)
    return Hint(advised, move, NUDGE if move else WHOLE_MOVE)
