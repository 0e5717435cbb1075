"""One clear message, exit code 2, and the file as it was."""

import gzip
import subprocess
from pathlib import Path

import pytest

from ..helpers import COMMAND, read, write


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["8E KOVA", "E88 KINAS"], "line 2: Cannot read “E88 KINAS”"),
        (["Ona: KOVA"], "“Ona: KOVA 14” or “Ona: 8D KOVA”"),
        (["8E KOVA 14 15 16"], "Which figure is the score"),
        (["8E KOVA rak=AKOV"], "Cannot read"),
        (["8E KOVA " + "9" * 5000], "Cannot read"),
        (["format = 2", "colour = red"], "Upgrade"),
        (["colour = red"], "no known key"),
        (["edition en", "players = A, B"], "needs an ="),
        (["players = A"], "two to four"),
        (["players = A, a"], "both called"),
        (["players = A, B", "players = C, D"], "twice"),
        (["8E KOVA", "players = A, B"], "top of the file"),
        (["players = A, B", "C: pass"], "C is not in this game"),
        (["A: pass", "B: pass", "A: pass", "C: pass"], "line 4: C is not in this game"),
        (["A: pass", ",: pass"], "cannot be a name"),
        (["A: pass", "B: pass", "Bb: adjust -5"], "Bb is not in this game"),
        (["A: pass", "B: pass", "pass", "C: pass anyway"], "C is not in this game"),
        (["Ona 8D ŠILAS 30", "players = Ona, Jonas"], "top of the file"),
        (["allow = " + "ab " * 2001], "2000 house words"),
        (["rules = mine"], "box, naspa, wespa"),
        (["edition = xx"], "line 1: There is no edition"),
        (["tiles = -ŽŽ"], "no more of Ž"),
        (["tiles = -Q"], "no tile for “Q”"),
        (["adjust -4"], "whose line"),
        (["exchange -1"], "An exchange needs"),
        (["#player1 a a", "#player2 b b", ">c: AB 8H AB +8 8"], "line 3: c is not in this game"),
        (["#player1 a a", "#player2 b b", "a: AB 8H AB +8 8"], "line 3: Cannot read"),
        (["#player1 a a", "#player2 b b", ">a: AB 8H AB +8 8x"], "line 3: Cannot read"),
    ],
)
def test_an_unreadable_game(cli, lines, message):
    assert message in cli("replay", write(*lines), code=2).err


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (bytes(range(256)), "not a text file"),
        ("8E KOVA\n".encode("utf-16-le"), "Save it as plain text, in UTF-8"),
        ("8D ŠILAS\n".encode() + "D8 ŠUO\n".encode("cp1257"), "Only part of the text is in UTF-8"),
        ("8E KOVA".encode("utf-16")[:-1], "Save it as plain text, in UTF-8"),
        (b"#" * (4 * 2**20 + 1), "4 MB"),
    ],
    ids=["binary", "no-bom", "mixed", "cut", "large"],
)
def test_bytes_that_are_not_a_text(cli, data, message):
    Path("g.txt").write_bytes(data)
    for command in ("replay g.txt", "play g.txt pass", "undo g.txt", "validate -b g.txt"):
        assert message in cli(command, code=2).err
    assert Path("g.txt").read_bytes() == data


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("play g.txt 1A NATA", 1),
        ("play g.txt E8 KINAS10", 1),
        ("play g.txt A: pass", 1),
        ("play g.txt exchange 8", 1),
        ("play g.txt KINAS 10", 2),
        ("play g.txt nonsense at all", 2),
        ("play g.txt rules = naspa", 2),
        ("play g.txt 'pass\npass'", 2),
        ("new g.txt --players C,D", 2),
        ("challenge -g g.txt --by Nobody", 2),
        ("challenge -g g.txt NATA", 2),
        ("fix g.txt 2 pass", 2),
        ("fix g.txt 1 1A KOVA", 1),
    ],
)
def test_a_refused_command_changes_nothing(cli, command, code):
    write("players = A, B", "8E KOVA")
    assert "".join(cli(command, code=code))
    assert read() == "players = A, B\n8E KOVA\n"


