"""`make test` runs this file on both the compiled and the plain Python generator."""

import itertools
import random

import pytest
from hypothesis import given, strategies as st

from scrabble_cli import Game, IllegalError, load_edition, load_lexicon
from scrabble_cli.engine.alphabet import AS_BLANK, tiles_not_in
from scrabble_cli.engine.moves.notation import Square, format_move, format_word
from scrabble_cli.engine.moves.placement import attempt
from scrabble_cli.search.moves.move import FoundMove
from scrabble_cli.search.situation import Situation
from tools.selfplay import adviser_for, play_game, static_bot

from ..helpers import compiled_only, played, with_bag
from .tiny_game import TINY, scored, seeds, tiny_position

EMPTY = "/".join(["15"] * 15)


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
                if good and not faults and not tiles_not_in(move.from_rack, rack):
                    found[tuple(move.placed.items())] = move
    return found


@given(seeds, st.integers(0, 4), st.integers(1, 4))
def test_the_generator_equals_a_brute_force_search_and_the_scorer(seed, turns, size):
    words, adviser, board, draw = tiny_position(seed, turns)
    rack = draw(size)
    found = []
    for suggestion in adviser.moves(Situation(board, rack), 0):
        move = scored(board, suggestion, rack)
        assert (move.score, format_move(TINY, move)) == (
            suggestion.score,
            suggestion.notation(TINY),
        )
        assert FoundMove.of(move, rack) == suggestion
        found.append(tuple(move.placed.items()))
    assert sorted(found) == sorted(brute_force(words, board, rack))


@given(seeds, st.integers(0, 4), st.sampled_from([1, 3, 70]), st.booleans())
def test_the_best_moves_are_the_first_of_all_moves(seed, turns, top, with_leaves):
    _, adviser, board, draw = tiny_position(seed, turns)
    situation, chance = Situation(board, draw(4)), random.Random(seed)
    worth = [chance.randint(-3000, 3000) for _ in range(16)] if with_leaves else None
    best = adviser.moves(situation, 0, worth)[:top]
    assert adviser.moves(situation, top, worth) == best
    adviser.generator.index_anagrams()
    assert adviser.moves(situation, top, worth) == best


@compiled_only
@pytest.mark.parametrize("code", ["en", "lt"])
def test_no_bound_hides_the_best_move_of_a_real_game(code):
    adviser = adviser_for(code)
    adviser.generator.index_anagrams()
    static, checked = static_bot(adviser, adviser.leaves), []

    def bot(situation):
        for rack in (situation.rack, b"\0" + situation.rack[1:]):
            held, worth = situation._replace(rack=rack), adviser.leaves.table(rack)
            assert adviser.moves(held, 2, worth) == adviser.moves(held, 0, worth)[:2]
        checked.append(situation)
        return static(situation)

    for seed in range(3):
        play_game(adviser.edition, [bot, bot], seed)
    assert len(checked) > 50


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
    from scrabble_cli.search.moves.leave_file import parse_leaves

    edition = load_edition("en")
    values = parse_leaves("vowels AE\nA 1\nB 2\n? 20\nAA -4\nAB 0.5\n2/1 0.25", edition)
    assert values.table(edition.alphabet.rack("?AAB"))[-1] == 100 * (20 + 1 + 1 + 2 - 4 + 1 + 0.25)


@pytest.mark.parametrize(
    ("rules", "bag", "most"), [("naspa", 7, 7), ("naspa", 6, 0), ("box", 6, 6), ("box", 2, 2)]
)
def test_only_exchanges_that_the_rules_allow_are_suggested(rules, bag, most):
    game = Game.from_text("\n".join([f"rules = {rules}", *with_bag(bag)]))
    turns = [turn.move.split() for turn in game.suggest("JKQVVWX", 0, equity=True)]
    assert max((len(tiles) for what, tiles in turns if what == "exchange"), default=0) == most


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


def test_a_batch_warns_of_tiles_that_the_box_lacks_as_one_position_does(cli):
    line = f"{EMPTY} ZZZAIRS/ 0/0 0"
    warning = cli("suggest -b - --top 1", stdin=line).err.rpartition(": ")[2]
    assert "Z" in warning
    assert warning in cli("suggest --batch - --top 1", stdin=line).err
