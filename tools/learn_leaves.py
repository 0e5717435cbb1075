"""Learn what kept tiles are worth, by seeded self-play on every core: `make leaves`.

Each round plays games with the last round's values, and fits new ones by ridge regression: a leave
is worth the next turn's score plus the worth of the next leave, less what an empty leave gets.
The result is then matched against a bot that plays the highest score. Each deal is played twice,
with the seats swapped.
"""

import functools
import itertools
import multiprocessing
import sys
from pathlib import Path
from typing import Any

import numpy

from scrabble_cli.formats.edition import load_edition
from scrabble_cli.search.moves.leave_file import leaves_path, parse_leaves

from .selfplay import Pair, adviser_for, match_text, play_game, play_pair, static_bot

VOWELS = {"en": "AEIOU", "lt": "AĄEĘĖIĮYOUŲŪ"}
ROUNDS = (4_000, 4_000, 8_000, 8_000, 24_000)
MATCH_DEALS = 1_000
MATCH_SEED = 10**9
RIDGE = 30.0
_BATCH = 500


@functools.cache
def _features(code: str) -> dict[str, int]:
    """Return the index of each feature, by its name. Feature 0 is the constant.

    The others are single tiles, pairs of tiles, and counts of vowels and consonants, such as `2/3`.
    """
    edition = load_edition(code)
    letters = edition.alphabet.letters
    pairs = itertools.combinations_with_replacement(range(len(letters)), 2)
    names = ["", *letters]
    names += [letters[a] + letters[b] for a, b in pairs if a != b or edition.counts[a] > 1]
    names += [f"{v}/{c}" for v in range(7) for c in range(7 - v) if v + c > 1]
    return {name: index for index, name in enumerate(names)}


def _row(code: str, leave: bytes) -> list[int]:
    """Return the indices of a leave's features, each as often as it occurs."""
    features = _features(code)
    letters = [load_edition(code).alphabet.letters[tile] for tile in leave]
    vowels = sum(letter in VOWELS[code] for letter in letters)
    mix = f"{vowels}/{len(letters) - vowels - letters.count('?')}"
    names = ["", *letters, *map("".join, itertools.combinations(letters, 2)), mix]
    return [features[name] for name in names if name in features]


def _observe(code: str, model: str, first_seed: int) -> tuple[Any, Any]:
    """Play a batch of games, and return its normal equations.

    They are in integers, so that the order in which batches are added cannot matter.
    """
    edition = load_edition(code)
    leaves = parse_leaves(model, edition)
    bot = static_bot(adviser_for(code), leaves)
    rows, targets = [], []
    for seed in range(first_seed, first_seed + _BATCH):
        turns = play_game(edition, (bot, bot), seed)[1]
        for turn, later in zip(turns, turns[2:], strict=False):
            if later.bag and len(turn.leave) < edition.rack_size:
                rows.append(_row(code, turn.leave))
                targets.append(100 * later.score + leaves.table(later.leave)[-1])
    design = numpy.zeros((len(rows), len(_features(code))))
    for index, row in enumerate(rows):
        numpy.add.at(design[index], row, 1)
    return (design.T @ design).astype("int64"), (design.T @ targets).astype("int64")


def _fit(code: str, batches: list[tuple[Any, Any]]) -> str:
    """Solve the batches' normal equations, and return the text of `leaves.txt`."""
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


def _deal(code: str, model: str, seeds: range) -> list[Pair]:
    """Play each seed's deal twice, with the learned leaves against the highest score."""
    adviser = adviser_for(code)
    bots = static_bot(adviser, parse_leaves(model, adviser.edition)), static_bot(adviser, None)
    return [play_pair(adviser.edition, *bots, seed) for seed in seeds]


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
            print(f"{code}: equity {match_text(list(itertools.chain(*parts)))}")


if __name__ == "__main__":
    main(sys.argv[1:] or sorted(VOWELS))
