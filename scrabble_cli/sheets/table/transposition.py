"""Transposes a table that has a row of points for each player, so that it reads like any other."""

import re
from collections import Counter

from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..model import Cells, as_one_cell, filled
from ..titles import is_numbered, key_in
from ..vocabulary import read_heading
from .columns import ROWS_OF_TITLES, content_of, has_figures, is_labelled

_SHORT_NUMBERING = re.compile(r"(#|[TĖEMW]k?) ?[0-9]{1,2}|[0-9]{1,2}(\.|st|nd|rd|th)")


def with_players_in_columns(rows: list[Cells]) -> list[Cells]:
    """Return the table transposed if its rows are players, and otherwise as it is."""
    start = next((n for n, row in enumerate(rows[:ROWS_OF_TITLES]) if _is_a_players_row(row)), None)
    if start is None or any(_holds_a_game(row) for row in rows[:start]):
        return rows
    players = [row for row in rows[start:] if has_figures(row) and not is_labelled(row)]
    above = rows[start - 1] if start else []
    has_headings = len(filled(above)) > 1 and not key_in(above)
    if not _are_players_rows(players, above if has_headings else None):
        return rows
    headings = above if has_headings else [cell._replace(text="") for cell in rows[start]]
    turned = [list(cells) for cells in zip(headings, *players, strict=True) if filled(list(cells))]
    remarks = [row for row in rows[start:] if not has_figures(row) or is_labelled(row)]
    titles = [row for row in rows[:start] + remarks if row is not headings]
    return [[as_one_cell(row)] for row in titles] + turned


def _is_a_players_row(row: Cells) -> bool:
    first, *rest = filled(row)
    heading = read_heading(first.text)
    is_a_name = heading.role is None and content_of(first.text) == "text"
    is_a_side = heading.role in ("player", "team", "side") and bool(heading.side or heading.name)
    figures = sum(content_of(cell.text) in ("number", "spoilt") for cell in rest)
    return (is_a_name or is_a_side) and not first.text.isdigit() and figures > 1


def _holds_a_game(row: Cells) -> bool:
    """Return whether a row has figures of its own, which a row of headings has not."""
    figures = [cell for cell in row if content_of(cell.text) == "number"]
    return len(figures) > 1 and not _number_the_turns(row) and not key_in(row)


def _are_players_rows(rows: list[Cells], headings: Cells | None) -> bool:
    """Return whether each row has one name of its own, under numbered turns or no headings."""
    names = {filled(row)[0].text.casefold() for row in rows}
    if not MIN_PLAYERS <= len(names) == len(rows):
        return False
    if headings:
        return _number_the_turns(headings)
    texts = Counter(cell.column for row in rows for cell in row if content_of(cell.text) == "text")
    has_more_names = sum(count > 1 for count in texts.values()) > 1
    is_one_turn = all(
        len({cell.text for cell in filled(row)}) == len(filled(row)) - 1 == 2 for row in rows
    )
    return len(rows) <= MAX_PLAYERS and not has_more_names and not is_one_turn


def _number_the_turns(headings: Cells) -> bool:
    """Return whether headings count turns or games: 1, 2, 3, or dates, "Round 1" or "T1"."""
    texts = [cell.text for cell in headings]
    numbers = [int(text) for text in texts if re.fullmatch("[0-9]{1,3}", text)]
    if numbers:
        return len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    numbered = [text for text in texts if is_numbered(text, "round", "game", "number", "word")]
    numbered += [text for text in texts if _SHORT_NUMBERING.fullmatch(text)]
    dates = [text for text in texts if content_of(text) == "date"]
    return len(numbered + dates) > 1
