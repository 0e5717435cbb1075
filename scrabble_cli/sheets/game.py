"""Makes the record of one game from a sheet's rows."""

from typing import NamedTuple

from ..engine.events import LEFTOVERS, TURNS, Event, Footing, Header, Record
from ..engine.findings import Finding, UnreadableError
from ..engine.rules import MAX_PLAYERS
from ..formats.dates import date_or_nothing
from ..formats.header import read_header
from ..formats.log import make_record, refuse_late_keys
from ..formats.players import check_players, name_key, seat_of, usable_name
from .model import Account, Cell, Entry, Points, Sheet, SheetRow
from .points import has_words
from .titles import KEYS_OF_A_SHEET
from .totals import (
    Sums,
    are_totals_of_moves,
    are_totals_of_points,
    could_be_a_total,
    one_each,
    style_of,
)
from .vocabulary import Label

_LARGE_TURN = 150


class SheetGame(NamedTuple):
    """A game read from a sheet, with how it was read and what had to be assumed."""

    record: Record
    account: Account
    assumptions: tuple[Finding, ...]


class _Item(NamedTuple):
    """An entry with its row, and the empty cells that come just before it."""

    entry: Entry
    row: SheetRow
    gaps: list[Entry]

    @property
    def label(self) -> Label | None:
        return self.row.label


def game_of(sheet: Sheet, points: Points, folder: str, edition: str | None) -> SheetGame:
    """Return a sheet's game. A cell that cannot be read is an error, since the totals need it."""
    header = read_header(sheet.lines.keys, folder, edition)
    players = check_players(sheet.players) if sheet.players else header.players
    date = next(filter(None, map(date_or_nothing, sheet.titles)), "")
    days = {row.occasion.date for row in sheet.rows} - {""}
    header = header._replace(
        players=players,
        open_seats=not players,
        title=header.title or " ".join(sheet.titles),
        date=header.date or date or (days.pop() if len(days) == 1 else ""),
    )
    game = _Game(sheet, points == "running")
    game.read()
    is_paper = all(event.square is None for event in game.events[:1])
    keys = sheet.lines.keys
    refuse_late_keys(
        {k: keys[k] for k in keys if not (is_paper and k in KEYS_OF_A_SHEET)}, game.events
    )
    header = header._replace(recorded_ending=header.recorded_ending or game.ends_with_deductions)
    record = make_record(header, game.events, sheet.lines)
    footings = tuple(_footing(record.header, *total) for total in game.totals)
    account = sheet.account._replace(points=points, totals=list(game.total_cells.values()))
    return SheetGame(record._replace(footings=footings), account, tuple(game.assumptions))


def _footing(header: Header, entry: Entry, figure: int, line: int) -> Footing:
    try:
        seat = seat_of(usable_name(entry.name), header) if entry.name else None
    except UnreadableError as error:
        raise error.located(line=entry.cell.row) from None
    return Footing(seat, figure, line)


def _items(sheet: Sheet) -> list[_Item]:
    """Return the entries that have something in them, in the order of play."""
    items, gaps = [], list[Entry]()
    opening = [[entry for entry in row.entries if entry.cell.text] for row in sheet.rows[:4]]
    is_staggered = all(len(written) < 2 for written in opening)
    for row in sheet.rows:
        if row.label == "summary":
            sheet.account.rows_left_out.append(row.cell)
            continue
        for entry in row.entries:
            if entry.event or entry.fault:
                items.append(_Item(entry, row, gaps))
                gaps = []
            elif row.label is None and not (is_staggered and len(row.entries) > 1):
                gaps.append(entry)
    return items


