"""Where tiles may go, and which tiles there are to play."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..alphabet import BLANK, LETTER, tiles_not_in
from ..edition import Edition
from ..findings import Finding, IllegalError, UnreadableError, finding
from .board import Board, Move
from .notation import Square, format_move, parse_word
from .scoring import lay


class Attempt(NamedTuple):
    """A move whose tiles can lie on the board, with the rules it breaks and what to warn of."""

    move: Move
    faults: list[Finding]
    warnings: list[Finding]


def attempt(board: Board, square: Square, word: str, *, exact_case: bool = False) -> Attempt:
    """Parse a typed word and lay it. Raises IllegalError if it cannot lie there."""
    edition = board.edition
    tiles, relaxed = parse_word(edition.alphabet, word, exact_case=exact_case)
    try:
        move = lay(board, square, tiles)
    except IllegalError as error:
        raise IllegalError(_with_hint(error.finding, board, square, tiles)) from None
    if faults := _faults(board, move):
        faults = [_with_hint(fault, board, square, tiles) for fault in faults]
    warnings = supply_faults(board, move.from_rack)
    if relaxed:
        size = edition.layout.size
        start, step = square.row * size + square.column, size if square.down else 1
        could_be_blanks = sum(start + index * step in move.placed for index in relaxed)
        if 0 < could_be_blanks <= edition.counts[BLANK]:
            warnings.append(finding("no-blanks", word=word, move=format_move(edition, move)))
    return Attempt(move, faults, warnings)


def _faults(board: Board, move: Move) -> list[Finding]:
    """Return the placement rules that a move breaks: too many tiles, unconnected or off centre."""
    edition = board.edition
    faults = []
    if len(move.placed) > edition.rack_size:
        faults.append(finding("too-many-tiles", count=len(move.placed), limit=edition.rack_size))
    if len(move.words) == 1 and len(move.words[0].tiles) == len(move.placed):
        if not board.is_empty:
            faults.append(finding("not-connected"))
        elif edition.layout.centre not in move.placed:
            centre = edition.layout.name(edition.layout.centre)
            faults.append(finding("not-on-centre", square=centre))
    return faults


def _legal(board: Board, square: Square, tiles: bytes) -> Move | None:
    """Return the move that the tiles make from this square, or None if it is illegal."""
    try:
        move = lay(board, square, tiles)
    except IllegalError:
        return None
    return None if _faults(board, move) else move


def _with_hint(fault: Finding, board: Board, square: Square, tiles: bytes) -> Finding:
    """Return the fault, with the move in the other direction added if that one is legal."""
    move = _legal(board, square._replace(down=not square.down), tiles)
    return fault.adding(other_way=format_move(board.edition, move)) if move else fault


def supply_faults(board: Board, tiles: bytes) -> list[Finding]:
    """Return a finding if the set cannot supply these tiles on top of those on the board."""
    tile = board.overdrawn(tiles)
    if tile is None:
        return []
    edition = board.edition
    used = board.tiles().count(tile) + tiles.count(tile)
    letter = edition.alphabet.names[tile]
    return [finding("not-in-set", letter=letter, count=edition.counts[tile], used=used)]


def read_rack(edition: Edition, text: str) -> bytes:
    """Parse the rack that a question is about.

    A rack that is too long, or has an unknown letter, allows no verdict, so it raises
    UnreadableError.
    """
    try:
        rack = edition.alphabet.rack(text)
    except IllegalError as error:
        raise UnreadableError(error.finding) from None
    if len(rack) > edition.rack_size:
        raise UnreadableError("wrong-rack/size", rack=text, limit=edition.rack_size)
    return rack


def rack_faults(board: Board, rack: bytes, taken: bytes = b"") -> list[Finding]:
    """Return a finding if the rack is impossible, or lacks the tiles taken from it."""
    edition = board.edition
    text = edition.alphabet.text
    if len(rack) > edition.rack_size:
        return [finding("wrong-rack/size", rack=text(rack), limit=edition.rack_size)]
    for tile in rack:
        if rack.count(tile) > edition.counts[tile]:
            letter, count = text([tile]), edition.counts[tile]
            return [finding("wrong-rack/set", rack=text(rack), letter=letter, count=count)]
    return missing_from(edition, rack, taken)


def missing_from(edition: Edition, rack: bytes, taken: bytes) -> list[Finding]:
    """Return a finding if the rack lacks any of the tiles taken from it."""
    text, missing = edition.alphabet.text, tiles_not_in(taken, rack)
    return [finding("not-in-rack", rack=text(rack), tiles=text(missing))] if missing else []


def places(board: Board, tiles: bytes, *, both_ways: bool = False) -> Iterator[Move]:
    """Yield every legal place for a whole word, in board order, judged by fit alone.

    A first word is offered across only, unless `both_ways` or the board's two directions differ.
    """
    layout, cells, length = board.edition.layout, board.cells, len(tiles)
    size = layout.size
    empty = board.is_empty
    anchors = {layout.centre} if empty else _anchors(board)
    starts = set()
    for anchor in anchors:
        row, column = divmod(anchor, size)
        for offset in range(max(0, column + length - size), min(length, column + 1)):
            starts.add((row, column - offset, False))
        if both_ways or not (empty and layout.symmetric):
            for offset in range(max(0, row + length - size), min(length, row + 1)):
                starts.add((row - offset, column, True))
    for row, column, down in sorted(starts):
        start, step = row * size + column, size if down else 1
        along = row if down else column
        if (along and cells[start - step]) or (
            along + length < size and cells[start + length * step]
        ):
            continue  # it would not be the whole word
        for there, tile in zip(cells[start::step], tiles, strict=False):
            if there and (there ^ tile) & LETTER and tile & LETTER:
                break
        else:
            move = _legal(board, Square(row, column, down), tiles)
            whole = move and move.words[0].squares == range(start, start + length * step, step)
            if move and whole:
                yield move


def distinct_moves(moves: Iterable[Move]) -> Iterator[Move]:
    """Yield the moves without repeats.

    One tile that spells a word both across and down has two places, but is one move.
    """
    seen = set()
    for move in moves:
        new_tiles = tuple(move.placed.items())
        if new_tiles not in seen:
            seen.add(new_tiles)
            yield move


def _anchors(board: Board) -> set[int]:
    """Return the empty squares that are next to a tile."""
    cells, neighbours = board.cells, board.edition.layout.neighbours
    taken = (square for square, tile in enumerate(cells) if tile)
    return {near for square in taken for near in neighbours(square) if not cells[near]}


def position_faults(board: Board) -> list[Finding]:
    """Return whatever makes a position impossible, apart from its words."""
    layout = board.edition.layout
    loose = {square for square, tile in enumerate(board.cells) if tile}
    faults = []
    if loose and layout.centre not in loose:
        faults.append(finding("not-on-centre/position", square=layout.name(layout.centre)))
    if len(loose) == 1:
        faults.append(finding("too-short/move"))
    first = True
    while loose:
        seed = layout.centre if layout.centre in loose else min(loose)
        if not first:
            faults.append(finding("not-connected/position", square=layout.name(seed)))
        first = False
        loose.remove(seed)
        island = [seed]
        for square in island:
            island += (near := loose.intersection(layout.neighbours(square)))
            loose -= near
    tiles, bare = board.tiles(), Board.empty(board.edition)
    for tile in sorted(set(tiles)):
        faults += supply_faults(bare, bytes([tile]) * tiles.count(tile))
    return faults
