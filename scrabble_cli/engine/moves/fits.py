"""The places where a word fits, likeliest first.

The order must give no hint, so it looks at neither the lexicon nor the premium squares. It goes by
shape: people play through tiles, seldom make cross words, and more seldom long ones. The weights
are a conditional logit's, fitted to 5,000 self-played moves in common words, and then rounded.
"""

import itertools
from collections.abc import Container, Iterator
from typing import NamedTuple

from ..alphabet import AS_BLANK, BLANK, tiles_not_in
from ..held_tiles import holding_fault
from ..state import State
from .accents import with_tiles
from .board import Board, Move
from .placement import places

_TILE_REUSED = 1.8
_TWO_LETTER_CROSS_WORD = -1.5
_CROSS_WORD_ENDED = -1.9
_CROSS_WORD_BEGUN_OR_BRIDGED = -3.0
_LETTER_PAST_THREE = -0.3
_BESIDE_THE_LAST_MOVE = 0.5
_MOST_BLANKS = 2
"""The most blanks that are ever assumed in one move, though a player may type more."""


class Supply:
    """The tiles that a player could be playing, by their `rack` if given, or else by the record."""

    def __init__(self, state: State, seat: int, rack: bytes | None = None) -> None:
        self._state, self._seat, self._rack = state, seat, rack
        self._answers: dict[bytes, bool] = {}

    @property
    def is_dealt(self) -> bool:
        """Return whether the program deals the tiles, so that the rack is known for certain."""
        return self._state.deal is not None

    @property
    def at_hand(self) -> bytes:
        """Return every tile that the player might hold: a known rack, or else all those unseen."""
        state = self._state
        if state.deal:
            return b"" if state.header.level_of(self._seat) else state.deal.racks[self._seat]
        others = (rack for seat, rack in state.given_racks.items() if seat != self._seat)
        return self._rack or state.board.unseen(b"".join(others))

    def covers(self, move: Move) -> bool:
        """Return whether the player could hold the tiles that the move places."""
        return self.has(move.from_rack)

    def has(self, tiles: bytes) -> bool:
        """Return whether the player could hold all of these tiles at once."""
        tiles = bytes(sorted(tiles))
        if tiles not in self._answers:
            self._answers[tiles] = self._has(tiles)
        return self._answers[tiles]

    def _has(self, tiles: bytes) -> bool:
        state = self._state
        if self._rack is not None:
            return not tiles_not_in(tiles, self._rack)
        if state.counted and not state.ending and len(tiles) > state.held[self._seat]:
            return False
        return state.board.overdrawn(tiles) is None and not holding_fault(state, self._seat, tiles)


class Fits(NamedTuple):
    """The places where a word fits, in three lists that are each in order of likelihood."""

    as_typed: list[Move]
    with_blanks: list[Move]
    """Moves that become possible with a blank in place of a letter that has run out."""
    unsupplied: list[Move]
    """Moves, as typed, whose tiles the player cannot hold."""


def fits(state: State, word: bytes, supply: Supply) -> Fits:
    """Return the places where a word fits, grouped by whether the player can hold its tiles."""
    recent = state.last.move.placed if state.last else {}
    found = Fits([], [], [])
    for move in sorted(places(state.board, word), key=lambda move: -likelihood(move, recent)):
        if supply.covers(move):
            found.as_typed.append(move)
        else:
            if completed := with_needed_blanks(state.board, move, supply):
                found.with_blanks.append(completed)
            found.unsupplied.append(move)
    return found


def likelihood(move: Move, recent: Container[int]) -> float:
    """Return a weight that is higher for a likelier shape. `recent` is the last move's squares."""
    main, *crosses = move.words
    weight = _TILE_REUSED * (len(main.tiles) - len(move.placed))
    for word in crosses:
        if len(word.tiles) == 2:
            weight += _TWO_LETTER_CROSS_WORD
        elif word.squares[-1] in move.placed:
            weight += _CROSS_WORD_ENDED
        else:
            weight += _CROSS_WORD_BEGUN_OR_BRIDGED
        weight += _LETTER_PAST_THREE * max(0, len(word.tiles) - 3)
    if any(square in recent for word in move.words for square in word.squares):
        weight += _BESIDE_THE_LAST_MOVE
    return round(weight, 2)


def with_needed_blanks(board: Board, move: Move, supply: Supply) -> Move | None:
    """Return the move with the fewest blanks that let the player make it, or None if none do.

    From a dealt rack the blank goes where it costs least. Elsewhere that would be a hint.
    """
    ways = with_each_blank(board, move, supply)
    if supply.is_dealt:
        return max(ways, key=lambda way: (-way.from_rack.count(BLANK), way.score), default=None)
    return next(ways, None)


def with_each_blank(
    board: Board, move: Move, supply: Supply, score: int | None = None
) -> Iterator[Move]:
    """Yield the move with a blank for one of its new tiles, then for two, as the supply allows.

    With `score`, yield only the moves that earn it.
    """
    tiles = {square: tile for square, tile in move.placed.items() if not tile & AS_BLANK}
    if not supply.has(bytes([BLANK])) or (score is not None and score > move.score):
        return
    losses: dict[int, int] = {}
    if score is not None:  # the blanks' losses add up, so most pairs need not be laid
        losses = {square: move.score - with_blanks(board, move, [square]).score for square in tiles}
    for count in range(1, _MOST_BLANKS + 1):
        for squares in itertools.combinations(tiles, count):
            if score is None or move.score - sum(losses[square] for square in squares) == score:
                kept = tiles_not_in(move.from_rack, bytes(tiles[square] for square in squares))
                if supply.has(kept + bytes(count)):
                    yield with_blanks(board, move, squares)


def with_blanks(board: Board, move: Move, squares: Container[int]) -> Move:
    """Return the move, scored again, with the tiles on these squares turned into blanks."""
    main = move.words[0]
    pairs = zip(main.squares, main.tiles, strict=True)
    return with_tiles(board, move, {at: tile | AS_BLANK for at, tile in pairs if at in squares})
