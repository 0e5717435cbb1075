"""Chooses a move as a person of a given strength would.

Each move has odds of being noticed, which favour words of a comfortable length that cross one tile
and touch nothing else. Those odds are then tilted towards high or low scores, just so far that the
expected score is this turn's aim, and one move is drawn. So every strength has good and poor turns.
"""

import math
import random
from collections import defaultdict
from typing import NamedTuple

from ..engine.alphabet import BLANK, LETTER
from ..engine.moves.board import Board
from .moves.equity import leave_worths
from .moves.move import POINT, FoundMove
from .pace import Aim
from .repertoire import Repertoire, Vocabulary
from .situation import Situation

_MOOD = 0.25
"""A turn's aim is multiplied by a log-normal factor with this spread."""
_ENOUGH = {"everyday": 1.2, "plain": 0.85, "whole": 0}
"""No wider vocabulary is tried if this one's best move scores this share of the aim."""
_BEST_SEEN, _OTHERS_SEEN, _SEEN_OF_EVERY_WORD = 200, 800, 1000
"""Only so many moves are weighed: the best ones and a sample, or of every word just the best."""
_FAVOURITE_LENGTH = 4.3
_PER_LETTER_OFF, _CROSS_WORD, _BLANK_USED, _TRIPLE_WORD = -0.25, -1.0, -2.0, 2.0
"""Each of these multiplies a move's odds of being noticed by e to its power."""
_CARE_FOR_THE_LEAVE = 0.008
"""So does each point that the tiles kept are worth, times the player's points a turn."""
_STEEPEST_TILT = 25.0


class _Seen(NamedTuple):
    """A move with its words, the main one first, and the logarithm of its odds."""

    move: FoundMove
    words: list[bytes]
    ease: float


def choose_like_a_person(
    aim: Aim, repertoire: Repertoire, situation: Situation, chance: random.Random
) -> FoundMove | None:
    """Return a move from the narrowest of the player's vocabularies that has enough points."""
    wanted = aim.points * chance.lognormvariate(-(_MOOD**2) / 2, _MOOD)
    seen: list[_Seen] = []
    for vocabulary in repertoire.vocabularies(aim.pace):
        seen = _seen(repertoire, vocabulary, situation, aim.pace, chance) or seen
        if any(own.move.score >= _ENOUGH[vocabulary] * wanted for own in seen):
            break
    if not seen:
        return None
    if all(own.move.score <= wanted for own in seen):
        return seen[0].move  # No move scores enough, so the best by equity is taken.
    tilt = _tilt(seen, wanted)
    odds = [own.ease + tilt * math.log(1 + own.move.score) for own in seen]
    greatest = max(odds)
    return chance.choices(seen, [math.exp(own - greatest) for own in odds])[0].move


def last_resort(
    repertoire: Repertoire, situation: Situation, can_exchange: bool
) -> FoundMove | None:
    """Return the most familiar plain move, for a player whose own vocabulary has none.

    If the tiles can be exchanged instead, only its cross words may be beyond a child.
    """
    seen = _seen(repertoire, "plain", situation, 0, random.Random(0))
    everyday = [own for own in seen if repertoire.is_everyday(own.words[0])]
    choices = everyday if everyday or can_exchange else seen
    best = max(choices, key=lambda own: min(map(repertoire.familiarity, own.words)), default=None)
    return best.move if best else None


def _seen(
    repertoire: Repertoire,
    vocabulary: Vocabulary,
    situation: Situation,
    pace: float,
    chance: random.Random,
) -> list[_Seen]:
    """Return the moves of a vocabulary that the player might notice."""
    adviser = repertoire.adviser(vocabulary)
    top = _SEEN_OF_EVERY_WORD if vocabulary == "whole" else 0
    moves = adviser.moves(situation, top, leave_worths(situation, adviser.leaves))
    others = moves[_BEST_SEEN:]
    seen = []
    for move in [*moves[:_BEST_SEEN], *chance.sample(others, min(len(others), _OTHERS_SEEN))]:
        new = _new_squares(situation.board, move)
        words = [move.letters, *_cross_words(situation.board, move, new)]
        if repertoire.allows(vocabulary, words):
            ease = _PER_LETTER_OFF * (len(move.word) - _FAVOURITE_LENGTH) ** 2
            ease += _CROSS_WORD * (len(words) - 1)
            if situation.in_bag:
                ease += _BLANK_USED * (situation.rack.count(BLANK) - move.leave.count(BLANK))
            if any(situation.board.edition.layout.word[square] > 2 for square in new):
                ease += _TRIPLE_WORD
            ease += _CARE_FOR_THE_LEAVE * pace * (move.value / POINT - move.score)
            seen.append(_Seen(move, words, ease))
    return seen


def _tilt(seen: list[_Seen], wanted: float) -> float:
    """Return the power of the score by which the odds give the wanted score, or the nearest."""
    odds: dict[int, float] = defaultdict(float)
    for own in seen:
        odds[own.move.score] += math.exp(own.ease)
    low, high = -_STEEPEST_TILT, _STEEPEST_TILT
    for _halving in range(12):
        tilt = (low + high) / 2
        excess = sum((score - wanted) * own * (1 + score) ** tilt for score, own in odds.items())
        low, high = (low, tilt) if excess > 0 else (tilt, high)
    return (low + high) / 2


def _new_squares(board: Board, move: FoundMove) -> dict[int, int]:
    """Return the letter that a move puts on each empty square."""
    step = board.edition.layout.size if move.down else 1
    squares = range(move.start, move.start + step * len(move.word), step)
    return {at: tile for at, tile in zip(squares, move.word, strict=True) if not board.cells[at]}


def _cross_words(board: Board, move: FoundMove, new: dict[int, int]) -> list[bytes]:
    cells, size, words = board.cells, board.edition.layout.size, []
    for square, tile in new.items():
        row, column = divmod(square, size)
        line = cells[row * size : (row + 1) * size] if move.down else cells[column::size]
        place = column if move.down else row
        before, after = line[:place].rpartition(b"\0")[2], line[place + 1 :].partition(b"\0")[0]
        if before or after:
            words.append(bytes(own & LETTER for own in (*before, tile, *after)))
    return words
