"""Every change can be taken back, and only game logs are changed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scrabble_cli.files import history
from scrabble_cli.files.changes import change_between
from scrabble_cli.files.folders import state_folder

from ..helpers import ROOT, read, write

TWO = "players = Ona, Jonas"


def content():
    return Path("g.txt").read_bytes()


def listed(cli):
    return cli("restore g.txt --list --json").rows


def history_files():
    return [path for path in Path(state_folder()).rglob("*") if path.is_file()]


def test_restore_walks_back_through_every_kind_of_change_and_loses_none(cli):
    Path("g.txt").write_bytes(f"{TWO}\r\n8E KOVA  # žąsis\r\nE8 KINAS\r\n".encode("cp1257"))
    versions = [content()]
    for change in ("challenge -g g.txt", "fix g.txt 1 8E KOvA", "undo g.txt", "play g.txt pass"):
        cli(change)
        versions.append(content())
    for version in reversed(versions[:-1]):
        cli("restore g.txt")
        assert content() == version
    assert "No earlier version" in cli("restore g.txt", code=2).err
    assert [row["cause"] for row in listed(cli)] == ["found", "play", "fix", "undo", "play"]
    for number, version in enumerate(versions, 1):
        cli("restore g.txt", number)
        assert content() == version


def test_bringing_back_a_numbered_version_is_a_change_like_any_other(cli):
    cli("new g.txt --players A,B")
    cli("play g.txt 8E KOVA")
    cli("play g.txt pass")
    row = cli("restore g.txt 1 --json").row
    assert (row["replaced"], row["removed"], row["next"]) == (3, ["A: 8E KOVA 14", "B: pass"], "A")
    assert "already" in cli("restore g.txt 4").out
    cli("restore g.txt")
    assert read().endswith("B: pass\n")
    assert "no version 9" in cli("restore g.txt 9", code=2).err


def test_play_that_goes_on_from_a_restored_version_steps_back_along_its_own_line(cli):
    cli("play", write(TWO), "8E KOVA")
    cli("play g.txt pass")
    cli("restore g.txt")
    cli("play g.txt E8 KINAS")
    for expected in (f"{TWO}\nOna: 8E KOVA 14\n", f"{TWO}\n"):
        cli("restore g.txt")
        assert read() == expected


@pytest.mark.parametrize("saved", [f"{TWO}\n8E KOVA\n", ""])
def test_what_another_program_saved_is_taken_back_and_kept(cli, saved):
    cli("play", write(TWO, "8E KOVA"), "E8 KINAS")
    Path("g.txt").write_text(saved, encoding="utf-8")
    assert "+ Jonas: E8 KINAS 10" in cli("restore g.txt").out
    assert cli.scores() == [14, 10]
    cli("restore g.txt 3")
    assert read() == saved


def test_a_deleted_game_comes_back_but_a_new_game_does_not_step_into_it(cli):
    cli("play", write(TWO), "8E KOVA")
    os.remove("g.txt")
    assert not any(row["current"] for row in listed(cli))
    cli("restore g.txt")
    assert cli.scores() == [14, 0]
    os.remove("g.txt")
    cli("new g.txt --players A,B")
    cli("restore g.txt", code=2)


def test_a_game_has_one_history_by_whichever_path(cli):
    cli("play", write(TWO), "8E KOVA")
    cli("restore", Path("g.txt").resolve())
    assert read() == f"{TWO}\n"


def test_undo_mentions_restore_only_straight_after_a_fix(cli):
    write(TWO, "8E KOVA", "pass", "pass", "pass")
    assert "Removed: pass" in cli("fix g.txt 4 --delete").out
    assert "“restore” twice" in cli("undo g.txt").out
    assert "restore" not in cli("undo g.txt").out


def test_the_history_is_bounded(cli, monkeypatch):
    monkeypatch.setattr(history, "MAX_VERSIONS", 4)
    monkeypatch.setattr(history, "MAX_GAMES", 2)
    write(TWO)
    for _ in range(9):
        cli("play g.txt Ona: adjust +1")
    assert ([row["version"] for row in listed(cli)], len(history_files())) == ([7, 8, 9, 10], 5)
    monkeypatch.setattr(history, "MAX_BYTES", 10)
    cli("play g.txt pass")
    assert [row["version"] for row in listed(cli)] == [10, 11]
    for name in "abc":
        cli(f"new {name}.txt --players A,B")
    assert len({path.parent for path in history_files()}) == 2


def test_a_history_that_cannot_be_kept_stops_no_save(cli, monkeypatch):
    Path(state_folder()).parent.mkdir(parents=True, exist_ok=True)
    write("not a folder", name=state_folder())
    for change in (
        "new g.txt --players A,B",
        "play g.txt 8E KOVA",
        "fix g.txt 1 pass",
        "undo g.txt",
    ):
        assert "cannot take this change back" in cli(change).err
    assert "out of reach" in cli("restore g.txt", code=2).err


@pytest.mark.parametrize(
    "damage", [b"", b"[]", b'{"current": 1, "versions": [[1, null, "play", 0, 0, "../x"]]}']
)
def test_a_damaged_history_starts_again(cli, damage):
    cli("play", write(TWO), "8E KOVA")
    for path in history_files():
        path.write_bytes(damage)
    assert cli("play g.txt pass").err == ""
    cli("restore g.txt")
    assert read().endswith("KOVA 14\n")


def test_a_damaged_copy_is_never_restored(cli):
    cli("play", write(TWO), "8E KOVA")
    next(path for path in history_files() if path.stat().st_size == len(TWO) + 1).write_text("x")
    assert "damaged" in cli("restore g.txt", code=2).err
    assert cli.scores() == [14, 0]


def test_a_save_that_the_history_missed_can_still_be_taken_back(cli):
    cli("play", write(TWO), "8E KOVA")
    die = (
        "import os, scrabble_cli.files.history as h; h.save = lambda *_: os._exit(9);"
        "import scrabble_cli.__main__"
    )
    assert subprocess.run([sys.executable, "-c", die, "play", "g.txt", "pass"]).returncode == 9
    assert read().endswith("pass\n")
    cli("restore g.txt")
    assert read().endswith("KOVA 14\n")


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("a b c", "a x c", (["b"], ["x"])),
        ("a b c d", "x b c y", (["a", "d"], ["x", "y"])),
        ("a b b", "a b", (["b"], [])),
        ("a b c", "a c b", (["b", "c"], ["c", "b"])),
        ("a b", "a  b", ([], [])),
    ],
)
def test_what_changed(old, new, change):
    assert change_between(*(text.replace(" ", "\n").encode() for text in (old, new))) == change


OTHER_FILES = {
    "shopping": "Pirkiniai\npienas\nduona\n",
    "amounts": "pienas 2\nduona 1\n",
    "paper": "A4 popierius\npienas\nduona\n",
    "near a score": "tea 4\nmilk 2\nbread\n",
    "a right score": "duona 1\npienas 2\nalus 10\ndruska\n",
    "a legal move": "sviestas 2\nH8 lemputė\nduona\n",
    "squares": "A4 popierius 2\nB5 vokai 10\nduona\n",
    "one line": "B12 vitaminas\n",
    "names": "Ona 14\nJonas 25\n",
    "cgp": "15/" * 14 + "15 KOVA/ 0/0 0\n",
    "board": read(ROOT / "examples" / "board.txt"),
    "gcg": "#player1 a a\n#player2 b b\n>a: AT 8H AT +4 4\n",
    "edition": read(ROOT / "examples" / "small-box.toml"),
    "manual": read(ROOT / "docs" / "formats.md"),
    "python": "def nothing():\n    pass\n",
    "settings": "title = Notes\nauthor = Ona\n",
    "csv": "turn,player\n1,Ona\n",
}


@pytest.mark.parametrize("text", OTHER_FILES.values(), ids=OTHER_FILES)
def test_nothing_that_writes_touches_another_kind_of_file(cli, text):
    write(text)
    for command in (
        "undo g.txt",
        "fix g.txt 1 --line --delete",
        "fix g.txt 1 --line players = A, B",
        "play g.txt pass",
        "challenge -g g.txt",
        "restore g.txt",
        "restore g.txt --list",
    ):
        assert "game log" in cli(command, code=2).err
    cli("play g.txt", stdin="undo", code=2)
    assert (read(), history_files()) == (text + "\n", [])


@pytest.mark.parametrize(
    "lines",
    [
        ["Mūsų partija", TWO, "foo bar", "bar foo", "baz foo"],
        ["players Ona, Jonas", "8E KOVA", "foo bar"],
        ["KOVA 14", "KINAS 500"],
        ["1A AR"],
        ["8d šilas", "foo bar"],
        ["Ona: LOBIAI 10", "Jonas: VYRO 12"],
        ["Ona 8E KOVA 14", "Jonas E8 KINAS 10"],
        ["88E KOVA", "E8 KINAS", "pass", "pass", "foo bar"],
    ],
)
def test_a_broken_log_is_still_a_log(cli, lines):
    cli("undo", write(*lines))
    assert read().splitlines() == lines[:-1]


def test_an_empty_file_can_be_played_into(cli):
    Path("g.txt").touch()
    cli("undo g.txt", code=2)
    assert cli("play g.txt 8E KOVA --json").row["total"] == 14


@pytest.mark.parametrize("other", ["milk\neggs\n", "<html>\0"])
def test_another_file_in_a_game_s_place_gives_way_only_to_a_numbered_version(cli, other):
    cli("new g.txt --players A,B")
    Path("g.txt").write_text(other, encoding="utf-8")
    assert "no longer a game log" in cli("restore g.txt", code=2).err
    assert read() == other
    cli("restore g.txt 1")
    cli("restore g.txt")
    assert read() == other
