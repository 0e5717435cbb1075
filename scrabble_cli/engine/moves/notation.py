"""The one notation for moves: `8D WORD` across, `D8 WORD` down. What prints reads back."""

import functools
import re
from typing import NamedTuple

from ..alphabet import AS_BLANK, LETTER, Alphabet
from ..edition import Edition
from ..findings import IllegalError, UnreadableError
from .board import Move

THROUGH = 128
"""Marks a letter said to be on the board already. On its own it is a dot: any letter."""

_SQUARE = re.compile(r"([0-2]?[0-9])([A-Za-z])|([A-Za-z])([0-2]?[0-9])")


class Square(NamedTuple):
    """The square where a move starts, and its direction. The row and the column count from 0."""

    row: int
    column: int
    down: bool

    def __str__(self) -> str:
        row, column = self.row + 1, chr(65 + self.column)
        return f"{column}{row}" if self.down else f"{row}{column}"


class Spelling(NamedTuple):
    """A typed word. `relaxed` indexes the lower-case letters that were not taken for blanks."""

    tiles: bytes
    relaxed: tuple[int, ...] = ()


def square_of(move: Move, size: int) -> Square:
    """Return a move's first square and its direction, on a board of this size."""
    return Square(*divmod(move.start, size), move.down)


@functools.lru_cache(maxsize=1024)
def parse_square(text: str) -> Square | None:
    """Parse a square such as `8D` or `D8`, or return None if the text is not one."""
    if not (match := _SQUARE.fullmatch(text)):
        return None
    row, column = match[1] or match[4], match[2] or match[3]
    return Square(int(row) - 1, ord(column.upper()) - 65, down=bool(match[3]))


def split_move(text: str) -> tuple[Square | None, str]:
    """Split a typed move into its square, or None if it has none, and its word."""
    match text.split():
        case [word] if not parse_square(word):
            return None, word
        case [first, word] if square := parse_square(first):
            return square, word
    raise UnreadableError("unreadable/move", text=text.strip())


def _is_ordinary_case(text: str) -> bool:
    """Return whether a word is cased as in ordinary writing, so that it marks no blanks.

    That is all in lower case, or with just a first capital.
    """
    rest = text.lstrip("?.([")[1:]
    return rest == rest.lower() and text != text.upper()


def parse_word(alphabet: Alphabet, text: str, *, exact_case: bool = False) -> Spelling:
    """Parse a move's word. With `exact_case`, as in GCG, lower case is always a blank."""
    ordinary = not exact_case and _is_ordinary_case(text)
    if alphabet.widest == 1 and not ordinary:
        try:
            return Spelling(bytes([THROUGH if c == "." else alphabet.codes[c] for c in text]))
        except KeyError:
            pass
    typed = alphabet.fold(text)
    text = alphabet.fold(alphabet.upper(typed)) if ordinary else typed
    tiles = bytearray()
    relaxed = []
    index, through, blank = 0, 0, 0
    while index < len(text):
        char, end = text[index], index + 1
        if char in "()" and bool(through) == (char == ")") and not blank:
            through ^= THROUGH
        elif char == "?" and not blank:
            blank = AS_BLANK
        elif char == "." and not blank:
            tiles.append(THROUGH)
        else:
            tile, end = alphabet.tile_at(text, index)
            if not blank and typed[index:end].islower() and ordinary:
                relaxed.append(len(tiles))
            tiles.append(tile | through | blank)
            blank = 0
        index = end
    if blank:
        raise IllegalError("unknown-letter/bare-blank", word=text)
    if through:
        raise IllegalError("unknown-letter", letter="(", word=text)
    return Spelling(bytes(tiles), tuple(relaxed))


def format_word(alphabet: Alphabet, tiles: bytes) -> str:
    """Return a word with its blanks in lower case, or after `?` where that would be misread."""
    text = alphabet.text(tiles)
    if not _is_ordinary_case(text):
        return text
    names = (("?" if tile & AS_BLANK else "", alphabet.names[tile & LETTER]) for tile in tiles)
    pattern = "{}{}" if alphabet.widest == 1 else "{}[{}]"
    return "".join(pattern.format(*name) for name in names)


def format_line(edition: Edition, start: int, down: bool, tiles: bytes) -> str:
    """Return the notation for tiles that lie from the square `start`, such as `8D WORD`."""
    return f"{edition.layout.name(start, down)} {format_word(edition.alphabet, tiles)}"


def format_move(edition: Edition, move: Move) -> str:
    return format_line(edition, move.start, move.down, move.words[0].tiles)
