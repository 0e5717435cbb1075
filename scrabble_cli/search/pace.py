"""Works out how many points the computer should aim at, to keep to its level's pace."""

import math
from typing import NamedTuple

from ..engine.levels import POINTS_A_TURN, Level, best_pace, best_plain_pace, points_a_turn
from ..engine.state import State
from .paced_chances import turns_taken

_TURNS_TO_CATCH_UP = 3
_LEAST, _MOST = 0.3, 2.5
"""A turn's aim stays between these multiples of the pace."""
_RESERVE, _RESERVE_A_POINT = 30, 4
"""A lead of this many points is built up as the bag empties, since the last turns are poor."""
_STRETCHED = 0.75
_BELOW_MOST_MOVES = 7
_FIRST_GUESS = 14
"""`match` counts a turn of this many points among the others', to have a pace from the start."""


class Aim(NamedTuple):
    """The points a turn to keep to, which decide the vocabulary, and the points wanted now."""

    pace: float
    points: float
    most: float
    """Exchanging is preferred to a move above this, which the lowest levels need at times."""


def aim_of(state: State, level: Level) -> Aim:
    """Return the aim of the player on turn, which makes up a part of any lag or lead.

    `match` follows the people, or the other computers if there are none. Once the bag is empty it
    ignores the scores and plays at their pace, so that it never throws a game.
    """
    seat, turns = state.on_turn, turns_taken(state)
    language = state.header.edition.language
    drawn = 1 - state.bag / sum(state.header.edition.counts)
    if (pace := points_a_turn(level)) is not None:
        return _aim(
            pace, pace * turns[seat] + _reserve(pace, language) * drawn - state.totals[seat]
        )
    others = [other for other in state.present if other != seat]
    others = [other for other in others if not state.header.level_of(other)] or others
    points, taken = sum(state.totals[o] for o in others), sum(turns[o] for o in others)
    theirs = max(POINTS_A_TURN.start, (points + _FIRST_GUESS) / (taken + 1))
    lag = (
        points / max(1, taken) * turns[seat]
        + _reserve(theirs, language) / 2 * drawn
        - state.totals[seat]
    )
    return _aim(theirs, lag if state.bag else 0)


def _reserve(pace: float, language: str) -> float:
    """Return the lead to build up before the bag is empty.

    It is two turns' points for a pace near the best that its vocabulary allows. It is small at the
    lowest levels, since even their poorest moves often score above their pace.
    """
    best = best_plain_pace(language) if pace < best_plain_pace(language) else best_pace(language)
    most = 2 * pace if pace > _STRETCHED * best else _RESERVE
    return min(most, _RESERVE_A_POINT * (pace - POINTS_A_TURN.start))


def _aim(pace: float, lag: float) -> Aim:
    wanted = min(max(pace + lag / _TURNS_TO_CATCH_UP, _LEAST * pace), _MOST * pace)
    is_far_ahead = pace < _BELOW_MOST_MOVES and lag < -2 * pace
    return Aim(pace, wanted, most=2 * pace if is_far_ahead else math.inf)
