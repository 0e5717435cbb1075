"""A game whose turns are numbers."""

import click
import pytest

from scrabble_cli import Game
from scrabble_cli.session.prompt import submit
from scrabble_cli.session.replies import Unconfirmed
from scrabble_cli.tui.reply_text import honours, reply_lines

from ..helpers import read, refused, write
from ..sessions import session

TWO = "players = Ona, Jonas"
POINTS = "format = 2", "scoring = points", TWO
WHOLE = *POINTS, "14", "23", "pass", "9", "challenge won", "Ona: leftover -", "Jonas: leftover 7"


def test_only_a_game_of_points_is_format_2(cli):
    cli("new words.txt --players A,B")
    cli("new g.txt --players A,B --scoring points")
    assert ("format = 1" in read("words.txt"), "format = 2" in read()) == (True, True)
    cli("play g.txt scoring = words")
    assert read() == read("words.txt")


def test_it_is_a_choice_at_set_up_and_not_later():
    table = session("format = 1", TWO, new=True)
    for typed in ("6", "", "3", "ąė"):
        submit(table, typed)
    assert read().endswith("Ona: 3\nJonas: 14\n")
    with refused("table/late-scoring"):
        submit(table, "scoring = words")


def test_it_cannot_be_dealt(cli):
    cli("new g.txt --players A,B --scoring points --deal 1", code=2)


def test_a_word_is_refused_there_and_a_number_elsewhere(cli):
    assert "keeps points alone" in cli("play", write(*POINTS), "8E KOVA", code=2).err
    assert "no word" in cli("play", write(TWO, "8E KOVA"), "14", code=2).err
    cli("play g.txt Ona: leftover 5", code=2)


def test_a_very_large_turn_needs_a_second_enter():
    table = session(*POINTS)
    assert isinstance(submit(table, "144"), Unconfirmed)
    submit(table, "144")
    assert table.state.totals == (144, 0)


def test_undo_and_fix():
    table = session(*POINTS, "14", "23", "5")
    submit(table, "fix 1 41")
    submit(table, "undo")
    assert table.state.totals == (41, 23)


def test_a_challenge_is_judged_and_not_recorded(cli):
    table = session(*POINTS, "14")
    before = read()
    verdict = click.unstyle(reply_lines(table, submit(table, "challenge kova tirz"))[0])
    assert verdict.startswith("KOVA TIRZ: ✗")
    assert [v.word for v, _grounds in submit(table, "explain").words] == ["KOVA", "TIRZ"]
    cli("challenge -g g.txt kova")
    assert read() == before


def test_the_racks_are_deducted_as_tiles_or_as_sums():
    table = session(*POINTS, "14", "23")
    for typed in ("finish", "ša", "4"):
        submit(table, typed)
    assert table.game.outcome().scores == (8, 19)
    assert honours(table)[0] == "The evening's best turn: 23 points (Jonas)."


def test_it_is_unfinished_until_its_racks_are_given(cli):
    report = cli.report(write(*POINTS, "14", "23", "5"))
    assert (report["finished"], report["next"], report["bag"]) == (False, "Jonas", None)


def test_it_replays_and_counts_in_standings(cli):
    assert cli.scores(write(*WHOLE)) == [21, 16]
    assert [(row["name"], row["wins"]) for row in cli("standings g.txt --json").rows] == [
        ("Ona", 1),
        ("Jonas", 0),
    ]


@pytest.mark.parametrize("copy", ["copy.txt", "copy.csv"])
def test_it_reads_back_from_a_conversion(cli, copy):
    cli("replay", write(*WHOLE), "--to", "log" if copy.endswith("txt") else "csv", "-o", copy)
    assert (cli.scores(copy), cli.report(copy)["winners"]) == ([21, 16], ["Ona"])


@pytest.mark.parametrize("command", ["suggest AIKNSTU -g", "score 8E KOVA -g", "replay --to gcg"])
def test_nothing_is_said_of_a_board_that_is_not_known(cli, command):
    assert "points alone" in cli(command, write(*POINTS, "14"), code=2).err


def test_the_library_keeps_points():
    game = Game.from_text("\n".join(POINTS)).play("14").play("23")
    assert (game.scores, game.bag) == ({"Ona": 14, "Jonas": 23}, None)
