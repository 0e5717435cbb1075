"""The home screen of a bare `scrabble play`."""

import os
from pathlib import Path

import pytest

from scrabble_cli.formats.dates import today
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.tui.home import Home

from ..helpers import posix_only, read, write
from ..terminal import Terminal


@pytest.fixture(autouse=True)
def games(clean_room, monkeypatch):
    monkeypatch.setenv("SCRABBLE_GAMES", "games")


def choose(*answers):
    lines = iter(answers)
    chosen = Home(Equipment(), lambda _prompt: next(lines)).choose()
    assert next(lines, None) is None
    return chosen and Path(chosen.book.path)


def kept(cli, name, age, *lines, options=""):
    cli(f"new {name} --players Ona,Jonas {options}")
    cli(f"play {name}", stdin="".join(f"{line}\n" for line in lines))
    os.utime(name, (1e9 - age, 1e9 - age))


def test_without_a_terminal_it_is_a_usage_error(cli):
    assert "Missing argument 'GAME'" in cli("play", code=2).err


def test_new_games_get_dated_names_in_the_folder_that_is_shown(capsys):
    first, second = choose("", "Ona, Rūta"), choose("3", "Ona, Rūta")
    assert (first, second.name) == (
        Path("games", f"{today()}-ona-ruta.txt"),
        f"{today()}-ona-ruta-2.txt",
    )
    assert "New games are kept in games" in capsys.readouterr().out


def test_a_name_cannot_lead_out_of_the_folder():
    assert choose("3", "../a, b/c") == Path("games", f"{today()}-a-bc.txt")


def test_enter_takes_the_latest_game_that_is_unfinished(cli):
    kept(cli, "old.txt", 30, "8E KOVA")
    kept(cli, "open.txt", 20, "8E KOVA")
    kept(cli, "over.txt", 10, "8E KOVA", "finish", "A", "A")
    kept(cli, "deleted.txt", 0, "8E KOVA")
    os.remove("deleted.txt")
    assert choose("").name == "open.txt"


def test_a_game_that_no_longer_reads_is_named(cli, capsys):
    kept(cli, "g.txt", 0, "8E KOVA")
    write("players = Ona, Jonas", "8E KOVA", "Jonas: 8E")
    assert choose("quit") is None
    assert "g.txt cannot be read" in " ".join(capsys.readouterr().out.split())


def test_the_same_players_keep_their_settings_and_their_own_word_list(cli):
    write("kova", name="ours.words")
    kept(cli, "g.txt", 0, "8E KOVA", "finish", "A", "A", options="-l ours.words --allow bet")
    again = choose("")
    assert ("players = Jonas, Ona" in read(again), "allow = BET" in read(again)) == (True, True)
    cli("validate kova bet -g", again)
    cli("validate kinas -g", again, code=1)


def test_a_game_against_the_computer():
    assert "computer = Computer=beginner" in read(choose("4", "Ona, Jonas", "1"))


def test_past_games_and_standings(cli, capsys):
    kept(cli, "first.txt", 20, "8E KOVA", "finish", "A", "A")
    kept(cli, "second.txt", 10, "8D ŠILAS")
    assert choose("9", "6", "", "5", "7", "ą").name == "second.txt"
    shown = capsys.readouterr().out
    assert "1–0–0" in shown
    assert f"2  Ona 13, Jonas -1 ({today()})" in shown


@posix_only
def test_from_the_first_command_to_the_winner_on_a_real_terminal():
    terminal = Terminal("play")
    terminal.expect("Enter takes 3")
    terminal.type("\r", "Who plays?")
    terminal.type("Ona, Jonas\r", "Enter starts the game")
    terminal.type("\rsilas 30\r", "Press Enter again")
    terminal.type("\r", "Jonas>")
    terminal.type("finish\r", "Ona holds")
    terminal.type("aaeiiko\raaeiist\r", "Wins in 1 game: Ona 1, Jonas 0.")
    assert terminal.leave("\x04") == 0


def test_names_with_no_commas_are_asked_about():
    assert "players = Mama, Tėtis, Ugnė" in read(choose("", "Mama Tėtis Ugnė", ""))
    assert "players = Ona Marija, Computer" in read(choose("3", "Ona Marija", "no", "1"))
