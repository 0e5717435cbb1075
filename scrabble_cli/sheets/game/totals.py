"""Tells the totals on a game's sheet from its turns. Totals are audited, and never played."""

from collections import Counter
from typing import NamedTuple

from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...formats.log.line import in_capitals
from ..model import Sheet, SheetEntry
from ..vocabulary import row_label

_NEAR, _TURNS_FOR_NEAR = 0.2, 4
"""After this many turns, a last figure within this share of the sum is a total, even if wrong."""


class Total(NamedTuple):
    """A written total, with the last line that it covers and whether the figures add up to it."""

    entry: SheetEntry
    figure: int
    line: int
    adds_up: bool

    @property
    def is_labelled(self) -> bool:
        return bool(self.entry.label or self.entry.word)


class _Sums:
    """The players' sums so far, by the sheet's own figures. The key "" stands for all players."""

    def __init__(self) -> None:
        self.points, self.turns, self.at_last_total = Counter[str](), Counter[str](), Counter[str]()
        self._last: SheetEntry | None = None

    def add(self, entry: SheetEntry) -> None:
        """Count an entry's points, or take back the last move's if it is challenged off."""
        if entry.event and entry.event.won and self._last:
            self.points.subtract(dict.fromkeys({"", self._last.player}, self._last.points or 0))
        elif entry.event and not entry.is_withdrawn:
            self.points.update(dict.fromkeys({"", entry.player}, entry.event.score or 0))
            self.turns.update({"", entry.player})
            self._last = entry

    def is_sum(self, entry: SheetEntry) -> bool:
        return self.turns[entry.player] > 0 and _figure(entry) == self.points[entry.player]

    def is_page_sum(self, entry: SheetEntry) -> bool:
        """Return whether a figure is the sum of the turns since the player's last total."""
        earlier = self.at_last_total[entry.player]
        return earlier > 0 and _figure(entry) == self.points[entry.player] - earlier

    def is_near(self, entry: SheetEntry) -> bool:
        """Return whether a figure is the player's sum, or after enough turns, is close to it."""
        points = self.points[entry.player]
        is_close = abs(_figure(entry) - points) <= _NEAR * points
        return self.is_sum(entry) or (is_close and self.turns[entry.player] >= _TURNS_FOR_NEAR)


def _figure(entry: SheetEntry) -> int:
    return (entry.event.total or entry.event.score or 0) if entry.event else 0


def split_off_totals(
    entries: list[SheetEntry], sheet: Sheet, is_of_moves: bool, is_running: bool
) -> tuple[list[SheetEntry], list[Total]]:
    """Return the entries that are not totals, and then the totals."""
    players = max(MIN_PLAYERS, len(sheet.players) or len({e.player for e in entries} - {""}))
    end, is_a_log = end_of_moves(entries), "format" in sheet.lines.keys
    styles = {_style(entry) for entry in entries[:end] if entry.word}
    sums, others, totals = _Sums(), list[SheetEntry](), list[Total]()
    index = line = 0
    while index < len(entries):
        entry, run = entries[index], _one_for_each_player(entries[index : index + MAX_PLAYERS])
        after = entries[index + len(run) : index + len(run) + 2 * players]
        if entry.label == "total" or (run and entry.word and not is_of_moves):
            run = [entry]
        elif is_of_moves:
            is_a_logs_move = is_a_log and entry.name and entry.word and len(run) < 2
            if is_a_logs_move or not _close_moves(run, sums, styles, index >= end):
                run = []
        elif is_running or len(run) < players or not _close_points(run, sums, after):
            run = []
        line = max([line, entry.cell.row, *(total.cell.row for total in run)])
        for total in (total for total in run if total.points is not None):
            adds_up = sums.is_sum(total) or sums.is_page_sum(total)
            totals.append(Total(total, _figure(total), line, adds_up))
            sums.at_last_total[total.player] = sums.points[total.player]
        if not run:
            sums.add(entry)
            others.append(entry)
        index += len(run) or 1
    return others, totals


def end_of_moves(entries: list[SheetEntry]) -> int:
    """Return the index after the last entry that can only be a move."""
    moves = (n for n, e in enumerate(entries) if e.word and not (e.label or _could_be_a_total(e)))
    return max(moves, default=-1) + 1


def _could_be_a_total(entry: SheetEntry) -> bool:
    """Return whether an entry is a figure alone, or a figure with a word such as VISO."""
    if entry.event is None or entry.points is None or entry.event.square:
        return False
    return row_label(entry.word) == "total" if entry.word else entry.event.total is None


def _one_for_each_player(entries: list[SheetEntry]) -> list[SheetEntry]:
    """Return the first entries while they could be totals: in one row, or a typed line each."""
    first, run = entries[0], dict[str, SheetEntry]()
    for entry in entries:
        is_in_another_row = entry.place != first.place and entry.cell.column != first.cell.column
        is_unlabelled_total = entry.label != "total" and _could_be_a_total(entry)
        if is_in_another_row or entry.player in run or not is_unlabelled_total:
            break
        run[entry.player] = entry
    return list(run.values())


def _close_points(run: list[SheetEntry], sums: _Sums, after: list[SheetEntry]) -> bool:
    """Return whether a figure for each player, among points alone, is their total."""
    if not any(entry.points for entry in run):
        return False
    turns_summed = max((sums.turns[entry.player] for entry in run if sums.is_sum(entry)), default=0)
    if all(map(sums.is_page_sum, run)):
        return sums.turns[run[0].player] >= 2 * _TURNS_FOR_NEAR
    if all(map(sums.is_sum, run)):
        return turns_summed > 1
    if turns_summed >= _TURNS_FOR_NEAR and all(map(sums.is_near, run)):
        return True
    following = [entry.event.kind for entry in after if entry.event]
    is_last = not following or "adjust" in following[: len(run)]
    return is_last and (all(map(sums.is_near, run)) or turns_summed >= _TURNS_FOR_NEAR)


def _close_moves(
    run: list[SheetEntry], sums: _Sums, styles: set[tuple[bool, bool]], is_last: bool
) -> bool:
    """Return whether figures among moves are totals. VISO and SUMA are also words."""
    if not run:
        return False
    first = run[0]
    if not first.word:
        return bool(first.points) and (sums.is_near(first) or (is_last and len(run) > 1))
    if " " in first.word or f"{first.word}:" in first.cell.text:
        return True
    stands_out = is_last and bool(styles) and _style(first) not in styles
    if any(entry.points for entry in run[1:]):
        return stands_out or any(map(sums.is_near, run))
    return stands_out or (is_last and not first.name and sums.is_sum(first) and sums.turns[""] > 1)


def _style(entry: SheetEntry) -> tuple[bool, bool]:
    """Return how a move is written: whether it has a name, and whether it is in capitals."""
    return entry.name is not None, in_capitals(entry.word)
