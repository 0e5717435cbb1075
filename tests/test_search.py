"""`make test` runs this file on both the compiled and the plain Python generator."""

import functools
import itertools
import random

import pytest
from hypothesis import given, strategies as st

from scrabble_cli import IllegalError, load_edition, load_lexicon
from scrabble_cli.engine.alphabet import AS_BLANK, lacking
from scrabble_cli.engine.board import Board
from scrabble_cli.engine.notation import Square, format_move, format_word
from scrabble_cli.engine.placement import attempt
from scrabble_cli.formats.edition import parse_edition
from scrabble_cli.lexicon.builder import compile_list
from scrabble_cli.lexicon.container import Container
from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.referee.games import bare_state
from scrabble_cli.referee.judging import placed_move
from scrabble_cli.search.advice import Adviser, Situation
from scrabble_cli.search.endgame import Endgame

from .helpers import EXAMPLE, played, write

EMPTY = "/".join(["15"] * 15)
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


def tiny_position(seed, turns):
    """A random lexicon, and a board after a few of its moves, on a board with no symmetry."""
    chance = random.Random(seed)
    words = {bytes(chance.choices([1, 1, 2, 3, 4], k=chance.randint(2, 5))) for _ in range(60)}
    lexicon = Lexicon(Container(compile_list(map(TINY.alphabet.text, words), TINY), ""), TINY, "")
    adviser, board = Adviser(lexicon, TINY), Board.empty(TINY)

    def draw(count):
        return bytes(sorted(chance.sample([0, 0, *[1, 1, 2, 3, 4] * 2], count)))

    for _ in range(turns):
        if moves := adviser.by_score(Situation(board, draw(4)), 0):
            board = board.after(placed_move(bare_state(board), chance.choice(moves).move)[0])
    return words, adviser, board, draw


def brute_force(words, board, rack):
    """Every word on every square with every use of blanks, judged by the engine's own scorer."""
    found = {}
    for word, row, column, down in itertools.product(words, range(6), range(6), (False, True)):
        if len(word) + (row if down else column) > 6:
            continue
        for count in range(rack.count(0) + 1):
            for blanks in itertools.combinations(range(len(word)), count):
                tiles = bytes(t | AS_BLANK * (n in blanks) for n, t in enumerate(word))
                try:
                    move, faults, _ = attempt(
                        board, Square(row, column, down), format_word(TINY.alphabet, tiles)
                    )
                except IllegalError:
                    continue
                good = all(formed.letters in words for formed in move.words)
                if good and not faults and not lacking(move.from_rack, rack):
                    found[tuple(move.placed.items())] = move
    return found


@given(seeds, st.integers(0, 4), st.integers(1, 4))
def test_the_generator_equals_a_brute_force_search_and_the_scorer(seed, turns, size):
    words, adviser, board, draw = tiny_position(seed, turns)
    rack = draw(size)
    found = []
    for suggestion in adviser.by_score(Situation(board, rack), 0):
        move = placed_move(bare_state(board), suggestion.move, rack)[0]
        assert (move.score, format_move(TINY, move)) == (suggestion.score, suggestion.move)
        assert TINY.alphabet.text(lacking(rack, move.from_rack)) == suggestion.leave
        found.append(tuple(move.placed.items()))
    assert sorted(found) == sorted(brute_force(words, board, rack))


@given(seeds, st.integers(0, 4), st.sampled_from([1, 3, 70]), st.booleans())
def test_the_best_moves_are_the_first_of_all_moves(seed, turns, top, with_leaves):
    _, adviser, board, draw = tiny_position(seed, turns)
    situation, chance = Situation(board, draw(4)), random.Random(seed)
    worth = [chance.randint(-3000, 3000) for _ in range(16)] if with_leaves else None
    assert adviser.found(situation, top, worth) == adviser.found(situation, 0, worth)[:top]


def test_a_full_lexicon_with_two_blanks_agrees_with_the_scorer():
    game = played("8B PAMATAI", "C5 NATA", "G5 KINAS")
    moves, lexicon = game.suggest("AŠL??", 0), load_lexicon("lt")
    assert len(moves) == len({move.move for move in moves}) > 4096
    assert game.suggest("AŠL??", 5) == moves[:5]
    for move in moves[::50]:
        scored = game.score(move.move)
        assert scored.score == move.score
        assert all(lexicon.verdict(word).valid for word, _ in scored.words)


def test_the_blank_goes_where_it_costs_least():
    moves = {move.move: move.score for move in played(edition="en").suggest("AAKY?", 0)}
    assert (moves["8D KAYAk"], moves["8D kAYAK"]) == (32, 22)
    assert not any(move[0].isalpha() for move in moves)


