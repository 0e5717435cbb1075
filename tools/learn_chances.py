"""Learn the chance of winning, by seeded self-play on every core: `make chances`.

For each number of players and each stage of the bag, a multinomial logit is fitted to who won. A
player's score includes the worth of the tiles that they last kept, as it does in a simulation.
Fresh games then test the result.
"""

import bisect
import itertools
import multiprocessing
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy

from scrabble_cli.search.moves.move import POINT
from scrabble_cli.search.simulation.chances import Chances, chances_path, load_chances

from .selfplay import adviser_for, play_game, static_bot

GAMES = {2: 24_000, 3: 6_000, 4: 6_000}
TEST_GAMES, TEST_SEED = 2_000, 10**9
STAGES = (0, 1, 2, 3, 4, 5, 6, 7, 9, 12, 16, 22, 30, 40, 50, 60, 70)
"""Each stage of the game starts at one of these bag sizes, and runs up to the next."""
_BATCH = 250


class Moment(NamedTuple):
    """The state of a game between two turns, with each player's share of the eventual win.

    The lists start with the player on turn. Scores and leaves are in hundredths of a point.
    """

    bag: int
    scores: list[int]
    leaves: list[int]
    wins: list[float]

    @property
    def standing(self) -> list[int]:
        """Return each player's score plus the worth of their leave."""
        return [score + leave for score, leave in zip(self.scores, self.leaves, strict=True)]


def _observe(code: str, seats: int, first_seed: int) -> list[Moment]:
    """Play a batch of games, and return the moment after every turn but each game's last."""
    adviser, moments = adviser_for(code), []
    leaves = adviser.leaves
    for seed in range(first_seed, first_seed + _BATCH):
        final, turns = play_game(adviser.edition, [static_bot(adviser, leaves)] * seats, seed)
        wins = [(score == max(final)) / final.count(max(final)) for score in final]
        scores, kept = [0] * seats, [0] * seats
        for turn in turns[:-1]:
            scores[turn.seat] += POINT * turn.score
            kept[turn.seat] = leaves.table(turn.leave)[-1] if leaves and turn.bag else 0
            first = turn.seat + 1
            turned = ([*own[first:], *own[:first]] for own in (scores, kept, wins))
            moments.append(Moment(turn.bag, *turned))
    return moments


def _fit(moments: list[Moment]) -> str:
    """Fit one stage by Newton's method, and return its line of `chances.txt`.

    A tempo is what a player's place in the turn order is worth. The last player's is fixed at 0.
    """
    standing = numpy.array([moment.standing for moment in moments]) / POINT
    wins = numpy.array([moment.wins for moment in moments])
    count, seats = standing.shape
    places = numpy.broadcast_to(numpy.eye(seats)[:, :-1], (count, seats, seats - 1))
    features = numpy.concatenate([(standing - standing[:, :1])[:, :, None], places], axis=2)
    weights = numpy.zeros(seats)
    for _ in range(30):
        odds = numpy.exp(features @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = features - numpy.einsum("ns,nsf->nf", chances, features)[:, None, :]
        curvature = numpy.einsum("ns,nsf,nsg->fg", chances, centred, centred)
        weights += numpy.linalg.solve(curvature, numpy.einsum("ns,nsf->f", wins, centred))
    bag = sum(moment.bag for moment in moments) / count
    figures = bag, 1 / weights[0], *(weights[1:] / weights[0]), 0
    return " ".join(f"{figure:.1f}" for figure in figures)


def calibration(forecasts: Iterable[tuple[float, float]]) -> str:
    """Return a line that compares forecasts with their results, in bands of ten percent."""
    bands = defaultdict(list)
    for forecast, result in forecasts:
        bands[min(9, int(10 * forecast))].append((forecast, result))
    means = [(len(band), *numpy.mean(band, axis=0)) for _, band in sorted(bands.items())]
    gaps = [(count, abs(said - won)) for count, said, won in means]
    mean_gap = sum(count * gap for count, gap in gaps) / sum(count for count, _ in gaps)
    table = " ".join(f"{100 * said:.0f}→{100 * won:.0f}" for _, said, won in means)
    return f"{table}; off by {mean_gap:.1%} on average, {max(gap for _, gap in gaps):.1%} at most"


def _test(chances: Chances, moments: list[Moment], with_leaves: bool) -> str:
    """Return the calibration of the chances on these moments."""
    return calibration(
        (chances.of(place, moment.standing if with_leaves else moment.scores, moment.bag), won)
        for moment in moments
        for place, won in enumerate(moment.wins)
    )


def main(codes: list[str]) -> None:
    with multiprocessing.Pool() as pool:

        def observed(code: str, seats: int, first: int, games: int) -> list[Moment]:
            jobs = [(code, seats, seed) for seed in range(first, first + games, _BATCH)]
            return list(itertools.chain(*pool.starmap(_observe, jobs)))

        for code in codes:
            lines = [
                "# Tiles in the bag, the scale, and each player's tempo from the one on turn.",
                "# Made by `make chances`.",
            ]
            for seats, games in GAMES.items():
                stages = defaultdict(list)
                for moment in observed(code, seats, 0, games):
                    stages[bisect.bisect(STAGES, moment.bag)].append(moment)
                lines += [_fit(moments) for _, moments in sorted(stages.items())]
            text = "\n".join(lines) + "\n"
            Path(chances_path(code)).write_text(text, encoding="utf-8", newline="\n")
            chances = load_chances(adviser_for(code).edition)
            for seats in GAMES:
                fresh = observed(code, seats, TEST_SEED, TEST_GAMES)
                print(f"{code}, {seats} players: {_test(chances, fresh, True)}")
                print(f"  by the scores alone: {_test(chances, fresh, False)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["en", "lt"])