class _Game:
    """Goes through a sheet's entries, and makes each of them an event or a total."""

    def __init__(self, sheet: Sheet, is_running: bool) -> None:
        self.events: list[Event] = []
        self.totals: list[tuple[Entry, int, int]] = []
        """The totals that are still to be audited, each with the line that it follows."""
        self.total_cells: dict[int, Cell] = {}
        self.assumptions = [stray.finding("assumed/stray") for stray in sheet.strays]
        self._is_running, self._has_words = is_running, has_words(sheet)
        self._items, self._sums, self._last_line = _items(sheet), Sums(), 0
        names = {name_key(item.entry.name) for item in self._items if item.entry.name}
        self._players = len(sheet.players) or len(names)
        moves = {n: item.entry for n, item in enumerate(self._items) if _is_surely_a_move(item)}
        self._styles = set(map(style_of, moves.values()))
        self._end_of_moves = max(moves, default=-1) + 1
        self._declares_format = "format" in sheet.lines.keys
        closing = self._items[self._end_of_moves :] if self._has_words else []
        self.ends_with_deductions = _are_deductions(closing, self._players)

    def read(self) -> None:
        index = 0
        while index < len(self._items):
            totals = self._totals_at(index)
            for entry in totals:
                self._add_total(entry)
            if not totals:
                self._add_event(index)
            index += len(totals) or 1

    def _totals_at(self, index: int) -> list[Entry]:
        """Return the entries from here on that are totals, or none if this one is no total."""
        entry, label = self._items[index].entry, self._items[index].label
        if label == "total" and entry.event:
            return [entry]
        following = self._items[index : index + MAX_PLAYERS]
        row = self._items[index].row
        beside = (item for item in following if item.row is row or len(item.row.entries) == 1)
        run = one_each([item.entry for item in beside if item.label == label])
        if label not in (None, "unknown") or not run or run[0] is not entry:
            return []
        if self._has_words:
            is_a_move = self._declares_format and entry.name and entry.word and len(run) == 1
            is_last = index >= self._end_of_moves
            are_totals = not is_a_move and are_totals_of_moves(
                run, self._sums, self._styles, is_last
            )
            return run if are_totals else []
        if entry.word:
            return [entry]
        later = self._items[index + len(run) : index + len(run) + self._players]
        is_last = not later or any(map(_takes_points_off, later))
        if self._is_running or not are_totals_of_points(run, self._sums, self._players, is_last):
            return []
        if not is_last and label is None:
            self.assumptions.append(entry.cell.finding("assumed/subtotal"))
        return run

    def _add_total(self, entry: Entry) -> None:
        figure = entry.event.total if entry.event and entry.event.total else entry.points
        self.total_cells.setdefault(entry.cell.row, entry.cell)
        if figure is not None and not self._sums.is_exact(entry.name, figure):
            self.totals.append((entry, figure, max(self._last_line, entry.cell.row)))
        self._sums.note_total(entry.name)

    def _add_event(self, index: int) -> None:
        entry, row, gaps = self._items[index]
        event = self._event(index)
        if event is None:
            return
        if event.kind in ("adjust", "leftover", "resign") and not entry.name:
            raise UnreadableError(entry.cell.finding("log/needs-name"))
        if event.kind in TURNS:
            self.assumptions += [gap.cell.finding("assumed/empty") for gap in gaps]
        if event.is_points_alone and (event.score or 0) >= _LARGE_TURN:
            self.assumptions.append(entry.cell.finding("assumed/large", points=event.score))
        name = entry.name and (entry.name if entry.cell.column is None else usable_name(entry.name))
        event = event._replace(name=name, line=entry.cell.row)
        self._last_line = max(self._last_line, entry.cell.row)
        if entry.is_withdrawn:
            challenge = Event("challenge", line=event.line, won=True, total=event.total)
            self.events += [event._replace(total=None), challenge]
            return
        if event.won and self.events:
            self._sums.add(self.events[-1].name, -(self.events[-1].score or 0))
        elif row.label is None or event.score:
            self._sums.add(name, event.score or 0)
        self.events.append(event)

    def _event(self, index: int) -> Event | None:
        """Return what an entry did, or None for the dash or 0 of a player who went out."""
        entry, label = self._items[index].entry, self._items[index].label
        if entry.event is None:
            return _unscored_move(entry, self._items[index + 1 : index + 2])
        if label == "unknown":
            raise UnreadableError(entry.cell.finding("sheet/label"))
        event, is_closing = entry.event, self.ends_with_deductions and index >= self._end_of_moves
        is_deducting = is_closing and (label == "leftover" or self._is_among_deductions(index))
        if event.kind == "pass" and label == "leftover" and self._has_words and not is_closing:
            return Event("leftover")
        if not (entry.points or event.kind not in ("play", "pass")) and (label or is_deducting):
            return None
        if event.is_points_alone and (label or is_deducting or (event.score or 0) < 0):
            points = self._signed(index)
            return event._replace(
                kind="adjust", score=points, text=LEFTOVERS if is_deducting else ""
            )
        if self._is_running and entry.points is not None and (entry.word or entry.points):
            points = entry.points - self._sums.points[name_key(entry.name or "")]
            kind = "adjust" if points < 0 and not entry.word else event.kind
            event = event._replace(kind=kind, score=points, total=entry.points)
        return self._as_on_this_sheet(event, index)

    def _as_on_this_sheet(self, event: Event, index: int) -> Event:
        """Among moves, points alone are a pass or a bonus. Among points alone, a word is a fault."""
        cell = self._items[index].entry.cell
        if not self._has_words and event.kind == "play" and event.text:
            raise UnreadableError(cell.finding("sheet/cell"))
        if not (self._has_words and event.is_points_alone):
            return event
        if not event.score:
            return event._replace(kind="pass", score=None)
        if index >= self._end_of_moves and "+" in cell.text:
            return event._replace(kind="adjust")
        raise UnreadableError(cell.finding("log/no-word"))

    def _is_among_deductions(self, index: int) -> bool:
        has_begun = any(event.text == LEFTOVERS for event in self.events[-MAX_PLAYERS:])
        return has_begun or any((entry.points or 0) < 0 for entry in self._items[index].row.entries)

    def _signed(self, index: int) -> int:
        """Return a figure as an adjustment. A row of deductions need not write its minuses."""
        entry, label = self._items[index].entry, self._items[index].label
        points = entry.points or 0
        taken = -sum(min(0, other.points or 0) for other in self._items[index].row.entries)
        is_for_going_out = points in (taken, 2 * taken) or f"+{points}" in entry.cell.text
        return -abs(points) if label in ("leftover", "penalty") and not is_for_going_out else points