@pytest.mark.parametrize(("code", "rack"), [("en", "?ADEGNR"), ("lt", "?AAKLNS")])
def test_equity_values_a_kept_blank_and_counts_exchanges(code, rack):
    moves = played(edition=code).suggest(rack, 0, equity=True)
    worth = {move.leave: move.equity - move.score for move in moves}
    assert worth["?"] > worth["N"] + 10
    assert [move.equity for move in moves] == sorted((move.equity for move in moves), reverse=True)
    assert f"exchange {rack[1:]}" in [move.move for move in moves]


def test_a_hopeless_rack_is_exchanged():
    assert played(edition="en").suggest("UUUVVWQ", 1, equity=True)[0].move.startswith("exchange")


def test_a_leave_is_worth_the_sum_of_its_parts():
    from scrabble_cli.search.strategy import parse_leaves

    edition = load_edition("en")
    values = parse_leaves("vowels AE\nA 1\nB 2\n? 20\nAA -4\nAB 0.5\n2/1 0.25", edition)
    assert values.table(edition.alphabet.rack("?AAB"))[-1] == 100 * (20 + 1 + 1 + 2 - 4 + 1 + 0.25)


def exhaustive(adviser):
    """Plain minimax under the box rules: the game ends when both have passed twice."""

    @functools.cache
    def value(board, mine, theirs, passes):
        if passes == 4:
            return TINY.value(theirs) - TINY.value(mine)
        return max(
            after(board, mine, theirs, passes, m)
            for m in [*adviser.found(Situation(board, mine), 0), None]
        )

    def after(board, mine, theirs, passes, found):
        if found is None:
            return -value(board, theirs, mine, passes + 1)
        move = placed_move(bare_state(board), adviser.name(found))[0]
        if not found[5]:
            return move.score + 2 * TINY.value(theirs)
        return move.score - value(board.after(move), theirs, found[5], 0)

    return value, after


@given(seeds, st.integers(1, 2), st.integers(1, 2), st.sampled_from([0, 3]))
def test_the_endgame_search_equals_exhaustive_search(seed, mine, theirs, passes):
    _, adviser, board, draw = tiny_position(seed, 4)
    racks = draw(mine + 1).lstrip(b"\0"), draw(theirs)
    value, after = exhaustive(adviser)
    ranked = Endgame(adviser.generator, TINY).solve(board.cells, *racks, passes == 3, 3, 3600)
    assert ranked[0][1].value == value(board, *racks, passes)
    for move, solution in ranked:
        assert (solution.value, solution.proven) == (after(board, *racks, passes, move), True)


def test_an_endgame_shows_its_line_and_says_whether_it_is_proven(cli):
    grid = cli("replay --to cgp --turn 26", EXAMPLE).out.split()[0]
    write('base = "lt"', "[tiles]", '"Į" = [0, 8]', "Z = [0, 10]", "R = [3, 1]", name="e.toml")
    position = f"{grid} AU/ 0/0 0"
    command = "suggest -e e.toml -b - --sort equity --top 1 --time"
    best = cli(command, 600, "--json", stdin=position).row
    assert (best["proven"], best["line"][0]["move"]) == (True, best["move"])
    assert "Not proven" in cli(command, 0, stdin=position).out


def test_analysis_gives_the_best_move_and_what_was_missed(cli):
    write(
        "hints = yes",
        "players = A, B",
        "8E KOVA rack=AKOVUUŽ",
        "pass rack=AIS",
        "exchange 2 rack=UUŽĄĘĖĮ",
    )
    analysis = cli.report("g.txt", "--analyse")["analysis"]
    first, third = analysis["turns"]
    top = played().suggest("AKOVUUŽ", 1)[0].score
    assert (first["top_score"], first["points_missed"], third["turn"]) == (top, top - 14, 3)
    assert first["equity_missed"] > 0
    assert third["equity_missed"] is None
    assert [player["turns"] for player in analysis["players"]] == [2, 0]


def test_a_batch_names_a_bad_line_and_goes_on(cli):
    lines = [
        f"{EMPTY} KOVA/ 0/0 0",
        "",
        "15/15 KOVA/ 0/0 0",
        f"{EMPTY} AAAAAAAA/ 0/0 0",
        f"{EMPTY} AR/ 0/0 0",
    ]
    result = cli("suggest --batch - --top 1 --json", stdin="\n".join(lines), code=2)
    assert [(row["position"], row["score"]) for row in result.rows] == [(1, 14), (4, 4)]
    assert "line 3" in result.err
    assert "line 4" in result.err


def test_a_cgp_line_brings_its_rack_and_edition(cli):
    out = cli("suggest -b - --show --top 1", stdin=f"{EMPTY} QI/ 0/0 0 ld english;").out
    assert "(Q)(I)" in out
    assert "Unseen, 98 tiles" in out
