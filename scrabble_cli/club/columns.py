"""Which columns of a table of results hold the names and the scores.

Headings can be anything, so the cells decide: names are text that recurs from column to column,
and scores are numbers of a game's size. A heading only breaks a tie or rules a column out.
"""

import functools
import itertools
import re
import statistics
import unicodedata
from typing import NamedTuple

from ..engine.rules import MAX_PLAYERS
from ..files.cells import Row
from ..formats.dates import date_or_nothing
from ..formats.keywords import plain
from ..formats.line import number
from .names import is_bye, player_key

_SCORE = "score scores points pts taskai tasku tsk rezultatas"
_NOT_A_SCORE = (
    "round rd turas ratas table board stalas lenta rating ratings elo reitingas spread diff"
    " difference margin skirtumas persvara id nr no number seed rank place vieta bingo bingos year"
    " metai time minutes laikas combined sum suma best highest high word move turn average wins"
)
_NOT_A_NAME = (
    "event tournament renginys turnyras division div group grupe club klubas city miestas venue"
    " location vieta note notes comment comments pastaba pastabos word words zodis zodziai move"
    " bingo bingos submitted submitter email lexicon day diena round turas"
)
_FILLERS = "w l win loss won lost tie draw beat def v vs pries laimejo pralaimejo yes no taip ne"
_LEAST, _MOST = 20, 1000
"""The median of a column of scores is between these: under them are counters, over them ratings."""
_WHOLE_GAME = 60
"""A median that is no turn's."""
_MOSTLY = 0.7


@functools.lru_cache(maxsize=1 << 14)
def as_score(cell: str) -> int | None:
    digits = re.sub(r"(?i) ?(tšk|tsk|pts|points|t)\.?$", "", unicodedata.normalize("NFKC", cell))
    return number(digits) if digits else None


@functools.lru_cache(maxsize=1 << 14)
def looks_like_a_date(cell: str) -> bool:
    if re.match(r"\d{1,4}([/.-])\d{1,2}\1\d{1,4}", cell):
        return True
    return bool(re.search(r"\d{4}", cell) and date_or_nothing(cell))


@functools.lru_cache(maxsize=1 << 14)
def is_name(cell: str) -> bool:
    if not re.search(r"[^\W\d_]", cell) or re.search(r"\d:\d\d|\w@\w+\.\w|://", cell):
        return False
    return as_score(cell) is None and not looks_like_a_date(cell)


def says(heading: str, words: str) -> bool:
    return not set(re.findall("[a-z]+", plain(heading))).isdisjoint(words.split())


def is_a_game(row: Row) -> bool:
    return sum(map(is_name, row.cells)) >= 2 <= sum(as_score(c) is not None for c in row.cells)


class Pairing(NamedTuple):
    """The columns of each player's name and score."""

    pairs: list[tuple[int, int]]
    is_certain: bool
    """One game's sheet has neither such scores, nor names that change sides."""


class _Column:
    def __init__(self, place: int, heading: str, cells: tuple[str, ...]) -> None:
        self.place, self.heading, self.cells = place, heading, cells
        filled = [cell for cell in cells if cell and cell != "-"]
        self.filled = len(filled)
        self.numbers = [score for score in map(as_score, filled) if score is not None]
        names = [cell for cell in filled if is_name(cell)]
        self.names = set(map(player_key, names))
        self.holds_names = len(names) > _MOSTLY * len(filled) and not self.names <= set(
            _FILLERS.split()
        )

    @property
    def median(self) -> float:
        """Without the zeros of byes and of games not played."""
        return statistics.median([abs(score) for score in self.numbers if score] or [0])

    @property
    def holds_scores(self) -> bool:
        if len(self.numbers) <= _MOSTLY * self.filled or says(self.heading, _NOT_A_SCORE):
            return False
        if says(self.heading, _SCORE):
            return self.median > 2  # or they are a table's points for a win
        only_rises = len(self.numbers) > 7 and self.numbers == sorted(self.numbers)
        is_constant = len(set(self.numbers)) == 1
        return _LEAST <= self.median < _MOST and (is_constant or not only_rises)


