"""Advice by the chance of winning. `make test` runs this compiled and as plain Python."""

import os
import pickle
import signal
import subprocess
import time
from collections import Counter

import pytest
from hypothesis import given, strategies as st

from scrabble_cli import load_edition
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.engine.rules import RULES
from scrabble_cli.search.moves.movegen import IS_COMPILED
from scrabble_cli.search.simulation.chances import load_chances
from scrabble_cli.search.simulation.workers import CERTAIN, Batch, Candidate, Task, Worker
from scrabble_cli.search.situation import Situation
from tools.selfplay import adviser_for, static_bot

from ..helpers import COMMAND, EXAMPLE, compiled_only, played, posix_only, with_bag, write
from .tiny_game import TINY, seeds, tiny_position

EMPTY = "/".join(["15"] * 15)
OPENING = ["hints = yes", "players = A, B", "8E KOVA", "E8 KINAS"]
WIN = "suggest --sort win --jobs 1 --json"


def chances(cli, *lines, rack="AEINŠTU", more="--top 3 --iterations 200"):
    return cli(f"{WIN} {more} -g", write(*lines), rack).rows


def outcomes(adviser, situation, turns, rounds=range(1)):
    worker = Worker(Task(adviser.generator, situation, turns))
    return worker.outcomes(Batch(list(range(len(turns))), rounds, 0, float("inf")))


@compiled_only
def test_a_simulation_is_the_same_on_any_number_of_cores_but_not_for_any_seed(cli):
    rows = chances(cli, *OPENING, more="--top 4 --iterations 150 --seed 5")
    assert rows == chances(cli, *OPENING, more="--top 4 --iterations 150 --seed 5 --jobs 3")
    assert rows != chances(cli, *OPENING, more="--top 4 --iterations 150 --seed 6")
    assert [row["iterations"] for row in rows] == [150] * 4
    assert [row["win"] for row in rows] == sorted((row["win"] for row in rows), reverse=True)
    assert all(0 < row["margin"] < 0.05 for row in rows)


@given(seeds, st.integers(1, 3))
def test_a_round_does_not_depend_on_its_batch_or_its_process(seed, opponents):
    _, adviser, board, draw = tiny_position(seed, 2)
    situation = Situation(board, draw(4), opponents=opponents, known=(draw(3),))
    turns = [Candidate(move, move.leave, b"", 0) for move in adviser.moves(situation, 4)]
    turns.append(Candidate(None, situation.rack[1:], situation.rack[:1], 0))
    whole = outcomes(adviser, situation, turns, range(4))
    copy = pickle.loads(pickle.dumps(Task(adviser.generator, situation, turns)))
    last = Worker(copy).outcomes(Batch(list(range(len(turns))), range(3, 4), 0, float("inf")))
    assert last == [own[3:] for own in whole]


@compiled_only
@pytest.mark.parametrize("code", ["en", "lt"])
def test_a_playout_is_the_static_players_replies(code):
    """With the other rack known and a bag of one letter, nothing is left to chance."""
    adviser = adviser_for(code)
    read, bot, leaves = (
        adviser.edition.alphabet.rack,
        static_bot(adviser, adviser.leaves),
        adviser.leaves,
    )
    mine, theirs = read("AEKLNST"), read("?IMORSU")
    tiles = Counter(mine + theirs + read("A" * 40))
    edition = adviser.edition._replace(
        counts=tuple(tiles[t] for t in range(len(adviser.edition.counts)))
    )
    situation = Situation(Board.empty(edition), mine, known=(theirs,), scores=(7, 0))
    moves = adviser.moves(situation, 0)[::8]
    found = outcomes(adviser, situation, [Candidate(move, move.leave, b"", 0) for move in moves])
    alike = 0
    for move, [(_, lead)] in zip(moves, found, strict=True):
        board = Board(edition, move.laid_on(situation.board.cells, 15))
        worth = leaves.table(theirs)
        best, second = adviser.moves(Situation(board, theirs), 2, worth)
        if best.value > second.value:  # or either might be the reply
            board = Board(edition, best.laid_on(board.cells, 15))
            own = bot(Situation(board, bytes(sorted((move.leave + read("A" * 7))[:7])), bag=20))
            assert (
                lead
                == 700 + 100 * (move.score + own.score) + leaves.table(own.leave)[-1] - best.value
            )
            alike += 1
    assert alike >= 3


