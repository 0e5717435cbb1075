"""Estimates the chance of winning among players who are not experts, by how they really score.

A player's final score is forecast from their total, the turns that they have left and their points
a turn so far. Being on turn is worth one of this table's turns, and not one of an expert's, so the
chance does not swing with the turn. `tools/fit_paced_chances.py` fits and tests the constants.
"""

import math
from collections import Counter
from typing import NamedTuple

from ..engine.audit.report import Report
from ..engine.events import TURNS
from ..engine.state import State

_USUAL_POINTS, _USUAL_TILES = 14, 3
"""One turn like this is counted among a table's, so that a game of few turns has a pace too."""


class Constants(NamedTuple):
    """The model's fitted constants."""

    prior_turns: float = 17.7
    """A player's pace is drawn towards the table's, as if by this many turns at the table's."""
    turn_doubt: float = 0.69
    """One turn's points vary by this share of the pace, on the scale of the odds."""
    end_doubt: float = 1.74
    """The last racks vary by this many of the unplayed tiles, among which costly ones gather."""
    rack_weight: float = 1.98
    """A tile on a rack counts as this many in the bag, since the last tiles go slowly."""


_FITTED = Constants()


class Pace(NamedTuple):
    """The points and the tiles of an average turn in a game, over all its players."""

    points: float
    tiles: float


def pace_of(report: Report) -> Pace:
    """Return a game's pace. It is the whole table's, and so says nothing of who will win."""
    turns = report.turns()
    played = [entry for entry, withdrawn in turns if entry.move and not withdrawn]
    points = sum(entry.points for entry in played) + _USUAL_POINTS
    tiles = sum(len(entry.move.placed) for entry in played if entry.move) + _USUAL_TILES
    return Pace(points / (len(turns) + 1), tiles / (len(turns) + 1))


def turns_taken(state: State) -> Counter[int]:
    return Counter(entry.seat for entry in state.entries() if entry.event.kind in TURNS)


def paced_chances(
    state: State, order: list[int], pace: Pace, constants: Constants = _FITTED
) -> list[float]:
    """Return the chance of each seat in `order`, which starts with the player on turn."""
    edition, taken, seats = state.header.edition, turns_taken(state), len(order)
    tiles_left = state.bag + constants.rack_weight * sum(state.held[seat] for seat in order)
    turns_each = tiles_left / pace.tiles / seats
    forecasts = []
    for place, seat in enumerate(order):
        own = state.totals[seat] + constants.prior_turns * pace.points
        own_pace = own / (taken[seat] + constants.prior_turns)
        head_start = pace.points * (seats - place) / seats
        forecasts.append(state.totals[seat] + head_start + own_pace * turns_each)
    unplayed = state.board.unseen()
    tile_value = max(0.1, edition.value(unplayed) / max(1, len(unplayed)))
    variance = (constants.turn_doubt * pace.points) ** 2 * turns_each
    variance += (constants.end_doubt * tile_value) ** 2
    odds = [math.exp((own - max(forecasts)) / math.sqrt(variance)) for own in forecasts]
    return [own / sum(odds) for own in odds]
