import re
import shlex

import pytest

from scrabble_cli import Game
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.real_board.new_move import new_move
from scrabble_cli.real_board.seen import SeenBoard
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game_files import open_position

from ..helpers import EXAMPLE, read, refused, write

TRUE = "8E KOVA", "E8 KINAS", "12E SODAS"


@pytest.fixture
def board(cli):
    """Give the function that writes the last board of some moves to b.txt."""

    def written(*lines, log=None):
        cli("replay --to board -o b.txt", log or write(*lines, name="true.txt"))
        return open_position("b.txt", Equipment()).state.board

    return written


def checked(cli, *lines, code=0):
    return cli.report(write(*lines), "--board", "b.txt", code=code)


def faults(report):
    return [(problem["line"], problem["reason"]) for problem in report["problems"]]


def moves(report):
    return [turn["move"] for turn in report["turns"]]


def example_moves():
    return [None if turn.withdrawn else turn.move.move for turn in Game.load(EXAMPLE).turns]


def example_sheet(words=False):
    """The example game as a family writes it: a name and points, and perhaps the word."""
    turns = [turn for turn in Game.load(EXAMPLE).turns if turn.move]
    return [f"{t.player} {t.move.move.split()[1].upper() * words} {t.score}" for t in turns]


def test_a_log_that_agrees_has_no_problem(cli, board):
    board(*TRUE)
    assert faults(checked(cli, *TRUE)) == []


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        (("8E KAVA", "E8 KINAS", "12E SODAS"), 1),
        (("8E KOVA", "E8 KINAS", "12E SODAI"), 3),
        (("8E KOVA", "E8 KINAS", "12E SODA"), 3),
        (("8E KOVA", "E8 KINAS", "12A SODAS"), 3),
        (("8E KOVA", "E8 KINAS", "12E SODAS", "H7 TAI"), 4),
        (("8E KOVA", "E8 KINAS"), None),
    ],
)
def test_a_difference_is_named_with_the_command_that_mends_it(cli, board, lines, line):
    board(*TRUE)
    [problem] = checked(cli, *lines, code=1)["problems"]
    assert (problem["line"], problem["reason"]) == (line, "board-differs")
    cli("", *shlex.split(re.search(r".*scrabble (.*)", problem["message"])[1]))
    assert moves(cli.report("g.txt", "--board", "b.txt")) == list(TRUE)


def test_a_typed_board_need_not_mark_its_blanks(cli, board):
    board(*TRUE)
    assert faults(checked(cli, "8E KoVA", *TRUE[1:])) == []
    assert moves(checked(cli, "Ona 6", "Jonas 10", "Ona 7"))[0] == "8E KOvA"


def test_a_log_with_across_and_down_swapped_agrees(cli, board):
    board(*TRUE)
    assert "other way round" in str(checked(cli, "H5 KOVA", "5H KINAS", "L5 SODAS")["warnings"])


def test_points_alone_give_the_moves_and_a_log(cli, board):
    board(log=EXAMPLE)
    true = set(example_moves())
    assert set(moves(checked(cli, *example_sheet()))) == true
    cli("replay g.txt --board b.txt --to log -o log.txt")
    assert set(moves(cli.report("log.txt", "--board", "b.txt"))) == true


@pytest.mark.parametrize(("line", "slip"), [(1, 1), (7, -2), (15, 10)])
def test_one_wrong_score_is_named_on_its_line(cli, board, line, slip):
    board(log=EXAMPLE)
    lines = example_sheet()
    name, points = lines[line - 1].split()
    lines[line - 1] = f"{name} {int(points) + slip}"
    assert faults(checked(cli, *lines, code=1)) == [(line, "wrong-score")]


def test_a_log_of_points_is_checked(cli, board):
    board(*TRUE)
    cli("new g.txt --players Ona,Jonas --scoring points")
    for points in (14, 0, 10, 7):
        cli("play g.txt", points)
    assert moves(cli.report("g.txt", "--board", "b.txt")) == [TRUE[0], None, *TRUE[1:]]


def test_a_doubt_of_order_alone_is_a_warning(cli, board):
    board("8F KOPOS", "G7 TOS", "I7 JOS")
    scores = [turn["score"] for turn in cli.report("true.txt")["turns"]]
    board("8F KOPOS", "G7 TOS", "I7 TOS")
    report = checked(cli, f"Ona {scores[0]}", f"Jonas {scores[1]}", f"Ona {scores[1]}")
    assert "same scores" in str(report["warnings"])


def test_points_that_no_order_gives_are_not_confirmed(cli, board):
    board(log=EXAMPLE)
    assert faults(checked(cli, *example_sheet()[:9], code=1)) == [(None, "board-differs")]


def test_the_board_settles_the_places_of_words(cli, board):
    board(log=EXAMPLE)
    assert moves(checked(cli, *example_sheet(words=True))) == example_moves()


def test_a_word_that_the_board_spells_otherwise_is_a_problem(cli, board):
    board(*TRUE)
    report = checked(cli, "Ona KOVA 14", "Jonas KINAI 10", "Ona SODAS 7", code=1)
    assert faults(report) == [(2, "board-differs")]


def test_only_a_doubt_that_changes_the_answer_is_named(cli, board):
    board("8E KoVA")
    write(read("b.txt").replace("o", "?"), name="b.txt")
    assert not cli("score -b b.txt 'E8 KINAS'").err
    assert "F8" in cli("score -b b.txt 'F8 .RAS'").err


def test_the_new_move_is_one_move_on_the_logged_board(board):
    first, second, third = (board(*TRUE[:count]) for count in (1, 2, 3))
    assert new_move(second, SeenBoard(third, {})).move.score == 7
    with refused("board-differs/many"):
        new_move(Board.empty(first.edition), SeenBoard(second, {}))
    with refused("board-differs/old"):
        new_move(board("8E KAVA"), SeenBoard(second, {}))


def test_the_log_settles_a_doubt_about_an_old_tile(board):
    misread, logged = board("8E KAVA", "E8 KINAS"), board("8E KOVA")
    square = 7 * 15 + 5
    found = new_move(logged, SeenBoard(misread, {square: (misread.cells[square], 0)}))
    assert (found.move.score, found.warnings) == (10, [])


def test_the_board_tells_names_from_words_on_a_sheet_of_one_round(cli, board):
    board(*TRUE[:2])
    turns = checked(cli, "Ona 14", "Jonas 10")["turns"]
    assert [(turn["player"], turn["move"]) for turn in turns] == [
        ("Ona", TRUE[0]),
        ("Jonas", TRUE[1]),
    ]
