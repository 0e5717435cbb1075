"""Opens a game or a board, whatever the format of its file."""

import os
import re
from typing import TYPE_CHECKING, NamedTuple

from ..engine.alphabet import AS_BLANK
from ..engine.edition import Edition
from ..engine.events import Header, Record, default_name
from ..engine.findings import Finding, ScrabbleError, UnreadableError, finding
from ..engine.state import State
from ..files.kinds import is_workbook
from ..files.text import decode, read_bytes, tidy
from ..formats.detection import identify, is_cgp, is_typed_cgp
from ..formats.edition import load_edition
from .contents import WrittenGame, is_blank, only_game, read_log_text
from .equipment import Equipment
from .game import Game, state_after
from .photographs import is_picture_file, read_photograph

if TYPE_CHECKING:
    from ..engine.audit.report import Report
    from ..engine.moves.board import Board
    from ..formats.cgp import Position
    from ..lexicon.lexicon import Lexicon
    from ..real_board.seen import SeenBoard
    from ..sheets.model import Account, Directions


class OpenedGame(NamedTuple):
    """A game read from a file, with squares found for any moves that were written without them."""

    path: str
    record: Record
    equipment: Equipment
    ambiguities: tuple[Finding, ...] = ()
    """These are the doubts about the squares that were found."""
    assumptions: tuple[Finding, ...] = ()
    """These say what had to be assumed in order to read the file."""
    dead_end: Finding | None = None
    """This says why a move could not be placed, if one could not."""
    is_empty: bool = False
    account: "Account | None" = None
    """This says how a sheet was read."""

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)

    def game(self) -> Game:
        """Return the game after its last line. Raises UnreadableError if the replay stops short."""
        try:
            state = state_after(self.record)
        except UnreadableError as error:
            raise UnreadableError(self.dead_end or error.finding).located(self.path) from None
        return Game(state, self.equipment, self.folder, self.ambiguities)

    def audit(
        self, last_turn: int | None = None, strict: bool = False
    ) -> "tuple[Report, Lexicon | None]":
        """Audit the record, and return the report with the lexicon that was used, if any.

        The report includes the doubts and assumptions of reading the file. With `strict`, the
        game's lexicon must be available, and each unlisted word on the board is a problem.
        """
        from ..engine.audit.report import audit

        if self.is_empty:
            raise UnreadableError("file/empty").located(self.path)
        header = self.record.header
        lexicon, missing = self.equipment.find_lexicon(header, self.folder)
        if strict and missing and missing.key != "lexicon-missing/labels":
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
        warnings += [w for w in self.assumptions if (w.turn or 0) <= report.state.turns]
        if header.points_alone:
            warnings.append(finding("assumed/points"))
        if missing:
            warnings.append(missing)
        for findings in (problems, warnings):
            findings.sort(key=lambda found: found.line or 0)
        return report, lexicon


def open_game(
    path: str, equipment: Equipment, directions: "Directions | None" = None
) -> OpenedGame:
    return open_bytes(path, read_bytes(path), equipment, directions)


def open_bytes(
    path: str, data: bytes, equipment: Equipment, directions: "Directions | None" = None
) -> OpenedGame:
    """Open the bytes of a file that holds one game.

    Errors name `path`, and any paths in the file are relative to its folder.
    """
    try:
        source = identify(path, data)
        opened = open_written(path, only_game(path, source, equipment, directions), equipment)
    except ScrabbleError as error:
        raise error.located(path) from None
    return opened._replace(is_empty=is_blank(source))


def open_log(path: str, text: str, equipment: Equipment) -> OpenedGame:
    """Open the text of a game that may be added to: a log, or a typed sheet."""
    try:
        return open_written(path, read_log_text(path, text, equipment), equipment)
    except ScrabbleError as error:
        raise error.located(path) from None


def open_written(path: str, game: WrittenGame, equipment: Equipment) -> OpenedGame:
    """Return the opened game, after finding squares for any moves that lack them."""
    opened = OpenedGame(path, game.record, equipment)
    if not game.record.header.transcript:
        opened = _with_squares(path, game.record, equipment)
    return opened._replace(account=game.account, assumptions=game.assumptions + opened.assumptions)


def _has_right_scores(record: Record) -> bool:
    """Return whether at most one move's written score is wrong.

    Several wrong scores may mean that the record was typed without its accents.
    """
    from ..engine.fold import replay

    entries = replay(record)[0].entries()
    return sum(e.event.kind == "play" and e.written_points != e.points for e in entries) < 2


