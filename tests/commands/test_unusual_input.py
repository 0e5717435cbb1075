"""Boards, letters and rules from elsewhere; `--output`; and input that is out to do harm."""

import os
from pathlib import Path

import pytest

from scrabble_cli import Game, load_edition

from ..helpers import EXAMPLE, ROOT, posix_only, read, write

CGP = "15/" * 7 + "4KOVA7/" + "15/" * 6 + "15"
MARKS = {".": " ", "d": "'", "t": '"', "D": "-", "T": "=", "*": "-"}


def drawn(label, beside=""):
    symbols = [MARKS[symbol] for symbol in load_edition("lt").layout.symbols]
    symbols[109:113] = "KOVA"
    rows = (" ".join(symbols[row * 15 : row * 15 + 15]) for row in range(15))
    return [f"{label(number)}|{row} |{beside}" for number, row in enumerate(rows, 1)]


@pytest.mark.parametrize(
    "lines",
    [
        ["   A B C D E F G H I J K L M N O   -> ona 14", "   " + "-" * 30, *drawn("{:2}".format)],
        [*drawn("{:2}".format, "   Bag + unseen: (100)"), "   " + "-" * 30, "Turn 1:"],
        drawn(lambda number: chr(64 + number)),
        [row[:-1].rstrip() for row in drawn("{:2}".format)],
        [row.replace(" |  Bag", "   Bag") for row in drawn("{:2}".format, "  Bag: AEI")],
        [
            "  " + " ".join(map(str, range(1, 16))),
            *(
                f"{row} " + ("....KOVA......." if row == "H" else "." * 15)
                for row in "ABCDEFGHIJKLMNO"
            ),
        ],
    ],
)
def test_boards_as_other_programs_draw_them(cli, lines):
    assert cli("score I4 KINAS --json -b", write(*lines)).row["score"] == 14


def test_a_cgp_line_is_taken_in_place_of_a_file(cli):
    assert cli("score I4 KINAS --json -b", f"{CGP} / 14/0 0").row["score"] == 14
    assert "no such file" in cli("score I4 KINAS -b", "a/b/c/d e.txt", code=2).err


def test_an_opposing_rack_that_cannot_be_is_warned_of(cli):
    line = f"{CGP} AIKNSTŽ/Ž 14/0 0"
    assert "opposing rack Ž" in cli("suggest -b", line).err
    assert "line 1: The opposing rack" in cli("suggest --batch -", stdin=line).err
    assert not cli("suggest -b", line.replace("/Ž", "/A")).err


@pytest.mark.parametrize(
    ("edition", "move", "score"), [("sv", "8G wOK", 8), ("no", "8G TAxI", 6), ("sl", "8G TAxI", 6)]
)
def test_a_blank_for_a_letter_with_no_tile(cli, edition, move, score):
    assert cli("score --json -e", edition, move).row["score"] == score


def test_such_a_word_is_suggested_only_with_a_blank(cli):
    write("wok", name="w.txt")
    assert cli("suggest -e sv -l w.txt OK? --top 1 --json").row["move"].endswith("wOK")
    cli("suggest -e sv -l w.txt OKA", code=1)


def test_a_lexicon_built_without_those_letters_still_opens(cli):
    lexicon = ROOT / "tests" / "data" / "lexicons" / "sv-27-letters.lex"
    assert "From: öga" in cli("validate -e sv --explain ögat -l", lexicon).out
    cli("validate -e sv wok -l", lexicon, code=1)
    assert cli("suggest -e sv ÖGA? --top 1 --json -l", lexicon).row["score"] == 14


def test_an_edition_built_on_one_of_them_keeps_its_own_letters_numbers():
    write('base = "no"', "[tiles]", "Z = [1, 10]", name="z.toml")
    assert load_edition("z.toml").alphabet.letters[-4:] == ("Å", "Z", "Q", "X")


def test_a_wrong_challenger_can_lose_ten_points(cli):
    cli("new g.txt --players A,B --challenge 10-point-penalty")
    cli("play g.txt 8E KOVA")
    cli("challenge -g g.txt")
    assert (cli.scores(), Game.load("g.txt").next_player) == ([14, -10], "B")
    for name in ("g.csv", "g.gcg"):
        cli("replay g.txt --output", name)
        assert cli.scores(name) == [14, -10]


@pytest.mark.parametrize(("name", "to"), [("a.GCG", "gcg"), ("a.txt", "log"), ("a.htm", "html")])
def test_output_is_the_conversion_that_its_extension_names(cli, name, to):
    assert not cli("replay --output", name, EXAMPLE).out
    assert Path(name).read_bytes() == cli("replay --to", to, EXAMPLE).out.encode()


def test_output_never_replaces_the_input_nor_anything_with_nothing(cli):
    write("8E KOVA")
    os.link("g.txt", "same.txt")
    for name in ("g.txt", "./g.txt", "same.txt"):
        assert "being read" in cli("replay g.txt -o", name, code=2).err
    assert "--to" in cli("replay g.txt -o g.doc", code=2).err
    cli("replay missing.txt -o g.txt", code=2)
    assert read() == "8E KOVA\n"


def test_a_question_mark_piped_to_replay_is_warned_of_on_windows(cli, monkeypatch):
    monkeypatch.setattr("scrabble_cli.commands.support.inputs._ACCENTS_BECOME_QUESTION_MARKS", True)
    assert "line 2: A piped ?" in cli("replay -", stdin="pass\n8H ?AR\n").err


def test_a_pile_of_accents_is_no_word(cli):
    word = "a" + "\u0301\u0328" * 100_000
    assert len(cli("validate -", stdin=word, code=1).out) < 500


def test_a_key_with_thousands_of_dots_is_refused(cli):
    write("a." * 20_000 + "a = 1", name="e.toml")
    assert "dots" in cli("score KOVA -e e.toml", code=2).err


def test_any_number_of_moves_may_be_asked_for(cli):
    assert cli("suggest KOVA --json --top", "9" * 23).out == cli("suggest KOVA --json --all").out


@posix_only
@pytest.mark.parametrize(
    "command",
    ["replay", "new --players A,B", "replay --json", "undo g.txt", "validate", "score -e", "--"],
)
def test_escape_sequences_in_names_and_arguments_never_reach_the_terminal(cli, command):
    result = cli(command, "\x1b]0;x\x07\x1b[2J\x9b2J.txt", code=(0, 1, 2))
    assert result.out + result.err
    assert not set(result.out + result.err) & set("\x1b\x07\x9b")