@pytest.mark.parametrize(("rules", "lead"), [("box", 16 + 8 - 5), ("naspa", 2 * 16 - 5)])
def test_going_out_among_three_is_settled_by_the_rules(rules, lead):
    _, adviser, board, _ = tiny_position(0, 0)
    move = next(move for move in adviser.moves(Situation(board, b"\1\1"), 0) if move.goes_out)
    edition = TINY._replace(counts=(0, 2, 0, 0, 2))
    situation = Situation(Board(edition, board.cells), b"\1\1", RULES[rules], 2, scores=(0, 5, 0))
    assert outcomes(adviser, situation, [Candidate(move, b"", b"", 0)]) == [
        [(CERTAIN, 100 * (move.score + lead))]
    ]


@compiled_only
def test_the_real_score_counts(cli):
    wins = [chances(cli, *OPENING, f"A: adjust {n}")[0]["win"] for n in ("-80", "+0", "+80")]
    assert wins[0] + 0.15 < wins[1] < wins[2] - 0.15


@compiled_only
def test_more_players_share_the_chances(cli):
    wins = [
        chances(cli, f"players = {', '.join('ABCD'[:seats])}", more="--iterations 50")[0]["win"]
        for seats in (2, 3, 4)
    ]
    assert wins[0] > wins[1] > wins[2] > 0.2


@compiled_only
def test_tiles_of_a_move_challenged_off_are_on_that_rack(cli):
    good, bad = (
        chances(cli, "players = A, B", "pass", f"8B {word}", "challenge won")[0]["win"]
        for word in ("SAaKIsT", "ZFHĘĄČŪ")
    )
    assert good + 0.15 < bad


@compiled_only
def test_an_exchange_can_be_the_best(cli):
    [best] = chances(cli, "edition = en", rack="UUUVVWQ", more="--top 1 --iterations 100")
    assert best["move"].startswith("exchange")


@compiled_only
def test_a_pass_that_ends_a_won_game_is_certain(cli):
    lines = [*OPENING, "A: adjust +60", "pass", "pass", "pass", "B: adjust +125"]
    [best] = chances(cli, *lines, more="--top 1 --iterations 50")
    assert (best["move"], best["win"]) == ("pass", 1)


@compiled_only
def test_house_words_and_common_words_hold(cli):
    rows = chances(cli, "allow = ZĘFHČŽĄ", rack="ZĘFHČŽĄ", more="--top 1 --iterations 30 --common")
    assert rows[0]["move"].endswith(" ZĘFHČŽĄ")
    rows = chances(cli, "hints = yes", rack="AEINŠT?", more="--iterations 30 --common")
    words = [row["move"].split()[1] for row in rows]
    assert {row["usage"] for row in cli("validate --json", *words).rows} == {"common"}


@compiled_only
def test_a_batch_takes_each_lines_scores_and_the_api_agrees(cli):
    lines = "\n".join(f"{EMPTY} AEINŠTU/ {scores} 0" for scores in ("0/0", "0/100"))
    level, behind = cli(f"{WIN} --batch - --top 1 --iterations 40", stdin=lines).rows
    assert behind["win"] + 0.2 < level["win"]
    [best] = played().suggest("AEINŠTU", 1, win=True, iterations=40)
    assert (best.move, best.win, best.iterations) == (level["move"], level["win"], 40)


def test_with_no_time_there_is_still_an_estimate(cli):
    rows = chances(cli, *OPENING, rack="AEIK", more="--top 2 --time 0")
    assert [(row["iterations"], 0 < row["win"] < 1) for row in rows] == [(0, True)] * 2
    assert "estimates" in cli("suggest -g g.txt AEIK --sort win --time 0").out


