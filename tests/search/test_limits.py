"""Holds the searches equal to the scorer on editions at every limit of the manual."""

import random

import pytest

from scrabble_cli.engine.alphabet import MAX_LETTERS, tiles_not_in
from scrabble_cli.engine.edition import MAX_BOARD, MAX_RACK
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.engine.moves.notation import Square
from scrabble_cli.engine.moves.scoring import lay
from scrabble_cli.formats.edition import parse_edition
from scrabble_cli.lexicon.build.builder import compile_list
from scrabble_cli.lexicon.container import Container
from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.search.advice import Request
from scrabble_cli.search.adviser import Adviser
from scrabble_cli.search.endgame.driver import Node
from scrabble_cli.search.moves.movegen import IS_COMPILED
from scrabble_cli.search.situation import Situation

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЙЛПФЦЧШЩЫЭЮЯĄČĘĖĮŠŲŪŽÄÖÜÅÆØÇÑÕĀĒ"[:MAX_LETTERS]
USED = [1, 2, MAX_LETTERS - 1, MAX_LETTERS]


def position(size, rack_size, premiums, seed):
    """Return an adviser and a board of scattered words, whose last row and column are in use."""
    chance = random.Random(seed)
    rows = ["".join(chance.choices(premiums, k=size)) for _row in range(size)]
    tiles = "\n".join(f'"{letter}" = [99, 99]' for letter in LETTERS)
    text = f'rack_size = {rack_size}\nbonus = 1000\nboard = {rows}\n[tiles]\n"?" = [99, 0]\n{tiles}'
    edition = parse_edition(text, "limits")
    lengths = [2, 3, min(size, rack_size + 1), min(size, rack_size), size]
    words = sorted({bytes(chance.choices(USED, k=length)) for length in lengths * 5})
    data = compile_list(map(edition.alphabet.text, words), edition)
    cells = bytearray(size * size)
    for row in range(size - 1, -1, -6):
        word = chance.choice(words)
        cells[(row + 1) * size - len(word) : (row + 1) * size] = word
    longest = max(words, key=len)
    cells[:size] = longest[: max(1, size - rack_size)].ljust(size, b"\0")
    return Adviser(Lexicon(Container(data, ""), edition, ""), edition), Board(edition, bytes(cells))


def laid(board, move):
    return lay(board, Square(*divmod(move.start, board.edition.layout.size), move.down), move.word)


SHAPES = pytest.mark.parametrize(
    ("size", "rack_size", "premiums"),
    [(MAX_BOARD, MAX_RACK, "Q"), (MAX_BOARD, MAX_RACK, "..qQT"), (23, 7, ".dt"), (3, 2, ".Q")],
)


@SHAPES
@pytest.mark.parametrize("blanks", [0, 1, 2, MAX_RACK] if IS_COMPILED else [1])
def test_every_move_scores_as_the_scorer_says(size, rack_size, premiums, blanks):
    adviser, board = position(size, rack_size, premiums, blanks)
    rack = bytes(sorted(([0] * blanks + USED * 3)[:rack_size]))
    situation, chance = Situation(board, rack), random.Random(blanks)
    worth = [chance.randint(-30_000, 30_000) for _leave in range(1 << rack_size)]
    moves = adviser.moves(situation, 0, worth)
    assert moves or size == 3
    for move in [*moves[:20], *moves[:: len(moves) // 100 + 1]]:
        scored = laid(board, move)
        assert (move.score, move.leave) == (scored.score, tiles_not_in(rack, scored.from_rack))
    assert adviser.moves(situation, 5, worth) == moves[:5]
    adviser.generator.index_anagrams()
    assert adviser.moves(situation, 5, worth) == moves[:5]


@SHAPES
def test_an_endgame_s_line_adds_up_by_the_scorer(size, rack_size, premiums):
    adviser, board = position(size, rack_size, premiums, 0)
    racks = [bytes(USED[-2:]), bytes(USED[:1])]
    [solution] = adviser.endgame().solve(Node(board.cells, *racks), 1, 3600)
    gains, value = [0, 0], board.edition.value
    for turn, move in enumerate(solution.line):
        if move:
            gains[turn % 2] += laid(board, move).score
            board, racks[turn % 2] = board.after(laid(board, move)), move.leave
    leftovers = (value(racks[1]) - value(racks[0])) * (1 if all(racks) else 2)
    assert (solution.value, solution.proven) == (gains[0] - gains[1] + leftovers, True)


@SHAPES
def test_a_simulation_stays_in_range(size, rack_size, premiums):
    adviser, board = position(size, rack_size, premiums, 0)
    counts = [0] * len(board.edition.counts)
    for tile in board.tiles() + bytes(USED * 12):
        counts[tile] += 1
    board = Board(board.edition._replace(counts=tuple(counts)), board.cells)
    situation = Situation(board, bytes(sorted((USED * 3)[:rack_size])), opponents=3)
    turns = adviser.advise(situation, Request(2, "win", iterations=4 if IS_COMPILED else 1))
    assert turns
    assert all(0 <= turn.chance.win <= 1 for turn in turns)
