"""Play each of the computer's levels against the one below, in paired games: `make levels`."""

import argparse
import functools
import multiprocessing
import statistics
import time
from typing import get_args

from scrabble_cli.engine.events import Header, Level
from scrabble_cli.engine.state import State
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.formats.log.deal_header import with_deal
from scrabble_cli.referee.computer import Computer, is_due
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game import Game

from .selfplay import Pair, match_text

_equipment, _computer = Equipment(), Computer()


def _deal(
    code: str, levels: tuple[Level, Level], seed: int
) -> tuple[Pair, dict[str, list[tuple[int, float]]]]:
    """Play a deal twice. Return the result, and the points and seconds of each level's turns."""
    spreads, turns = [], dict[str, list[tuple[int, float]]]()
    for players in (levels, levels[::-1]):
        seats = [(str(level), level) for level in levels]
        game = Game(
            State(with_deal(Header(load_edition(code), players), str(seed), seats)), _equipment
        )
        while is_due(game):
            started, level = time.monotonic(), players[game.state.on_turn]
            game = game.enter(_computer.decide(game))
            turn = game.state.latest().points, time.monotonic() - started
            turns.setdefault(level, []).append(turn)
        scores = dict(zip(players, game.outcome().scores, strict=True))
        spreads.append(scores[levels[0]] - scores[levels[1]])
    return Pair.of(spreads), turns


def main() -> None:
    order = get_args(Level)
    parser = argparse.ArgumentParser(prog="python -m tools.levels", description=__doc__)
    parser.add_argument("levels", nargs="*", default=order[1:], help="the stronger of each match")
    parser.add_argument("--code", choices=["en", "lt"], default="lt")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with multiprocessing.Pool(options.jobs) as pool:
        for stronger in options.levels:
            levels = stronger, order[order.index(stronger) - 1]
            deals = pool.map(functools.partial(_deal, options.code, levels), seeds, chunksize=1)
            print(f"{stronger} against {levels[1]}: {match_text([pair for pair, _ in deals])}")
            for level in levels:
                points, times = zip(*(turn for _, own in deals for turn in own[level]), strict=True)
                print(
                    f"  {level}: {statistics.mean(points):.1f} points a turn,"
                    f" in {statistics.mean(times):.3f} s and at most {max(times):.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
