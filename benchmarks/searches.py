"""Time move generation, simulation and endgames, and compare each with its yardstick."""

import argparse
import functools
import itertools
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from scrabble_cli.formats.cgp import CgpReader
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.library import open_lexicon
from scrabble_cli.referee.positions import situation_at
from scrabble_cli.search.advice import Request
from scrabble_cli.search.adviser import Adviser
from scrabble_cli.search.situation import Situation

from . import magpie, workloads
from .measure import Command, Row, loops_side_by_side, run_once, scrabble, side_by_side

_CANDIDATES, _ROUNDS = 12, 150


def _lines(path: str) -> list[str]:
    """Return the CGP lines in the first column of a tab-separated file."""
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[0] for line in lines if "/" in line]


def _positions(path: str | None, code: str) -> list[str]:
    return _lines(path) if path else workloads.positions(code, 100)


@functools.cache
def _adviser(code: str, lexicon: str) -> Adviser:
    edition = load_edition(code)
    return Adviser(open_lexicon(lexicon, edition), edition)


def _situation(adviser: Adviser, line: str) -> Situation:
    return situation_at(CgpReader(adviser.edition).read(line))


def _peers(options: argparse.Namespace) -> dict[str, magpie.Magpie]:
    """Return MAGPIE without and with its word map, by row label, or nothing without `--magpie`."""
    names = {"… beside MAGPIE": False, "… beside MAGPIE with its word map": True}
    return {
        name: magpie.Magpie(options.magpie, options.magpie_lexicon, word_map)
        for name, word_map in names.items()
        if options.magpie
    }


def _generating(adviser: Adviser, lines: list[str], task: str) -> Callable[[], None]:
    """Return a function that does the move generation task on every position."""
    situations, leaves = [_situation(adviser, line) for line in lines], adviser.leaves

    def loop() -> None:
        for situation in situations:
            if task == "all moves, found":
                adviser.generator.search(situation.board.cells, situation.rack, 0, None)
            elif task == "best by equity" and leaves:
                adviser.moves(situation, 1, leaves.table(situation.rack))
            elif task == "all moves, each read as an object":
                list(adviser.moves(situation, 0))
            else:
                adviser.moves(situation, 1 if task == "best by score" else 0)

    return loop


def _by_blanks(
    adviser: Adviser, lines: list[str], peers: dict[str, magpie.Magpie]
) -> Iterator[Row]:
    """Yield the time of the best move by equity, for the racks with each number of blanks."""
    for blanks in range(3):
        own = [line for line in lines if _situation(adviser, line).rack.count(0) == blanks]
        if not own:
            continue
        loops = [peer.generating(own, "best", "equity") for peer in peers.values()]
        ours, *theirs = loops_side_by_side(
            [_generating(adviser, own, "best by equity"), *loops], 41
        )
        yield (
            f"best by equity, {blanks} blanks ({len(own)} racks)",
            f"{1000 * ours / len(own):.3f} ms",
        )
        for name, seconds in zip(peers, theirs, strict=True):
            yield name, f"{ours / seconds:.2f} × its {1000 * seconds / len(own):.3f} ms"


