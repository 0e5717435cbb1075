"""Ending a game with `finish`, and what is said of the evening."""

import click
import pytest

from scrabble_cli.session.prompt import submit
from scrabble_cli.session.replies import Unconfirmed
from scrabble_cli.tui.reply_text import honours, question_lines, reply_lines

from ..helpers import read, refused, write
from ..sessions import nearly_over, session

TWO = "players = Ona, Jonas"


def test_finish_asks_for_each_rack_in_seating_order(cli):
    table = session(TWO, "8E KOVA", "E8 KINAS", "pass")
    submit(table, "baigti")
    assert "Ona holds" in question_lines(table)[0]
    with refused("table/which-tiles"):
        submit(table, "")
    submit(table, "aaeiiko")
    assert "Jonas holds" in question_lines(table)[0]
    assert "Game over. Ona wins." in reply_lines(table, submit(table, "aaeiist"))
    assert cli.scores() == [7, 3]


def test_undo_after_finish_takes_back_no_turn():
    table = session(TWO, "8E KOVA")
    submit(table, "finish")
    submit(table, "undo")
    assert (table.awaited_rack, read()) == (None, f"{TWO}\n8E KOVA\n")


def test_a_turn_after_finish_goes_on_with_the_game():
    table = session(TWO, "8E KOVA")
    submit(table, "finish")
    submit(table, "E8 KINAS")
    assert table.awaited_rack is None


def test_the_last_tiles_are_shown_and_need_no_accents():
    table = nearly_over()
    assert "not on the board: AĮRZ" in question_lines(table)[1]
    assert isinstance(submit(table, "i"), Unconfirmed)
    submit(table, "i")
    assert read().endswith("Ona: leftover Į\n")


def test_a_dealt_game_is_finished_on_a_second_enter(cli):
    table = session("deal = 7", "computer = Bitė=family", "players = Ona, Bitė")
    assert isinstance(submit(table, "finish"), Unconfirmed)
    submit(table, "finish")
    assert cli.report()["finished"]


def test_a_pipe_can_finish(cli):
    write(TWO, "8E KOVA")
    cli("play g.txt", stdin="finish\nA\nKO\n")
    assert cli.scores() == [13, -2]


def finished(cli, name, date, players, move):
    cli(f"new {name} --players {players} --date {date}")
    cli(f"play {name}", stdin=f"{move}\nfinish\n" + "A\n" * len(players.split(",")))


def test_the_evening_is_one_date_and_the_tally_is_of_exactly_these_players(cli):
    finished(cli, "earlier.txt", "2026-12-01", "jonas,ona", "8D ŠEFAS")
    finished(cli, "tonight.txt", "2026-12-24", "Jonas,Ona", "8D ŠILAS")
    finished(cli, "three.txt", "2026-12-24", "Ona,Jonas,Rūta", "8D FAZĖS")
    cli("new unfinished.txt --players Ona,Jonas --date 2026-12-24")
    cli("play unfinished.txt 8E FAZĖ")
    table = session("date = 2026-12-24", TWO, "8E KOVA", "Ona: leftover A", "Jonas: leftover A")
    assert [*map(click.unstyle, honours(table))][1:] == [
        "The evening's best word: ŠILAS, 30 points (Jonas).",
        "Wins in 3 games: Jonas 2, Ona 1.",
    ]


def test_a_word_that_was_challenged_off_is_not_the_best():
    ending = "Ona: leftover A", "Jonas: leftover A"
    table = session(TWO, "8E TIRZ", "challenge won", "8E KOVA", *ending)
    assert "KOVA, 14 points (Jonas)" in honours(table)[1]


@pytest.mark.parametrize("typed", ["ne", "atgal", "-"])
def test_what_cannot_be_the_rack_needs_a_second_enter(typed):
    table = session(TWO, "8E KOVA")
    submit(table, "finish")
    assert isinstance(submit(table, typed), Unconfirmed)
    assert "leftover" not in read()


def test_finish_as_one_line_says_how_to_end_a_game(cli):
    assert "NAME: leftover" in cli("play", write(TWO), "finish", code=2).err