@pytest.mark.parametrize(
    "command",
    [
        "",
        "scroe",
        "score",
        "score -",
        "score 8D",
        "score 8D ŠILAS --rack AAAAAAAA",
        "score -b - -",
        "validate",
        "validate -",
        "validate kova -l nothing",
        "validate kova -e pl",
        "validate kova -e pl -l en",
        "challenge",
        "suggest",
        "suggest ???",
        "suggest TAXI",
        "words",
        "words --match (",
        "words --match (a{999}){999}",
        "words --anagram xx",
        "undo nothing.txt",
        "play nothing.txt pass",
        "new no/folder/g.txt --players A,B",
        "new g.txt --players A:,B",
        "new g.txt --players A,B --draw A",
        "new g.txt --players A,B --allow TAXI",
        "lexicon build nothing.txt --name ../x",
        "replay .",
    ],
)
def test_no_error_exits_with_1(cli, command):
    result = cli(command, code=2)
    assert (result.out, bool(result.err)) == ("", True)
    assert not [path for path in Path().iterdir() if not path.name.startswith(".")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("base = ", "TOML"),
        ('base = "lt"\nrack = 5', "no key “rack”"),
        ('base = "lt"\nrack_size = 10', "“rack_size”"),
        ('base = "lt"\nencoding = "none"', "“encoding”"),
        ('base = "lt"\nboard = ["...", ".."]', "square"),
        ("[tiles]\na = [1, 1]", "“tiles.a”"),
        ("[tiles]\nA = [1]", "“tiles.A”"),
    ],
)
def test_an_unreadable_edition(cli, text, message):
    assert message in cli("score 8H AA -e", write(text, name="e.toml"), code=2).err


def test_a_mistyped_board_row_is_never_taken_for_a_title(cli):
    write("." * 14, *["." * 15] * 14)
    assert "line 1: Row 1 has 14 squares" in cli("validate -b g.txt", code=2).err


def test_a_cgp_line_cannot_swell_into_a_huge_board(cli):
    assert (
        "A CGP line is" in cli("validate -b -", stdin="99" * 2000 + "/1/1/1 A/ 0/0 0", code=2).err
    )


def test_piped_moves_go_on_past_a_bad_line(cli):
    result = cli("score - --json", stdin="8D ŠILAS\nwhat is this\n1A AR\n1. 8E KOVA\n", code=2)
    assert [row.get("reason", row.get("score")) for row in result.rows] == [
        30,
        "unreadable",
        "not-on-centre",
        14,
    ]
    assert "line 2" in result.err


def test_the_limits_of_word_lists_and_patterns(cli, monkeypatch):
    Path("w.gz").write_bytes(gzip.compress(b"kova\n" * 1000))
    with monkeypatch.context() as patch:
        patch.setattr("scrabble_cli.lexicon.build.word_list.MAX_LIST", 2000)
        assert "1 GB" in cli("validate kova -l w.gz", code=2).err
    monkeypatch.setattr("scrabble_cli.lexicon.build.word_list.MAX_LINES", 100)
    assert "50 million" in cli("validate kova -l w.gz", code=2).err
    monkeypatch.setattr("scrabble_cli.lexicon.pattern.TIME_LIMIT", 0.05)
    assert "limit" in cli("words --match '(.*)\\1\\1X'", code=2).err
    assert "4 MB" in cli("validate -", stdin=b"a" * (5 * 2**20), code=2).err


def test_a_closed_pipe_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "words", "--length", "9"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_an_interrupt_exits_with_130_and_a_fault_with_2(cli, monkeypatch):
    errors = [RuntimeError("oops"), KeyboardInterrupt()]

    def fail(*_arguments):
        raise errors.pop()

    monkeypatch.delenv("SCRABBLE_DEBUG")
    monkeypatch.setattr("scrabble_cli.referee.game.Game.score", fail)
    assert cli("score 8D ŠILAS", code=130).err == ""
    assert "oops" in cli("score 8D ŠILAS", code=2).err