def test_what_is_assumed_is_said(cli):
    board = EXAMPLE.with_name("board.txt")
    err = cli(f"{WIN} --time 0 ŠŠ -b", board).err
    assert ("level" in err, "not full" in err, "Š" in err) == (True, True, True)
    assert ("slow form" in err) == (not IS_COMPILED)
    write("ja", "aj", name="w.txt")
    assert "scaled" in cli(f"{WIN} --time 0 -e sv -l w.txt AJ").err


@pytest.mark.parametrize(
    "arguments",
    [
        "AAAAAAAA --sort win",
        "AIS --sort win --time nan",
        "AIS --sort win --iterations 0",
        "AIS --sort win --jobs 0",
        "AIS --iterations 5",
        f"--sort win -b '{EMPTY} AIS//// 0/0/0/0/0 0'",
    ],
)
def test_what_cannot_be_simulated_is_refused(cli, arguments):
    assert cli(f"suggest {arguments}", code=2).out == ""


def test_a_game_that_is_over_has_no_chances(cli):
    for game in (write("players = A, B", "A: resign"), EXAMPLE):
        assert "is over" in cli("suggest AIS --sort win -g", game, code=2).err


def test_an_opposing_rack_that_is_too_large_is_pointed_out(cli):
    assert "7" in cli(f"{WIN} --time 0 -b '{EMPTY} IKNSTUO/AAAAAAAAA 0/0 0'").err


def test_an_endgame_is_won_or_lost_by_the_score(cli):
    grid = cli("replay --to cgp --turn 26", EXAMPLE).out.split()[0]
    write('base = "lt"', "[tiles]", '"Į" = [0, 8]', "Z = [0, 10]", "R = [3, 1]", name="e.toml")

    def best(lead):
        return cli(f"{WIN} -e e.toml --top 1 --time 600 -b", f"{grid} AU/ {500 + lead}/500 0").row

    gain = round(best(0)["equity"])
    assert [best(margin - gain)["win"] for margin in (-1, 0, 1)] == [0, 0.5, 1]


@compiled_only
def test_one_tile_in_the_bag_is_shown_as_a_share_of_the_draws(cli):
    write("hints = yes", *with_bag(1))
    assert "/8)" in cli("suggest -g g.txt IJKWXY? --sort win --top 1 --time 0.2").out


@pytest.mark.parametrize("code", ["en", "lt", "pl"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_chances_add_up_and_a_lead_counts_for_more_later(code, seats):
    model, scores = load_chances(load_edition(code)), [0] * (seats - 1) + [6000]
    assert model.learned == (code != "pl")
    by_bag = [model.of(seats - 1, scores, bag) for bag in (0, 20, 60, 200)]
    assert by_bag == sorted(by_bag, reverse=True)
    assert sum(model.of(place, scores, 33) for place in range(seats)) == pytest.approx(1)
    assert model.of(0, [-(10**12), *scores[1:]], 5) == pytest.approx(0)


def children(pid):
    with open(f"/proc/{pid}/task/{pid}/children") as file:
        return file.read().split()


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as file:
            return file.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@posix_only
@pytest.mark.skipif(not os.path.exists("/proc/thread-self/children"), reason="reads Linux's /proc")
@pytest.mark.parametrize("how", ["Ctrl-C", "twice", "kill"])
def test_no_worker_outlives_the_command(how):
    arguments = ["suggest", "AEINŠTU", "--sort", "win", "--jobs", "2", "--time", "600"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], start_new_session=True, **pipes) as process:
        while len(workers := children(process.pid)) < 2:
            assert process.poll() is None
            time.sleep(0.005)
        if how == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        if how == "twice":
            time.sleep(0.003)
            process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert how != "Ctrl-C" or (process.returncode, out, err) == (130, b"", b"")
    deadline = time.monotonic() + 60
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.01)