def _takes_points_off(item: _Item) -> bool:
    return item.label in ("leftover", "penalty") or (item.entry.points or 0) < 0


def _is_surely_a_move(item: _Item) -> bool:
    return bool(item.entry.word) and item.label is None and not could_be_a_total(item.entry)


def _are_deductions(closing: list[_Item], players: int) -> bool:
    """Return whether what follows the last move gives the leftovers' values, and not the tiles."""
    events = [item.entry.event for item in closing if item.entry.event]
    if any(event.kind == "leftover" and event.text for event in events):
        return False
    if any(event.text == LEFTOVERS for event in events):
        return True
    if any(item.label == "leftover" and item.entry.points for item in closing):
        return True
    negative = [item.entry for item in closing if not item.label and (item.entry.points or 0) < 0]
    names = {name_key(item.entry.name or "") for item in closing if item.entry.points is not None}
    return bool(negative) and (negative[0].cell.column is not None or len(names) >= players)


def _unscored_move(entry: Entry, following: list[_Item]) -> Event:
    """Return a word that needs no score because the next line takes it off. Raise other faults."""
    fault = entry.fault or entry.cell.finding("sheet/cell")
    comes_off = any(item.entry.event and item.entry.event.won for item in following)
    if fault.key == "log/no-score" and comes_off:
        return Event("play", text=fault.facts["word"], score=0)
    raise UnreadableError(fault)
