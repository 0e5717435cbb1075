"""Opening a game or a board, in whichever format its file is."""

import os
from typing import TYPE_CHECKING, NamedTuple

from ..engine.board import Board
from ..engine.events import Header, Record
from ..engine.findings import Finding, ScrabbleError, UnreadableError, finding
from ..engine.state import State
from ..files.text import decode, read_bytes, tidy
from ..formats.edition import load_edition
from ..formats.sniff import is_cgp, is_gcg
from .settings import Settings

if TYPE_CHECKING:
    from ..engine.audit import Report
    from ..formats.cgp import Position
    from ..lexicon.lexicon import Lexicon


class Opened(NamedTuple):
    """A record whose paper-sheet moves have been given their squares."""

    path: str
    record: Record
    ambiguities: tuple[Finding, ...] = ()
    dead_end: Finding | None = None

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)


def is_transcript(data: bytes) -> bool:
    """GCG or a log? Only ASCII tells them apart, so any decoding will do."""
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")
    return is_gcg(text)


def open_game(path: str, settings: Settings) -> Opened:
    data = read_bytes(path)
    try:
        if not is_transcript(data):
            return open_log(path, decode(data).text, settings)
        from ..formats.gcg import read_gcg

        text = decode(data, "latin-1", mixed=True).text
        return Opened(path, read_gcg(text, settings.edition_option))
    except ScrabbleError as error:
        raise error.located(path) from None


def open_log(path: str, text: str, settings: Settings) -> Opened:
    from ..formats.log import read_log

    folder = os.path.dirname(path)
    record = read_log(text, folder, settings.edition_name)
    if not any(event.is_unplaced for event in record.events):
        return Opened(path, record)
    from ..search.sheet import rebuild

    lexicon = settings.find_lexicon(record.header, folder)[0]
    record, ambiguities, dead_end = rebuild(record, lexicon.listed if lexicon else None)
    return Opened(path, record, tuple(ambiguities), dead_end)


def final_state(game: Opened) -> State:
    """Where a game stands, for whatever builds on it."""
    from ..engine.fold import replay

    state, stopped = replay(game.record)
    if stopped:
        raise UnreadableError(game.dead_end or stopped).located(game.path)
    return state


def audit_game(
    game: Opened, settings: Settings, last_turn: int | None = None, strict: bool = False
) -> "tuple[Report, Lexicon | None]":
    from ..engine.audit import audit

    header = game.record.header
    lexicon, missing = settings.find_lexicon(header, game.folder)
    if strict and missing:
        raise UnreadableError("lexicon/strict", name=header.lexicon).located(game.path)
    if strict:
        lexicon = settings.lexicon(header, game.folder)
    report = audit(game.record, lexicon.listed if lexicon else None, last_turn)
    problems, warnings = report.problems, report.warnings
    if report.stopped and game.dead_end:
        problems[-1] = game.dead_end
    problems += [p for p in game.ambiguities if (p.turn or 0) <= report.state.turns]
    if strict and lexicon:
        for line, turn, word in report.unlisted:
            refusal = lexicon.verdict(word, report.state.house).refusal
            problems.append((refusal or finding("forbidden", word=word)).at(line, turn))
    warnings += [missing] if missing else []
    for findings in (problems, warnings):
        findings.sort(key=lambda found: found.line or 0)
    return report, lexicon


def bare_state(board: Board, lexicon: str | None = None) -> State:
    """A board on its own, as a game that nothing else is known of."""
    state = State(Header(board.edition, ("", ""), lexicon=lexicon, transcript=True))
    state.board = board
    return state


def position_header(line: str, settings: Settings) -> Header:
    """The edition and lexicon of a CGP line: its own, unless the options say otherwise."""
    from ..formats.cgp import operations
    from ..formats.recognise import named_edition

    said = operations(line)
    own = named_edition(said.get("ld", ""), said.get("lex", ""))
    edition = load_edition(settings.edition_option or own or settings.edition_name)
    return Header(edition, ("", ""), lexicon=said.get("lex"), transcript=True)


def open_position(path: str, settings: Settings) -> "tuple[State, Position]":
    from ..formats.board import read_board
    from ..formats.cgp import CgpReader, Position

    data, line = read_bytes(path), None
    try:
        text = tidy(decode(data).text)
        lines = [(n, row.strip()) for n, row in enumerate(text.splitlines(), 1) if is_cgp(row)]
        if not lines:
            board = read_board(text, settings.edition())
            return bare_state(board), Position(board)
        line, cgp = lines[-1]
        if len(lines) > 1:
            raise UnreadableError("cgp/many")
        header = position_header(cgp, settings)
        position = CgpReader(header.edition).read(cgp)
        return bare_state(position.board, header.lexicon), position
    except ScrabbleError as error:
        raise error.located(path, line) from None
