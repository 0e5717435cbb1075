"""A game small enough to search by brute force."""

import random

from hypothesis import strategies as st

from scrabble_cli.engine.moves.board import Board
from scrabble_cli.formats.edition import parse_edition
from scrabble_cli.lexicon.build.builder import compile_list
from scrabble_cli.lexicon.container import Container
from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game_files import game_on
from scrabble_cli.search.adviser import Adviser
from scrabble_cli.search.situation import Situation

TINY = parse_edition(
    """
    rack_size = 4
    bonus = 9
    board = ["T.d..t", ".D..q.", "d.*..D", "..t...", ".Q..d.", "T..D.."]
    [tiles]
    A = [9, 1]
    B = [9, 3]
    CH = [9, 5]
    D = [9, 8]
    "?" = [2, 0]
    """,
    "tiny",
)
seeds = st.integers(0, 10**6)


def scored(board, found, rack=None):
    return game_on(board, Equipment()).score(found.notation(board.edition), rack).move


def tiny_position(seed, turns):
    """A random lexicon, and a board after a few of its moves, on a board with no symmetry."""
    chance = random.Random(seed)
    words = {bytes(chance.choices([1, 1, 2, 3, 4], k=chance.randint(2, 5))) for _ in range(60)}
    lexicon = Lexicon(Container(compile_list(map(TINY.alphabet.text, words), TINY), ""), TINY, "")
    adviser, board = Adviser(lexicon, TINY), Board.empty(TINY)

    def draw(count):
        return bytes(sorted(chance.sample([0, 0, *[1, 1, 2, 3, 4] * 2], count)))

    for _ in range(turns):
        if moves := adviser.moves(Situation(board, draw(4)), 0):
            board = board.after(scored(board, chance.choice(moves)))
    return words, adviser, board, draw
