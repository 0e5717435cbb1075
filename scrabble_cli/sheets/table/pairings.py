"""Finds the pairs of columns, a name and a score, in a table that has a row for each game.

Headings decide where they make a whole reading. Otherwise every regular way of pairing the
columns is tried, and those that Scrabble rules out are dropped. More than one may remain.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ...club.names import player_key
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..points import LEAST_GAME
from ..vocabulary import outcome_of
from .columns import TWO_SCORES, Column, figure_in

_NOT_NAMES = {
    *("tie", "draw", "v", "vs", "pries", "yes", "no", "taip", "ne"),
    *("home", "away", "first", "second"),
}
_MOST_FOR_A_WIN, _LEAST_SCORE, LEAST_RATING = 3, 20, 1000
"""A column's median tells its figures apart: a league's points, counters, scores and ratings."""
_MOST_CANDIDATES = 8


class Pair(NamedTuple):
    name: Column
    score: Column


Pairing = list[Pair]


def find_pairings(columns: list[Column]) -> list[Pairing]:
    """Return the different ways to read the columns as games, trying the surest headings first."""
    texts = [column for column in columns if _holds_names(column)]
    figures = [part for column in columns for part in halves(column) if part.content == "number"]
    for scores in _scores_by_heading(figures, texts):
        for choices in _names_by_heading(texts):
            if pairings := [pairing for names in choices for pairing in _pairings(names, scores)]:
                return _narrowed(pairings)
    return []


def _pairings(names: list[Column], scores: list[Column]) -> list[Pairing]:
    """Return the ways to pair these columns.

    If only some of the names have known headings, no pairing may leave one of those out.
    """
    is_headed = all(column.heading.is_known for column in names)
    if is_headed and len(names) == len(scores) and (pairing := bind(names, scores)):
        return _with_scores_either_way(pairing)
    players = set() if is_headed else {c.place for c in names if c.heading.is_known}
    regular = filter(_are_games, _regular(names, scores))
    whole = [pairing for pairing in regular if players <= {pair.name.place for pair in pairing}]
    return [either for pairing in whole for either in _with_scores_either_way(pairing)]


def _with_scores_either_way(pairing: Pairing) -> list[Pairing]:
    """Add the reading with two scores swapped, where an unknown heading may have reversed them."""
    if len(pairing) > MIN_PLAYERS or any(_side(n) == _side(s) != () for n, s in pairing):
        return [pairing]
    first, second = pairing
    names_are_known = first.name.heading.is_known and second.name.heading.is_known
    is_reordered = _place(first.score) > _place(second.score) and not names_are_known
    are_neighbours = first.score.place + 1 == second.score.place
    is_plain_score_last = second.score.heading.is_known and not _side(second.score)
    if is_reordered or (are_neighbours and is_plain_score_last and first.score.heading.name):
        return [pairing, [Pair(first.name, second.score), Pair(second.name, first.score)]]
    return [pairing]


def halves(column: Column) -> list[Column]:
    """Return a column of cells like 400:335 as two columns, and any other as it is."""
    if column.content != "two scores":
        return [column]
    found = [match for match in map(TWO_SCORES.fullmatch, column.texts) if match]
    return [
        column._replace(content="number", figures=[int(m[half + 1]) for m in found], half=half)
        for half in (0, 1)
    ]


def _holds_names(column: Column) -> bool:
    is_text = column.content in ("text", "turn")
    texts = set(map(player_key, column.texts)) - {""}
    remarks = {text for text in texts if text in _NOT_NAMES or outcome_of(text)}
    return is_text and not (remarks and texts <= remarks | {"d", "t"})


def _names_by_heading(texts: list[Column]) -> Iterator[list[list[Column]]]:
    """Yield ever wider choices of columns: players, a winner too, and teams or unknown headings."""
    texts = [column for column in texts if not _repeats_the_winner(column, texts)]
    players = [c for c in texts if c.heading.is_known and c.heading.role in ("player", "side")]
    teams = [c for c in texts if c.heading.is_known and c.heading.role == "team"]
    unknown = [c for c in texts if c.heading.role in (None, "player") and not c.heading.is_known]
    yield [[c for c in players if not {"winner", "loser"} & set(c.heading.side)]]
    yield [players]
    if len(players) < MIN_PLAYERS:
        are_affiliations = bool(players) and len(teams) > 1
        yield [players + unknown] if are_affiliations else [players + teams, players + unknown]


def _repeats_the_winner(column: Column, texts: list[Column]) -> bool:
    """Return whether a column headed "Winner" mostly names someone who is already in the row."""
    if column.heading.side != ("winner",):
        return False
    rows = zip(column.texts, *(text.texts for text in texts if text is not column), strict=True)
    return 2 * sum(bool(own) and own in others for own, *others in rows) > len(column.texts)


def _scores_by_heading(figures: list[Column], texts: list[Column]) -> Iterator[list[Column]]:
    """Yield the columns headed as scores, then as totals, then any that could hold scores."""
    figures = [c for c in figures if c.median > _MOST_FOR_A_WIN or not any(c.figures)]
    figures = [c for c in figures if c.heading.is_known or not is_a_spread(c)]
    scores = [c for c in figures if c.heading.is_known and c.heading.role in ("score", "side")]
    yield scores
    if len(scores) >= MIN_PLAYERS:
        return
    totals = [c for c in figures if c.heading.is_known and c.heading.role == "total"]
    unknown = [c for c in figures if c.heading.role in (None, "score") and not c.heading.is_known]
    unknown = [c for c in unknown if _LEAST_SCORE <= c.median < LEAST_RATING]
    totals, unknown = totals[:_MOST_CANDIDATES], unknown[:_MOST_CANDIDATES]
    sources = scores + totals + unknown
    totals, unknown = ([c for c in own if not is_derived(c, sources)] for own in (totals, unknown))
    if len(totals) >= MIN_PLAYERS:
        yield scores + totals
    changing = [c for c in unknown if not _keeps_to_its_player(c, texts)]
    has_ratings = MIN_PLAYERS <= len(changing) <= len(unknown) - 2
    yield scores + totals + (changing if has_ratings else unknown)


def is_a_spread(column: Column) -> bool:
    """Return whether more of a column's figures are negative than any scores would be."""
    return 4 * sum(figure < 0 for figure in column.figures) > len(column.figures) > 1


