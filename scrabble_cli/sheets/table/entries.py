"""Reads one row of a table by its layout: its label, and each player's cells."""

from ..model import Cell, Cells, SheetEntry, filled
from ..parts import parts_of
from ..turns import read_entry
from ..vocabulary import Label, outcome_of, read_heading, row_label, stands_for_no_name
from .columns import TWO_SCORES, Column, content_of, figure_in
from .layouts import TURN_ROLES, Side, TableLayout


def label_of(row: Cells, layout: TableLayout) -> Label | None:
    """Return a row's label, such as `total`, or None if the row is a turn or a game."""
    names = [row[column.place].text for column in layout.with_role("player")]
    if sum(bool(name) and not row_label(name) for name in names) > 1:
        return None
    moves = {column.place for column in layout.with_role("word", "score")}
    first = row.index(filled(row)[0])
    for place, cell in enumerate(row):
        label = row_label(cell.text) if place not in moves else None
        if label and (place == first or label == "total"):
            return label
    numbering = {c.place for c in layout.shared.values() if c.content in ("number", "date")}
    is_text = content_of(row[first].text) == "text" and read_heading(row[first].text).role != "side"
    return "unknown" if first in numbering and is_text and not names else None


def entry_of(side: Side, row: Cells, layout: TableLayout, label: Label | None) -> SheetEntry:
    """Read one player's cells of a row. In a row of totals, either figure will do."""

    def cells(*roles: str) -> Cells:
        return filled([_cell(row, column) for column in side.with_role(*roles)])

    for cell in cells("player"):
        if stands_for_no_name(cell.text):
            return SheetEntry(cell, None, fault=cell.finding("sheet/cell"))
    written_name = side.name or " ".join(cell.text for cell in cells("player", "surname"))
    name = None if not written_name or (label and row_label(written_name)) else written_name
    own, totals = cells("square", "way", "word", "score"), cells("total")
    if label:
        own, totals = own + totals, []
    if not own:
        return SheetEntry(row[side.with_role("word", "score")[-1].place], name)
    shared = [row[column.place] for role, column in layout.shared.items() if role in TURN_ROLES]
    written = own if label else filled(shared) + own
    unsplit = [row[column.place] for column in side.with_role("score") if column.half is not None]
    for cell in written + totals:
        allowed = ("number", "nothing") if cell in totals else ("number", "nothing", "text", "turn")
        lacks_two_scores = cell in unsplit and content_of(cell.text) != "nothing"
        if content_of(cell.text) not in allowed or lacks_two_scores:
            return SheetEntry(cell, name, fault=cell.finding("sheet/cell"))
    entry = read_entry(own[-1], name, [p for cell in written for p in parts_of(cell.text)], label)
    if entry.event is None:
        is_telling = entry.fault and entry.fault.key == "log/words"
        return entry if is_telling else entry._replace(fault=entry.cell.finding("sheet/cell"))
    event = entry.event._replace(
        total=figure_in(totals[0].text) if totals else entry.event.total,
        rack="".join(cell.text for cell in cells("rack")).replace(" ", "") or None,
        notes=tuple(cell.text for cell in cells("note")),
    )
    return entry._replace(event=event)


def named_winner(row: Cells, layout: TableLayout, entries: list[SheetEntry]) -> Cell | None:
    """Return the cell that says who won, with the winner's name as its text."""
    if "winner" not in layout.shared:
        return None
    cell = row[layout.shared["winner"].place]
    if (outcome := outcome_of(cell.text)) and len(entries) == 2:
        return cell._replace(text=entries[0 if outcome == "won" else 1].name or "")
    return cell


def _cell(row: Cells, column: Column) -> Cell:
    """Return a column's cell, or the half of it that the column is, if it holds two scores."""
    cell = row[column.place]
    scores = TWO_SCORES.fullmatch(cell.text)
    if column.half is None or scores is None:
        return cell
    return cell._replace(text=scores[column.half + 1])
