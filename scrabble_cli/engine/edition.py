"""What is in the box: the tiles, the board, the size of a rack and the bonus for emptying it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .alphabet import Alphabet

MAX_RACK = 9
MAX_BOARD = 25

STAR = "*"
PREMIUMS = {
    ".": (1, 1),
    "d": (2, 1),
    "t": (3, 1),
    "q": (4, 1),
    "D": (1, 2),
    "T": (1, 3),
    "Q": (1, 4),
    STAR: (1, 2),
}
"""A layout's symbols, each with its letter and word multiplier."""


class Layout:
    """A square board. Its squares are numbered row by row from 0."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.size = len(rows)
        self.symbols = "".join(rows)
        self.letter = [PREMIUMS[symbol][0] for symbol in self.symbols]
        self.word = [PREMIUMS[symbol][1] for symbol in self.symbols]
        middle = self.size // 2 * (self.size + 1)
        self.centre = self.symbols.index(STAR) if STAR in self.symbols else middle
        self.symmetric = (
            all(
                row == self.symbols[index :: self.size]  # equal to its own transpose
                for index, row in enumerate(rows)
            )
            and self.centre % (self.size + 1) == 0
        )

    def name(self, square: int, down: bool = True) -> str:
        """Return `D8` for a square or a word going down, and `8D` for a word going across."""
        row, column = divmod(square, self.size)
        return f"{chr(65 + column)}{row + 1}" if down else f"{row + 1}{chr(65 + column)}"

    def neighbours(self, square: int) -> list[int]:
        size = self.size
        near = [other for other in (square - size, square + size) if 0 <= other < size * size]
        if square % size:
            near.append(square - 1)
        if (square + 1) % size:
            near.append(square + 1)
        return near


class Edition(NamedTuple):
    """A Scrabble set: its alphabet, its tiles and its board.

    `counts` is indexed by rack tile, and `values` by any tile, played blanks included.
    """

    code: str
    name: str
    alphabet: Alphabet
    counts: tuple[int, ...]
    values: tuple[int, ...]
    layout: Layout
    rack_size: int = 7
    bonus: int = 50
    language: str = ""
    """The bundled edition whose lexicons, exceptions and strategy apply."""
    lexicon: str | None = None
    encoding: str = "cp1252"
    """The encoding in which a word list in this language is read when it is not Unicode."""
    capital_nouns: bool = False
    keyboard: str = ""
    """The letters on the keys 1 to 8 and `=`, where the language's layout puts letters there."""

    @property
    def spelling_key(self) -> tuple[object, ...]:
        """Return all that a lexicon takes from its edition, as a key to compare editions by.

        A name will not do, since two files may share one.
        """
        alphabet = self.alphabet
        spelling = alphabet.letters, alphabet.marks, *alphabet.spelling.items()
        case = tuple(alphabet.lower_case.items()), self.capital_nouns
        return spelling, case, self.encoding, self.layout.size, self.language

    def value(self, tiles: Iterable[int]) -> int:
        """Return the sum of the tiles' points."""
        return sum(self.values[tile] for tile in tiles)

    def __repr__(self) -> str:
        return f"Edition({self.code!r})"
