"""Chooses the computer's turn at each level.

A gentle level plays as a person does: it notices a few of the moves, mostly words of a comfortable
length that cross one tile and touch nothing else, and takes the best of those.
"""

import math
import random
from typing import NamedTuple

from ..engine.alphabet import BLANK, tiles_not_in
from ..engine.events import Level
from ..engine.moves.board import Board
from .advice import Advice, Request
from .adviser import Adviser
from .moves.equity import exchanges, leave_worths
from .moves.move import FoundMove
from .situation import Situation

_EXPERT = Request(top=1, sort="win", seconds=2.0, iterations=1500)


class GentleLevel(NamedTuple):
    """The habits of a level that plays as a person does.

    It notices `noticed` moves. No word that it makes has more than `longest` letters, or more than
    `shorter` if the search is not limited to common words.
    """

    noticed: int
    favourite_length: float
    longest: int
    shorter: int


GENTLE = {
    "beginner": GentleLevel(noticed=1, favourite_length=4.2, longest=5, shorter=4),
    "family": GentleLevel(noticed=5, favourite_length=4.4, longest=25, shorter=5),
}
_PER_LETTER_OFF, _CROSS_WORD, _BLANK_USED = 0.35, 1.2, 3.0
"""Each of these makes a move less likely to be noticed: its odds are divided by e to that power."""
_BLANK_IS_WORTH = 8
"""A person wants this many points for spending a blank, while there are tiles to draw."""


def choose(
    level: Level, adviser: Adviser, situation: Situation, luck: int, may_exchange: bool = True
) -> Advice:
    """Return the computer's turn at a level, with `luck` as the random seed.

    The same arguments give the same turn, except that the expert's depends on the time it gets.
    """
    turn = None
    if level in GENTLE:
        turn = _best_noticed(GENTLE[level], adviser, situation, random.Random(luck))
    elif level == "expert" and may_exchange:
        [turn] = adviser.advise(situation, _EXPERT._replace(seed=luck))
    else:
        turn = _by_equity(adviser, situation, may_exchange)
    if turn:
        return turn
    swaps = exchanges(situation, leave_worths(situation, adviser.leaves)) if may_exchange else {}
    leave = max(swaps, key=swaps.__getitem__, default=situation.rack)
    return Advice(None, leave, tiles_not_in(situation.rack, leave))


def _by_equity(adviser: Adviser, situation: Situation, may_exchange: bool) -> Advice | None:
    """Return the best turn by equity, or None if there is none to choose.

    In an endgame it looks no further than the other player's ways to go out.
    """
    if situation.is_endgame and adviser.moves(situation, 1):
        from .endgame.driver import Node

        if move := adviser.endgame().search(Node.of(situation), depth=1).move:
            return Advice(move, move.leave)
    if may_exchange:
        return next(iter(adviser.by_equity(situation, 1)), None)
    moves = adviser.moves(situation, 1, leave_worths(situation, adviser.leaves))
    return Advice(moves[0], moves[0].leave) if moves else None


def _best_noticed(
    manner: GentleLevel, adviser: Adviser, situation: Situation, chance: random.Random
) -> Advice | None:
    """Return the best of a few moves that are noticed at random, or None if no move suits.

    To sample without replacement, each move draws a waiting time by its odds, and those with the
    shortest waits are noticed.
    """
    longest, waits = manner.longest if adviser.is_common else manner.shorter, []
    for move in adviser.moves(situation, 0):
        if len(move.word) > longest:
            continue
        crosses = _cross_word_lengths(situation.board, move)
        if max(crosses, default=0) <= longest:
            unusual = _PER_LETTER_OFF * (len(move.word) - manner.favourite_length) ** 2
            unusual += _CROSS_WORD * len(crosses) + _BLANK_USED * _blanks_used(situation, move)
            waits.append((-math.log(1 - chance.random()) * math.exp(unusual), move))
    noticed = [move for _, move in sorted(waits)[: manner.noticed]]
    price = _BLANK_IS_WORTH if situation.in_bag else 0
    best = max(noticed, key=lambda m: m.score - price * _blanks_used(situation, m), default=None)
    return Advice(best, best.leave) if best else None


def _blanks_used(situation: Situation, move: FoundMove) -> int:
    return situation.rack.count(BLANK) - move.leave.count(BLANK)


def _cross_word_lengths(board: Board, move: FoundMove) -> list[int]:
    cells, size, lengths = board.cells, board.edition.layout.size, []
    for offset in range(len(move.word)):
        square = move.start + offset * (size if move.down else 1)
        if not cells[square]:
            row, column = divmod(square, size)
            line = cells[row * size : (row + 1) * size] if move.down else cells[column::size]
            place = column if move.down else row
            before, after = line[:place].rpartition(b"\0")[2], line[place + 1 :].partition(b"\0")[0]
            if before or after:
                lengths.append(len(before) + 1 + len(after))
    return lengths
