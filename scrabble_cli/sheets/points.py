"""Decides whether a sheet's figures are turns, running totals or whole games."""

import itertools
import statistics
from collections import defaultdict

from ..engine.findings import UnreadableError
from .model import Points, Sheet

LEAST_GAME, SURELY_A_GAME = 60, 120
"""A median below the first suggests turns, and one of at least the second means whole games."""
_FEWEST_TO_RISE = 3
_RISES_OF_ONE, _RISES_OF_ALL = 8, 14
"""This many rises in one player's figures, or in all players' together, show running totals."""


def decide_points(sheet: Sheet, directed: Points | None) -> Points:
    """Return what the figures are, and refuse to choose where they could be two things."""
    series = _figures_by_player(sheet)
    if directed or not series:
        return directed or sheet.suggested or "turn"
    meanings = _meanings(sheet, list(series.values()))
    if len(meanings) == 1:
        return meanings[0]
    readings = [(f"--points {points}", _outcome(series, points)) for points in meanings]
    raise UnreadableError("sheet/which-points", readings=readings)


def _figures_by_player(sheet: Sheet) -> dict[str, list[int]]:
    series, names = defaultdict(list), dict[str, str]()
    for entry in sheet.entries:
        if entry.points is not None and entry.points >= 0:
            name = names.setdefault(entry.player, entry.name or "")
            series[name].append(entry.points)
    return series


def has_words(sheet: Sheet) -> bool:
    """Return whether most of the sheet's turns are moves, and not points alone."""
    scored = [entry for entry in sheet.entries if entry.word or entry.points]
    return 2 * sum(bool(entry.word) for entry in scored) >= len(scored) > 0


def _meanings(sheet: Sheet, series: list[list[int]]) -> list[Points]:
    """Return what the figures could be: one kind of points, or two if the sheet is ambiguous."""
    has_totals = any(entry.event.total is not None for entry in sheet.entries if entry.event)
    starts_low = all(figures[0] < SURELY_A_GAME for figures in series)
    may_run = not has_totals and all(map(_could_be_running, series))
    rises = [_rises(figures) for figures in series]
    is_past_chance = may_run and (max(rises) >= _RISES_OF_ONE or sum(rises) >= _RISES_OF_ALL)
    if starts_low and (is_past_chance or sheet.suggested == "running"):
        return ["running"]
    if has_words(sheet):
        return ["turn"]
    if may_run:
        return ["running", "turn" if starts_low else "game"]
    return _by_size(sheet, statistics.median(itertools.chain(*series)))


def _could_be_running(figures: list[int]) -> bool:
    """Return whether the figures keep rising, but for leftovers at the end or a rare challenge."""
    before_the_end = figures[:-1] if len(figures) > 4 else figures
    falls = sum(later < earlier for earlier, later in itertools.pairwise(before_the_end))
    has_grown = figures[-1] > figures[0] * (1 if figures[0] < SURELY_A_GAME else 2)
    return len(figures) >= _FEWEST_TO_RISE and falls <= len(figures) // 7 and has_grown


def _rises(figures: list[int]) -> int:
    return sum(later > earlier for earlier, later in itertools.pairwise([0, *figures]))


def _by_size(sheet: Sheet, median: float) -> list[Points]:
    """Tell turns from games by their size, and by the sheet's own signs of several games."""
    rows = [row for row in sheet.rows if row.label is None]
    names = {tuple(entry.name for entry in row.entries) for row in rows}
    is_one_row = len(rows) == 1 or all(len(own) == 1 for own in _figures_by_player(sheet).values())
    if median >= SURELY_A_GAME or (sheet.suggested == "game" and (len(names) > 1 or is_one_row)):
        return ["game"]
    games = {(row.occasion.dates, row.grouping.game, row.grouping.restarts) for row in rows}
    numbers = [row.grouping.number for row in rows if len(row.entries) > 1]
    shows_games = len(games) > 1 or numbers.count("1") > 1 or sheet.suggested == "game"
    if median >= LEAST_GAME and shows_games:
        return ["game"]
    if shows_games or (median >= LEAST_GAME and not is_one_row):
        return ["turn", "game"]
    return ["turn"]


def _outcome(series: dict[str, list[int]], points: Points) -> str:
    """Describe the players' scores under one meaning. For whole games, show only the first game."""
    shown = [
        f"{name} {sum(own) if points == 'turn' else own[-1 if points == 'running' else 0]}".strip()
        for name, own in list(series.items())[:4]
    ]
    return ", ".join(shown) + ("; …" if points == "game" else "")
