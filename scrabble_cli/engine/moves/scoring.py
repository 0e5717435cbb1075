"""The one scorer: lay a word on the board and count every word that it makes."""

from collections.abc import Container, Iterable

from ..alphabet import LETTER
from ..edition import Edition
from ..findings import IllegalError
from .board import Board, Move, Word
from .notation import THROUGH, Square


def word_score(
    edition: Edition, squares: Iterable[int], tiles: bytes, fresh: Container[int]
) -> int:
    """Return a word's points, counting the premiums of the `fresh` squares alone."""
    values, layout = edition.values, edition.layout
    total, multiplier = 0, 1
    for index, square in enumerate(squares):
        tile = tiles[index]
        if square in fresh:
            total += values[tile] * layout.letter[square]
            multiplier *= layout.word[square]
        else:
            total += values[tile]
    return total * multiplier


def lay(board: Board, square: Square, tiles: bytes) -> Move:
    """Return the scored move that the tiles make when they are laid from a square on.

    Raises IllegalError only if they cannot physically lie there. `placement` adds the other rules.
    """
    edition = board.edition
    size = edition.layout.size
    placed = _new_tiles(board, square, tiles)
    cells = bytearray(board.cells)
    for index, tile in placed.items():
        cells[index] = tile
    along, across = (size, 1) if square.down else (1, size)
    runs = [_run(cells, size, next(iter(placed)), along)]
    last = len(cells) - across
    for index in placed:
        if cells[index - across] or (index < last and cells[index + across]):  # else no cross word
            runs.append(_run(cells, size, index, across))
    words = []
    total = 0
    for run in runs:
        if len(run) > 1:
            spelled = bytes(cells[run.start : run.stop : run.step])
            points = word_score(edition, run, spelled, placed)
            words.append(Word(run, spelled, points))
            total += points
    if not words:
        raise IllegalError("too-short/move" if board.is_empty else "not-connected")
    bingo = len(placed) == edition.rack_size
    if bingo:
        total += edition.bonus
    return Move(placed, tuple(words), total, bingo)


def _new_tiles(board: Board, square: Square, tiles: bytes) -> dict[int, int]:
    """Return the tiles that go on empty squares, by square. Raises IllegalError on a misfit."""
    layout, names = board.edition.layout, board.edition.alphabet.names
    size = layout.size
    if not (0 <= square.row < size and 0 <= square.column < size):
        raise IllegalError("off-board/square", square=str(square), last=layout.name(size**2 - 1))
    room = size - (square.row if square.down else square.column)
    if len(tiles) > room:
        raise IllegalError("off-board", square=str(square), length=len(tiles), room=room)
    index, step = square.row * size + square.column, size if square.down else 1
    cells = board.cells
    placed = {}
    for tile in tiles:
        there = cells[index]
        if not there:
            if tile & THROUGH:
                raise IllegalError("gap", square=layout.name(index))
            placed[index] = tile
        elif tile != THROUGH and (tile ^ there) & LETTER:
            held, letter = names[there & LETTER], names[tile & LETTER]
            raise IllegalError("square-taken", square=layout.name(index), held=held, letter=letter)
        index += step
    if not placed:
        raise IllegalError("no-new-tile")
    return placed


def _run(cells: bytearray, size: int, square: int, step: int) -> range:
    """Return the squares of the unbroken run of tiles through a square."""
    if step == 1:
        low = square - square % size
        high = low + size
    else:
        low, high = 0, size * size
    start, stop = square, square + step
    while start - step >= low and cells[start - step]:
        start -= step
    while stop < high and cells[stop]:
        stop += step
    return range(start, stop, step)
