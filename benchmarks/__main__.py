"""Print every figure of docs/performance.md beside its target."""

import argparse
import compileall
import functools
import itertools
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tabulate import tabulate

from scrabble_cli.files.folders import PACKAGE
from scrabble_cli.formats.cgp import CgpReader
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon import query
from scrabble_cli.lexicon.library import open_lexicon
from scrabble_cli.search.movegen import IS_COMPILED, MoveGenerator

from . import magpie, workloads
from .measure import IMPORT_CLICK, SCRABBLE, Command, loops_side_by_side, side_by_side
from .table import key_times

Row = tuple[str, str, str]
EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
GAME = str(EXAMPLES / "game.txt")


def scrabble(*arguments: str, stdin: Path | None = None) -> Command:
    return Command([SCRABBLE, *arguments], *([str(stdin)] if stdin else []))


def start_up(_options: argparse.Namespace, _folder: Path) -> Iterator[Row]:
    cases = [
        ("validate", scrabble("validate", "ąžuolas"), "2 ×, 50 MB"),
        ("validate, refused", scrabble("validate", "vilnius"), "2 ×, 50 MB"),
        ("score", scrabble("score", "8D", "ŠILAS"), "2 ×, 50 MB"),
        ("replay --json", scrabble("replay", "--json", GAME), "2 ×, 50 MB"),
        ("suggest, two blanks", scrabble("suggest", "AIKNS??"), "3 ×, 60 MB"),
    ]
    base, *costs = side_by_side([Command(IMPORT_CLICK), *(case[1] for case in cases)], 41)
    yield "import click", f"{base.seconds * 1000:.0f} ms, {base.megabytes:.0f} MB", ""
    for (name, _, target), cost in zip(cases, costs, strict=True):
        yield name, f"{cost.seconds / base.seconds:.2f} ×, {cost.megabytes:.0f} MB", target


def _tenfold(name: str, small: Command, large: Command, count: int, target: str) -> Iterator[Row]:
    one, ten = side_by_side([small, large], 3)
    yield f"{name} a second", f"{count / ten.seconds:,.0f}", target
    memory = f"{one.megabytes:.0f} → {ten.megabytes:.0f} MB"
    yield "… ten times the input", f"{ten.seconds / one.seconds:.1f} ×, {memory}", "11 ×, same"


def streams(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    if options.games:
        games = [path.read_bytes() for path in sorted(Path(options.games).glob("*.gcg"))]
    else:
        games = [text.encode() for text in workloads.transcripts("en", 250)]
    for name, copies in (("few", 1), ("many", 10)):
        (folder / name).mkdir()
        for number, game in enumerate(games * copies):
            (folder / name / f"{number}.gcg").write_bytes(game)
    few, many = (scrabble("replay", "--json", str(folder / name)) for name in ("few", "many"))
    yield from _tenfold("games audited", few, many, 10 * len(games), "300")
    read = "import pathlib, sys; [p.read_bytes() for p in pathlib.Path(sys.argv[1]).iterdir()]"
    [plain] = side_by_side([Command([sys.executable, "-c", read, str(folder / "many")])], 3)
    yield "… the same files only read, a second", f"{10 * len(games) / plain.seconds:,.0f}", ""

    edition = load_edition("lt")
    spread = itertools.islice(
        query.walk(open_lexicon("lt", edition).words, 2, 9, None), 0, 10**6, 10
    )
    words = [edition.alphabet.text(word).lower() for word in spread]
    text = "".join(f"{word}\n{word[::-1]}\n" for word in words)
    for name, copies in (("short", 1), ("long", 10)):
        (folder / name).write_text(text * copies, encoding="utf-8")
    short, long = (
        scrabble("validate", "-", "--only", "valid", stdin=folder / n) for n in ("short", "long")
    )
    yield from _tenfold("words validated", short, long, 20 * len(words), "200,000")


def _positions(path: str | None, code: str) -> list[str]:
    """The first column of a file's CGP lines, or positions from self-play."""
    if not path:
        return workloads.positions(code, 100)
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[0] for line in lines if "/" in line]


def _searching(lines: list[str], code: str, lexicon: str, top: int) -> Callable[[], None]:
    edition = load_edition(code)
    generator = MoveGenerator(open_lexicon(lexicon, edition).words, edition)
    read = [CgpReader(edition).read(line) for line in lines]

    def loop() -> None:
        for position in read:
            generator.search(position.board.cells, position.racks[0], top, None)

    return loop


