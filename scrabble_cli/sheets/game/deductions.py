"""Finds the figures that adjust a score: penalties, bonuses, and the leftovers at the end."""

import itertools

from ...engine.events import LEFTOVERS, Event
from ..model import SheetEntry
from .totals import end_of_moves


def with_deductions(entries: list[SheetEntry], is_of_moves: bool, players: int) -> list[SheetEntry]:
    """Make adjustments of the figures that have a minus or a label, and mark those of leftovers."""
    end = end_of_moves(entries) if is_of_moves else len(entries)
    players = players or len({entry.player for entry in entries})
    closing = _marked_as_leftovers(entries[end:], players)
    adjusted: list[SheetEntry] = []
    for _place, own in itertools.groupby(entries[:end] + closing, key=lambda entry: entry.place):
        row = list(own)
        is_closing = is_of_moves and len(adjusted) >= end
        adjusted += [entry._replace(event=_event(entry, row, is_closing)) for entry in row]
    has_values = any(entry.event and entry.event.text == LEFTOVERS for entry in adjusted)
    has_tiles = any(e.event and e.event.kind == "leftover" and e.event.text for e in adjusted)
    return [_settled(entry, by_values=has_values and not has_tiles) for entry in adjusted]


def _marked_as_leftovers(closing: list[SheetEntry], players: int) -> list[SheetEntry]:
    """Label the figures with a minus after the last move, if they are a row or are everyone's.

    One typed figure on its own may be a penalty in a game that goes on.
    """
    negative = [entry for entry in closing if entry.label is None and (entry.points or 0) < 0]
    has_everyone = len({entry.player for entry in closing if entry.event}) >= players
    if not negative or (negative[0].cell.column is None and not has_everyone):
        return closing
    rows = {entry.place for entry in negative}
    return [
        entry._replace(label="leftover")
        if entry.label is None and (entry.place in rows or _is_for_going_out(entry, negative))
        else entry
        for entry in closing
    ]


def _is_for_going_out(entry: SheetEntry, others: list[SheetEntry]) -> bool:
    """Return whether a figure has a plus, or is what the others lose, or twice that."""
    lost = -sum(min(0, other.points or 0) for other in others)
    return f"+{entry.points}" in entry.cell.text or entry.points in (lost, 2 * lost)


def _event(entry: SheetEntry, row: list[SheetEntry], is_closing: bool) -> Event | None:
    """Return an entry's event, as an adjustment if it is one. A deduction need not have a minus."""
    event, points = entry.event, entry.points
    if event is None or points is None or not event.is_points_alone:
        return event
    if entry.label in ("leftover", "penalty") and not _is_for_going_out(entry, row):
        points = -abs(points)
    has_a_sign = points < 0 or (is_closing and f"+{points}" in entry.cell.text)
    if entry.label in ("leftover", "penalty", "bonus") or (has_a_sign and entry.label != "total"):
        reason = LEFTOVERS if entry.label == "leftover" and is_closing else ""
        return event._replace(kind="adjust", score=points, text=reason)
    return event


def _settled(entry: SheetEntry, by_values: bool) -> SheetEntry:
    """Make an entry agree with how the sheet gives leftovers: as points (`by_values`) or tiles.

    In a row of deductions, the dash or the 0 of a player who loses nothing is not a pass.
    """
    event = entry.event
    if event and event.kind == "adjust" and event.text == LEFTOVERS and by_values:
        return entry._replace(label="leftover")
    if event and event.kind == "adjust" and event.text == LEFTOVERS:
        return entry._replace(event=event._replace(text=""))
    if event and event.kind == "pass" and entry.label == "leftover" and not by_values:
        return entry._replace(event=Event("leftover"))
    is_nothing = event is not None and event.kind in ("pass", "adjust") and not event.score
    if is_nothing and entry.label not in (None, "total"):
        return entry._replace(event=None)
    return entry
