"""Board files: rows of squares, with or without spaces, numbers, a column header and a frame."""

import contextlib
import re

from ..engine.alphabet import AS_BLANK
from ..engine.edition import Edition
from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.moves.board import Board
from ..files.cells import Row
from ..files.text import split_lines, tidy

EMPTY_MARKS = {".": "·", "d": "-", "t": "+", "q": "^", "D": "=", "T": "#", "Q": "%", "*": "*"}
"""How an empty square of each kind is drawn. All of these read back as empty."""
_EMPTY = {".", *EMPTY_MARKS.values()}
_BETWEEN = str.maketrans(dict.fromkeys('|│║(),;"<', " "))
_PREMIUM_LABEL = re.compile(r"(?i)[dt][lw]s?|[234] ?[x×]? ?[lwržz]s?|[lwržz]? ?[x×] ?[234]|[★☆]")


def read_squares(edition: Edition, row: str) -> bytes:
    """Parse a row of squares into tiles, with 0 for each empty square.

    A `?` with no letter right after it is a blank whose letter is not known.
    """
    alphabet = edition.alphabet
    text = alphabet.fold(row.replace("…", "..."))
    cells = bytearray()
    index = 0
    while index < len(text):
        char = text[index]
        if char.isspace() or char in _EMPTY:
            if char in _EMPTY:
                cells.append(0)
            index += 1
        elif char == "?" and not text[index + 1 : index + 2].replace("[", "A").isalpha():
            cells.append(AS_BLANK)
            index += 1
        else:
            marked = char == "?" and index + 1 < len(text)
            tile, index = alphabet.tile_at(text, index + 1 if marked else index)
            cells.append(tile | AS_BLANK if marked else tile)
    return bytes(cells)


def read_board(text: str, edition: Edition) -> Board:
    """Return the board that a text draws, in our own style or in another program's."""
    size = edition.layout.size
    if len(barred := _barred_rows(text, size, has_right_edge=True)) == size:
        return board_from_cells(barred, edition)
    try:
        return _board_of_marked_squares(text, edition)
    except UnreadableError:
        barred = _barred_rows(text, size, has_right_edge=False)
        if len(barred) != size or any("." in cell for row in barred for cell in row.cells):
            raise
    return board_from_cells(barred, edition)


def _board_of_marked_squares(text: str, edition: Edition) -> Board:
    """Read a board on which every empty square has a dot or another mark."""
    size = edition.layout.size
    numbers = "".join(str(column + 1) for column in range(size))
    columns = "".join(chr(65 + column) for column in range(size))
    rows: list[bytes] = []
    skipped: ScrabbleError | None = None
    for line, raw in enumerate(split_lines(tidy(text)), 1):
        content = raw.translate(_BETWEEN).strip()
        frame = re.fullmatch(r"[-+=_\s\u2500-\u257f]*", content) and not raw.strip().isdigit()
        squeezed = "".join(content.upper().split())
        if frame or squeezed.lstrip("0123456789.") == columns or squeezed == numbers:
            continue
        try:
            rows.append(_row(edition, content, len(rows) + 1))
        except ScrabbleError as error:
            fault = UnreadableError(error.finding).located(line=line)
            if rows and not content.startswith("#"):
                raise fault from None
            if content.count(".") > size // 2:  # not a title after all, if a row is missing
                skipped = skipped or fault
    if len(rows) != size:
        raise skipped or UnreadableError("board/rows", count=len(rows), size=size)
    return Board(edition, b"".join(rows))


def _barred_rows(text: str, size: int, *, has_right_edge: bool) -> list[Row]:
    """Return the rows of a board as Macondo and Quackle draw it.

    Each square takes two characters after a bar, and an empty one is a space or a premium's mark.
    Whatever stands beside the board is left out.
    """
    width = 2 * size
    squares = rf"([^|]{{{width - 1},{width}}})\|" if has_right_edge else rf"([^|]{{0,{width}}})"
    rows = []
    for line, raw in enumerate(split_lines(tidy(text)), 1):
        if found := re.match(r"\s*(?:[0-9]+|[A-Za-z]) ?\|" + squares, raw.rstrip()):
            cells = (found[1][at : at + 2].strip(" '\"^~=-") for at in range(0, width, 2))
            rows.append(Row(line, list(cells)))
    return rows


def _row(edition: Edition, content: str, expected: int) -> bytes:
    """Parse row number `expected`, which may be labelled with its number or its letter."""
    size = edition.layout.size
    row_letter = re.match(rf"(?i){chr(64 + expected)}[:)]?", content)
    if row_letter:
        with contextlib.suppress(ScrabbleError):
            if len(cells := read_squares(edition, content[row_letter.end() :])) == size:
                return cells
    squares = content.lstrip("0123456789")
    label = content[: len(content) - len(squares)]
    if label and label.lstrip("0") != str(expected):
        raise UnreadableError("board/row-number", text=label[:9], row=expected)
    cells = read_squares(edition, squares.removesuffix(str(expected)) if label else squares)
    if label and len(cells) == size + 1 and squares.startswith("."):
        cells = cells[1:]
    if len(cells) != size:
        raise UnreadableError("board/row", row=expected, count=len(cells), size=size)
    return cells


def write_board(board: Board) -> str:
    """Return the board as text, with column letters, row numbers and dots for empty squares."""
    alphabet, size = board.edition.alphabet, board.edition.layout.size
    squares = [alphabet.text([tile], brackets=True) if tile else "." for tile in board.cells]
    width = max(map(len, squares))
    lines = ["   " + " ".join(chr(65 + column).ljust(width) for column in range(size))]
    for row in range(size):
        cells = (square.ljust(width) for square in squares[row * size : (row + 1) * size])
        lines.append(f"{row + 1:2} {' '.join(cells)}")
    return "".join(line.rstrip() + "\n" for line in lines)


def board_from_cells(rows: list[Row], edition: Edition) -> Board:
    """Return the board that a spreadsheet's cells hold.

    The board starts at A1, or under a row of column letters. The sheet may end before it does.
    """
    size = edition.layout.size
    letters, left = [chr(65 + column) for column in range(size)], 0
    for index, row in enumerate(rows):
        if [cell.upper() for cell in row.cells if cell] == letters:
            rows, left = rows[index + 1 :], [cell.upper() for cell in row.cells].index("A")
            break
    else:
        left = int([row.cells[:1] for row in rows[:2]] == [["1"], ["2"]])
    if any(any(row.cells) for row in rows[size:]):
        raise UnreadableError("board/rows", count=len(rows), size=size)
    cells = bytearray(size * size)
    for number, row in enumerate(rows[:size]):
        for column, cell in enumerate(row.cells[left:]):
            if not cell or _PREMIUM_LABEL.fullmatch(cell) or (column == size and cell.isdigit()):
                continue
            try:
                tiles = read_squares(edition, cell)
            except ScrabbleError as error:
                raise UnreadableError(error.finding).located(line=row.line) from None
            if len(tiles) != 1 or column >= size:
                count = max(size, column + 1) + len(tiles) - 1
                fault = UnreadableError("board/row", row=number + 1, count=count, size=size)
                raise fault.located(line=row.line)
            cells[number * size + column] = tiles[0]
    return Board(edition, bytes(cells))
