import click
import pytest

from scrabble_cli import ScrabbleError
from scrabble_cli.render.language import speaking
from scrabble_cli.session.clock import Clock
from scrabble_cli.session.prompt import submit
from scrabble_cli.session.session import Session
from scrabble_cli.tui import layout, view
from scrabble_cli.tui.help_page import help_lines
from scrabble_cli.tui.reply_text import question_lines, reply_lines

from ..helpers import EXAMPLE, example_lines, posix_only, read, write
from ..sessions import THREE, nearly_over, session, shown
from ..terminal import Terminal


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("8d 6ilas", "8D ŠILAS"),
        ("ūd šilas", "8D ŠILAS"),
        ("ŪD 6iLAS", "8D ŠiLAS"),
        ("hū =1sis", "H8 ŽĄSIS"),
        ("8H ^UO", "8H ŠUO"),
    ],
)
def test_either_keyboard_layout_works(typed, line):
    assert shown(session(THREE), typed).startswith(f"Ona: {line}:")


def test_a_first_word_alone_says_which_letter_covers_the_star():
    assert "8F ŠILAS" in shown(session(THREE), "šilas", place=2)
    assert "Letter 3, L, covers the star" in shown(session(THREE), "šilas", place=2)


def test_a_quoted_command_is_a_word():
    assert "KEISTI" in shown(session(THREE), '"keisti"')


@pytest.mark.parametrize(("answer", "line"), [("", "won"), ("taip", "won"), ("no", "lost")])
def test_a_verdict_is_accepted_or_overruled_before_it_is_recorded(answer, line):
    table = session(THREE, "8E TIRZ")
    assert not submit(table, "challenge").acceptable
    with pytest.raises(ScrabbleError):
        submit(table, "8E KOVA")
    assert "challenge" not in read()
    submit(table, answer)
    assert read().endswith(f"Jonas: challenge {line}\n")


def test_the_table_asks_for_leftovers_and_offers_those_it_can_deduce():
    table = nearly_over()
    assert "Type the tiles that Ona holds" in question_lines(table)[0]
    submit(table, "a ")
    assert "Jonas should hold ĮRZ" in question_lines(table)[0]
    assert reply_lines(table, submit(table, ""))[-5:] == [
        "Game over. Ona wins.",
        "Best words: Ona RATĄ 43, Jonas MEDINIUS 78, Rūta SALĘ 39.",
        "The evening's best word: MEDINIUS, 78 points (Jonas).",
        "Wins in 1 game: Ona 1, Jonas 0, Rūta 0.",
        "“rematch” starts the next game, and “quit” leaves.",
    ]


def test_the_move_that_went_out_can_still_be_challenged():
    table = nearly_over()
    submit(table, "challenge")
    submit(table, "no")
    assert (table.awaited_rack, view.prompt(table)) == (None, "Ona> ")


def test_each_clock_runs_on_its_own_turn_pauses_and_resumes():
    table, now = session("clock = 1", THREE), [0]
    table.clock = Clock(table.state, lambda: now[0])
    for line, seconds in [("", 10), ("pause", 500), ("pause", 5), ("8E KOVA", 70), ("pass", 0)]:
        submit(table, line)
        now[0] += seconds
    assert read().endswith("Ona: 8E KOVA 14 clock=0:15\nJonas: pass clock=1:10\n")
    resumed = Session(table.book).clock
    assert [resumed.left(0), resumed.left(1)] == [45, -10]


def test_the_table_announces_overtime():
    table = session("clock = 1", "players = A, B", "8E KOVA clock=2:01", "pass clock=1:00")
    submit(table, "A: leftover A")
    lines = [click.unstyle(line) for line in reply_lines(table, submit(table, "O K"))]
    assert lines[-7:-4] == ["A: overtime, -20", "A -7, B -2", "Game over. B wins."]


def test_a_preview_never_looks_a_word_up():
    assert shown(session("challenge = void", THREE), "8E TIRZ").startswith("Ona: 8E TIRZ: 26")


@pytest.mark.parametrize("typed", ["challenge 6ilas", "challenge 8D „šilas“", "challenge ŠILAS!"])
def test_a_challenge_at_the_table_is_read_in_either_layout_and_past_marks(typed):
    assert submit(session(THREE, "8D ŠILAS"), typed).event.text == "ŠILAS"


def test_the_table_restores_and_lists_versions():
    table = session(THREE, "8E KOVA")
    for line in ("pass", "fix 1 8E KOvA", "atkurti"):
        submit(table, line)
    assert (table.state.totals[0], table.state.turns) == (14, 2)
    assert [listed.is_current for listed in submit(table, "versions").listed] == [
        False,
        True,
        False,
    ]
    submit(table, "restore 3")
    assert table.state.totals[0] == 6


