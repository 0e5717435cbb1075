"""Finds the likeliest order in which a last board was laid, given each turn's points or word.

A story has a move for every turn, and lays every tile. What it must suppose, such as a wrong score,
has a cost. Stories are sought with no cost first, and then with ever more.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.alphabet import LETTER
from ..engine.edition import Edition
from ..engine.moves.accents import without_accents
from ..engine.moves.board import Board, Move, Word
from ..lexicon.lexicon import Lexicon
from ..sheets.game.line_readings import SLIP, UNLISTED_WORD, cost_of_slip
from .layings import Laying, Layings

_LIMITS = (0, SLIP + 1.6, 2 * SLIP + 2.5, 4 * SLIP + 3)
TWO_SLIPS = _LIMITS[2]
_BEAM = 1200
_TIE = 0.15
_RARE_WORD, _PART_OF_A_RUN, _CROSS_WORD = 1.0, 0.5, 0.25
"""These make a move odd. Oddness ranks the stories, but does not count against a limit."""
_MISSPELLING = SLIP + 0.5


class Clue(NamedTuple):
    """What a sheet says of a turn that stayed on the board. Its `word` may lack accents."""

    score: int | None
    word: bytes = b""


class Story(NamedTuple):
    """A move for each clue. `rivals` has the turn's moves in other stories that are as likely."""

    cost: float
    moves: list[Move]
    rivals: list[list[Move]]


class _Option(NamedTuple):
    laying: Laying
    cost: float
    oddness: float


class _Step(NamedTuple):
    """One way to reach a set of filled squares. `weight` is its own cost and oddness."""

    before: int
    move: Move
    weight: float


class _Reached(NamedTuple):
    weight: float
    cost: float
    steps: list[_Step]


class StorySearch:
    """The search on one board, which remembers each run's moves for the squares around it."""

    def __init__(self, last: Board, lexicon: Lexicon | None) -> None:
        self._layings, self._lexicon, self._edition = Layings(last), lexicon, last.edition
        self._whole = set(self._layings.runs)
        self._options: dict[tuple[int, int], list[_Option]] = {}

    def likeliest(self, clues: list[Clue], most: float = math.inf) -> Story | None:
        """Return the likeliest story, or None if each costs more than `most` or the limits."""
        for limit in (limit for limit in _LIMITS if limit <= most):
            levels = self._levels(clues, limit)
            if self._layings.all_squares in levels[-1]:
                return self._story(levels)
        return None

    def _levels(self, clues: list[Clue], limit: float) -> list[dict[int, _Reached]]:
        """Return the sets of squares that can be filled by each turn, within the limit."""
        levels, every = [{0: _Reached(0, 0, [])}], self._layings.all_squares
        for number, clue in enumerate(clues, 1):
            turns_left, reached = len(clues) - number, dict[int, _Reached]()
            for before, (weight, cost, _steps) in levels[-1].items():
                for laying, own_cost, oddness in self._fitting(before, clue, limit - cost):
                    after = before | laying.squares
                    tiles_left = (every ^ after).bit_count()
                    if turns_left <= tiles_left <= turns_left * self._edition.rack_size:
                        step = _Step(before, laying.move, own_cost + oddness)
                        known = reached.get(after) or _Reached(math.inf, 0, [])
                        known.steps.append(step)
                        reached[after] = min(
                            known,
                            _Reached(weight + step.weight, cost + own_cost, known.steps),
                            key=lambda r: r.weight,
                        )
            levels.append(dict(sorted(reached.items(), key=lambda item: item[1].weight)[:_BEAM]))
        return levels

    def _fitting(self, filled: int, clue: Clue, most: float) -> Iterator[_Option]:
        """Yield the moves that agree with a clue at a cost of no more than `most`."""
        for number, near in enumerate(self._layings.near):
            key = number, filled & near if filled else -1
            if key not in self._options:
                self._options[key] = [*map(self._priced, self._layings.in_run(number, filled))]
            for option in self._options[key]:
                move, cost = option.laying.move, option.cost
                if clue.score is not None and clue.score != move.score:
                    if cost + SLIP > most:
                        continue
                    cost += cost_of_slip(self._edition, move, clue.score)
                if clue.word:
                    cost += self._spelling_cost(move, clue.word)
                if cost <= most:
                    yield option._replace(cost=cost)

    def _priced(self, laying: Laying) -> _Option:
        """Price a move by the words that it leaves for later moves to lengthen."""
        words, lexicon = laying.move.words, self._lexicon
        parts = [word.letters for word in words if word.squares not in self._whole]
        cost, oddness = 0.0, _PART_OF_A_RUN * len(parts) + _CROSS_WORD * (len(words) - 1)
        for letters in parts if lexicon else ():
            if lexicon and not lexicon.has(letters):
                cost += UNLISTED_WORD
            elif lexicon and lexicon.common_words and lexicon.usage(letters) != "common":
                oddness += _RARE_WORD
        return _Option(laying, cost, oddness)

    def _spelling_cost(self, move: Move, typed: bytes) -> float:
        return min(spelling_cost(self._edition, word.letters, typed) for word in named_words(move))

    def _story(self, levels: list[dict[int, _Reached]]) -> Story:
        """Walk back from the whole board, and note the steps of all equally likely stories."""
        every = self._layings.all_squares
        best, to_the_end, filled = levels[-1][every], {every: 0.0}, every
        moves, rivals = [], []
        for earlier, level in zip(levels[-2::-1], levels[:0:-1], strict=True):
            chosen = min(level[filled].steps, key=lambda s: earlier[s.before].weight + s.weight)
            others, onward = [], defaultdict[int, float](lambda: math.inf)
            for after, rest in to_the_end.items():
                for step in level[after].steps:
                    if earlier[step.before].weight + step.weight + rest <= best.weight + _TIE:
                        onward[step.before] = min(onward[step.before], step.weight + rest)
                        others += [step.move] if step.move.placed != chosen.move.placed else []
            moves.append(chosen.move)
            rivals.append(others)
            to_the_end, filled = onward, chosen.before
        return Story(best.cost, moves[::-1], rivals[::-1])


def named_words(move: Move) -> tuple[Word, ...]:
    """Return the words by which a sheet may name a move: its main one, or either of a lone tile."""
    return move.words if len(move.placed) == 1 else move.words[:1]


def spelling_cost(edition: Edition, letters: bytes, typed: bytes) -> float:
    """Return the cost of a wrong letter in a typed word. Missing accents cost nothing."""
    if len(letters) != len(typed):
        return math.inf
    pairs = zip(letters, without_accents(edition, letters), typed, strict=True)
    wrong = sum(tile & LETTER not in (0, letter, plain) for letter, plain, tile in pairs)
    return (0, _MISSPELLING, math.inf)[min(wrong, 2)]
