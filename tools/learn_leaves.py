"""Learn what kept tiles are worth, by seeded self-play on every core: `make leaves`.

Each round plays games with the last round's values, and fits new ones by ridge regression: a leave
is worth the next turn's score plus the worth of the next leave, less what an empty leave gets.
The result then plays highest-score play, each deal twice with the seats swapped.
"""

import functools
import itertools
import math
import multiprocessing
import statistics
import sys
from pathlib import Path
from typing import Any

import numpy

from scrabble_cli.engine.edition import Edition
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.library import open_lexicon
from scrabble_cli.search.leave_file import leaves_path, parse_leaves
from scrabble_cli.search.movegen import MoveGenerator

from .selfplay import play_game

VOWELS = {"en": "AEIOU", "lt": "AĄEĘĖIĮYOUŲŪ"}
ROUNDS = (4_000, 4_000, 8_000, 8_000, 24_000)
MATCH_DEALS = 1_000
MATCH_SEED = 10**9
RIDGE = 30.0
_BATCH = 500


@functools.cache
def _engine(code: str) -> tuple[Edition, MoveGenerator]:
    edition = load_edition(code)
    return edition, MoveGenerator(open_lexicon(code, edition).words, edition)


@functools.cache
def _features(code: str) -> dict[str, int]:
    """Feature 0 is the constant."""
    edition = load_edition(code)
    letters = edition.alphabet.letters
    pairs = itertools.combinations_with_replacement(range(len(letters)), 2)
    names = ["", *letters]
    names += [letters[a] + letters[b] for a, b in pairs if a != b or edition.counts[a] > 1]
    names += [f"{v}/{c}" for v in range(7) for c in range(7 - v) if v + c > 1]
    return {name: index for index, name in enumerate(names)}


def _row(code: str, leave: bytes) -> list[int]:
    features = _features(code)
    letters = [load_edition(code).alphabet.letters[tile] for tile in leave]
    vowels = sum(letter in VOWELS[code] for letter in letters)
    mix = f"{vowels}/{len(letters) - vowels - letters.count('?')}"
    names = ["", *letters, *map("".join, itertools.combinations(letters, 2)), mix]
    return [features[name] for name in names if name in features]


def _observe(code: str, model: str, first_seed: int) -> tuple[Any, Any]:
    """The normal equations of a batch, in integers, so that the order of adding cannot matter."""
    edition, generator = _engine(code)
    bot = parse_leaves(model, edition)
    rows, targets = [], []
    for seed in range(first_seed, first_seed + _BATCH):
        turns = play_game(generator, edition, (bot, bot), seed)[1]
        for turn, later in zip(turns, turns[2:], strict=False):
            if later.bag and len(turn.leave) < edition.rack_size:
                rows.append(_row(code, turn.leave))
                targets.append(100 * later.score + bot.table(later.leave)[-1])
    design = numpy.zeros((len(rows), len(_features(code))))
    for index, row in enumerate(rows):
        numpy.add.at(design[index], row, 1)
    return (design.T @ design).astype("int64"), (design.T @ targets).astype("int64")


def _fit(code: str, batches: list[tuple[Any, Any]]) -> str:
    features = _features(code)
    ridge = numpy.diag([RIDGE if len(name) > 1 else 0.01 for name in features])
    gram, moments = (sum(part) for part in zip(*batches, strict=True))
    weights = numpy.linalg.solve(gram + ridge, moments) / 100
    lines = [
        "# Points that a kept tile, a pair of tiles, or a mix of vowels/consonants is worth.",
        "# Made by `make leaves`.",
        f"vowels {VOWELS[code]}",
        *(f"{name} {weights[index]:.2f}" for name, index in features.items() if name),
    ]
    return "\n".join(lines) + "\n"


def _deal(code: str, model: str, seeds: range) -> list[tuple[float, float]]:
    """For each deal, equity's share of the two wins and its mean spread."""
    edition, generator = _engine(code)
    bot = parse_leaves(model, edition)
    results = []
    for seed in seeds:
        first = play_game(generator, edition, (bot, None), seed)[0]
        second = play_game(generator, edition, (None, bot), seed)[0]
        spreads = first[0] - first[1], second[1] - second[0]
        results.append((sum((s > 0) + (s == 0) / 2 for s in spreads) / 2, sum(spreads) / 2))
    return results


def main(codes: list[str]) -> None:
    with multiprocessing.Pool() as pool:
        for code in codes:
            model, seed = "", 0
            for games in ROUNDS:
                jobs = [(code, model, first) for first in range(seed, seed + games, _BATCH)]
                model, seed = _fit(code, pool.starmap(_observe, jobs)), seed + games
            path = Path(leaves_path(load_edition(code)))
            path.parent.mkdir(exist_ok=True)
            path.write_text(model, encoding="utf-8", newline="\n")
            starts = range(MATCH_SEED, MATCH_SEED + MATCH_DEALS, 100)
            parts = pool.starmap(_deal, [(code, model, range(s, s + 100)) for s in starts])
            wins, spreads = zip(*itertools.chain(*parts), strict=True)
            margin = 1.96 * statistics.stdev(wins) / math.sqrt(len(wins))
            print(
                f"{code}: equity won {statistics.mean(wins):.1%} ± {margin:.1%} (95%)"
                f" of {2 * len(wins):,} games, by {statistics.mean(spreads):+.1f} points a game"
            )


if __name__ == "__main__":
    main(sys.argv[1:] or sorted(VOWELS))