def test_hints_need_the_tables_agreement():
    with pytest.raises(ScrabbleError):
        submit(session(THREE), "hint KOVA")
    assert len(submit(session("hints = yes", THREE), "hint KOVA").advised.turns) == 3


@pytest.mark.parametrize("language", ["en", "lt"])
@pytest.mark.parametrize(("width", "height"), [(80, 22), (50, 22), (34, 20), (80, 8)])
def test_the_screen_fits(language, width, height):
    table = nearly_over("clock = 25", "hints = yes")
    with speaking(language):
        resting = view.preview(table, "")
        lines = layout.frame(table, resting, question_lines(table), width, height).lines
        page = help_lines(table.state.header)
    assert len(lines) <= height
    assert max(len(click.unstyle(line)) for line in lines) <= width
    assert (len(page), max(map(len, page)) <= 80) == (22, True)


def test_piped_lines_go_on_past_a_typo(cli):
    lines = (
        "Ona, Jonas\n8E KOVA\n1A AR\nE8 KZZZ\nchallenge\npass\nundo\nfix 1 8E KOvA\nquit\npass\n"
    )
    assert "touches no tile" in cli("play g.txt", stdin=lines, code=1).out
    assert (cli.scores(), cli.report()["next"]) == ([6, 0], "Ona")


@posix_only
def test_a_whole_game_on_a_real_terminal(cli):
    terminal = Terminal("play", "g.txt")
    terminal.expect("Who plays?")
    terminal.type("Ona, Jonas, Rūta\r", "Enter starts the game")
    terminal.type("\r", "Ona>")
    terminal.type("lobiai\x1b[B", "8D LOBIAI: 20 points")
    terminal.type("\r", "Jonas>")
    terminal.type("E5 VYRX\r", "✗")
    terminal.type("\x7fO\r", "Rūta>")
    terminal.type("pass\r", "Ona>")
    terminal.type("undo", "Ona> undo")
    terminal.type("\r", "Taken back")
    for line in example_lines()[2:-1]:
        if "challenge" in line:
            terminal.type("challenge\r", "Enter accepts")
            terminal.type("\r", ": " + " ".join(line.split()[1:3]))
        else:
            square, word, score = line.split()[1:4]
            terminal.type(f"{square} {word}\r", f"+{score}")
    terminal.expect("Type the tiles that Ona holds")
    terminal.type("a\r", "Jonas should hold ĮRZ")
    terminal.type("\r", "Ona wins")
    assert terminal.leave("\x04") == 0
    assert cli.scores() == [230, 229, 204]


@posix_only
def test_a_colourless_table_resumes_and_ctrl_c_leaves_cleanly():
    terminal = Terminal("play", write(THREE, "8E KOVA"), "--lang", "lt", NO_COLOR="1")
    terminal.expect("Jonas>")
    terminal.type("praleisti\r", "Rūta>")
    assert (terminal.leave("\x03"), b"38;5" in terminal.output) == (130, False)
    assert read().endswith("Jonas: praleisti\n")


@posix_only
def test_a_dumb_terminal_gets_the_table_line_by_line():
    terminal = Terminal("play", write(THREE), TERM="dumb")
    terminal.expect("Ona>")
    terminal.type("8E KOVA\r", "Jonas>")
    assert (terminal.leave("\x04"), b"\x1b" in terminal.output) == (0, False)


@posix_only
def test_stepping_through_a_replay():
    terminal = Terminal("replay", str(EXAMPLE), "--step")
    terminal.expect("1. Ona: 8D LOBIAI")
    terminal.type("\x1b[C\x1b[C", "3. Rūta: I8 IMTŪNA")
    terminal.type("\x1b[D", "2. Jonas: E5 VYRO")
    assert terminal.leave("q") == 0


@posix_only
def test_the_screen_follows_its_file_and_says_what_changed(cli):
    terminal = Terminal("play", write(THREE, "8E KOVZ"))
    terminal.expect("Jonas>")
    terminal.type("challenge\r", "Not acceptable")
    cli("play g.txt E8 KINAS")
    terminal.expect("+ Jonas: E8 KINAS 10")
    terminal.expect("the challenge is dropped")
    terminal.type("\r", "Rūta>")
    terminal.type("pass", "Rūta: pass")
    cli("play g.txt exchange 2")
    terminal.expect("+ Rūta: exchange 2")
    terminal.type("\r", "that line was not recorded")
    assert read().endswith("Jonas: E8 KINAS 10\nRūta: exchange 2\n")
    terminal.type("\r", "Jonas>")
    assert (terminal.leave("\x04"), read().endswith("Ona: pass\n")) == (0, True)
