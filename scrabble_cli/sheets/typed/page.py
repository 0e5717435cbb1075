"""Reads typed lines, so that each is a header key, a title, a remark, a total or some turns."""

import itertools
import re

from ...club.results import Occasion
from ...engine.edition import Edition
from ...engine.events import HOUSE_KINDS, Event
from ...engine.findings import ScrabbleError, UnreadableError
from ...engine.moves.board import Board
from ...engine.moves.notation import parse_word
from ...engine.moves.placement import attempt, places
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...formats.dates import date_or_nothing
from ...formats.log.header import KeyValue, read_header
from ...formats.log.keywords import HEADER_KEYS, STRICT_KEYS, plain, recognise
from ...formats.log.line import exact_event, in_capitals, split_header
from ...formats.log.players import split_teams, typed_names
from ...formats.log.reader import LogLines, add_key
from ..model import Cell, Cells, Sheet, SheetEntry, SheetRow, as_one_cell, empty_account
from ..parts import has_a_score, parts_of, texts_of
from ..titles import KEYS_OF_A_SHEET, is_numbered, occasion_after
from ..turns import read_entry
from ..vocabulary import action_of, is_remark, read_heading, row_label
from .lines import find_names, in_seating_order, read_line
from .names import Names

_DATE = re.compile(r"\b[0-9]{4}[-./][0-9]{2}[-./][0-9]{2}\b")


def read_typed(lines: LogLines, rows: list[Cells], folder: str, edition: str | None) -> Sheet:
    """Read the lines of a typed sheet. `lines` has its `key = value` lines and its comments."""
    rows = [row for row in rows if not _take_key(as_one_cell(row), lines)]
    header = read_header(lines.keys, folder, edition)
    heading = _heading_of_names(rows)
    listed = texts_of(parts_of(heading.text)) if heading else list(header.players)
    names = find_names([row for row in rows if not _says_nothing(as_one_cell(row).text)], listed)
    read = [read_line(row, names) for row in rows if as_one_cell(row) != heading]
    read = _without_numbers_as_points(read, names)
    if heading:
        read = [_under_names(row, names) for row in read]
    sheet = Sheet(lines, [], names.in_order if heading else [], [], [], empty_account())
    turns = [e for row in read if not _says_nothing(row.cell.text) for e in row.entries if e.event]
    occasion = Occasion((header.date,) if header.date else (), header.event, header.round)
    for row in read:
        text = row.cell.text
        if not sheet.rows and not is_remark(text) and _is_title(row, lines, turns, header.edition):
            sheet.titles.append(" ".join(text.split()))
        elif _says_nothing(text) and not _is_a_lone_word(row, turns):
            sheet.account.rows_left_out.append(row.cell)
        else:
            # The line may start with its own date.
            own_occasion = occasion_after(text[:10], occasion) or occasion
            sheet.rows.append(row._replace(occasion=own_occasion))
            continue
        occasion = occasion_after(text, occasion) or occasion
    return _with_rows_of_points_turned(sheet)


def _take_key(cell: Cell, lines: LogLines) -> bool:
    """Add a line such as "Data: 2026-12-24" to the header, unless it is a turn by that name."""
    label, colon, value = cell.text.partition(":")
    key = recognise(label.strip(), HEADER_KEYS)
    if plain(label.strip()) in ("zaidzia", "zaide"):
        key = "players"
    event = exact_event(cell.text)
    is_a_turn = event and not event.is_points_alone and (event.score or 0) < 1000
    if not (colon and key in KEYS_OF_A_SHEET and value.strip()) or is_a_turn:
        key, value = split_header(cell.text) or ("", "")
    if key == "players" and len(names := typed_names(value)) == 1:
        value = ", ".join(split_teams(names))  # One team cannot play alone.
    if key and key not in HOUSE_KINDS:
        add_key(lines, key, KeyValue(value.strip(), cell.row))
    return bool(key) and key not in HOUSE_KINDS


def _without_numbers_as_points(rows: list[SheetRow], names: Names) -> list[SheetRow]:
    """Mark "2 Ona" as lacking its points, where most lines are numbered as in "1 Ona 24"."""
    shapes = [[p.kind for p in names.marked(parts_of(row.cell.text[:100]))] for row in rows]
    numbered = sum(shape[:2] == ["number", "name"] and len(shape) > 2 for shape in shapes)
    checked = []
    for row, shape in zip(rows, shapes, strict=True):
        if shape == ["number", "name"] and 2 * numbered > len(rows):
            lacking = row.entries[0]._replace(event=None, fault=row.cell.finding("sheet/cell"))
            row = row._replace(entries=[lacking])
        checked.append(row)
    return checked


def _heading_of_names(rows: list[Cells]) -> Cell | None:
    """Return a line of names that stands over a line with a figure for each."""
    cells = map(as_one_cell, rows[:10])
    for above, below in itertools.pairwise(cells):
        words, figures = parts_of(above.text), parts_of(below.text)
        kinds = [part.kind for part in (*words, *figures)]
        is_over_figures = kinds == ["text"] * len(words) + ["number"] * len(words)
        if is_over_figures and MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
            are_headings = any(read_heading(word.text).role for word in words if word.text[1:])
            return None if are_headings else above
    return None


def _under_names(row: SheetRow, names: Names) -> SheetRow:
    """Give a line's figures to the players whose names head the sheet, if it has only figures."""
    parts = parts_of(row.cell.text)
    is_figures = bool(parts) and len(texts_of(parts, "number")) == len(parts)
    return row._replace(entries=in_seating_order(row.cell, parts, names)) if is_figures else row


