"""Fuzz one parser with atheris: `make fuzz`, or `python -m tools.fuzz TARGET [libFuzzer options]`.

Anything but a result or a ScrabbleError is a finding, and so is output that does not read back.
Each finding becomes a case in `tests/commands/test_bad_input.py`.
"""

import contextlib
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["scrabble_cli"]):
    from scrabble_cli.club.selection import Choice
    from scrabble_cli.engine.audit.report import Report, audit
    from scrabble_cli.engine.findings import ScrabbleError
    from scrabble_cli.engine.moves.board import Board
    from scrabble_cli.engine.moves.notation import format_move
    from scrabble_cli.engine.moves.placement import position_faults
    from scrabble_cli.files.text import decode
    from scrabble_cli.formats.board import read_board, write_board
    from scrabble_cli.formats.cgp import CgpReader, write_grid
    from scrabble_cli.formats.edition import load_edition, parse_edition
    from scrabble_cli.formats.gcg.reader import read_gcg
    from scrabble_cli.formats.log.reader import read_log
    from scrabble_cli.lexicon import container, query
    from scrabble_cli.lexicon.build.builder import compile_list, no_progress
    from scrabble_cli.lexicon.build.sources import compile_source
    from scrabble_cli.lexicon.grounds import grounds
    from scrabble_cli.lexicon.lexicon import Lexicon
    from scrabble_cli.referee.equipment import Equipment
    from scrabble_cli.referee.game_files import (
        game_on,
        open_bytes,
        open_game,
        open_log,
        open_position,
    )
    from scrabble_cli.referee.season import gather
    from scrabble_cli.referee.storage.log_signs import is_log
    from scrabble_cli.render.export.game import export
    from scrabble_cli.render.export.season import season_html
    from scrabble_cli.render.messages.sentences import error_text
    from scrabble_cli.render.objects import report_object
    from scrabble_cli.render.standings import season_text
    from scrabble_cli.render.text.report import report_text
    from scrabble_cli.search.advice import Request
    from scrabble_cli.search.adviser import Adviser
    from scrabble_cli.search.situation import Situation

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(tempfile.mkdtemp())
EQUIPMENT = Equipment()
LT = load_edition("lt")
EDITIONS = [LT, *map(load_edition, ("es", "ca", "tr", "uk", "de"))]
GAME = open_game(str(ROOT / "examples" / "slips.txt"), EQUIPMENT).game()
SMALL = container.Container(compile_list(["kova", "kovas", "ar", "nata", "Ona"], LT), "")
SECTIONS = ("about", "words", "refused", "stems", "notes")


def _same(first: object, second: object) -> None:
    if first != second:
        raise AssertionError(f"{first!r} read back as {second!r}")


@contextlib.contextmanager
def _must_read() -> Iterator[None]:
    """Treat a ScrabbleError as a failure, since the block reads our own output."""
    try:
        yield
    except ScrabbleError as error:
        raise AssertionError(error_text(error)) from error


def _exports(report: Report) -> None:
    """Render a report in every format, and check that its log and its GCG read back."""
    report_object("", report, None)
    report_text(report, None)
    for to in ("cgp", "csv", "svg", "html"):
        export(report, to, None, None)
    if not (report.stopped or report.state.header.points_alone):
        log, gcg = (export(report, to, None, None) for to in ("log", "gcg"))
        with _must_read():
            for record in (read_log(log), read_gcg(gcg)):
                if not report.problems:
                    _same(sorted(report.outcome.scores), sorted(audit(record).outcome.scores))


def notation(data: bytes) -> None:
    text = data.decode(errors="replace")
    for game in (GAME, *(game_on(Board.empty(edition), EQUIPMENT) for edition in EDITIONS)):
        with contextlib.suppress(ScrabbleError):
            move = game.score(text).move
            with _must_read():
                _same(move, game.score(format_move(game.header.edition, move)).move)


def log(data: bytes) -> None:
    is_log(decode(data).text, "", LT)
    _exports(open_log("", decode(data).text, EQUIPMENT).audit()[0])


def sheet(data: bytes) -> None:
    """Fuzz the readers of typed sheets, CSV and workbooks, both as a game and as a board."""
    with contextlib.suppress(ScrabbleError):
        _exports(open_bytes("", data, EQUIPMENT).audit()[0])
    (FOLDER / "board").write_bytes(data)
    open_position(str(FOLDER / "board"), EQUIPMENT)


def results(data: bytes) -> None:
    """Fuzz the readers of tables of results, tsh files and tournaments."""
    (FOLDER / "results").write_bytes(data)
    season = gather([str(FOLDER / "results")], EQUIPMENT, Choice()).season
    for player in [None, *season.table[:1]] if season.table else []:
        season_text(season, player)
        season_html(season, player, [])


