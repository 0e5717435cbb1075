"""Opening a game or a board, in whichever format its file is."""

import os
from typing import TYPE_CHECKING, NamedTuple

from ..engine.events import Header, Record, unnamed
from ..engine.findings import Finding, ScrabbleError, UnreadableError, finding
from ..engine.state import State
from ..files.text import decode, read_bytes, tidy
from ..formats.edition import load_edition
from ..formats.sniff import is_cgp, is_gcg
from .equipment import Equipment
from .game import Game, state_after

if TYPE_CHECKING:
    from ..engine.audit import Report
    from ..engine.board import Board
    from ..formats.cgp import Position
    from ..lexicon.lexicon import Lexicon


class Opened(NamedTuple):
    """A record whose paper-sheet moves have been given their squares."""

    path: str
    record: Record
    equipment: Equipment
    ambiguities: tuple[Finding, ...] = ()
    dead_end: Finding | None = None

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)

    def game(self) -> Game:
        """Where the game stands, for whatever builds on it."""
        try:
            state = state_after(self.record)
        except UnreadableError as error:
            raise UnreadableError(self.dead_end or error.finding).located(self.path) from None
        return Game(state, self.equipment, self.folder, self.ambiguities)

    def audit(
        self, last_turn: int | None = None, strict: bool = False
    ) -> "tuple[Report, Lexicon | None]":
        from ..engine.audit import audit

        header = self.record.header
        lexicon, missing = self.equipment.find_lexicon(header, self.folder)
        if strict and missing:
            raise UnreadableError("lexicon/strict", name=header.lexicon).located(self.path)
        if strict:
            lexicon = self.equipment.lexicon(header, self.folder)
        report = audit(self.record, lexicon.listed if lexicon else None, last_turn)
        problems, warnings = report.problems, report.warnings
        if report.stopped and self.dead_end:
            problems[-1] = self.dead_end
        problems += [p for p in self.ambiguities if (p.turn or 0) <= report.state.turns]
        if strict and lexicon:
            for line, turn, word in report.unlisted:
                refusal = lexicon.verdict(word, report.state.house).refusal
                problems.append((refusal or finding("forbidden", word=word)).at(line, turn))
        if missing:
            warnings.append(missing)
        for findings in (problems, warnings):
            findings.sort(key=lambda found: found.line or 0)
        return report, lexicon


def is_transcript(data: bytes) -> bool:
    """GCG or a log? Only ASCII tells them apart, so any decoding will do."""
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")
    return is_gcg(text)


def open_game(path: str, equipment: Equipment) -> Opened:
    return open_bytes(path, read_bytes(path), equipment)


def open_bytes(path: str, data: bytes, equipment: Equipment) -> Opened:
    """`path` is what errors name, and where the header's own paths start."""
    try:
        if not is_transcript(data):
            return open_log(path, decode(data).text, equipment)
        from ..formats.gcg import read_gcg

        text = decode(data, "latin-1", mixed=True).text
        return Opened(path, read_gcg(text, equipment.edition_option), equipment)
    except ScrabbleError as error:
        raise error.located(path) from None


def open_log(path: str, text: str, equipment: Equipment) -> Opened:
    from ..formats.log import read_log

    folder = os.path.dirname(path)
    try:
        record = read_log(text, folder, equipment.edition_name)
    except ScrabbleError as error:
        raise error.located(path) from None
    if not any(event.is_unplaced for event in record.events):
        return Opened(path, record, equipment)
    from .paper import rebuild

    lexicon = equipment.find_lexicon(record.header, folder)[0]
    record, ambiguities, dead_end = rebuild(record, lexicon.listed if lexicon else None)
    return Opened(path, record, equipment, tuple(ambiguities), dead_end)


def game_on(board: "Board", equipment: Equipment, lexicon: str | None = None) -> Game:
    """A board on its own, as a game that nothing else is known of."""
    state = State(Header(board.edition, (unnamed(0), unnamed(1)), lexicon=lexicon, transcript=True))
    state.board = board
    return Game(state, equipment)


def _game_at(position: "Position", equipment: Equipment, lexicon: str | None = None) -> Game:
    game = game_on(position.board, equipment, lexicon)
    game.state.known = (*position.racks, b"")[:2]
    return game._replace(position=position)


def position_header(line: str, equipment: Equipment) -> Header:
    """The edition and lexicon of a CGP line: its own, unless the options say otherwise."""
    from ..formats.cgp import operations
    from ..formats.recognise import named_edition

    said = operations(line)
    own = named_edition(said.get("ld", ""), said.get("lex", ""))
    edition = load_edition(equipment.edition_option or own or equipment.edition_name)
    return Header(edition, ("", ""), lexicon=said.get("lex"), transcript=True)


def open_position(path: str, equipment: Equipment) -> Game:
    from ..formats.board import read_board
    from ..formats.cgp import CgpReader, Position

    data, line = read_bytes(path), None
    try:
        text = tidy(decode(data).text)
        lines = [(n, row.strip()) for n, row in enumerate(text.splitlines(), 1) if is_cgp(row)]
        if not lines:
            return _game_at(Position(read_board(text, equipment.edition())), equipment)
        line, cgp = lines[-1]
        if len(lines) > 1:
            raise UnreadableError("cgp/many")
        header = position_header(cgp, equipment)
        return _game_at(CgpReader(header.edition).read(cgp), equipment, header.lexicon)
    except ScrabbleError as error:
        raise error.located(path, line) from None
