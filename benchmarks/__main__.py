"""Print the speed figures of docs/performance.md."""

import argparse
import compileall
import itertools
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tabulate import tabulate

from scrabble_cli.club.results import Participant
from scrabble_cli.files.folders import PACKAGE
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.formats.log.reader import write_log
from scrabble_cli.lexicon.graphs.walk import walk
from scrabble_cli.lexicon.library import open_lexicon
from scrabble_cli.referee.organiser import Organiser
from scrabble_cli.search.moves.movegen import IS_COMPILED
from scrabble_cli.tournament.event import Settings

from . import searches, workloads
from .measure import IMPORT_CLICK, Command, Row, run_once, scrabble, side_by_side
from .table import key_times

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
GAME = str(EXAMPLES / "game.txt")


def start_up(_options: argparse.Namespace, _folder: Path) -> Iterator[Row]:
    """Yield the time and memory of short commands, compared with importing Click."""
    cases = [
        ("validate", scrabble("validate", "ąžuolas")),
        ("validate, refused", scrabble("validate", "vilnius")),
        ("score", scrabble("score", "8D", "ŠILAS")),
        ("replay --json", scrabble("replay", "--json", GAME)),
        ("suggest, two blanks", scrabble("suggest", "AIKNS??")),
    ]
    base, *costs = side_by_side([Command(IMPORT_CLICK), *(case[1] for case in cases)], 41)
    yield "import click", f"{base.seconds * 1000:.0f} ms, {base.megabytes:.0f} MB"
    for (name, _), cost in zip(cases, costs, strict=True):
        yield name, f"{cost.seconds / base.seconds:.2f} ×, {cost.megabytes:.0f} MB"


def _tenfold(name: str, small: Command, large: Command, count: int) -> Iterator[Row]:
    """Yield the rate of `large`, which handles `count` items, ten times as many as `small`.

    The second row shows how time and memory grow from `small` to `large`.
    """
    one, ten = side_by_side([small, large], 3)
    yield f"{name} a second", f"{count / ten.seconds:,.0f}"
    memory = f"{one.megabytes:.0f} → {ten.megabytes:.0f} MB"
    yield "… ten times the input", f"{ten.seconds / one.seconds:.1f} ×, {memory}"


