"""The table at every size of screen, and its keys."""

import click
import pytest

from scrabble_cli.render.language import speaking
from scrabble_cli.render.text.large import large_number
from scrabble_cli.tui import layout, view
from scrabble_cli.tui.reply_text import question_lines
from scrabble_cli.tui.widths import width_of

from ..helpers import example_lines, posix_only, read, write
from ..sessions import THREE, nearly_over, session
from ..terminal import Terminal

FOUR = "players = Kompiuteris, 山田さん, Močiutė Konstancija, B"


def drawn(table, width, height, typed=""):
    shown = view.preview(table, typed)
    frame = layout.frame(table, shown, shown.lines or question_lines(table), width, height)
    return [click.unstyle(line) for line in frame.lines]


@pytest.mark.parametrize("language", ["en", "lt"])
@pytest.mark.parametrize(
    "lines",
    [
        ("clock = 25", FOUR, "8D ŠILAS", "challenge won", "B: adjust -999"),
        ("scoring = points", "clock = 25", FOUR, *["120"] * 60),
        ("edition = ca", "players = A, B", "8G [L·L]A"),
        ("edition = en-super", THREE),
    ],
)
def test_every_size_fits(language, lines):
    table = session(*lines)
    with speaking(language):
        for width in (70, 80, 94, 95, 120, 125, 200):
            for height in (8, 22, 28, 37, 52, 70):
                screen = drawn(table, width, height)
                assert len(screen) <= height
                assert max(map(width_of, screen)) <= width


def test_a_large_screen_has_the_values_the_large_totals_and_the_whole_sheet():
    table = nearly_over()
    screen = "\n".join(drawn(table, 120, 38))
    assert " L₂  O₁  B₂ " in screen
    assert all(row in screen for row in large_number(table.state.totals[0], 1))
    moves = [line.split() for line in example_lines() if line.split()[1][-1:].isupper()]
    assert len(moves) > 10
    assert [move[2] for move in moves if move[2] not in screen] == []


@pytest.mark.parametrize("size", [(80, 22), (120, 38)])
def test_the_computers_name_is_whole(size):
    screen = drawn(session("players = Kompiuteris, Ona", "8E KOVA"), *size)
    assert "Kompi" not in "".join(screen).replace("Kompiuteris", "")
    assert "8E KOVA" in "".join(screen)


def test_new_tiles_stand_out_without_colour():
    screen = drawn(session(THREE, "8E KOVA"), 120, 38, "E8 KINAS")
    assert "".join(screen).count("^^^") == 4


def test_large_digits():
    assert large_number(-14, 1) == ["    ▄█  █ █", "▀▀▀  █  ▀▀█", "    ▀▀▀   ▀"]


@posix_only
def test_clicks_follow_a_resize():
    terminal = Terminal("play", write(THREE, "8E KOVA"))
    terminal.expect("Jonas>")
    terminal.type("kinas", "Jonas: H5 KINAS")
    terminal.resize(120, 40, " O₁  V₄  A₁")
    terminal.expect("Jonas> kinas")
    terminal.click("I4", "Jonas: I4 KINAS")
    terminal.resize(160, 60, "O₁    V₄    A₁")
    terminal.expect("Jonas> kinas")
    terminal.click("E8", "Jonas: E8 KINAS")
    assert terminal.leave("\x04") == 0


@posix_only
def test_tab_and_alt_leave_the_word_alone():
    terminal = Terminal("play", write(THREE, "8E KOVA"))
    terminal.expect("Jonas>")
    terminal.type("pas\t", "Jonas: ")
    terminal.type("\x1bb\x1bzs", "Jonas> spas ")
    terminal.type("\x1b", "Jonas>    ")
    terminal.type("H7 pa\t\r", "Rūta>")
    assert terminal.leave("\x04") == 0
    assert read().endswith("Jonas: H7 PA 4\n")


def test_every_choice_of_a_new_game_shows_at_80_by_24():
    assert drawn(session(THREE, new=True), 80, 22)[-1] == "  6  You type: the words"