def moves(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    english, lithuanian = _positions(options.english, "en"), _positions(options.lithuanian, "lt")
    maps = (False, True) if options.magpie else ()
    for name, top, record, target in (("all moves", 0, "all", 1.25), ("best move", 1, "best", 1.0)):
        peers = [magpie.Magpie(options.magpie, options.magpie_lexicon, record, m) for m in maps]
        ours, in_lithuanian, *theirs = loops_side_by_side(
            [
                _searching(english, "en", options.word_list, top),
                _searching(lithuanian, "lt", "lt", top),
                *(functools.partial(peer.seconds, english) for peer in peers),
            ]
        )
        yield f"{name}, English", f"{1000 * ours / len(english):.3f} ms", ""
        for seconds, word_map in zip(theirs, maps, strict=True):
            figure = f"{ours / seconds:.2f} × its {1000 * seconds / len(english):.3f} ms"
            yield f"… beside MAGPIE{' with its word map' * word_map}", figure, f"{target} ×"
        ratio = in_lithuanian / len(lithuanian) / (ours / len(english))
        yield "… Lithuanian, beside our English", f"{ratio:.2f} ×", "" if top else "0.6 ×"
    batch = folder / "batch.cgp"
    batch.write_text("\n".join(itertools.islice(itertools.cycle(english), 10_000)) + "\n", "utf-8")
    peer = [sys.executable, "-S", magpie.__file__, options.magpie, options.magpie_lexicon]
    arguments = ["--batch", str(batch), "--top", "1", "--json", "-e", "en", "-l", options.word_list]
    rivals = [Command([*peer, str(word_map)], str(batch)) for word_map in maps]
    whole, *others = side_by_side([scrabble("suggest", *arguments), *rivals], 3)
    yield "10,000 positions, whole process", f"{whole.seconds:.2f} s, {whole.megabytes:.0f} MB", ""
    for cost, word_map in zip(others, maps, strict=True):
        figure = f"{whole.seconds / cost.seconds:.2f} × its {cost.seconds:.2f} s"
        yield f"… beside MAGPIE{' with its word map' * word_map}", figure, "1.5 ×"


def the_rest(_options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    cases = [
        ("analysis, endgame aside", scrabble("replay", GAME, "--analyse", "--time", "0"), "2 s"),
        ("paper score sheet", scrabble("replay", str(EXAMPLES / "sheet.txt")), "2 s"),
        ("anagram, two blanks", scrabble("words", "--anagram", "AIKNSTAUS??"), "0.5 s"),
        ("pattern ŽĄS.*", scrabble("words", "--match", "ŽĄS.*"), ""),
    ]
    for (name, _, target), cost in zip(cases, side_by_side([c[1] for c in cases], 5), strict=True):
        yield name, f"{cost.seconds:.2f} s", target
    times = key_times(Path(GAME), folder)
    figure = f"{1000 * times[len(times) // 2]:.0f} ms, slowest {1000 * times[-1]:.0f} ms"
    yield "key to redrawn preview, median", figure, "30 ms"


def main() -> None:
    parts = {"start": start_up, "streams": streams, "moves": moves, "rest": the_rest}
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", help="a folder of GCG files, instead of self-play")
    parser.add_argument("--english", help="English CGP lines, instead of self-play")
    parser.add_argument("--lithuanian", help="Lithuanian CGP lines, instead of self-play")
    parser.add_argument("--word-list", default="en", help="the English lexicon")
    parser.add_argument("--magpie", help="the folder of a built MAGPIE")
    parser.add_argument("--magpie-lexicon", help="MAGPIE's name for the same word list")
    options = parser.parse_args()
    if options.magpie and not options.magpie_lexicon:
        parser.error("--magpie needs --magpie-lexicon")
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    print("The search is", "compiled." if IS_COMPILED else "pure Python.")
    for name in [options.only] if options.only else parts:
        with tempfile.TemporaryDirectory() as folder:
            rows = list(parts[name](options, Path(folder)))
        print(f"\n{tabulate(rows, ['', 'measured', 'target'], disable_numparse=True)}", flush=True)


main()
