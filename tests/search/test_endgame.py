"""The solver against plain minimax. `make test` runs this compiled and as plain Python."""

import functools
import itertools
import types
from collections import Counter

import pytest
from hypothesis import assume, example, given, settings, strategies as st

from scrabble_cli.engine.alphabet import tiles_not_in
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.search.advice import Request
from scrabble_cli.search.endgame.driver import Endgame, Node
from scrabble_cli.search.moves.movegen import IS_COMPILED
from scrabble_cli.search.situation import Situation
from tools.selfplay import adviser_for, play_game, static_bot

from ..helpers import EXAMPLE, compiled_only, write
from .tiny_game import TINY, seeds, tiny_position

FOR_EVER = 3600


def exhaustive(adviser):
    """No pruning, and every position's moves generated afresh. Four passes end the game."""
    edition, generator = adviser.edition, adviser.generator

    def moves(cells, rack):
        generator.search(cells, rack, 0, None)
        return [*generator.moves(0), None]

    @functools.cache
    def value(cells, mine, theirs, passes):
        if passes == 4:
            return edition.value(theirs) - edition.value(mine)
        return max(after(cells, mine, theirs, passes, move) for move in moves(cells, mine))

    def after(cells, mine, theirs, passes, move):
        if move is None:
            return -value(cells, theirs, mine, passes + 1)
        if move.goes_out:
            return move.score + 2 * edition.value(theirs)
        return move.score - value(move.laid_on(cells, edition.layout.size), theirs, move.leave, 0)

    return value, after


def played_out(search, node, line, edition):
    """The spread that a line gains, which must end the game with its last turn."""
    child = search.after(node, line[0])
    assert (child is None) == (len(line) == 1)
    score = line[0].score if line[0] else 0
    if child:
        return score - played_out(search, child, line[1:], edition)
    if line[0]:
        return score + 2 * edition.value(node.theirs)
    return edition.value(node.theirs) - edition.value(node.mine)


def check(adviser, cells, racks, passes, top):
    value, after = exhaustive(adviser)
    root, search = Node(cells, *racks, 4 - passes), Endgame(adviser.generator)
    ranked = search.solve(root, top, FOR_EVER)
    adviser.generator.search(cells, racks[0], 0, None)
    every = [after(cells, *racks, passes, move) for move in [*adviser.generator.moves(0), None]]
    assert [solution.value for solution in ranked] == sorted(every, reverse=True)[:top]
    for solution in ranked:
        assert (solution.value, solution.proven) == (
            after(cells, *racks, passes, solution.line[0]),
            True,
        )
        start = root._replace(passes_to_end=min(3, root.passes_to_end))
        assert played_out(search, start, solution.line, adviser.edition) == solution.value
    by_passing = Endgame(adviser.generator).value_of(root, None, FOR_EVER)
    assert (by_passing.value, by_passing.proven) == (every[-1], True)
    assert ranked[0].value == value(cells, *racks, passes)


@pytest.mark.parametrize("passes", range(4))
@given(seeds, st.integers(0, 4), st.integers(1, 3), st.integers(1, 2))
def test_small_endgames_equal_exhaustive_search(passes, seed, turns, mine, theirs):
    _, adviser, board, draw = tiny_position(seed, turns)
    check(adviser, board.cells, (draw(mine).lstrip(b"\0") or b"\0", draw(theirs)), passes, 4)


@compiled_only
@settings(max_examples=60)
@given(seeds, st.integers(3, 4), st.integers(3, 4))
def test_whole_racks_with_blanks_equal_exhaustive_search(seed, mine, theirs):
    _, adviser, board, draw = tiny_position(seed, 7)
    racks = draw(mine), draw(theirs)
    assume(sum(adviser.generator.search(board.cells, rack, 0, None) for rack in racks) < 60)
    check(adviser, board.cells, racks, 0, 3)


def last_turns(code, seed):
    """The situations of a game of the static player's, from the last."""
    adviser, situations = adviser_for(code), []

    def bot(situation):
        situations.append(situation)
        return static_bot(adviser, adviser.leaves)(situation)

    play_game(adviser.edition, [bot, bot], seed)
    return adviser, situations[::-1]


@compiled_only
@pytest.mark.parametrize(("code", "seed"), [("en", 0), ("en", 1), ("lt", 0), ("lt", 1)])
def test_real_boards_equal_exhaustive_search(code, seed):
    adviser, [last, *_] = last_turns(code, seed)
    check(adviser, last.board.cells, (last.rack[-2:], last.unseen[-2:]), 0, 5)


