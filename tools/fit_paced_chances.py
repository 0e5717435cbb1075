"""Fit and test the chances of winning among players who are not experts: `make paced-chances`.

The games are between the computer's gentler levels, with each seat's level drawn at random. The
fitted constants are printed for `search/paced_chances.py`, and those in use are tested on fresh
games.
"""

import functools
import itertools
import math
import multiprocessing
import random
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.events import Record
from scrabble_cli.engine.state import State
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.search.moves.move import POINT
from scrabble_cli.search.paced_chances import Constants, Pace, pace_of, paced_chances
from scrabble_cli.search.past_turns import states_before_turns
from scrabble_cli.search.simulation.chances import Chances, load_chances

from .learn_chances import calibration
from .levels import play

FIT_SEEDS, TEST_SEEDS = range(400), range(10**6, 10**6 + 1000)
_LEVELS_APART = 0.2
"""The levels at one table are spread about the table's by this much, on a logarithmic scale."""


class Played(NamedTuple):
    """The state before each turn of a game, with its pace and each seat's share of the win."""

    states: list[State]
    pace: Pace
    wins: list[float]


def _record(seed: int) -> Record:
    chance = random.Random(seed)
    middle, seats = chance.uniform(7, 24), chance.choice([2, 2, 2, 3, 4])
    levels = [max(5, round(middle * chance.lognormvariate(0, _LEVELS_APART))) for _ in range(seats)]
    *_, game = play(("lt", "en")[seed % 2], levels, seed)
    return game.state.record()


def _played(record: Record) -> Played:
    report = audit(record)
    winners = report.outcome.winners
    wins = [(seat in winners) / len(winners) for seat in range(len(record.header.players))]
    return Played([state for state, _entry in states_before_turns(report)], pace_of(report), wins)


@functools.cache
def _for_experts(code: str) -> Chances:
    return load_chances(load_edition(code))


def _chances(game: Played, state: State, constants: Constants | None) -> list[float]:
    """Return the chances by seat, or with no constants those of the model for experts."""
    order = list(state.order_from(state.on_turn))
    if constants:
        chances = paced_chances(state, order, game.pace, constants)
    else:
        model, scores = (
            _for_experts(state.header.edition.code),
            [POINT * state.totals[s] for s in order],
        )
        chances = [model.of(place, scores, state.bag) for place in range(len(order))]
    return [chance for _seat, chance in sorted(zip(order, chances, strict=True))]


def _loss(games: list[Played], constants: Constants) -> float:
    return -statistics.mean(
        sum(
            w * math.log(max(c, 1e-6))
            for c, w in zip(_chances(g, s, constants), g.wins, strict=True)
        )
        for g in games
        for s in g.states[::3]
    )


def _neighbours(constants: Constants, step: float) -> Iterator[Constants]:
    for index, factor in itertools.product(range(len(constants)), (step, 1 / step)):
        yield Constants(*(v * factor if n == index else v for n, v in enumerate(constants)))


def _fit(games: list[Played]) -> Constants:
    """Return the constants with the least logarithmic loss, found by ever smaller steps."""
    best, loss = Constants(), functools.cache(functools.partial(_loss, games))
    for step in (1.5, 1.2, 1.07):
        while (better := min(best, *_neighbours(best, step), key=loss)) != best:
            best = better
    return best


def _report(name: str, games: list[Played], constants: Constants | None) -> None:
    charts = [[_chances(game, state, constants) for state in game.states] for game in games]
    forecasts = (
        pair
        for game, chart in zip(games, charts, strict=True)
        for chances in chart
        for pair in zip(chances, game.wins, strict=True)
    )
    pairs = (pair for chart in charts for pair in itertools.pairwise(chart) if len(pair[0]) == 2)
    swing = statistics.mean(abs(after[0] - before[0]) for before, after in pairs)
    print(f"{name}: {calibration(forecasts)}; a turn of two players moves it by {swing:.1%}")


def main() -> None:
    with multiprocessing.Pool() as pool:
        fitted = _fit([*map(_played, pool.map(_record, FIT_SEEDS))])
        print(Constants(*(round(value, 2) for value in fitted)), flush=True)
        fresh = [*map(_played, pool.map(_record, TEST_SEEDS))]
    _report("The constants in use", fresh, Constants())
    _report("The model for experts", fresh, None)


if __name__ == "__main__":
    main()
