"""A board as the searches read it. Compiled by Cython, with the types in `lines.pxd`.

The board is laid out as its rows and then its columns, end to end with a wall between lines, so
one walk serves both directions. Each square thus has two places, which are each other's `mate`.
"""

from ...engine.edition import Edition
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ...lexicon.graphs.graph import WordGraph
from ...lexicon.graphs.nodes import *  # noqa: F403 (likewise)
from ..sizes import *  # noqa: F403 (likewise)


class Lines:
    """The tiles, premiums and cross-checks of a board, in arrays that are indexed by place.

    For an empty place, `allowed` has the letters that its cross word allows, `cross_times` that
    word's multiplier (0 if there is none), and `left_node` the node of the tiles before it.
    """

    def __init__(self, graph: WordGraph, edition: Edition) -> None:
        self.nodes, self.root = graph.cells, graph.root
        self.values = list(edition.values)
        layout = edition.layout
        size = self.size = layout.size
        self.first_column = 1 + size * (size + 1)
        self.end = 1 + 2 * size * (size + 1)
        self.symmetric = layout.symmetric
        squares, mates = [-1] * PLACES, zeros(PLACES)
        for square in range(size * size):
            row, column = divmod(square, size)
            across = 1 + row * (size + 1) + column
            down = self.first_column + column * (size + 1) + row
            squares[across] = squares[down] = square
            mates[across], mates[down] = down, across
        self.square, self.mate = squares, mates
        self.centre = squares.index(layout.centre)
        self.letter_times = [layout.letter[square] for square in squares]
        self.word_times = [layout.word[square] for square in squares]
        self.cell, self.left_node, self.allowed = zeros(PLACES), zeros(PLACES), zeros(PLACES)
        self.cross_score, self.cross_times = zeros(PLACES), zeros(PLACES)

    def load(self, cells: bytes, letters: int) -> None:
        """Load a board and work out its cross-checks.

        Only `letters`, the mask of those that can still be played, are tried in the cross words.
        """
        if len(cells) != self.size * self.size:
            raise ValueError("the board does not fit the edition")
        self.letters = letters
        tiles, board = 0, cells
        for p in range(self.end):
            square = self.square[p]
            tile = board[square] & 127 if square >= 0 else 0
            self.cell[p] = tile
            self.allowed[p] = letters if square >= 0 and not tile else 0
            self.cross_times[p] = 0
            tiles |= tile
        self.empty = not tiles
        for p in range(1, self.end - 1):
            if not self.cell[p] and (self.cell[p - 1] or self.cell[p + 1]) and self.square[p] >= 0:
                self.check(p)

    def check(self, p: int) -> None:
        """Work out what the tiles on either side of an empty place allow on its mate."""
        start, end, points, node = p, p + 1, 0, self.root
        while self.cell[start - 1]:
            start -= 1
        for q in range(start, p):
            node = child_of(self.nodes, node, self.cell[q] & 63)
            points += self.values[self.cell[q]]
        while self.cell[end]:
            points += self.values[self.cell[end]]
            end += 1
        mask = mask_of(self.nodes, node)
        options, allowed = mask & self.letters, 0
        while options:
            bit = options ^ (options & options - 1)
            options ^= bit
            child, q = next_node(self.nodes, node, mask, lowest_bit(bit)), p + 1
            while child and q < end:
                child = child_of(self.nodes, child, self.cell[q] & 63)
                q += 1
            if mask_of(self.nodes, child) >> 63:
                allowed |= bit
        mate = self.mate[p]
        self.left_node[p] = node
        self.allowed[mate] = allowed
        self.cross_times[mate] = self.word_times[p]
        self.cross_score[mate] = points