def _with_squares(path: str, record: Record, equipment: Equipment) -> OpenedGame:
    """Rebuild the board if a move has no square, or if accents seem to have been left out."""
    from ..engine.audit.accents import lacks_accents

    is_paper = any(event.is_unplaced for event in record.events)
    if not is_paper and (not lacks_accents(record) or _has_right_scores(record)):
        return OpenedGame(path, record, equipment)
    from ..sheets.game.board_search import rebuild

    rebuilt = rebuild(record, equipment.find_lexicon(record.header, os.path.dirname(path))[0])
    return OpenedGame(
        path, rebuilt.record, equipment, rebuilt.ambiguities, rebuilt.assumptions, rebuilt.dead_end
    )


def _read_board(data: bytes, text: str, edition: Edition) -> "Board":
    """Read a board from a workbook, a text grid, or text with separators between its cells.

    `text` is the decoded `data`, and is not used for a workbook.
    """
    from ..files.cells import ways_to_split
    from ..formats.board import board_from_cells, read_board

    if is_workbook(data):
        from ..files.workbook import read_workbook

        sheets = [sheet for sheet in read_workbook(data) if not sheet.is_hidden]
        if len(sheets) > 1:
            raise UnreadableError("file/sheets", sheets=[sheet.name for sheet in sheets[:6]])
        return board_from_cells(sheets[0].rows if sheets else [], edition)
    try:
        return read_board(text, edition)
    except UnreadableError:
        if not re.search(r'([,;\t])(?:"")?\1', text):
            raise  # the text has no empty cells, so it is not a spreadsheet's export
    return board_from_cells(next(ways_to_split(text), []), edition)


def game_on(board: "Board", equipment: Equipment, lexicon: str | None = None) -> Game:
    """Return a game that has this board, two default players and no record of play."""
    state = State(
        Header(board.edition, (default_name(0), default_name(1)), lexicon=lexicon, transcript=True)
    )
    state.board = board
    return Game(state, equipment)


def _game_at(position: "Position", equipment: Equipment, lexicon: str | None = None) -> Game:
    game = game_on(position.board, equipment, lexicon)
    game.state.known = (*position.racks, b"")[:2]
    return game._replace(position=position)


def position_header(line: str, equipment: Equipment) -> Header:
    """Return a header with a CGP line's edition and lexicon, unless an option sets the edition."""
    from ..formats.cgp import operations
    from ..formats.edition_detection import named_edition

    said = operations(line)
    own = named_edition(said.get("ld", ""), said.get("lex", ""), said.get("bdn", ""))
    edition = load_edition(equipment.edition_option or own or equipment.edition_name)
    return Header(edition, ("", ""), lexicon=said.get("lex"), transcript=True)


def open_position(path: str, equipment: Equipment) -> Game:
    """Open a board, a photograph or a CGP position as a game. `path` may be a CGP line itself."""
    from ..formats.cgp import Position

    def lexicon() -> "Lexicon | None":
        return equipment.find_lexicon(Header(equipment.edition(), ()))[0]

    if is_picture_file(path):
        seen = read_photograph(path, equipment.edition(), lexicon()).seen
    elif AS_BLANK in (game := _typed_position(path, equipment)).state.board.cells:
        seen = _as_seen(game.state.board, lexicon())
    else:
        return game
    return _game_at(Position(seen.board), equipment)._replace(seen=seen)


def open_seen_board(path: str, edition: Edition, lexicon: "Lexicon | None") -> "SeenBoard":
    """Open a board or a photograph of a game in this edition, with its doubtful squares."""
    if is_picture_file(path):
        return read_photograph(path, edition, lexicon).seen
    board = _typed_position(path, Equipment(), edition).state.board
    return _as_seen(board._replace(edition=edition), lexicon)


def _as_seen(typed: "Board", lexicon: "Lexicon | None") -> "SeenBoard":
    from ..real_board.seen import with_blanks_named

    marks_blanks = any(tile & AS_BLANK for tile in typed.cells)
    return with_blanks_named(typed, {}, lexicon)._replace(marks_blanks=marks_blanks)


def _typed_position(path: str, equipment: Equipment, edition: Edition | None = None) -> Game:
    """Open a board or a CGP line. An `edition` outranks any that the line or an option names."""
    from ..formats.cgp import CgpReader, Position

    is_line = is_typed_cgp(path) and not os.path.exists(path)
    data, line = os.fsencode(path) if is_line else read_bytes(path), None
    try:
        text = "" if is_workbook(data) else tidy(decode(data).text)
        lines = [(n, row.strip()) for n, row in enumerate(text.splitlines(), 1) if is_cgp(row)]
        if not lines:
            return _game_at(
                Position(_read_board(data, text, edition or equipment.edition())), equipment
            )
        line, cgp = lines[-1]
        if len(lines) > 1:
            raise UnreadableError("cgp/many")
        header = position_header(cgp, equipment)
        return _game_at(CgpReader(edition or header.edition).read(cgp), equipment, header.lexicon)
    except ScrabbleError as error:
        raise error if is_line else error.located(path, line) from None