@compiled_only
@pytest.mark.parametrize("seed", [1, 3])
def test_a_long_endgame_has_the_value_of_its_mirror_image(seed):
    """Too long for the oracle, and long enough for the tables to grow."""
    adviser, situations = last_turns("lt", seed)
    root = Node.of([situation for situation in situations if situation.is_endgame][-1])
    mirrored = root._replace(cells=b"".join(root.cells[column::15] for column in range(15)))
    search = Endgame(adviser.generator)
    [one], [other] = (search.solve(node, 1, FOR_EVER) for node in (root, mirrored))
    assert one.value == other.value
    assert (
        played_out(search, root._replace(passes_to_end=3), one.line, adviser.edition) == one.value
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_search_that_is_cut_short_is_proven_only_if_it_is_right(seed, monkeypatch):
    _, adviser, board, draw = tiny_position(seed, 3)
    racks = draw(4).lstrip(b"\0"), draw(3).lstrip(b"\0")
    value, after = exhaustive(adviser)
    for ticks in (0, 3, 10, 20, 30, 50, 100, 10**9):
        clock = types.SimpleNamespace(monotonic=itertools.count().__next__)
        monkeypatch.setattr("scrabble_cli.search.endgame.driver.time", clock)
        ranked = Endgame(adviser.generator).solve(Node(board.cells, *racks), 2, ticks)
        assert ranked[0].value == value(board.cells, *racks, 2) or not ranked[0].proven
        assert ranked == sorted(ranked, key=lambda solution: (-solution.value, not solution.proven))
        for solution in ranked:
            exact = after(board.cells, *racks, 2, solution.line[0])
            assert solution.value == exact or not solution.proven
    assert all(solution.proven for solution in ranked)


def test_an_endgame_shows_its_line_and_says_whether_it_is_proven(cli):
    grid = cli("replay --to cgp --turn 26", EXAMPLE).out.split()[0]
    write('base = "lt"', "[tiles]", '"Į" = [0, 8]', "Z = [0, 10]", "R = [3, 1]", name="e.toml")
    position = f"{grid} AU/ 0/0 0"
    command = "suggest -e e.toml -b - --sort equity --top 1 --time"
    best = cli(command, 600, "--json", stdin=position).row
    assert (best["proven"], best["line"][0]["move"]) == (True, best["move"])
    assert "Not proven" in cli(command, 0, stdin=position).out


def with_one_in_the_bag(seed):
    """The edition's counts are cut down to the board, two racks and one tile."""
    _, adviser, board, draw = tiny_position(seed, 6)
    size = 3 if IS_COMPILED else 2
    rack, unseen = draw(size), draw(size + 1)
    tiles = Counter(board.tiles() + rack + unseen)
    counts = tuple(tiles[tile] for tile in range(len(TINY.counts)))
    board = Board(TINY._replace(counts=counts), board.cells)
    return adviser, Situation(board, rack, bag=1, held=(size,))


@settings(max_examples=12 if IS_COMPILED else 4)
@given(seeds, st.integers(-30, 30), st.integers(1, 4))
def test_a_pass_with_one_tile_in_the_bag_gets_the_opponent_s_best_answer(seed, lead, passes):
    adviser, situation = with_one_in_the_bag(seed)
    assume(0 < len(adviser.moves(situation, 0)) < 30)
    situation = situation._replace(scores=(100 + lead, 100), passes_to_end=passes)
    value, (board, rack), worth = exhaustive(adviser)[0], situation[:2], TINY.value
    ranked = adviser.advise(situation, Request(0, "win", FOR_EVER))
    best, passing_on, moving = next(turn.move for turn in ranked if turn.move), [], []
    for tile in situation.unseen:
        theirs = tiles_not_in(situation.unseen, bytes([tile]))

        def gain(move, other, tile=tile):
            drawn = bytes(sorted([*move.leave, tile]))
            return move.score - value(move.laid_on(board.cells, 6), other, drawn, 0)

        replies = adviser.moves(Situation(board, theirs), 0) if passes > 1 else []
        margins = [lead - gain(reply, rack) for reply in replies]
        passing_on.append(min([*margins, lead + worth(theirs) - worth(rack)]))
        moving.append(min([*margins, lead + gain(best, theirs)]))
    plans = [passing_on, moving] if passes > 2 else [passing_on]
    won = max(sum((margin > 0) + (margin == 0) / 2 for margin in plan) for plan in plans)
    [passing] = [turn.chance for turn in ranked if not turn.move]
    assert (passing.win, passing.proven) == (won / len(situation.unseen), True)
    chances = [turn.chance.win for turn in ranked]
    assert chances == sorted(chances, reverse=True)
    assert adviser.advise(situation, Request(1, "win", FOR_EVER))[0].chance.win == chances[0]


@settings(max_examples=8)
@given(seeds, st.integers(-30, 30), st.booleans())
@example(660, 0, False)  # racks that differ by one A, whose keys must not cancel out
def test_with_one_tile_in_the_bag_the_chance_is_the_share_of_draws_won(seed, lead, is_known):
    adviser, situation = with_one_in_the_bag(seed)
    assume(seed == 660 or len(adviser.moves(situation, 0)) < 30)
    known = situation.unseen[:1] if is_known else b""
    situation = situation._replace(scores=(100 + lead, 100), known=(known,))
    value, draws = exhaustive(adviser)[0], tiles_not_in(situation.unseen, known)

    def share(move):
        cells, won = move.laid_on(situation.board.cells, 6), 0
        for tile in draws:
            racks = (
                tiles_not_in(situation.unseen, bytes([tile])),
                bytes(sorted([*move.leave, tile])),
            )
            margin = lead + move.score - value(cells, *racks, 0)
            won += (margin > 0) + (margin == 0) / 2
        return won / len(draws)

    shares = sorted(map(share, adviser.moves(situation, 0)), reverse=True)
    ranked = adviser.advise(situation, Request(0, "win", FOR_EVER if shares else 0))
    moves = [turn for turn in ranked if turn.move]
    assert [turn.chance.win for turn in moves] == shares
    assert all(turn.chance.unjudged == (0, True, False) for turn in moves)
    for turn in moves:
        assert turn.chance[:3] == (share(turn.move), "draws", len(draws))
        assert turn.chance.proven
