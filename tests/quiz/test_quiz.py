"""The quizzes: their questions, their marks, and the progress that they keep."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from scrabble_cli import load_edition, load_lexicon
from scrabble_cli.quiz.lesson import stats_of
from scrabble_cli.quiz.progress import Answer, Progress

from ..helpers import ROOT, posix_only, read, write
from ..terminal import Terminal

LIST = "-e en -l w.txt"


@pytest.fixture(autouse=True)
def word_list(clean_room):
    write("at", "ta", "ax", "cat", "act", "ate", "tax", name="w.txt")


def ask(cli, arguments, *answers):
    return cli(f"quiz {arguments} --json", stdin="".join(f"{a}\n" for a in answers)).rows


def stats(cli, more=""):
    return cli(f"quiz stats {LIST} --json {more}").row


@pytest.mark.parametrize(
    ("answer", "correct"),
    [
        ("cat act", True),
        ("ACT, cat, cat", True),
        ("cat", False),
        ("cat act tac", False),
        ("", False),
        ("dog", False),
    ],
)
def test_an_anagram_needs_every_word_and_no_other(cli, answer, correct):
    [row] = ask(cli, f"anagrams {LIST} --match C..", answer)
    assert (row["question"], row["answers"], row["correct"]) == ("ACT", ["ACT", "CAT"], correct)


def test_the_likeliest_racks_come_first(cli):
    rows = ask(cli, f"anagrams {LIST} --length 3", "", "", "", "")
    assert [row["question"] for row in rows] == ["AET", "ACT", "ATX"]


def test_an_answer_needs_no_accents_and_shows_its_meaning(cli):
    [row] = ask(cli, "anagrams --anagram ŽĄSĮ --common", "zasi")
    assert (row["correct"], row["meanings"][0]["meaning"]) == (True, "goose")


@pytest.mark.parametrize(
    ("answer", "correct"),
    [
        ("c/e", True),
        ("c at e", True),
        ("cat ate", True),
        ("e c", True),
        ("e/c", False),
        ("c", False),
        ("cb/e", False),
    ],
)
def test_hooks_may_be_given_in_several_ways(cli, answer, correct):
    [row] = ask(cli, f"hooks {LIST} --match AT", answer)
    assert (row["answers"], row["correct"]) == (["CAT", "ATE"], correct)


@pytest.mark.parametrize("edition", ["lt", "en"])
def test_half_the_words_are_false_and_each_is_marked_by_the_lexicon(cli, edition):
    rows = ask(cli, f"words -e {edition} --length 4 --common --count 40", *["yes"] * 40)
    lexicon = load_lexicon(edition, load_edition(edition))
    assert [row["correct"] for row in rows] == [row["question"] in lexicon for row in rows]
    assert 15 <= sum(row["correct"] for row in rows) <= 25


def test_a_costly_turn_is_asked_again_with_the_tiles_that_were_played(cli):
    write("players = Ona, Jonas", "8F ŠILAS", "pass")
    [row] = ask(cli, "moves g.txt", "8E ŠILAS")
    assert (row["question"], row["turn"], row["played_score"]) == ("AILSŠ", 1, 20)
    assert (row["score"], row["top_score"], row["correct"]) == (20, 30, False)
    assert ask(cli, "moves g.txt", "šilas")[0]["correct"]
    assert ask(cli, "moves g.txt", "D8 ŠILAS")[0]["score"] is None
    assert ask(cli, "moves g.txt", "H4 ŠILAS")[0]["correct"]
    assert ask(cli, "moves g.txt", "8D ŠLISA")[0]["wrong"] == ["ŠLISA"]


def test_moves_are_the_learners_own_and_obey_a_ban_on_hints(cli):
    write("players = Ona, Jonas", "8F ŠILAS")
    cli("quiz moves g.txt --learner jonas", code=1)
    assert "Ona, Jonas" in cli("quiz moves g.txt --learner Petras", code=2).err
    cli("quiz moves", write("hints = no", "players = Ona, Jonas", "8F ŠILAS"), code=2)


def test_a_miss_comes_back_first_and_what_is_known_waits(cli):
    ask(cli, f"anagrams {LIST} --length 3", "ate", "")
    assert (stats(cli)["cards"], stats(cli)["due"]) == (2, 1)
    rows = ask(cli, f"anagrams {LIST} --length 3", "act cat", "tax", "ate")
    assert [row["question"] for row in rows] == ["ACT", "ATX", "AET"]
    progress = Progress(stats(cli)["file"])
    assert stats_of(progress, datetime.now(UTC)).due.total() == 0
    assert stats_of(progress, datetime.now(UTC) + timedelta(30)).due.total() == 3


def test_each_learner_and_lexicon_has_its_own_progress(cli):
    ask(cli, f"anagrams {LIST} --length 3 --learner Rūta", "")
    assert [stats(cli, more)["cards"] for more in ("", "--learner ruta", "--learner Ona")] == [
        0,
        1,
        0,
    ]
    assert cli("quiz stats -e en --learner Rūta --json").row["cards"] == 0


def test_a_rebuilt_lexicon_loses_nothing(cli):
    ask(cli, f"anagrams {LIST} --match C..", "")
    write("dog", name="w.txt")
    assert [row["question"] for row in ask(cli, f"anagrams {LIST} --length 3", "", "")] == ["DGO"]
    write("dog", "cat", "tax", name="w.txt")
    assert ask(cli, f"anagrams {LIST} --length 3", "cat")[0]["answers"] == ["CAT"]


def test_two_quizzes_at_once_lose_nothing():
    one, other = Progress("p/a.jsonl"), Progress("p/a.jsonl")
    for number in range(6):
        (one, other)[number % 2].record(Answer("words", str(number), True, 1_800_000_000 - number))
    assert [answer.card for answer in Progress("p/a.jsonl").answers] == list("012345")
    assert len(other.answers) == 6


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\0\xff",
        b'{"format": 2}\n',
        b'{"format": 1}\n{"kind": "wor',
        b'{"format": 1}\n{"time": 1}\n',
    ],
)
def test_a_damaged_store_is_named_and_never_overwritten(cli, content):
    ask(cli, f"anagrams {LIST} --length 3", "")
    path = Path(stats(cli)["file"])
    path.write_bytes(content)
    assert str(path) in cli(f"quiz anagrams {LIST} --length 3", stdin="ate\n", code=2).err
    assert path.read_bytes() == content


def test_progress_of_format_1_still_opens_under_its_name(cli):
    path = Path(stats(cli)["file"])
    assert path.name == "w-txt-6d88ed53.jsonl"
    path.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "release1.2" / "progress.jsonl", path)
    assert (stats(cli)["cards"], stats(cli)["correct"]) == (5, 2)
    assert ask(cli, f"words {LIST} --length 3", "no")[0]["question"] == "CAC"


@posix_only
def test_a_slip_is_asked_again_and_ctrl_c_loses_nothing(cli):
    terminal = Terminal("quiz", "anagrams", *LIST.split(), "--length", "3")
    terminal.expect("1. AET")
    terminal.type("atr\r", "Try again")
    terminal.type("ate\r", "2. ACT")
    assert terminal.leave("\x03") == 130
    assert read(stats(cli)["file"]).count('"correct": true') == 1
