"""Chooses the computer's turn at each level."""

import random

from ..engine.alphabet import tiles_not_in
from ..engine.levels import Level, plays_like_a_person
from ..engine.state import State
from .advice import Advice, Request
from .adviser import Adviser
from .moves.equity import exchanges, leave_worths
from .pace import aim_of
from .person import choose_like_a_person, last_resort
from .repertoire import Repertoire
from .situation import Situation

_EXPERT = Request(top=1, sort="win", seconds=2.0, iterations=1500)


def choose(
    level: Level, repertoire: Repertoire, state: State, rack: bytes, luck: int, may_exchange: bool
) -> Advice:
    """Return the turn of the computer that is on turn, with `luck` as the random seed.

    The same arguments give the same turn, except that the expert's depends on the time it gets.
    """
    situation = Situation.in_game(state, rack)
    aim = aim_of(state, level) if plays_like_a_person(level) else None
    adviser = repertoire.adviser(repertoire.vocabularies(aim.pace)[0] if aim else "whole")
    swaps = exchanges(situation, leave_worths(situation, adviser.leaves)) if may_exchange else {}
    if aim:
        move = choose_like_a_person(aim, repertoire, situation, random.Random(luck))
        move = move or last_resort(repertoire, situation, can_exchange=bool(swaps))
        if move and (move.score <= aim.most or not swaps):
            return Advice(move, move.leave)
    elif level == "expert" and may_exchange:
        return adviser.advise(situation, _EXPERT._replace(seed=luck))[0]
    elif turn := _by_equity(adviser, situation, may_exchange):
        return turn
    leave = max(swaps, key=swaps.__getitem__, default=situation.rack)
    return Advice(None, leave, tiles_not_in(situation.rack, leave))


def _by_equity(adviser: Adviser, situation: Situation, may_exchange: bool) -> Advice | None:
    """Return the best turn by equity, or None if there is none to choose.

    In an endgame it looks no further than the other player's ways to go out.
    """
    if situation.is_endgame and adviser.moves(situation, 1):
        from .endgame.driver import Node

        if move := adviser.endgame().search(Node.of(situation), depth=1).move:
            return Advice(move, move.leave)
    if may_exchange:
        return next(iter(adviser.by_equity(situation, 1)), None)
    moves = adviser.moves(situation, 1, leave_worths(situation, adviser.leaves))
    return Advice(moves[0], moves[0].leave) if moves else None
