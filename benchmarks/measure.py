"""Time whole commands and inner loops. Rivals run alternately, so that all meet the same noise."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Row = tuple[str, str]
SCRABBLE = str(Path(sys.executable).with_name("scrabble"))
IMPORT_CLICK = [sys.executable, "-c", "import click"]

# A child inherits its parent's peak memory, so a small parent starts each measured command.
_LAUNCHER = """
import os, sys, time
null = os.open(os.devnull, os.O_WRONLY)
started = time.perf_counter()
actions = [(os.POSIX_SPAWN_DUP2, null, 1), (os.POSIX_SPAWN_DUP2, null, 2)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=actions)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    """The elapsed time and the peak memory of a command."""

    seconds: float
    megabytes: float


class Command(NamedTuple):
    """A command line to measure, with the path of the file to use as its standard input."""

    arguments: Sequence[str]
    stdin: str = os.devnull


def scrabble(*arguments: str, stdin: Path | None = None) -> Command:
    return Command([SCRABBLE, *arguments], str(stdin or os.devnull))


def run_once(command: Command) -> Cost:
    """Run a command and return its cost. Stop the benchmark unless it exits with 0 or 1."""
    with open(command.stdin, "rb") as stdin:
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command.arguments]
        output = subprocess.run(launcher, stdin=stdin, capture_output=True, check=True).stdout
    seconds, peak, code = output.split()
    if int(code) not in (0, 1):
        raise SystemExit(f"{' '.join(command.arguments)[:200]} failed with {int(code)}")
    return Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """Return each command's median time and peak memory, after one round to warm the caches."""
    runs = [[run_once(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in zip(*runs, strict=True)
    ]


def loops_side_by_side(
    loops: Sequence[Callable[[], float | None]], rounds: int = 15
) -> list[float]:
    """Return each loop's median seconds. A loop that returns a number has timed itself."""

    def timed(loop: Callable[[], float | None]) -> float:
        started = time.perf_counter()
        reported = loop()
        return time.perf_counter() - started if reported is None else reported

    runs = [[timed(loop) for loop in loops] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*runs, strict=True)]