def find_pairing(headings: list[str], games: list[Row]) -> Pairing | None:
    played = [row for row in games if not any(is_name(c) and is_bye(c) for c in row.cells)]
    by_column = itertools.zip_longest(*(row.cells for row in played or games), fillvalue="")
    titles = itertools.chain(headings, itertools.repeat(""))
    columns = [_Column(n, next(titles), cells) for n, cells in enumerate(by_column)]
    names = [column for column in columns if column.holds_names]
    if len(unruled := [c for c in names if not says(c.heading, _NOT_A_NAME)]) >= 2:
        names = unruled
    scores = [c for c in columns if c.holds_scores or (not played and _gives_byes(c))]
    running = [list(itertools.accumulate(c.numbers)) for c in columns if len(c.numbers) > 1]
    scores = [column for column in scores if column.numbers not in running]
    if len(headed := [column for column in scores if says(column.heading, _SCORE)]) >= 2:
        scores = headed
    pairs = _paired(names, _not_derived(_not_ratings(names, scores)))
    if len(pairs) < 2:
        return find_pairing([], games) if headings else None
    first, second = pairs[0][0].names, pairs[1][0].names
    change_sides = 2 * len(first & second) > min(len(first), len(second))
    are_totals = all(score.median >= _WHOLE_GAME for _, score in pairs[:2])
    is_certain = are_totals or change_sides or not played
    return Pairing([(name.place, score.place) for name, score in pairs], is_certain)


def _gives_byes(column: _Column) -> bool:
    return bool(column.numbers) and all(score % 25 == 0 for score in column.numbers)


def _not_ratings(names: list[_Column], scores: list[_Column]) -> list[_Column]:
    """Ratings may be as small as scores. Each side has a column, so one alone is chance."""
    changing = [column for column in scores if not _keeps_to_its_player(names, column)]
    return changing if 2 <= len(changing) <= len(scores) - 2 else scores


def _keeps_to_its_player(names: list[_Column], column: _Column) -> bool:
    """Does a name before the column come again, and every name always with the same number?"""
    before = [name for name in names if name.place < column.place]
    if not before:
        return False
    rows = list(zip(map(player_key, before[-1].cells), column.cells, strict=True))
    players = {player for player, _cell in rows}
    return len(set(rows)) == len(players) < len(rows)


def _not_derived(scores: list[_Column]) -> list[_Column]:
    kept: list[_Column] = []
    for column in scores[: 4 * MAX_PLAYERS]:
        if not any(_follows_from(one, other, column) for one, other in itertools.pairwise(kept)):
            kept.append(column)
    return kept


def _follows_from(one: _Column, other: _Column, column: _Column) -> bool:
    """Is the column their difference or their sum?"""
    if not len(one.numbers) == len(other.numbers) == len(column.numbers):
        return False
    rows = zip(one.numbers, other.numbers, column.numbers, strict=True)
    return all(abs(own) in (abs(first - second), first + second) for first, second, own in rows)


def _paired(names: list[_Column], scores: list[_Column]) -> list[tuple[_Column, _Column]]:
    """Each score after its name; or else before it, after all names, around them, or between."""
    if len(scores) < 2:
        return []

    def likeliest(low: float, high: float, score: _Column, count: int = 1) -> list[_Column]:
        def merit(column: _Column) -> tuple[bool, bool, int]:
            recurs = any(column.names & other.names for other in names if other is not column)
            return column.filled >= _MOSTLY * score.filled, recurs, -abs(column.place - score.place)

        between = sorted((c for c in names if low < c.place < high), key=merit, reverse=True)
        return sorted(between[:count], key=lambda column: column.place)

    edges = [-1, *(score.place for score in scores), float("inf")]
    before = [likeliest(edges[n], edges[n + 1], score) for n, score in enumerate(scores)]
    after = [likeliest(edges[n + 1], edges[n + 2], score) for n, score in enumerate(scores)]
    for found in (before, after):
        pairs = [(own[0], score) for own, score in zip(found, scores, strict=True) if own]
        if len(pairs) >= 2:
            return _in_step(pairs)
    together = likeliest(-1, edges[1], scores[0], min(len(scores), MAX_PLAYERS))
    if len(together) >= 2 and all(name.filled for name in together):
        return list(zip(together, scores, strict=False))
    inside = likeliest(edges[1], edges[2], scores[0], 2)
    if len(inside) == 2:
        return list(zip(inside, scores, strict=False))
    return list(zip(before[0] + after[1], scores, strict=False))


def _in_step(pairs: list[tuple[_Column, _Column]]) -> list[tuple[_Column, _Column]]:
    """A third player's columns keep the pattern of the first two. Others are a table beside."""
    stride = pairs[1][0].place - pairs[0][0].place
    kept = pairs[:2]
    for name, score in pairs[2:MAX_PLAYERS]:
        if (name.place - kept[-1][0].place, score.place - kept[-1][1].place) == (stride, stride):
            kept.append((name, score))
    return kept
