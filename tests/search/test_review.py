"""The review of a family's game, and advice and hints that teach."""

import itertools
import re
import statistics

import click
import pytest

from scrabble_cli.engine.audit.report import audit
from scrabble_cli.formats.log.conversion import as_log
from scrabble_cli.formats.log.reader import write_log
from scrabble_cli.session.prompt import submit
from scrabble_cli.tui.reply_text import reply_lines, result_lines
from tools.levels import play

from ..helpers import compiled_only, read, write
from ..sessions import session

pytestmark = compiled_only
TABLETOP = "hints = yes", "players = Ona, Jonas", "8F ŠILAS", "pass"


@pytest.fixture
def gentle():
    """A whole game in which P0 is a person, and P1 the computer."""
    *_, game = play("lt", ("beginner", "beginner"), 1)
    text = write_log(as_log(audit(game.state.record())))
    return write(text.replace("P0=beginner, ", ""))


def test_the_chance_does_not_swing_with_the_turn(cli, gentle):
    chances = cli.report(gentle, "--analyse", "--common", "--time", 0)["analysis"]["players"][0][
        "chances"
    ]
    changes = [after - before for before, after in itertools.pairwise(chances[:30])]
    assert abs(statistics.mean(changes[::2]) - statistics.mean(changes[1::2])) < 0.06


@pytest.mark.parametrize("language", ["en", "lt"])
def test_it_fits_80_columns_and_each_row_adds_up(cli, gentle, language):
    shown = cli(f"replay --analyse --common --time 0 --lang {language}", gentle).out
    assert max(map(len, shown.splitlines())) <= 80
    rows = re.findall(
        r"(?m)^ ?\d+  \S+ +\D*\w*\d\w* \S+ +(\d+)  \w+ \S+ +(\d+) +(\d+) +\d+%$", shown
    )
    assert len(rows) > 10
    assert all(int(best) - int(played) == int(missed) for played, best, missed in rows)


def test_the_computers_turns_are_left_out_unless_asked_for(cli, gentle):
    def reviewed(more):
        return set(re.findall(r"(P\d), turn", cli(f"replay g.txt --analyse --time 0 {more}").out))

    assert (reviewed(""), reviewed("--player p1")) == ({"P0"}, {"P1"})
    every = cli.report(gentle, "--analyse", "--time", 0)["analysis"]["turns"]
    assert {turn["player"] for turn in every} == {"P0", "P1"}
    assert "P0, P1" in cli("replay g.txt --analyse --time 0 --player Ona", code=2).err


def test_a_game_with_no_racks_is_reviewed_by_its_tiles(cli):
    [turn] = cli.report(write(*TABLETOP), "--analyse")["analysis"]["turns"]
    assert (turn["rack"], turn["whole_rack"], turn["equity_missed"]) == ("AILSŠ", False, None)
    assert (turn["top_score"], turn["points_missed"]) == (30, 10)
    assert re.search(
        r"Rack: \(AILSŠ\)\. Better: .* 30 points", cli("replay g.txt --analyse --step").out
    )


def test_a_conversion_that_cannot_hold_the_analysis_says_so(cli):
    assert "cannot hold" in cli("replay --analyse --to csv", write(*TABLETOP)).err
    assert "cannot hold" not in cli("replay --analyse --to html g.txt").err


def test_advice_on_an_earlier_turn(cli, gentle):
    turn = cli.report(gentle, "--analyse", "--time", 0)["analysis"]["turns"][4]
    assert cli("suggest --json --top 1 --turn 5 -g", gentle).row["score"] == turn["top_score"]
    assert "no turn 500" in cli("suggest --turn 500 -g g.txt", code=2).err
    write(*read().splitlines()[:12])
    assert "not shown" in cli("suggest --turn 2 -g g.txt", code=2).err
    assert "tiles played" in cli("suggest --turn 1 -g", write(*TABLETOP)).err
    assert cli("suggest KOVA --turn 1 --top 1 --json -g g.txt").row["score"] == 14


def test_a_person_is_also_shown_the_best_common_move(cli):
    assert "in common words: 8" in cli("suggest -e en SIJO").out
    assert "in common words" not in cli("suggest KOVA").out


def test_a_hint_comes_a_little_at_a_time():
    table = session("hints = yes", "players = Ona, Jonas")
    nudge, letter, move = (
        click.unstyle(" ".join(reply_lines(table, submit(table, typed))))
        for typed in ("hint šilas", "hint", "hint SALIŠ")
    )
    assert ("row 8" in nudge, "30 points" in nudge, "Š" in nudge) == (True, True, False)
    assert ("with Š" in letter, "The move" in letter, "The move: 8D Š" in move) == (
        True,
        False,
        True,
    )
    submit(table, "pass")
    assert submit(table, "hint šilas").stage == 1


def test_a_finished_game_offers_a_step_up_or_down(gentle):
    last = result_lines(session(*read(gentle).splitlines()))[-1]
    assert last == "Or try “rematch harder” (level 11), “rematch easier” (level 8)."
