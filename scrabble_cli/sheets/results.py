"""Makes the results of many games from a sheet's rows, and names each row that is no result."""

import statistics
from collections import Counter, defaultdict

from ..club.checks import MOST_POINTS
from ..club.names import is_bye, player_key
from ..club.results import FileNote, FileResults, Result, result_of_scores
from ..engine.findings import Finding, UnreadableError
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from .model import Account, Sheet, SheetEntry, SheetRow

Scores = list[tuple[str, int]]


def results_of(sheet: Sheet, file: str) -> tuple[FileResults, Account]:
    """Return the games of a table of results, and how it was read."""
    account = sheet.account._replace(points="game")
    notes = [stray.finding("unreadable/stray") for stray in sheet.strays]
    games: list[tuple[SheetRow, Scores]] = []
    sums, since_a_total = Counter[int](), Counter[int]()
    for row in _one_for_each_game(sheet.rows):
        figures = {seat: e.points for seat, e in enumerate(row.entries) if e.points is not None}
        adds_up = bool(figures) and all(sums[seat] == figure for seat, figure in figures.items())
        is_a_subtotal = bool(row.label and figures) and figures.items() <= since_a_total.items()
        is_whole = len(games) > 1 and len(figures) == len(row.entries)
        if is_a_subtotal or (adds_up and (row.label or is_whole)):
            account.totals.append(row.cell)
            since_a_total.clear()
            continue
        scores = row.cell.finding("unreadable/label") if row.label else _scores(row, sheet)
        if not row.label:
            sums.update(figures)
            since_a_total.update(figures)
        if isinstance(scores, Finding) or not scores:
            account.rows_left_out.append(row.cell)
            notes += [scores] if isinstance(scores, Finding) and row.label != "summary" else []
        else:
            games.append((row, scores))
    figures_read = [score for _row, scores in games for _name, score in scores]
    are_ratings = len(games) > 1 and statistics.median(figures_read) >= MOST_POINTS
    if are_ratings or not (games or any(note.facts.get("player") for note in notes)):
        raise UnreadableError("no-games/table")
    results = []
    for row, scores in _each_listed_once(games):
        if result := result_of_scores(file, row.cell.row, row.occasion, scores):
            results.append(result._replace(sheet=row.cell.sheet))
            notes += _wrong_winner(row, result)
    notes.sort(key=lambda note: note.line or 0)
    return FileResults(results, [FileNote(file, note) for note in notes]), account


def _one_for_each_game(rows: list[SheetRow]) -> list[SheetRow]:
    """Join the rows of a table that gives each player of a game a row of their own."""
    if any(len(row.entries) > 1 for row in rows):
        return rows
    games: dict[object, list[SheetRow]] = defaultdict(list)
    is_numbered_by_row = len({row.grouping.number for row in rows}) == len(rows)
    for row in rows:
        grouping = row.grouping._replace(number="") if is_numbered_by_row else row.grouping
        games[row.cell if row.label else (row.occasion, grouping)].append(row)
    if not any(MIN_PLAYERS <= len(own) <= MAX_PLAYERS for own in games.values()):
        raise UnreadableError("no-games/table")
    return [own[0]._replace(entries=[row.entries[0] for row in own]) for own in games.values()]


def _scores(row: SheetRow, sheet: Sheet) -> Scores | Finding:
    """Return a row's names and scores, or why it has none. A row that is empty has no scores."""
    entries = [entry for entry in row.entries if _took_part(entry, row, sheet)]
    has_bye = any(is_bye(entry.name or "") for entry in entries)
    scores = []
    for entry in entries:
        if not entry.name:
            return entry.cell.finding("unreadable/no-name")
        if _is_blank(entry) and not has_bye:
            return entry.cell.finding("unfinished/row", player=entry.name)
        is_a_score = entry.event and entry.event.is_points_alone and entry.event.total is None
        if not (is_a_score or _is_blank(entry)):
            return entry.cell.finding("unreadable/score", player=entry.name)
        scores.append((entry.name, entry.points or 0))
    people = [player_key(name) for name, _score in scores if not is_bye(name)]
    if len(scores) == 1:
        return row.cell.finding("unreadable/alone", player=scores[0][0])
    if len(scores) > MAX_PLAYERS:
        return row.cell.finding("unreadable/crowd", count=len(scores))
    if len(set(people)) < len(people):
        return row.cell.finding("unreadable/same-name")
    if scores and not has_bye and not any(score for _name, score in scores):
        return row.cell.finding("unfinished/row", player=scores[0][0])
    return scores


def _is_blank(entry: SheetEntry) -> bool:
    return not entry.cell.text.strip("-–—")


def _took_part(entry: SheetEntry, row: SheetRow, sheet: Sheet) -> bool:
    """Return whether an entry's player took part in this row's game.

    In a table with a column for each player, those who did not play have 0 or an empty cell.
    """
    if not sheet.players:
        return bool(entry.name) or not (_is_blank(entry) or entry.points == 0)
    others_played = sum(bool(other.points) for other in row.entries) >= MIN_PLAYERS
    return not (_is_blank(entry) or (entry.points == 0 and others_played))


def _each_listed_once(games: list[tuple[SheetRow, Scores]]) -> list[tuple[SheetRow, Scores]]:
    """Drop each row that only repeats an earlier one from the other player's side."""
    kept, unanswered = [], Counter[object]()
    for row, scores in games:
        sides = tuple((player_key(name), score) for name, score in scores)
        occasion = row.occasion._replace(dates=()) if row.occasion.round else row.occasion
        if unanswered[occasion, sides[::-1]] > 0:
            unanswered[occasion, sides[::-1]] -= 1
        else:
            unanswered[occasion, sides] += 1
            kept.append((row, scores))
    return kept


def _wrong_winner(row: SheetRow, result: Result) -> list[Finding]:
    """Return a warning if the row names a winner who has the lower score."""
    named = player_key(row.winner.text) if row.winner else None
    has_lost = any(player_key(s.name) == named and s.verdict == "loss" for s in result.sides)
    if row.winner and has_lost and result.is_played:
        return [row.winner.finding("impossible/winner")]
    return []
