"""Tells blanks from empty squares, which on some sets look alike, by how the tiles lie.

A set has few blanks, all tiles are joined, and a blank usually makes words of what is around it.
Odds are held as logarithms, so that evidence adds up.
"""

import math

from ..engine.alphabet import BLANK
from ..engine.edition import Edition
from ..engine.moves.board import Board
from ..lexicon.lexicon import Lexicon
from ..real_board.seen import (
    EMPTY,
    UNNAMED_BLANK,
    count_non_words,
    fitting_letters,
    runs_through,
    with_tile,
)

Chances = list[dict[int, float]]
"""For each square, this has the chance of each tile, of an unnamed blank, and of none."""

_SURELY_EMPTY = -3.5
_JOINS, _MENDS_A_WORD, _SPOILS_A_WORD, _TOUCHES_NOTHING, _NONE_LEFT = 6.0, 4.0, -3.0, -8.0, -3.0
_IN_DOUBT = 1.5
"""Where the picture and the tiles around disagree, the odds stay within this of even."""
_TINY = 1e-12


def with_blanks_weighed(chances: Chances, edition: Edition, lexicon: Lexicon | None) -> Chances:
    """Share again each letterless square's chances between a blank and nothing."""
    likeliest = [max(own, key=own.__getitem__) for own in chances]
    board = Board(edition, bytes(EMPTY if tile == UNNAMED_BLANK else tile for tile in likeliest))
    looks = {
        at: math.log((own[UNNAMED_BLANK] + _TINY) / (own[EMPTY] + _TINY))
        for at, own in enumerate(chances)
        if not board.cells[at]
    }
    odds = _odds(board, _discounted(looks, edition.counts[BLANK]), lexicon)
    weighed = [dict(own) for own in chances]
    for at, own in odds.items():
        if looks[at] > 0 > own and _evidence(board, at, lexicon) >= 0:
            own = max(own, -_IN_DOUBT)
        share, whole = 1 / (1 + math.exp(-own)), chances[at][EMPTY] + chances[at][UNNAMED_BLANK]
        weighed[at] |= {UNNAMED_BLANK: whole * share, EMPTY: whole * (1 - share)}
    return weighed


def _discounted(looks: dict[int, float], count: int) -> dict[int, float]:
    """Let looks count for less if more squares look like blanks than the set has blanks."""
    beyond_the_set = sorted(looks.values(), reverse=True)[count + 1 : count + 2]
    discount = max(0, max(beyond_the_set, default=-math.inf) - _SURELY_EMPTY)
    return {at: (own - discount) / (1 + discount / 4) for at, own in looks.items()}


def _odds(board: Board, looks: dict[int, float], lexicon: Lexicon | None) -> dict[int, float]:
    """Lay the set's blanks one by one where they are likeliest, and return each square's odds."""
    odds: dict[int, float] = {}
    count = board.edition.counts[BLANK]
    for placed in range(count + 1):
        open_squares = [at for at in looks if not board.cells[at]]
        spent = _NONE_LEFT if placed == count else 0
        odds |= {at: looks[at] + spent + _evidence(board, at, lexicon) for at in open_squares}
        best = max(open_squares, key=odds.__getitem__, default=None)
        if best is None or odds[best] < 0 or spent:
            break
        board = with_tile(board, best, UNNAMED_BLANK)
    return {at: min(own, max(looks[at], _IN_DOUBT)) for at, own in odds.items()}


def _evidence(board: Board, square: int, lexicon: Lexicon | None) -> float:
    """Return how much the tiles around an empty square speak for a blank on it."""
    beside = [at for at in board.edition.layout.neighbours(square) if board.cells[at]]
    if not beside:
        return _TOUCHES_NOTHING
    joins = _JOINS if not _group_of(board, beside[0]).issuperset(beside) else 0
    if lexicon is None:
        return joins

    def non_words(tile: int) -> int:
        runs = {run for at in beside for run in runs_through(with_tile(board, square, tile), at)}
        return count_non_words(runs, lexicon)

    letter = fitting_letters(with_tile(board, square, UNNAMED_BLANK), square, lexicon)[0]
    mended = non_words(EMPTY) - non_words(letter)
    return joins + (_SPOILS_A_WORD if mended < 0 else _MENDS_A_WORD * mended)


def _group_of(board: Board, square: int) -> set[int]:
    """Return the squares of all the tiles that are joined to one."""
    group, edge = {square}, [square]
    while edge:
        found = {at for at in board.edition.layout.neighbours(edge.pop()) if board.cells[at]}
        edge += found - group
        group |= found
    return group