def streams(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield the rates at which GCG files are audited and piped words are validated."""
    if options.games:
        games = [path.read_bytes() for path in sorted(Path(options.games).glob("*.gcg"))]
    else:
        games = [text.encode() for text in workloads.transcripts("en", 250)]
    for name, copies in (("few", 1), ("many", 10)):
        (folder / name).mkdir()
        for number, game in enumerate(games * copies):
            (folder / name / f"{number}.gcg").write_bytes(game)
    few, many = (scrabble("replay", "--json", str(folder / name)) for name in ("few", "many"))
    yield from _tenfold("games audited", few, many, 10 * len(games))
    read = "import pathlib, sys; [p.read_bytes() for p in pathlib.Path(sys.argv[1]).iterdir()]"
    [plain] = side_by_side([Command([sys.executable, "-c", read, str(folder / "many")])], 3)
    yield "… the same files only read, a second", f"{10 * len(games) / plain.seconds:,.0f}"

    edition = load_edition("lt")
    spread = itertools.islice(walk(open_lexicon("lt", edition).words, 2, 9, None), 0, 10**6, 10)
    words = [edition.alphabet.text(word).lower() for word in spread]
    text = "".join(f"{word}\n{word[::-1]}\n" for word in words)
    for name, copies in (("short", 1), ("long", 10)):
        (folder / name).write_text(text * copies, encoding="utf-8")
    short, long = (
        scrabble("validate", "-", "--only", "valid", stdin=folder / n) for n in ("short", "long")
    )
    yield from _tenfold("words validated", short, long, 20 * len(words))


def standings(_options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield the rates at which `standings` ranks logs and rows of results.

    Each copy of a game is given a round of its own, or it would count only once.
    """
    logs = [write_log(record) for record in itertools.islice(workloads.records("lt"), 500)]
    for name, count in (("few", 500), ("many", 5000)):
        (folder / name).mkdir()
        for number in range(count):
            text = f"round = {number}\n{logs[number % len(logs)]}"
            (folder / name / f"{number}.txt").write_text(text, encoding="utf-8")
        rows = (
            f"{n},P{n % 97},{300 + n % 151},Q{n % 89},{310 + n % 127}" for n in range(10 * count)
        )
        (folder / f"{name}.csv").write_text("\n".join(rows), encoding="utf-8")
    for what, ending, count in (("logs", "", 5000), ("rows of results", ".csv", 50_000)):
        few, many = (
            scrabble("standings", str(folder / (name + ending))) for name in ("few", "many")
        )
        yield from _tenfold(f"{what} ranked", few, many, count)


def pairing(_options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield the slowest of eight Swiss rounds of 120 players, compared with importing Click."""
    organiser, dice, ratios = Organiser(str(folder / "cup.txt")), random.Random(0), []
    organiser.create(Settings(), [(None, Participant(f"P{n}x")) for n in range(120)])
    for _round in range(8):
        [base] = side_by_side([Command(IMPORT_CLICK)], 5)
        seconds = run_once(scrabble("tournament", "pair", organiser.path)).seconds
        ratios.append((seconds / base.seconds, seconds))
        for game in organiser.read().games_out:
            organiser.enter(", ".join(f"{n} {dice.randrange(250, 450)}" for n in game.names))
    yield "pairing 120 players", "{:.0f} × import click, {:.2f} s".format(*max(ratios))


def the_rest(_options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    """Yield the times of analysis, a score sheet, word searches and a key press at the table."""
    cases = [
        ("analysis, endgame aside", scrabble("replay", GAME, "--analyse", "--time", "0")),
        ("analysis", scrabble("replay", GAME, "--analyse")),
        ("paper score sheet", scrabble("replay", str(EXAMPLES / "sheet.txt"))),
        ("anagram, two blanks", scrabble("words", "--anagram", "AIKNSTAUS??")),
        ("pattern ŽĄS.*", scrabble("words", "--match", "ŽĄS.*")),
    ]
    for (name, _), cost in zip(cases, side_by_side([c[1] for c in cases], 5), strict=True):
        yield name, f"{cost.seconds:.2f} s"
    for columns, rows in ((80, 24), (120, 40), (200, 60)):
        times = key_times(Path(GAME), folder, columns, rows)
        figure = f"{1000 * times[len(times) // 2]:.0f} ms, slowest {1000 * times[-1]:.0f} ms"
        yield f"key to redrawn preview at {columns}×{rows}, median", figure


def main() -> None:
    parts = {
        "start": start_up,
        "streams": streams,
        "moves": searches.moves,
        "simulation": searches.simulation,
        "endgames": searches.endgames,
        "standings": standings,
        "pairing": pairing,
        "rest": the_rest,
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", help="a folder of GCG files, instead of self-play")
    parser.add_argument("--english", help="English CGP lines, instead of self-play")
    parser.add_argument("--lithuanian", help="Lithuanian CGP lines, instead of self-play")
    parser.add_argument("--word-list", default="en", help="the English lexicon")
    parser.add_argument("--magpie", help="the folder of a built MAGPIE")
    parser.add_argument("--magpie-lexicon", help="MAGPIE's name for the same word list")
    parser.add_argument("--endgames", help="English CGP lines with an empty bag")
    parser.add_argument("--count", type=int, default=60, help="of self-played endgames")
    options = parser.parse_args()
    if options.magpie and not options.magpie_lexicon:
        parser.error("--magpie needs --magpie-lexicon")
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    print("The search is", "compiled." if IS_COMPILED else "pure Python.")
    for name in [options.only] if options.only else parts:
        with tempfile.TemporaryDirectory() as folder:
            rows = list(parts[name](options, Path(folder)))
        print(f"\n{tabulate(rows, disable_numparse=True)}", flush=True)


main()
