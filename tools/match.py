"""Play `--sort win` against the best turn by equity, in paired games: `make match`."""

import argparse
import functools
import multiprocessing
import time

from scrabble_cli.search.advice import Advice, Request
from scrabble_cli.search.situation import Situation

from .learn_chances import calibration
from .selfplay import Pair, adviser_for, match_text, play_game, static_bot

FIRST_SEED = 2 * 10**9


def _deal(code: str, seconds: float, seed: int) -> tuple[Pair, list[tuple[float, float]], float]:
    """Play a deal twice, with the seats swapped.

    Return the result, each forecast with how its game ended, and the seconds of the slowest move.
    """
    adviser = adviser_for(code)
    said, times, forecasts, spreads = list[float](), [], [], []

    def simulating(situation: Situation) -> Advice:
        started = time.monotonic()
        [best] = adviser.advise(situation, Request(1, "win", seconds, seed=seed))
        times.append(time.monotonic() - started)
        if best.chance and best.chance.method == "simulation":
            said.append(best.chance.win)
        return best

    for seat in (0, 1):
        bots = [static_bot(adviser, adviser.leaves)]
        bots.insert(seat, simulating)
        scores = play_game(adviser.edition, bots, seed)[0]
        spreads.append(scores[seat] - scores[1 - seat])
        forecasts += [(win, Pair.of(spreads[-1:]).wins) for win in said]
        said.clear()
    return Pair.of(spreads), forecasts, max(times)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.match", description=__doc__)
    parser.add_argument("code", choices=["en", "lt"])
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each move, on one core")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    deal = functools.partial(_deal, options.code, options.seconds)
    pairs, forecasts, slowest = [], [], 0.0
    with multiprocessing.Pool(options.jobs) as pool:
        for pair, said, seconds in pool.imap(deal, range(FIRST_SEED, FIRST_SEED + options.deals)):
            pairs.append(pair)
            forecasts += said
            slowest = max(slowest, seconds)
            if len(pairs) % 50 == 0:
                print(f"{options.code}: simulation {match_text(pairs)}", flush=True)
    print(f"The slowest move took {slowest:.2f} s. Its forecasts: {calibration(forecasts)}")


if __name__ == "__main__":
    main()
