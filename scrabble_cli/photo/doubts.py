"""Decides from each square's chances what it holds, and which squares are in doubt.

The lexicon and the set's counts may raise a doubt, and may choose within one. They never change a
clear tile, since a wrong word on the board is just what a referee must see.
"""

from collections import defaultdict

from ..engine.alphabet import RACK_TILES_OF
from ..engine.edition import Edition
from ..engine.moves.board import Board
from ..lexicon.lexicon import Lexicon
from ..real_board.seen import (
    EMPTY,
    UNNAMED_BLANK,
    SeenBoard,
    count_non_words,
    runs_through,
    with_blanks_named,
    with_tile,
)
from .blanks import Chances, with_blanks_weighed

_CLEAR = 0.9
_CONCEIVABLE = 0.004
_ALONE = 0.02
"""The odds of a tile that touches no other are multiplied by this."""
_NO_WORD = 0.25
"""So are those of a doubtful letter, for each run that it leaves as no word."""
_CANDIDATES = 4


def judged(chances: Chances, edition: Edition, lexicon: Lexicon | None) -> SeenBoard:
    """Return the likeliest board with its doubts."""
    chances = _without_loners(with_blanks_weighed(chances, edition, lexicon), edition)
    ranked = [sorted(own, key=own.__getitem__, reverse=True)[:_CANDIDATES] for own in chances]
    board = Board(edition, bytes(tiles[0] for tiles in ranked))
    possible = [
        [tiles[0], *(tile for tile in tiles[1:] if own[tile] > _CONCEIVABLE)]
        for tiles, own in zip(ranked, chances, strict=True)
    ]
    doubtful = {at for at, tile in enumerate(board.cells) if chances[at][tile] < _CLEAR}
    for square in sorted(doubtful):
        board = with_tile(
            board, square, _advised(board, square, possible[square], chances, lexicon)
        )
    doubtful |= _beyond_the_set(board, chances) | _strays(board)
    doubtful |= {at for at, tiles in enumerate(possible) if _could_mend(board, at, tiles, lexicon)}
    doubts = {
        at: tuple(dict.fromkeys([board.cells[at], *possible[at], *ranked[at][:2]]))
        for at in doubtful
    }
    return with_blanks_named(board, doubts, lexicon)


def _without_loners(chances: Chances, edition: Edition) -> Chances:
    """Make a tile less likely on a square that has no tile beside it."""
    weighed = []
    for square, own in enumerate(chances):
        is_alone = all(chances[other][EMPTY] > 0.5 for other in edition.layout.neighbours(square))
        odds = {tile: chance * (_ALONE if tile and is_alone else 1) for tile, chance in own.items()}
        whole = sum(odds.values())
        weighed.append({tile: value / whole for tile, value in odds.items()})
    return weighed


def _non_words(board: Board, square: int, tile: int, lexicon: Lexicon) -> int:
    """Return how many runs through a square are no words with this tile. A blank fits any."""
    runs = runs_through(with_tile(board, square, tile), square)
    return count_non_words(runs, lexicon)


def _advised(
    board: Board, square: int, tiles: list[int], chances: Chances, lexicon: Lexicon | None
) -> int:
    """Return the likeliest letter of a doubtful tile, given the words that each would make."""
    letters = [tile for tile in tiles if tile not in (EMPTY, UNNAMED_BLANK)]
    if not lexicon or tiles[0] not in letters:
        return tiles[0]
    return max(
        letters,
        key=lambda t: chances[square][t] * _NO_WORD ** _non_words(board, square, t, lexicon),
    )


def _could_mend(board: Board, square: int, tiles: list[int], lexicon: Lexicon | None) -> bool:
    """Return whether another conceivable letter would make words where a tile makes none."""
    letters = [tile for tile in tiles[1:] if tile not in (EMPTY, UNNAMED_BLANK)]
    if not (lexicon and letters and _non_words(board, square, board.cells[square], lexicon)):
        return False
    return any(not _non_words(board, square, tile, lexicon) for tile in letters)


def _beyond_the_set(board: Board, chances: Chances) -> set[int]:
    """Return the least clear squares of each tile that the board has more of than the set."""
    squares = defaultdict(list)
    for square, tile in enumerate(board.cells):
        if tile:
            squares[RACK_TILES_OF[tile]].append((chances[square][tile], square))
    counts = board.edition.counts
    surplus = (sorted(own)[: max(0, len(own) - counts[tile])] for tile, own in squares.items())
    return {
        square
        for own in surplus
        for chance, square in own
        if chance < 1 - _CONCEIVABLE or board.cells[square] == UNNAMED_BLANK
    }


def _strays(board: Board) -> set[int]:
    """Return the squares whose tile touches no other."""
    neighbours = board.edition.layout.neighbours
    return {
        at
        for at, tile in enumerate(board.cells)
        if tile and not any(board.cells[n] for n in neighbours(at))
    }
