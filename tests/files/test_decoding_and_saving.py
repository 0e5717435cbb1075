"""Files as people save them, and saves that lose nothing."""

import errno
import gzip
import io
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from scrabble_cli.files.text import decode, stream_lines

from ..helpers import COMMAND, posix_only, read, write

LOG = "players = Rūta, Žygis\nRūta: 8H ŽĄSIS 36  # žąsis\n"
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "cp1257": lambda text: text.encode("cp1257"),
    "iso-8859-13": lambda text: text.encode("iso-8859-13"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "nbsp": lambda text: text.replace(" ", "\u00a0").encode(),
    "blank-lines": lambda text: text.replace("\n", " \n\n").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "colours": lambda text: ("\x1b[32m" + text.replace("\n", "\x1b[0m\n")).encode(),
}
as_saved = pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)


@as_saved
def test_a_log_reads_the_same_and_keeps_its_bytes_when_added_to(cli, save):
    Path("g.txt").write_bytes(save(LOG))
    cli("play g.txt H8 ŽUVĖ")
    assert Path("g.txt").read_bytes().startswith(save(LOG))
    assert cli.scores() == [36, 15]


@as_saved
def test_boards_word_streams_and_word_lists_read_the_same(cli, save):
    board = cli("replay --to board", write(LOG)).out
    assert cli("score -b - H8 ŽUVĖ --json", stdin=save(board)).row["score"] == 15
    rows = cli("validate - --json", stdin=save("žąsis eglė\nšuo\n")).rows
    assert [row["word"] for row in rows] == ["ŽĄSIS", "EGLĖ", "ŠUO"]
    Path("w.gz").write_bytes(gzip.compress(save("# mūsų\nžąsis a goose\nEGLĖ\n")))
    assert cli("words -l w.gz --match .*").out.split() == ["EGLĖ", "ŽĄSIS"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_gcg_in_its_encodings(cli, encoding):
    Path("g").write_bytes("#player1 é é\r\n#player2 b b\r\n>é: BÄR 8H BÄR +20 20".encode(encoding))
    assert cli.report("g")["players"][0] == {"name": "é", "score": 20, "recorded": 20}


def test_a_title_numbers_and_any_letter_case(cli):
    write("Kūčių partija", "ŽAIDĖJAI = Rūta; Žygis", "1. RUTA: 8e kova", "2) žygis: Praleisti")
    report = cli.report()
    assert (report["title"], [turn["kind"] for turn in report["turns"]]) == (
        "Kūčių partija",
        ["play", "pass"],
    )


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["8E KOVA"], ["Player 1", "Player 2"]),
        (["A: pass", "B: pass", "C: pass", "a: pass"], ["A", "B", "C"]),
        (["8E KOVA", "Jonas: challenge lost"], ["Player 1", "Jonas"]),
        (["8E KOVA", "Player 2: adjust +1"], ["Player 1", "Player 2"]),
    ],
)
def test_players_are_taken_from_the_turns(cli, lines, names):
    assert [player["name"] for player in cli.report(write(*lines))["players"]] == names


def test_a_new_name_joins_a_log_that_lists_no_players(cli):
    write("A: 8E KOVA", "B: pass")
    assert cli("play g.txt C: E8 KINAS --json").row["next"] == "A"


@pytest.mark.parametrize(
    "row",
    ["{n:2}|{spaced}|{n}", "{n}. {plain}", "{n}.{plain}", "│ {spaced} │", "{commas}", "{plain}"],
)
def test_board_layouts(cli, row):
    rows = ["." * 15] * 7 + ["....KOvA......."] + ["." * 15] * 7
    lines = [
        row.format(n=n, plain=r, spaced=" ".join(r), commas=",".join(r))
        for n, r in enumerate(rows, 1)
    ]
    write("Our board", "  a b c d e f g h i j k l m n o", "+-------+", *lines, "└──────┘")
    assert cli("score -b g.txt I4 KINAS --json").row["score"] == 10


def test_a_letter_that_the_logs_encoding_lacks_is_never_saved_as_a_blank(cli):
    Path("g.txt").write_bytes(LOG.encode("cp1257"))
    cli("play g.txt 'pass # 好'")
    assert read() == LOG + "Žygis: pass  # 好\n"


class Trickle(io.RawIOBase):
    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1257"])
def test_a_stream_may_be_cut_anywhere(encoding):
    stream = io.BufferedReader(Trickle("žąsis\r\n\r\neglė\ršuo".encode(encoding)))
    assert list(stream_lines(stream)) == [(1, "žąsis"), (3, "eglė"), (4, "šuo")]


def test_racing_writers_lose_nothing(cli):
    write("players = A, B")
    command = [*COMMAND, "play", "g.txt", "B: adjust +1"]
    writers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(8)]
    assert [writer.wait(120) for writer in writers] == [0] * 8
    assert (cli.scores(), os.listdir()) == ([0, 8], ["g.txt"])


def test_a_full_disk_leaves_the_file_as_it_was(cli, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(LOG)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in cli("play g.txt pass", code=2).err
    assert (read(), list(Path().glob("*.new"))) == (LOG + "\n", [])


def test_a_writer_killed_midway_leaves_the_file_whole_and_unlocked(cli):
    write(LOG)
    die = "import os; os.fsync = lambda _: os._exit(9); import scrabble_cli.__main__"
    assert subprocess.run([sys.executable, "-c", die, "play", "g.txt", "pass"]).returncode == 9
    assert read() == LOG + "\n"
    cli("play g.txt pass")
    assert not list(Path().glob("*.new"))


def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(cli, monkeypatch):
    refusals, replace = [PermissionError()], os.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", busy)
    cli("play", write(LOG), "pass")
    assert read().endswith("Žygis: pass\n")


@posix_only
def test_a_save_follows_links_and_keeps_permissions(cli):
    os.chmod(write(LOG), 0o640)
    os.symlink("g.txt", "link.txt")
    cli("play link.txt pass")
    assert (os.stat("g.txt").st_mode & 0o777, read().endswith("pass\n")) == (0o640, True)


@pytest.mark.parametrize(
    ("text", "code_page"), [("ÜÖV\n", "cp1254"), ("TDŚÓWCI", "cp1250"), ("жфд · · ─│\n", "cp1251")]
)
def test_a_few_letters_in_utf_8_are_never_taken_for_a_code_page(text, code_page):
    assert decode(text.encode(), code_page).text == text