def is_derived(column: Column, others: list[Column]) -> bool:
    """Return whether a column is the sum or the difference of two like columns before it."""
    before = [other for other in others if other.place < column.place]
    for one, other in itertools.combinations(before, 2):
        if are_alike([one, other]):
            rows = [
                row for row in zip(*map(_by_row, (one, other, column)), strict=True) if all(row)
            ]
            has_enough_rows = len(rows) > 1 or len(rows) == len(column.texts)
            if has_enough_rows and all(abs(own) in (a + b, abs(a - b)) for a, b, own in rows):
                return True
    return False


def _by_row(column: Column) -> list[int]:
    """Return a column's figure in each row, or 0 where it has none."""
    if column.half is None:
        return [figure_in(text) or 0 for text in column.texts]
    matches = map(TWO_SCORES.fullmatch, column.texts)
    return [int(match[column.half + 1]) if match else 0 for match in matches]


def _keeps_to_its_player(column: Column, texts: list[Column]) -> bool:
    """Return whether the figures are ratings: a name recurs, and always with the same figure."""
    before = [text for text in texts if text.place < column.place]
    rows = list(zip(before[-1].texts, column.texts, strict=True)) if before else []
    return len(set(rows)) == len({name for name, _figure in rows}) < len(rows)


def are_alike(scores: list[Column]) -> bool:
    """Return whether the columns' figures are near enough in size to be one game's."""
    medians = [column.median for column in scores]
    return max(medians) <= 3 * min(medians)


def bind(names: list[Column], scores: list[Column]) -> Pairing | None:
    """Pair each name with the score of the side that its heading names, and the rest in order."""
    names, scores = sorted(names, key=_place), sorted(scores, key=_place)
    sides = [_side(name) for name in names if _side(name)]
    if len(set(sides)) < len(sides) or not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        return None
    bound = {_side(score): score for score in scores if _side(score) in sides}
    free = [score for score in scores if bound.get(_side(score)) is not score]
    if all(score.heading.is_known for score in free):
        free.sort(key=_side)  # "Score 2" then follows "Score 1", wherever it stands.
    if len(free) > 1 and any({"winner", "loser"} & set(_side(score)) for score in free):
        return None  # Nothing says which of these players won.
    in_order = iter(free)
    return [Pair(name, bound.get(_side(name)) or next(in_order)) for name in names]


def _place(column: Column) -> tuple[int, int]:
    return column.place, column.half or 0


