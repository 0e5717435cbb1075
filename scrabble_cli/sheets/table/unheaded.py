"""Finds the layouts of a table with no headings, where each row has one name and its points."""

import itertools

from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..points import LEAST_GAME
from .columns import Column
from .layouts import Side, TableLayout, finished_layout
from .pairings import LEAST_RATING, is_a_spread, is_shared_by_neighbours

_FEWEST_COLUMNS, _MOST_COLUMNS = 3, 8


def unheaded_layouts(columns: list[Column]) -> list[TableLayout]:
    """Return a layout for each column that could hold the points, if the rows have no words."""
    used = [column for column in columns if column.content != "nothing"]
    texts = [column for column in used if column.content == "text" and _is_full(column)]
    numbers = [column for column in used if column.content == "number"]
    is_plain = all(column.content in ("text", "number", "date") for column in used)
    is_headed = any(column.heading.text for column in columns)
    if is_headed or not (is_plain and texts and _FEWEST_COLUMNS <= len(used) <= _MOST_COLUMNS):
        return []
    counters = [column for column in numbers if _counts_up(column)]
    figures = [c for c in numbers if c not in counters and c.median < LEAST_RATING]
    figures = [column for column in figures if not is_a_spread(column)]
    games = [column for column in counters if is_shared_by_neighbours(column)]
    if games and any(column.median >= LEAST_GAME for column in figures):
        scores = [column for column in figures if not is_shared_by_neighbours(column)]
        sides = [Side(None, [("player", name), ("score", own)]) for name in texts for own in scores]
        return [finished_layout([side], columns, {"game": games[0]}) for side in sides]
    if not _are_one_games_players(texts):
        return []
    return [finished_layout([side], columns) for side in _sides_of_turns(texts, figures)]


def _is_full(column: Column) -> bool:
    """Return whether over three quarters of a column's cells are filled, unlike one of notes."""
    return 4 * sum(map(bool, column.texts)) > 3 * len(column.texts)


def _counts_up(column: Column) -> bool:
    """Return whether a column numbers the rows from 1, perhaps giving several the same number."""
    steps = {later - earlier for earlier, later in itertools.pairwise(column.figures)}
    return column.figures[0] == 1 and bool(steps) and steps <= {0, 1}


def _are_one_games_players(texts: list[Column]) -> bool:
    """Return whether the texts are a few names that recur, in one column or two."""
    names = set(zip(*(column.texts for column in texts), strict=True))
    has_few = MIN_PLAYERS <= len(names) <= MAX_PLAYERS and len(names) < len(texts[0].texts)
    return has_few and len(texts) <= 2 and not any(text.isupper() for text in texts[-1].texts)


def _sides_of_turns(texts: list[Column], figures: list[Column]) -> list[Side]:
    """Return the ways to read a turn: one if a running total shows the score, else one a column."""
    name = list(zip(("player", "surname"), texts, strict=False))
    for score, total in itertools.permutations(figures, 2):
        if _is_running_total(total, score, texts[0]):
            return [Side(None, [*name, ("score", score), ("total", total)])]
    return [Side(None, [*name, ("score", score)]) for score in figures]


def _is_running_total(total: Column, score: Column, names: Column) -> bool:
    """Return whether, in most rows, `total` is the player's previous total plus the row's score."""
    so_far, agreeing = dict[str, int](), 0
    for name, own, figure in zip(names.texts, score.texts, total.texts, strict=True):
        if figure.isdecimal() and len(figure) < 6:
            agreeing += own == str(int(figure) - so_far.get(name, 0))
            so_far[name] = int(figure)
    return 2 * agreeing > len(names.texts)
