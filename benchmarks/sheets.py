"""Measure how often the audit finds a paper sheet's slips: `python -m benchmarks.sheets [FOLDER]`.

Games are self-played in common words, or are the logs of a folder. Every move but the first loses
its square, and each game gets up to three wrong scores.
"""

import argparse
import multiprocessing
import random
import time
from pathlib import Path
from typing import NamedTuple

from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.events import Record
from scrabble_cli.formats.log.reader import read_log, write_log
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game_files import open_log

_ERRORS = (-10, -4, -2, -1, 1, 2, 3, 10)
EQUIPMENT = Equipment()


class Trial(NamedTuple):
    """The result of auditing one sheet. `silent` means that no problem was reported."""

    exact: bool
    """Whether exactly the slips were named, each with its true score, and the totals are true."""
    silent: bool
    seconds: float


def trial(log: str, slips: int, seed: int) -> Trial:
    """Turn a log into a sheet with `slips` wrong scores, audit it, and return the result."""
    record, dice = read_log(log), random.Random(seed)
    truth = audit(record)
    moves = [n for n, event in enumerate(record.events) if event.kind == "play"][1:]
    wrong, events = sorted(dice.sample(moves, slips)), list(record.events)
    for n in moves:
        points = truth.entries[n].points
        error = dice.choice([e for e in _ERRORS if points + e > 0]) if n in wrong else 0
        events[n] = events[n]._replace(square=None, score=points + error, rack=None)
    started = time.process_time()
    report = open_log("", write_log(Record(record.header, events)), EQUIPMENT).audit()[0]
    named = [(p.turn, p.facts["computed"]) for p in report.problems if p.reason == "wrong-score"]
    wanted = [(truth.entries[n].turn, truth.entries[n].points) for n in wrong]
    exact = named == wanted and report.outcome.scores == truth.outcome.scores
    return Trial(exact, not report.problems, time.process_time() - started)


def family_game(seed: int) -> str:
    """Return a game's log. Its two to four players each pick among their ten best common moves."""
    from scrabble_cli import Game, load_edition

    edition, dice = load_edition("lt"), random.Random(seed)
    game = Game.start(edition, list("ABCD"[: 2 + seed % 3]))
    bag = [
        letter
        for letter, n in zip(edition.alphabet.letters, edition.counts, strict=True)
        for _ in range(n)
    ]
    dice.shuffle(bag)
    racks = dict.fromkeys(game.scores, "")
    while True:
        for name, rack in racks.items():
            racks[name] += "".join(bag.pop() for _ in range(min(len(bag), 7 - len(rack))))
        if (player := game.next_player) is None:
            break
        moves = [m for m in game.suggest(racks[player], 10, common=True) if m.score]
        if moves:
            move = dice.choice(moves)
            racks[player] = move.leave
        game = game.play(move.move if moves else "pass")
    for name, rack in racks.items():
        if rack:
            game = game.play(f"{name}: leftover {rack}")
    return game.to_log()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--slips", type=int, nargs="+", default=[0, 1, 2, 3])
    options = parser.parse_args()
    with multiprocessing.Pool() as pool:
        if options.folder:
            logs = [path.read_text("utf-8") for path in sorted(options.folder.glob("*.txt"))]
        else:
            logs = pool.map(family_game, range(options.seed, options.seed + options.games))
        for slips in options.slips:
            jobs = [(log, slips, options.seed + n) for n, log in enumerate(logs)]
            exact, silent, seconds = zip(*pool.starmap(trial, jobs), strict=True)
            print(
                f"{slips} slips, {len(jobs)} sheets: {sum(exact)} exact, {sum(silent)} with no"
                f" problem; {sum(seconds) / len(jobs):.1f} s each, at most {max(seconds):.1f} s"
            )


if __name__ == "__main__":
    main()