def moves(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield the time of each move generation task, and of a whole batch of positions."""
    english, lithuanian = _positions(options.english, "en"), _positions(options.lithuanian, "lt")
    peers = _peers(options)
    for task, record, sort in (
        ("all moves, found", "all", "score"),
        ("all moves, as a sorted list", "all", "score"),
        ("all moves, each read as an object", "all", "score"),
        ("best by score", "best", "score"),
        ("best by equity", "best", "equity"),
    ):
        loops = [
            _generating(_adviser("en", options.word_list), english, task),
            _generating(_adviser("lt", "lt"), lithuanian, task),
            *(peer.generating(english, record, sort) for peer in peers.values()),
        ]
        ours, in_lithuanian, *theirs = loops_side_by_side(loops, 41)
        yield f"{task}, English", f"{1000 * ours / len(english):.3f} ms"
        for name, seconds in zip(peers, theirs, strict=True):
            yield name, f"{ours / seconds:.2f} × its {1000 * seconds / len(english):.3f} ms"
        ratio = in_lithuanian / len(lithuanian) / (ours / len(english))
        yield "… Lithuanian, beside our English", f"{ratio:.2f} ×"
    yield from _by_blanks(_adviser("en", options.word_list), english, peers)
    batch = folder / "batch.cgp"
    batch.write_text("\n".join(itertools.islice(itertools.cycle(english), 10_000)) + "\n", "utf-8")
    peer = [sys.executable, "-S", magpie.__file__, options.magpie, options.magpie_lexicon]
    arguments = ["--batch", str(batch), "--top", "1", "--json", "-e", "en", "-l", options.word_list]
    rivals = [Command([*peer, str("word map" in name)], str(batch)) for name in peers]
    whole, *others = side_by_side([scrabble("suggest", *arguments), *rivals], 3)
    yield "10,000 positions, whole process", f"{whole.seconds:.2f} s, {whole.megabytes:.0f} MB"
    for name, cost in zip(peers, others, strict=True):
        yield name, f"{whole.seconds / cost.seconds:.2f} × its {cost.seconds:.2f} s"


def _simulating(adviser: Adviser, line: str) -> Callable[[], float]:
    """Return a function that simulates the position and returns the seconds an iteration.

    It asks for as many turns as there can be candidates, so that none is dropped.
    """
    situation = _situation(adviser, line)

    def loop() -> float:
        started = time.perf_counter()
        turns = adviser.advise(situation, Request(_CANDIDATES + 2, "win", iterations=_ROUNDS))
        return (time.perf_counter() - started) / (len(turns) * _ROUNDS)

    return loop


def simulation(options: argparse.Namespace, _folder: Path) -> Iterator[Row]:
    """Yield the rate of simulation on one core, and the gain from a second core."""
    adviser, peers = _adviser("en", options.word_list), _peers(options)
    lines = [p for p in _positions(options.english, "en") if _situation(adviser, p).in_bag > 14]
    times = []
    for line in lines[:20]:
        work = line, _CANDIDATES, 2, _CANDIDATES * _ROUNDS
        loops = [_simulating(adviser, line), *(peer.simulating(*work) for peer in peers.values())]
        times.append(loops_side_by_side(loops, 3))
    ours, *theirs = map(statistics.mean, zip(*times, strict=True))
    yield "iterations a second, one core", f"{1 / ours:,.0f}"
    for name, seconds in zip(peers, theirs, strict=True):
        yield name, f"{ours / seconds:.2f} × the time of its {1 / seconds:,.0f}"
    arguments = "suggest", "AEIKNSU", "--sort", "win", "--iterations", "10000", "--jobs"
    one, two = side_by_side([scrabble(*arguments, jobs) for jobs in "12"], 5)
    yield "two cores beside one, whole process", f"{one.seconds / two.seconds:.2f} × the speed"


def _proof_times(lines: list[str], arguments: list[str]) -> list[float | None]:
    """Return the seconds that each endgame takes in one batch, or None where it is not proven."""
    command = [sys.executable, "-m", "scrabble_cli", "suggest", "--batch", "-", *arguments]
    pipes = subprocess.PIPE, subprocess.PIPE
    with subprocess.Popen(command, stdin=pipes[0], stdout=pipes[1]) as process:
        assert process.stdin and process.stdout
        process.stdin.write("\n".join([f"{lines[0].split()[0]} A/ 0/0 0", *lines, ""]).encode())
        process.stdin.close()  # the first line is not an endgame: it absorbs the start-up time
        answers = [(time.perf_counter(), json.loads(line)) for line in process.stdout]
    return [
        after - before if row["proven"] else None
        for (before, _), (after, row) in itertools.pairwise(answers)
    ]


def _beside_magpie(
    options: argparse.Namespace, lines: list[str], times: list[float | None]
) -> Iterator[Row]:
    """Yield how many endgames MAGPIE searches to the end in five seconds, and our time on those."""
    adviser = _adviser("en", options.word_list)
    peer, both = magpie.Magpie(options.magpie, options.magpie_lexicon, True), []
    for line, ours in zip(lines, times, strict=True):
        situation = _situation(adviser, line)
        racks = "/".join(map(adviser.edition.alphabet.text, (situation.rack, situation.unseen)))
        if theirs := peer.solve(f"{line.split()[0]} {racks} 0/0 0", 5):
            both.append((ours or 5, theirs))
    ours, theirs = map(sum, zip(*both, strict=True)) if both else (1, 0)
    yield "… beside MAGPIE", f"{theirs / ours:.0f} × its speed on the {len(both)} that it finishes"


def endgames(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield how many endgames are proven, how fast, and in how much memory."""
    english = (
        _lines(options.endgames) if options.endgames else workloads.endgames("en", options.count)
    )
    for code, lexicon, lines in (
        ("en", options.word_list, english),
        ("lt", "lt", workloads.endgames("lt", options.count)),
    ):
        arguments = ["--sort", "equity", "--top", "1", "--json", "-e", code, "-l", lexicon]
        times = _proof_times(lines, arguments)
        proven = [seconds for seconds in times if seconds is not None]
        quick = sum(seconds < 1 for seconds in proven)
        yield f"{code}: proven in 5 s", f"{len(proven)} of {len(lines)}; {quick} within 1 s"
        if options.magpie and code == "en":
            yield from _beside_magpie(options, lines, times)
        hard = [line for line, seconds in zip(lines, times, strict=True) if seconds is None]
        (batch := folder / "hard.cgp").write_text("\n".join(hard[:4] or lines), encoding="utf-8")
        cost = run_once(scrabble("suggest", "--batch", str(batch), *arguments))
        yield "… memory, on the hardest", f"{cost.megabytes:.0f} MB"