def _side(column: Column) -> tuple[str, ...]:
    """Return the words by which a heading tells its side from the others."""
    heading = column.heading
    words = (*heading.side, *heading.name.casefold().split())
    return words if column.half is None else ()


def _regular(names: list[Column], scores: list[Column]) -> Iterator[Pairing]:
    """Yield each choice of names and scores that stands in an order which people use."""
    names, scores = (sorted(group, key=_place)[:_MOST_CANDIDATES] for group in (names, scores))
    for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        orders = ("ns" * count, "sn" * count, "n" * count + "s" * count, "nssn", "snns")
        for own_names in itertools.combinations(names, count):
            for own_scores in itertools.combinations(scores, count):
                kinds = [(c.place, "n") for c in own_names] + [(c.place, "s") for c in own_scores]
                order = "".join(kind for _place, kind in sorted(kinds))
                steps = {b.place - a.place for a, b in itertools.pairwise(own_names)}
                pairing = bind(list(own_names), list(own_scores))
                if order in orders and len(steps) == 1 and pairing:
                    yield pairing


def _are_games(pairing: Pairing) -> bool:
    """Return whether the pairs are results of games, rather than words and their points."""
    is_headed = all(pair.name.heading.is_known for pair in pairing)
    has_whole_scores = all(pair.score.median >= LEAST_GAME for pair in pairing[:2])
    return is_headed or has_whole_scores or shares_players(pairing)


def is_shared_by_neighbours(column: Column) -> bool:
    """Return whether each figure fills two to four rows, as a game's does in its players' rows."""
    runs = [len(list(run)) for _figure, run in itertools.groupby(column.figures)]
    return any(column.figures) and all(MIN_PLAYERS <= length <= MAX_PLAYERS for length in runs)


def shares_players(pairing: Pairing) -> bool:
    """Return whether players change sides, as they do from game to game and words do not."""
    first, second = (set(map(player_key, pair.name.texts)) - {""} for pair in pairing[:2])
    return 2 * len(first & second) >= min(len(first), len(second)) > 0


def _narrowed(pairings: list[Pairing]) -> list[Pairing]:
    """Drop each reading that is plainly worse than another, or that gives the same games."""
    pairings = [p for p in pairings if _share_of_faulty_rows(p) < 0.25] or pairings
    pairings = [p for p in pairings if all(_side(n) == _side(s) != () for n, s in p)] or pairings
    pairings = [p for p in pairings if are_alike([pair.score for pair in p[:2]])] or pairings
    kept = [one for one in pairings if not any(_outranks(other, one) for other in pairings)]
    games = {str([(pair.name.texts, pair.score.figures) for pair in one]): one for one in kept}
    return sorted(games.values(), key=_unevenness)


def _unevenness(pairing: Pairing) -> int:
    """Return how many different distances there are from a name to its score."""
    return len({pair.score.place - pair.name.place for pair in pairing})


def _share_of_faulty_rows(pairing: Pairing) -> float:
    """Return how often a player would meet themselves, or a score would have no name."""
    names = zip(*(pair.name.texts for pair in pairing), strict=True)
    scores = zip(*(pair.score.texts for pair in pairing), strict=True)
    rows = [
        (set(own) - {""}, list(filter(None, figures)))
        for own, figures in zip(names, scores, strict=True)
    ]
    return sum(len(own) < len(figures) for own, figures in rows) / len(rows)


def _outranks(one: Pairing, other: Pairing) -> bool:
    """Return whether `one` adds a player to `other`, or has players where `other` has none."""
    own, others = ({_place(c) for pair in pairing for c in pair} for pairing in (one, other))
    if own > others:
        is_unbroken = max(own)[0] - min(own)[0] < len(own)
        medians = [pair.score.median for pair in one]
        return _all_change_seats(one) or (is_unbroken and max(medians) <= 2 * min(medians))
    if len(one) != len(other) or _share_of_faulty_rows(one) or _all_change_seats(other):
        return False
    has_a_column_of_ours = any(_place(pair.name) in own for pair in other)
    is_constant = all(len(set(pair.name.texts)) == 1 for pair in other)
    return _all_change_seats(one) and (has_a_column_of_ours or is_constant)


def _all_change_seats(pairing: Pairing) -> bool:
    """Return whether each column of names has a player who is also in another."""
    names = [set(pair.name.texts) - {""} for pair in pairing]
    return all(sum(bool(own & other) for other in names) > 1 for own in names)
