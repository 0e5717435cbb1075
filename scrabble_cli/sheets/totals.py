"""Tells the totals on a game's sheet from its turns, where no label on the row does."""

from collections import Counter
from typing import NamedTuple

from ..formats.line import in_capitals
from ..formats.players import name_key
from .model import Entry
from .vocabulary import row_label

_NEAR, _TURNS_FOR_NEAR = 0.2, 4
"""After so many turns, a last figure within this share of the sum is a total, though a wrong one."""


class Style(NamedTuple):
    """How a move is written. A line that is written unlike every move is probably none."""

    is_named: bool
    is_in_capitals: bool


class Sums:
    """What the players have so far by the sheet's own figures. The name "" stands for them all."""

    def __init__(self) -> None:
        self.points: Counter[str] = Counter()
        self.turns: Counter[str] = Counter()
        self._at_last_total: Counter[str] = Counter()

    def add(self, name: str | None, points: int) -> None:
        for key in {"", name_key(name or "")}:
            self.points[key] += points
            self.turns[key] += 1

    def is_exact(self, name: str | None, figure: int) -> bool:
        """Return whether a figure is the player's sum, in all or since their last total."""
        key = name_key(name or "")
        sums = self.points[key], self.points[key] - self._at_last_total[key]
        return self.turns[key] > 0 and figure in sums

    def is_near(self, name: str | None, figure: int) -> bool:
        key = name_key(name or "")
        is_close = abs(figure - self.points[key]) <= _NEAR * self.points[key]
        return is_close and self.turns[key] >= _TURNS_FOR_NEAR

    def note_total(self, name: str | None) -> None:
        self._at_last_total[name_key(name or "")] = self.points[name_key(name or "")]


def could_be_a_total(entry: Entry) -> bool:
    """Return whether an entry is a figure alone, or a figure with a word such as VISO."""
    if entry.event is None or entry.points is None or entry.event.square:
        return False
    return entry.points >= 0 and (not entry.word or row_label(entry.word) == "total")


def one_each(entries: list[Entry]) -> list[Entry]:
    """Return the first entries, for as long as they could be totals and no player comes again."""
    run: dict[str, Entry] = {}
    for entry in entries:
        if not could_be_a_total(entry) or name_key(entry.name or "") in run:
            break
        run[name_key(entry.name or "")] = entry
    return list(run.values())


def are_totals_of_points(run: list[Entry], sums: Sums, players: int, is_last: bool) -> bool:
    """Return whether figures on a sheet of points alone, one for each player, are their totals."""
    if len(run) < max(2, players) or not any(entry.points for entry in run):
        return False
    exact = [e for e in run if e.points == sums.points[name_key(e.name or "")]]
    most_turns = max((sums.turns[name_key(entry.name or "")] for entry in exact), default=0)
    if all(sums.is_exact(e.name, e.points or 0) for e in run):
        return most_turns >= 2 or (not exact and sums.turns[""] >= _TURNS_FOR_NEAR * players)
    are_near = all(e in exact or sums.is_near(e.name, e.points or 0) for e in run)
    return is_last and (are_near or most_turns >= _TURNS_FOR_NEAR)


def are_totals_of_moves(run: list[Entry], sums: Sums, styles: set[Style], is_last: bool) -> bool:
    """Return whether figures on a sheet of moves are totals. VISO and SUMA are also words."""
    first = run[0]
    fits = [
        sums.is_exact(e.name, e.points or 0) or sums.is_near(e.name, e.points or 0) for e in run
    ]
    if not first.word:
        return bool(first.points) and (fits[0] or (is_last and len(run) > 1))
    if " " in first.word or ":" in first.cell.text.partition(first.word)[2]:
        return True
    is_unlike_moves = bool(styles) and style_of(first) not in styles
    if len(run) > 1 and any(entry.points for entry in run[1:]):
        return any(fits) or (is_last and is_unlike_moves)
    is_grand_total = first.name is None and fits[0] and sums.turns[""] > 1
    return is_last and (is_unlike_moves or is_grand_total)


def style_of(entry: Entry) -> Style:
    return Style(entry.name is not None, in_capitals(entry.word))
