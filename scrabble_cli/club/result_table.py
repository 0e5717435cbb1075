"""A table with a row for each game, as an online form or a person writes it."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.findings import Finding, finding
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..files.cells import Row
from ..formats.dates import date_or_nothing, dates_in_a_column
from ..formats.headings import split_heading
from .columns import Pairing, as_score, find_pairing, is_a_game, is_name, looks_like_a_date, says
from .names import is_bye, player_key
from .results import Note, Occasion, Result, sides_of

_DATE = "date data diena day timestamp submitted entered"
_EVENT, _ROUND = "event tournament renginys turnyras varzybos", "round rd turas ratas"
_TITLE_ROWS = 10
_TWO_IN_ONE = (r"(\d{2,3}|0) ?[-–:] ?(\d{2,3}|0)", r"(\D+?):? \(?(\d{2,3})\)?")
"""Cells such as “400–335” and “Ona 400”."""


class ResultTable(NamedTuple):
    results: list[Result]
    notes: list[Note]
    is_certain: bool
    """It cannot be the score sheet of one game."""


def read_results(file: str, rows: list[Row]) -> ResultTable | None:
    """None if these rows are no such table."""
    rows = _with_whole_names([row for row in rows if any(row.cells)])
    for restated in (list, _by_player, _with_cells_split):
        table = restated(rows)
        games = [row for row in table if is_a_game(row)]
        above = table[: table.index(games[0])] if games else []
        headings = max(above[::-1], key=lambda row: sum(map(is_name, row.cells)), default=None)
        if headings and sum(map(bool, headings.cells)) < 3:
            headings = None
        if games and (pairing := find_pairing(headings.cells if headings else [], games)):
            return _Reader(file, table, headings, games, pairing).table()
    return None


def _with_whole_names(rows: list[Row]) -> list[Row]:
    """A column headed as surnames is joined to the first names before it."""
    surnames = {
        column
        for row in rows[:_TITLE_ROWS]
        for column, (before, cell) in enumerate(itertools.pairwise(row.cells), 1)
        if says(cell, "last surname pavarde") and says(before, "first vardas name")
    }
    if not surnames:
        return rows
    joined = []
    for row in rows:
        cells = list(row.cells)
        for column in surnames & set(range(len(cells))):
            cells[column - 1 : column + 1] = "", " ".join(cells[column - 1 : column + 1]).strip()
        joined.append(Row(row.line, cells))
    return joined


def _with_cells_split(rows: list[Row]) -> list[Row]:
    def halves(cell: str) -> tuple[str, ...]:
        found = (re.fullmatch(pattern, cell) for pattern in _TWO_IN_ONE)
        return next((match.groups() for match in found if match), (cell, ""))

    return [Row(line, [half for cell in cells for half in halves(cell)]) for line, cells in rows]


def _by_player(rows: list[Row]) -> list[Row]:
    """A column of dates and one of scores under each name, restated with the names in each row."""
    dated = [row for row in rows if any(map(looks_like_a_date, row.cells))]
    scored = [row for row in dated if sum(as_score(cell) is not None for cell in row.cells) >= 2]
    if not scored or not (index := rows.index(scored[0])):
        return []
    names = {
        column: cell
        for column, cell in enumerate(rows[index - 1].cells)
        if is_name(cell) and not split_heading(cell)[0] and not says(cell, f"{_DATE} {_ROUND}")
        if any(as_score(_cell(row, column)) is not None for row in scored)
    }
    restated = []
    for row in scored:
        played = [(name, _cell(row, n)) for n, name in names.items() if as_score(_cell(row, n))]
        date = next(filter(looks_like_a_date, row.cells))
        restated.append(Row(row.line, [date, *(cell for pair in played for cell in pair)]))
    return restated


def _cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


class _Reader:
    def __init__(
        self, file: str, rows: list[Row], headings: Row | None, games: list[Row], pairing: Pairing
    ) -> None:
        self.file, self.rows, self.pairing, self.headings = file, rows, pairing, headings
        self.event, self.round = self._headed(_EVENT), self._headed(_ROUND)
        dated = [n for n, cell in enumerate(games[0].cells) if looks_like_a_date(cell)]
        self.date = self._headed("date data diena", *dated[:1], self._headed(_DATE))
        self.dates = dates_in_a_column(_cell(row, self.date) for row in games)

    def _headed(self, words: str, *otherwise: int | None) -> int | None:
        taken = {column for pair in self.pairing.pairs for column in pair}
        cells = enumerate(self.headings.cells if self.headings else [])
        found = [n for n, heading in cells if says(heading, words) and n not in taken]
        return next(iter([*found, *otherwise]), None)

    def table(self) -> ResultTable:
        results, notes, seen = [], [], dict[object, int]()
        for row, occasion in self._game_rows():
            scores = self._scores(row)
            if isinstance(scores, Finding):
                notes.append(Note(self.file, scores.at(row.line)))
            elif sides := sides_of(scores):
                results.append(Result(self.file, row.line, occasion, sides))
                key = occasion.round, frozenset((player_key(s.name), s.score) for s in sides)
                if occasion.round and seen.setdefault(key, row.line) != row.line:
                    repeated = finding("repeated/row", first=seen[key])
                    notes.append(Note(self.file, repeated.at(row.line)))
        return ResultTable(results, notes, self.pairing.is_certain)

    def _game_rows(self) -> Iterator[tuple[Row, Occasion]]:
        """A row with one cell is a title, or a date or a round, and holds for the rows below it."""
        above = Occasion()
        titles = [cell for cell in self.headings.cells if cell] if self.headings else []
        for row in self.rows:
            filled = [cell for cell in row.cells if cell]
            named = sum(is_name(_cell(row, name)) for name, _score in self.pairing.pairs)
            scored = any(as_score(_cell(row, n)) is not None for _name, n in self.pairing.pairs)
            is_above = self.headings is not None and row.line <= self.headings.line
            if is_above or filled == titles or not named or (named == 1 and not scored):
                above = above if len(filled) > 2 else _titled(above, " ".join(filled))
            elif scored or not any(says(cell, "score taskai") for cell in filled):
                date = _cell(row, self.date)
                dates = self.dates.get(date, ()) if date else above.dates
                event, round_ = _cell(row, self.event), _cell(row, self.round)
                yield row, Occasion(dates, event or above.event, round_ or above.round)

    def _scores(self, row: Row) -> list[tuple[str, int]] | Finding:
        cells = [(_cell(row, name), _cell(row, score)) for name, score in self.pairing.pairs]
        cells = [(name, text) for name, text in cells if name.strip("-") or text.strip("-0")]
        has_bye = any(is_bye(name) for name, _text in cells)
        scores = []
        for name, text in cells:
            score = 0 if has_bye and not text.strip("-") else as_score(text)
            if not is_name(name):
                return finding("unreadable/no-name", text=text)
            if score is None:
                key = "unreadable/score" if text.strip("-") else "unfinished/row"
                return finding(key, player=name, text=text)
            scores.append((name, score))
        if not MIN_PLAYERS <= len(scores) <= MAX_PLAYERS:
            return finding("unreadable/alone", player=scores[0][0])
        if not has_bye and not any(score for _name, score in scores):
            return finding("unfinished/row", player=scores[0][0])
        return scores


def _titled(occasion: Occasion, title: str) -> Occasion:
    if says(title, _ROUND) and (round_ := re.fullmatch(r"\D{0,8}(\d{1,3})\D{0,8}", title)):
        return occasion._replace(round=round_[1])
    if date := date_or_nothing(title):
        occasion = occasion._replace(dates=(date,))
    is_event = not occasion.event and re.search(r"[^\W\d]{3}", title)
    return occasion._replace(event=title) if is_event else occasion
