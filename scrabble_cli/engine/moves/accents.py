"""Puts back the accents of a word that was typed without them.

Only the board, the score and the tiles left are consulted. The lexicon never is, since the answer
would then tell a player whether a word is good.
"""

import functools
import itertools
import unicodedata
from collections.abc import Iterator

from ..alphabet import AS_BLANK, LETTER, tiles_not_in
from ..edition import Edition
from .board import Board, Move
from .notation import THROUGH, square_of
from .placement import places
from .scoring import lay

_MOST_ACCENTS = 3
"""At most this many accents are supposed among a move's new tiles."""


@functools.cache
def accented_letters(letters: tuple[str, ...]) -> dict[int, list[int]]:
    """Map the tile of each plain letter to the tiles that add an accent to it."""
    accented: dict[int, list[int]] = {}
    for tile, letter in enumerate(letters):
        base = unicodedata.normalize("NFD", letter)[0]
        if len(letter) == 1 and base != letter and base in letters:
            accented.setdefault(letters.index(base), []).append(tile)
    return accented


@functools.cache
def _plain_tiles(letters: tuple[str, ...]) -> bytes:
    """Return a table for `bytes.translate` that takes the accent off a tile, blank or not."""
    plain = {tile: base for base, tiles in accented_letters(letters).items() for tile in tiles}
    return bytes(tile & ~LETTER | plain.get(tile & LETTER, tile & LETTER) for tile in range(256))


def without_accents(edition: Edition, tiles: bytes) -> bytes:
    return tiles.translate(_plain_tiles(edition.alphabet.letters))


def added_accents(move: Move, typed: bytes) -> bytes:
    """Return the letters of a move's word that have an accent which the typed word lacks."""
    pairs = zip(move.words[0].letters, typed, strict=False)
    return bytes(letter for letter, tile in pairs if tile & LETTER not in (0, letter))


def places_through_accents(board: Board, word: bytes) -> Iterator[Move]:
    """Yield the places where a plain letter of the word falls on its accented tile on the board."""
    edition = board.edition
    plain_board = Board(edition, without_accents(edition, board.cells))
    if plain_board == board:
        return
    for place in places(plain_board, without_accents(edition, word)):
        crossed = {
            index: board.cells[square] & LETTER
            for index, square in enumerate(place.words[0].squares)
            if board.cells[square] and word[index] & LETTER not in (0, board.cells[square] & LETTER)
        }
        typed = bytes(word[index] for index in crossed)
        if crossed and without_accents(edition, typed) == typed:
            tiles = bytes(THROUGH if index in crossed else tile for index, tile in enumerate(word))
            yield lay(board, square_of(place, edition.layout.size), tiles)


def with_tiles(board: Board, move: Move, changes: dict[int, int]) -> Move:
    """Return the move, scored again, with other tiles on some of its squares."""
    main = move.words[0]
    pairs = zip(main.squares, main.tiles, strict=True)
    word = bytes(changes.get(square, tile) for square, tile in pairs)
    return lay(board, square_of(move, board.edition.layout.size), word)


def with_each_accent(
    board: Board, move: Move, at_hand: bytes, score: int | None = None, *, with_blank: bool = False
) -> Iterator[Move]:
    """Yield the move with accents from `at_hand` on one of its new tiles, then on two, and so on.

    Later letters come first, since endings carry the most accents. With `score`, only the moves
    that earn it are yielded. `with_blank` makes one other new tile a blank as well.
    """
    accented = accented_letters(board.edition.alphabet.letters)
    newest_first = list(move.placed.items())[::-1]
    accents = [
        (square, other)
        for square, tile in newest_first
        for other in accented.get(tile, ())
        if other in at_hand
    ]
    blanks = [(square, tile | AS_BLANK) for square, tile in newest_first if not tile & AS_BLANK]
    if not accents or (score is not None and score == move.score and not with_blank):
        return
    extras = [(blank,) for blank in blanks] if with_blank else [()]
    gain = functools.cache(
        lambda change: with_tiles(board, move, dict([change])).score - move.score
    )
    for count in range(1, _MOST_ACCENTS + 1 - with_blank):
        for chosen, extra in itertools.product(itertools.combinations(accents, count), extras):
            changes = chosen + extra
            # The changes' gains add up, so most of these spellings need not be laid.
            earns = score is None or move.score + sum(map(gain, changes)) == score
            if earns and len(dict(changes)) == len(changes):
                yield with_tiles(board, move, dict(changes))


def rack_with_accents(edition: Edition, typed: bytes, at_hand: bytes) -> bytes:
    """Return the typed tiles, with an accent on each that is at hand only with one."""
    lacking, spare = tiles_not_in(typed, at_hand), bytearray(tiles_not_in(at_hand, typed))
    rack, accented = (
        bytearray(tiles_not_in(typed, lacking)),
        accented_letters(edition.alphabet.letters),
    )
    for tile in lacking:
        other = next((other for other in accented.get(tile, ()) if other in spare), None)
        if other is not None:
            spare.remove(other)
        rack.append(tile if other is None else other)
    return bytes(sorted(rack))
