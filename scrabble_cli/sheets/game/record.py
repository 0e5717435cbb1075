"""Makes a game's record from a sheet, in steps that each settle one kind of figure."""

from collections import Counter
from typing import NamedTuple

from ...engine.events import LEFTOVERS, TURNS, Event, Header, Record, WrittenTotal
from ...engine.findings import Finding, UnreadableError
from ...formats.dates import date_or_nothing
from ...formats.log.header import read_header
from ...formats.log.players import check_players, seat_of, usable_name
from ...formats.log.reader import make_record, refuse_late_keys
from ..model import Account, Cell, Points, Sheet, SheetEntry
from ..points import has_words
from ..titles import KEYS_OF_A_SHEET
from .deductions import with_deductions
from .totals import Total, split_off_totals

_LARGE_TURN = 150


class SheetGame(NamedTuple):
    """A game read from a sheet, with how it was read and what had to be assumed."""

    record: Record
    account: Account
    assumptions: tuple[Finding, ...]


def game_of(sheet: Sheet, points: Points, folder: str, edition: str | None) -> SheetGame:
    """Return a sheet's game. A cell that cannot be read is an error, since the totals need it."""
    header, is_of_moves = _header(sheet, folder, edition), has_words(sheet)
    entries = with_deductions(_readable_entries(sheet), is_of_moves, len(header.players))
    if points == "running":
        entries = _as_differences(entries)
    entries, totals = split_off_totals(entries, sheet, is_of_moves, points == "running")
    events = [event for entry in entries for event in _events(entry, is_of_moves)]
    on_paper = KEYS_OF_A_SHEET if events and not events[0].square else ()
    keys = {key: value for key, value in sheet.lines.keys.items() if key not in on_paper}
    refuse_late_keys(keys, events)
    deductions = [entry.event for entry in entries if entry.label == "leftover" and entry.event]
    if any(event.text == LEFTOVERS for event in deductions):
        header = header._replace(recorded_ending=True)
    record = make_record(header, events, sheet.lines)
    written_totals = [_footing(total, record.header) for total in totals if not total.adds_up]
    account = _account(sheet, points, totals)
    assumptions = _assumptions(sheet, entries, totals)
    return SheetGame(
        record._replace(written_totals=tuple(written_totals)), account, tuple(assumptions)
    )


def _account(sheet: Sheet, points: Points, totals: list[Total]) -> Account:
    """Add the rows of totals, each by its first cell, and the rows of averages and the like."""
    first_cells: dict[int, Cell] = {}
    for total in totals:
        first_cells.setdefault(total.entry.place, total.entry.cell)
    summaries = [row.cell for row in sheet.rows if row.label == "summary"]
    left_out = sheet.account.rows_left_out + summaries
    return sheet.account._replace(
        points=points, totals=list(first_cells.values()), rows_left_out=left_out
    )


def _header(sheet: Sheet, folder: str, edition: str | None) -> Header:
    """Return the header that the sheet's keys give, with what its titles and headings add."""
    header = read_header(sheet.lines.keys, folder, edition)
    players = check_players(sheet.players) if sheet.players else header.players
    days = {row.occasion.date for row in sheet.rows} - {""}
    written = [*sheet.titles, *(cell.text for cell in sheet.account.rows_left_out)]
    dates = [header.date, *map(date_or_nothing, written), days.pop() if len(days) == 1 else ""]
    return header._replace(
        players=players,
        open_seats=not players,
        title=header.title or " ".join(sheet.titles),
        date=next(filter(None, dates), ""),
    )


def _readable_entries(sheet: Sheet) -> list[SheetEntry]:
    """Return the entries in the order of play, and raise the fault of the first that has one.

    A word needs no score if the next line takes it off.
    """
    entries = [
        entry._replace(label=row.label, place=place)
        for place, row in enumerate(sheet.rows)
        for entry in row.entries
        if row.label != "summary"
    ]
    for index, entry in enumerate(entries):
        comes_off = any(other.event and other.event.won for other in entries[index + 1 : index + 2])
        if entry.fault and entry.fault.key == "log/no-score" and comes_off:
            move = Event("play", text=entry.fault.facts["word"], score=0)
            entries[index] = entry._replace(event=move)
        elif entry.fault:
            raise UnreadableError(entry.fault)
    return entries


def _as_differences(entries: list[SheetEntry]) -> list[SheetEntry]:
    """Replace each running total with the points of its turn. A fall is an adjustment."""
    reached, differences = Counter[str](), []
    for entry in entries:
        event = entry.event
        is_a_turn = entry.label is None and (entry.points or entry.word)
        if event and is_a_turn and event.score is not None:
            points = event.score - reached[entry.player]
            kind = "adjust" if points < 0 and not entry.word else event.kind
            event = event._replace(kind=kind, score=points, total=event.score)
        if event and entry.label != "total":
            reached[entry.player] += event.score or 0
        differences.append(entry._replace(event=event))
    return differences


def _events(entry: SheetEntry, is_of_moves: bool) -> list[Event]:
    """Return an entry's event under its player's name, and the challenge that took it off."""
    event, cell = entry.event, entry.cell
    if event is None:
        return []
    if entry.label == "unknown":
        raise UnreadableError(cell.finding("sheet/label"))
    if event.kind in ("adjust", "leftover", "resign") and not entry.name:
        raise UnreadableError(cell.finding("log/needs-name"))
    if entry.word and not is_of_moves:
        raise UnreadableError(cell.finding("sheet/cell"))
    if event.is_points_alone and is_of_moves and event.score:
        raise UnreadableError(cell.finding("log/no-word"))
    if event.is_points_alone and is_of_moves:
        event = event._replace(kind="pass", score=None)
    name = usable_name(entry.name) if entry.name and cell.column is not None else entry.name
    event = event._replace(name=name, line=cell.row)
    if not entry.is_withdrawn:
        return [event]
    return [
        event._replace(total=None),
        Event("challenge", line=cell.row, won=True, total=event.total),
    ]


def _footing(total: Total, header: Header) -> WrittenTotal:
    """Return a total as the audit needs it, with its player's name turned into a seat."""
    name = total.entry.name
    try:
        return WrittenTotal(
            seat_of(usable_name(name), header) if name else None, total.figure, total.line
        )
    except UnreadableError as error:
        raise error.located(line=total.entry.cell.row) from None


def _assumptions(sheet: Sheet, entries: list[SheetEntry], totals: list[Total]) -> list[Finding]:
    """Name the empty cells among the turns, and the figures whose meaning was worked out."""
    turns = [n for n, entry in enumerate(entries) if entry.event and entry.event.kind in TURNS]
    among_turns = [entry for entry in entries[: max(turns, default=0)] if entry.label is None]
    first_rows = [[entry.event for entry in row.entries] for row in sheet.rows[:4]]
    has_one_turn_a_row = all(len(row) > 1 == sum(map(bool, row)) for row in first_rows)
    empty = [] if has_one_turn_a_row else [entry for entry in among_turns if not entry.event]
    last_place = among_turns[-1].place if among_turns else 0
    unlabelled = [total.entry for total in totals if not total.is_labelled]
    subtotals = {entry.place: entry for entry in unlabelled if entry.place < last_place}
    large = [entry for entry in entries if not entry.word and (entry.points or 0) >= _LARGE_TURN]
    return [
        *(stray.finding("assumed/stray") for stray in sheet.strays),
        *(entry.cell.finding("assumed/empty") for entry in empty),
        *(entry.cell.finding("assumed/subtotal") for entry in subtotals.values()),
        *(entry.cell.finding("assumed/large", points=entry.points) for entry in large),
    ]
