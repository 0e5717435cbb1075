import contextlib
import io
import json
import os
import shlex
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from scrabble_cli import Game, IllegalError, ScrabbleError, load_edition
from scrabble_cli.commands.main import run
from scrabble_cli.engine.audit.report import audit
from scrabble_cli.formats.log.reader import read_log
from scrabble_cli.search.moves.movegen import IS_COMPILED

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "examples" / "game.txt"
COMMAND = [sys.executable, "-m", "scrabble_cli"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")
compiled_only = pytest.mark.skipif(not IS_COMPILED, reason="too slow as plain Python")


class Result(NamedTuple):
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def row(self):
        [row] = self.rows
        return row


class Cli:
    """Runs the command in this process, and checks its exit code. None is either verdict."""

    def __init__(self, capsys, monkeypatch):
        self.capsys, self.monkeypatch = capsys, monkeypatch

    def __call__(self, command, *more, code=0, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
        self.monkeypatch.setattr(sys, "stdin", stream)
        exit_code = run([*shlex.split(command), *map(str, more)])
        result = Result(*self.capsys.readouterr())
        allowed = {None: (0, 1)}.get(code, code)
        assert exit_code in (allowed if isinstance(allowed, tuple) else (allowed,)), result
        return result

    def report(self, name="g.txt", *more, code=0):
        return self("replay --json", name, *more, code=code).row

    def scores(self, name="g.txt", code=0):
        return [player["score"] for player in self.report(name, code=code)["players"]]

    def problems(self, name="g.txt"):
        return [(p["line"], p["reason"]) for p in self.report(name, code=1)["problems"]]


def write(*lines, name="g.txt"):
    Path(name).write_bytes(("\n".join(lines) + "\n").encode())
    return name


def read(name="g.txt"):
    return Path(name).read_text(encoding="utf-8")


def example_lines():
    """The example game's events, without its title and header."""
    return [line for line in read(EXAMPLE).splitlines() if ":" in line]


def played(*lines, edition="lt", players="AB", rules="box"):
    game = Game.start(load_edition(edition), list(players), rules)
    for line in lines:
        game = game.play(line)
    return game


def refusal(game, line):
    with pytest.raises(IllegalError) as caught:
        game.play(line)
    return caught.value.reason


def audited(*lines):
    return audit(read_log("\n".join(lines)))


FEW_TILES = (
    "tiles = -AAAAAAAAA -EEEEEEEEEEEE -IIIIIIII -OOOOOOOO -UUUU -NNNNNN -RRRRRR -TTTTTT -LLLL"
)
"""Leaves 37 English tiles."""


def with_bag(count, *lines):
    """An English log whose bag starts with so many tiles."""
    lost = "SSSSDDDDGGGBBCCMMPPFFHH"[: 23 - count]
    return ["edition = en", f"{FEW_TILES} -{lost}", "players = A, B", *lines]


@contextlib.contextmanager
def refused(key):
    """Expect the block to raise the error that has this key."""
    with pytest.raises(ScrabbleError) as raised:
        yield
    assert raised.value.finding.key == key