def gcg(data: bytes) -> None:
    _exports(audit(read_gcg(decode(data, "latin-1").text)))


def board(data: bytes) -> None:
    edition = EDITIONS[len(data) % 2]
    read = read_board(decode(data).text, edition)
    position_faults(read)
    with _must_read():
        _same(read.cells, read_board(write_board(read), edition).cells)


def cgp(data: bytes) -> None:
    reader = CgpReader(EDITIONS[len(data) % 2])
    if line := decode(data).text.strip():
        read = reader.read(line).board
        with _must_read():
            _same(read.cells, reader.read(write_grid(read)).board.cells)


def edition(data: bytes) -> None:
    own = parse_edition(decode(data).text, "own")
    word = own.alphabet.text(bytes([1, 1]))
    lexicon = Lexicon(container.Container(compile_list([word], own), ""), own, "")
    Adviser(lexicon, own).advise(
        Situation(Board.empty(own), bytes([1, 1])), Request(3, "equity", 0.01)
    )


def hunspell(data: bytes) -> None:
    """Fuzz the Hunspell compiler. A line of `%%` divides the `.aff` from the `.dic`."""
    affixes, _, stems = data.partition(b"%%\n")
    (FOLDER / "x.aff").write_bytes(affixes)
    (FOLDER / "x.dic").write_bytes(stems)
    compile_source(str(FOLDER / "x.dic"), LT, no_progress)


def graph(data: bytes) -> None:
    """Fuzz the lexicon file by putting the data in place of one of its sections.

    The damaged section gets a correct checksum, so that it reaches the code that walks the graphs.
    """
    whole = container.Container(data if data[:1] == b"S" else bytes(SMALL.data), "")
    for name in SECTIONS:
        whole.section(name)
    sections = {name: bytes(SMALL.section(name)) for name in SECTIONS}
    sections[SECTIONS[len(data) % 5]] = data[: len(data) // 4 * 4]
    lexicon = Lexicon(container.Container(container.pack(sections), ""), LT, "")
    grounds(lexicon, lexicon.verdict("kovos"))
    list(query.from_tiles(lexicon.words, LT.alphabet.rack("KOVA?"), 2, 5))
    situation = Situation(GAME.state.board, LT.alphabet.rack("KOVA?"))
    Adviser(lexicon, LT, {LT.alphabet.spell("kovo"): True}).advise(situation, Request(3))


def _seeds() -> dict[str, list[bytes]]:
    """Return the inputs that start each target's corpus."""
    games = [
        (ROOT / name).read_bytes()
        for name in (
            "examples/slips.txt",
            "tests/format1/every-line.txt",
            "tests/release1.1/dealt.txt",
        )
    ]
    reports = [audit(read_log(game.decode())) for game in games]
    return {
        "notation": [b"8D ?SILAs", b"B6 (L).AS", "8H [CH]aL·L".encode()],
        "log": [*games, b"players = A, B\nKOVA 14\nKINAS 10\nchallenge won\n"],
        "sheet": [
            *(path.read_bytes() for path in sorted((ROOT / "tests" / "data" / "sheets").iterdir())),
            *(export(report, "csv", None, None).encode() for report in reports),
            b"Data: 2026-12-24\n1 Ona - KOVA (14) 14\nJonas praleido\nViso: Ona 14, Jonas 0\n",
            b"Ona;Jonas\n9;10\n5;0\n14;10\n",
        ],
        "results": [
            (ROOT / "tests" / name).read_bytes()
            for name in ("release1.1/results.csv", "release1.1/a.t", "release1.2/cup.txt")
        ],
        "gcg": [export(report, "gcg", None, None).encode() for report in reports],
        "board": [write_board(GAME.state.board).encode()],
        "cgp": [export(report, "cgp", None, None).encode() for report in reports],
        "edition": [(ROOT / "examples" / "small-box.toml").read_bytes(), b"[tiles]\nA = [9, 1]"],
        "hunspell": [
            b"SET UTF-8\nPFX P Y 1\nPFX P 0 ne .\nSFX S Y 1\nSFX S a os/P [^k]a\n%%\n1\nkova/SP"
        ],
        "graph": [
            bytes(SMALL.data),
            *(bytes(SMALL.section(n)) + bytes(p) for n in SECTIONS for p in range(5)),
        ],
    }


def main(name: str, *options: str) -> None:
    target: Callable[[bytes], None] = globals()[name]
    corpus = ROOT / "build" / "fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(_seeds()[name]):
        (corpus / f"seed-{number}").write_bytes(seed)

    def one_input(data: bytes) -> None:
        try:
            target(data)
        except ScrabbleError as error:
            error_text(error)

    limits = ["-timeout=10", "-rss_limit_mb=1000", f"-artifact_prefix={corpus}-"]
    atheris.Setup([sys.argv[0], str(corpus), *limits, *options], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
