"""A move as the searches see it: packed, and cheap to make by the thousand."""

from typing import NamedTuple

from ...engine.alphabet import LETTER, tiles_not_in
from ...engine.edition import Edition
from ...engine.moves.board import Board, Move
from ...engine.moves.notation import Square, format_line
from ...engine.moves.scoring import lay

POINT = 100
"""Searches count in hundredths of a point, so that a leave's worth is a whole number."""


class FoundMove(NamedTuple):
    """A legal move with its score and its leave, the tiles that it keeps on the rack."""

    value: int
    """The value is the score plus the worth of the leave, in hundredths of a point."""
    score: int
    start: int
    down: bool
    word: bytes
    """This is the whole word, including the tiles that it plays through."""
    leave: bytes

    @classmethod
    def of(cls, move: Move, rack: bytes) -> "FoundMove":
        """Convert a scored move that was played from this rack. Its leave is not valued."""
        word, leave = move.words[0].tiles, tiles_not_in(rack, move.from_rack)
        return cls(POINT * move.score, move.score, move.start, move.down, word, leave)

    @property
    def letters(self) -> bytes:
        """Return the word's letters, with each blank as the letter that it stands for."""
        return bytes(tile & LETTER for tile in self.word)

    @property
    def goes_out(self) -> bool:
        """Return whether the move empties the rack, which ends the game if the bag is empty too."""
        return not self.leave

    def notation(self, edition: Edition) -> str:
        return format_line(edition, self.start, self.down, self.word)

    def laid(self, board: Board) -> Move:
        """Return this as the scorer's move, which has every word that it makes."""
        return lay(
            board, Square(*divmod(self.start, board.edition.layout.size), self.down), self.word
        )

    def laid_on(self, cells: bytes, size: int) -> bytes:
        """Return a copy of a board's cells with this move's word on them."""
        step = size if self.down else 1
        board = bytearray(cells)
        board[self.start : self.start + step * (len(self.word) - 1) + 1 : step] = self.word
        return bytes(board)
