"""Finds one rack's best move on boards that differ a little. Compiled, with `best_move.pxd`.

In a simulation an opponent's rack answers every candidate, and each candidate changes only a few
lines. A line that was searched before is skipped, unless it could beat the best move so far.
"""

from ..sizes import *  # noqa: F403 (a plain import would clash with the C versions)
from .facts import *  # noqa: F403 (a plain import would clash with the C versions)
from .live_board import LiveBoard, mixed
from .movegen import MoveGenerator

_NO_MOVE = -1_000_000_000


class BestMove:
    """A search for the best move that remembers what it found on each line.

    A line's entry in `known` is four cells: its key, the most that a move on it is worth, and if
    that move is known, the generator's facts and tiles.
    """

    def __init__(self, generator: MoveGenerator, board: LiveBoard) -> None:
        self.generator, self.board = generator, board
        self.known, self.salt = zeros(4 * KNOWN_LINES), 0

    def forget(self) -> None:
        """Invalidate every remembered line, by changing the salt of the keys."""
        self.salt = mixed(self.salt + 1)

    def find(self) -> bool:
        """Return whether the generator's rack has a move.

        The best one is left in `value`, `facts` and `tiles`.
        """
        lines, wanted, bit = 2 * self.board.lines.size, 0, 1
        self.value, self.facts, self.tiles = _NO_MOVE, 0, 0
        for line in range(lines):
            cell = self._cell(line)
            if self.known[cell] == self._key(line) and self.known[cell + 3]:
                self._consider(self.known[cell + 1], self.known[cell + 2], self.known[cell + 3])
        for line in range(lines):
            cell = self._cell(line)
            if self.known[cell] != self._key(line) or self.known[cell + 1] > self.value:
                wanted |= bit << line
        generator = self.generator
        cell = generator.search_best(wanted, self.value + 1)
        if cell >= 0:
            self._consider(
                generator.found[cell], generator.found[cell + 2], generator.found[cell + 3]
            )
        best_line = self.board.line_of[start_of(self.facts)]
        for line in range(lines):
            if wanted >> line & 1:
                cell = self._cell(line)
                self.known[cell] = self._key(line)
                self.known[cell + 1] = self.value
                self.known[cell + 2] = self.facts
                self.known[cell + 3] = self.tiles if line == best_line else 0
        return self.tiles != 0

    def _consider(self, value: int, facts: int, tiles: int) -> None:
        if value > self.value:
            self.value, self.facts, self.tiles = value, facts, tiles

    def _key(self, line: int) -> int:
        return self.board.line_key[line] ^ self.salt ^ self.board.lines.empty

    def _cell(self, line: int) -> int:
        """Return the index of a line's entry in `known`.

        It ignores the salt, or which entries collide would depend on the rounds that ran before.
        """
        return 4 * (self.board.line_key[line] & KNOWN_LINES - 1)
