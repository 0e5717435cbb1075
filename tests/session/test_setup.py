"""Starting a table, what it agrees on, and ending it."""

import os

import pytest

from scrabble_cli import Game, ScrabbleError
from scrabble_cli.session.clock import Clock
from scrabble_cli.session.prompt import submit
from scrabble_cli.session.session import Session
from scrabble_cli.tui.reply_text import question_lines, reply_lines

from ..helpers import posix_only, read, write
from ..sessions import THREE, nearly_over, session
from ..terminal import Terminal


def test_enter_accepts_every_default():
    table = session(THREE, new=True)
    assert len(question_lines(table)) == 7
    submit(table, "")
    assert (question_lines(table), read()) == ([], THREE + "\n")


def test_each_choice_can_be_changed_by_its_number():
    table = session(THREE, new=True)
    write("kova", name="ours.txt")
    for line in ("1", "k b y", "2", "ours.txt", "3", "4", "čę", ""):
        submit(table, line)
    header = Session(table.book).state.header
    assert header.players == ("Jonas", "Rūta", "Ona")
    assert (header.lexicon, header.hints, header.clock) == ("ours.txt", True, 23)


def test_the_first_turn_needs_no_enter_before_it():
    table = session(THREE, new=True)
    submit(table, "kova")
    assert (table.question, table.state.turns) == (None, 1)


@pytest.mark.parametrize("line", ["lexicon = nothing", "clock = soon", "draw a a b", "draw a"])
def test_a_choice_that_cannot_hold_changes_nothing(line):
    with pytest.raises(ScrabbleError):
        submit(session(THREE), line)
    assert read() == THREE + "\n"


def test_hints_can_be_allowed_later_by_every_front_end(cli):
    table = session(THREE, "8E KOVA")
    with pytest.raises(ScrabbleError):
        submit(table, "unseen")
    submit(table, "patarimai = taip")
    assert len(submit(table, "unseen").tiles) == 100
    cli("play g.txt hints = no")
    assert read().count("hints") == 1
    cli("suggest -g g.txt AEIKNST", code=2)
    assert "hints = yes" in Game.load("g.txt").play("hints = yes").to_log()


def test_explain_waits_for_a_recorded_challenge():
    table = session(THREE, "8E BET")
    with pytest.raises(ScrabbleError):
        submit(table, "explain")
    submit(table, "challenge")
    submit(table, "")
    assert "BET is a conjunction" in reply_lines(table, submit(table, "explain"))[0]
    with pytest.raises(ScrabbleError):
        submit(table, "explain kova")


def test_a_rematch_keeps_the_table_and_lets_the_next_player_start():
    table = nearly_over("clock = 25", "allow = ZZ")
    with pytest.raises(ScrabbleError):
        submit(table, "rematch")
    submit(table, "a")
    submit(table, "")
    finished = read()
    write("someone else's", name="g-2.txt")
    assert os.path.basename(submit(table, "rematch").path) == "g-3.txt"
    assert {"clock = 25", "allow = ZZ", "players = Jonas, Rūta, Ona"} <= set(
        read("g-3.txt").splitlines()
    )
    assert read() == finished


def test_the_clock_of_the_turn_in_progress_survives_leaving():
    table, now = session("clock = 1", THREE), [0]
    table.clock = Clock(table.state, lambda: now[0])
    submit(table, "")
    now[0] = 40
    table.keep_clocks()
    assert Session(table.book).clock.left(0) in (19, 20)


@pytest.mark.parametrize("line", ["užginčyti laimėta", "ginčas laimėtas", "gincas laimetas"])
def test_both_spellings_of_a_challenge_are_read_and_one_is_written(cli, line):
    write(THREE, "8E KOVZ")
    cli("play --lang lt g.txt", line)
    assert read().endswith("Jonas: ginčas laimėtas\n")


@posix_only
@pytest.mark.parametrize(
    ("answer", "players"), [("", "Ona, Jonas, Rūta"), ("no", "Ona, Jonas ir Rūta")]
)
def test_names_joined_by_and_get_a_question(answer, players):
    terminal = Terminal("play", "g.txt")
    terminal.expect("Who plays?")
    terminal.type("A, B, C, D, E\r", "two to four players")
    terminal.type("Ona, Jonas ir Rūta\r", "Does each play alone")
    terminal.type(f"{answer}\r", "Enter starts the game")
    assert terminal.leave("\x04") == 0
    assert f"players = {players}\n" in read()


@posix_only
def test_the_station_shows_every_word_alike_keeps_no_history_and_stays():
    terminal = Terminal("challenge", "--station")
    terminal.expect("Type every challenged word")
    terminal.type("kova tirz\r", "NOT ACCEPTABLE")
    terminal.expect("KOVA   TIRZ")
    terminal.type("8d 6ilas", "ŠILAS")
    assert "TIRZ" not in "".join(terminal.screen.display)
    terminal.type("\r", " ACCEPTABLE")
    assert "NOT" not in "".join(terminal.screen.display)
    terminal.expect("Type every challenged word")
    terminal.type("\x1b[Aquit\r", "There is no tile")
    assert terminal.leave("\x04") == 0


def test_no_rack_is_asked_for_when_the_last_opponent_resigns():
    assert session("players = A, B", "8E KOVA", "B: resign").awaited_rack is None


def test_undo_drops_a_verdict_without_recording_it():
    table = session("players = A, B", "8E KOVA")
    submit(table, "challenge")
    submit(table, "undo")
    assert (table.question, read().splitlines()[-1]) == (None, "8E KOVA")
