"""Play each of the computer's levels against the one below, in paired games: `make levels`."""

import argparse
import functools
import itertools
import multiprocessing
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scrabble_cli.engine.events import Header
from scrabble_cli.engine.levels import Level
from scrabble_cli.engine.state import State
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.formats.log.deal_header import parse_level, with_deal
from scrabble_cli.referee.computer import Computer, is_due
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game import Game

from .selfplay import Pair, match_text

LADDER = ("6", "beginner", "12", "family", "18", "22", "28", "35", "club", "expert")
_equipment, _computer = Equipment(), Computer()


class Turn(NamedTuple):
    level: Level
    points: int
    seconds: float


def play(code: str, levels: Sequence[Level], seed: int) -> Iterator[Game]:
    """Yield a game between computers, after each of its turns."""
    seats = [(f"P{seat}", level) for seat, level in enumerate(levels)]
    header = Header(load_edition(code), tuple(name for name, _level in seats))
    game = Game(State(with_deal(header, str(seed), seats)), _equipment)
    while is_due(game):
        game = game.enter(_computer.decide(game))
        yield game


def _deal(code: str, levels: tuple[Level, Level], seed: int) -> tuple[Pair, list[Turn]]:
    """Play a deal twice, with each level starting once. Return the result and the turns."""
    spreads, turns = [], []
    for order, sign in ((levels, 1), (levels[::-1], -1)):
        started = time.monotonic()
        for game in play(code, order, seed):
            entry = game.state.latest()
            turns.append(Turn(order[entry.seat], entry.points, time.monotonic() - started))
            started = time.monotonic()
        first, second = game.outcome().scores
        spreads.append(sign * (first - second))
    return Pair.of(spreads), turns


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.levels", description=__doc__)
    parser.add_argument("levels", nargs="*", default=LADDER, help="a ladder, from its bottom")
    parser.add_argument("--code", choices=["en", "lt"], default="lt")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with multiprocessing.Pool(options.jobs) as pool:
        for weaker, stronger in itertools.pairwise(map(parse_level, options.levels)):
            task = functools.partial(_deal, options.code, (stronger, weaker))
            deals = pool.map(task, seeds, chunksize=1)
            print(f"{stronger} against {weaker}: {match_text([pair for pair, _ in deals])}")
            for level in (stronger, weaker):
                own = [turn for _pair, turns in deals for turn in turns if turn.level == level]
                points, times = [turn.points for turn in own], [turn.seconds for turn in own]
                print(
                    f"  {level}: {statistics.mean(points):.1f} ± {statistics.stdev(points):.1f}"
                    f" points a turn, in {statistics.mean(times):.3f} s"
                    f" and at most {max(times):.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