def _says_nothing(text: str) -> bool:
    """Return whether a line is a date, a heading, a round's number or a remark."""
    if is_remark(text) or date_or_nothing(text) or row_label(text) == "total":
        return True
    if is_numbered(text, "round", "number") and not text.isupper():
        return True
    return _is_headings(text)


def _is_headings(text: str) -> bool:
    """Return whether a line is several headings and nothing else, such as "Žodis Taškai"."""
    parts = parts_of(text)
    if len(parts) < 2 or len(texts_of(parts)) < len(parts) or ":" in text:
        return False
    words = [word for word in texts_of(parts) if plain(word) != "is"]  # Skip the "Iš" of "Iš viso".
    return all(read_heading(word).role not in (None, "side") for word in words)


def _is_a_lone_word(row: SheetRow, turns: list[SheetEntry]) -> bool:
    """Return whether a line such as "ratas 12" is a move, and not the number of a round.

    It is a move if one of the first turns is also a lower-case word with no name.
    """
    is_alike = any(turn.name is None and turn.word.islower() for turn in turns[:MAX_PLAYERS])
    return is_alike and row.entries[0].word.islower() and row.cell.text[0].isalpha()


def _is_title(row: SheetRow, lines: LogLines, turns: list[SheetEntry], edition: Edition) -> bool:
    """Return whether a line above the first turn is a title, rather than a mistyped turn."""
    text, entry = row.cell.text, row.entries[0]
    below = list(itertools.islice((t for t in turns if t.cell.row > row.cell.row), MAX_PLAYERS))
    header_start = min((value.line for value in lines.keys.values()), default=0)
    is_above_header = row.cell.row < header_start
    if _starts_as_in_a_log(text) or not (below or is_above_header):
        return False
    if not entry.event and _is_a_key_without_equals(text):
        raise UnreadableError(row.cell.finding("log/equals"))
    if date_or_nothing(text) or is_numbered(text, "round", "game"):
        return not _is_a_lone_word(row, turns) and not text.isupper()
    is_inside_a_log = lines.keys and not is_above_header and ":" not in text
    if is_inside_a_log and below[0].event and below[0].event.square:
        return False  # Between a log's header and its first move, this is a mistyped move.
    are_named = all(turn.name for turn in below)
    if not has_a_score(parts_of(_DATE.sub("", text))):
        return not _lacks_only_a_score(entry, text, needs_a_name=are_named or is_above_header)
    if entry.name or (entry.event and (not entry.word or opens_play(entry.event, edition))):
        return False
    if not is_above_header:
        words = texts_of(parts_of(text))
        return are_named and not any(len(word) > 1 and in_capitals(word) for word in words)
    if entry.event is None or turns[-1].cell.row >= header_start:
        return True
    return not below and not in_capitals(entry.word)


def _starts_as_in_a_log(text: str) -> bool:
    """Return whether a line has an equals sign, a square or a keyword, as no title has."""
    first = text.split()[0]
    has_a_square = texts_of(parts_of(text), "square") or re.fullmatch(
        r"(?i)\d+[a-z]|[a-z]\d+", first
    )
    return bool("=" in text or has_a_square or action_of(first))


def _is_a_key_without_equals(text: str) -> bool:
    """Return whether a line looks like a header setting whose `=` was left out."""
    key = recognise(text.split()[0], HEADER_KEYS)
    is_a_setting = key not in (None, *STRICT_KEYS, "date", "event", "round")
    return is_a_setting and (len(text.split()) == 2 or "," in text)


def _lacks_only_a_score(entry: SheetEntry, text: str, needs_a_name: bool) -> bool:
    """Return whether a line with no score has the shape of a turn, or of a row of headings."""
    parts = parts_of(text)
    is_one_word = len(parts) == (2 if entry.name else 1) and not texts_of(parts, "number")
    if entry.name:
        is_a_turn = is_one_word or entry.event is not None
    else:
        is_a_turn = is_one_word and not needs_a_name
    return is_a_turn or (read_heading(text).is_known and len(parts) > 2)


def opens_play(event: Event, edition: Edition) -> bool:
    """Return whether an event is a legal first move. Without its square, its score must fit."""
    if event.kind != "play":
        return False
    board = Board.empty(edition)
    try:
        if event.square:
            return not attempt(board, event.square, event.text).faults
        word = parse_word(edition.alphabet, event.text).tiles
    except ScrabbleError:
        return False
    return any(move.score == event.score for move in places(board, word))


def _with_rows_of_points_turned(sheet: Sheet) -> Sheet:
    """Make turns of lines such as "Ona: 9, 5, 12", where each player has just one line."""
    rows = [row for row in sheet.rows if row.label is None]
    names = [entry.name for row in rows for entry in row.entries]
    has_a_line_each = MIN_PLAYERS <= len(set(names)) == len(names) == len(rows) <= MAX_PLAYERS
    if None in names or not has_a_line_each:
        return sheet
    columns = []
    for row, name in zip(rows, names, strict=True):
        figures = Names([name or ""]).marked(parts_of(row.cell.text))[1:]
        if len(figures) < 2 or len(texts_of(figures, "number")) < len(figures):
            return sheet
        columns.append([read_entry(row.cell, name, [figure], None) for figure in figures])
    if all(len(own) == 2 and own[0].points == own[1].points for own in columns):
        return sheet  # Each line is one turn with its running total.
    has_sums = all("=" in row.cell.text for row in rows)
    sums = [SheetRow(own[-1].cell, [own.pop()], "total") for own in columns if has_sums]
    rounds = ([entry for entry in own if entry] for own in itertools.zip_longest(*columns))
    turns = [SheetRow(entries[0].cell, entries) for entries in rounds]
    return sheet._replace(rows=turns + sums + [row for row in sheet.rows if row.label])
