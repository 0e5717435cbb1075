"""The API, the commands and the table are one referee, and none acts on a stale game."""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest

from scrabble_cli import Game, ScrabbleError, UnreadableError
from scrabble_cli.formats.log.line import parse_entered
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.storage.logbook import Logbook
from scrabble_cli.referee.storage.restore import restore
from scrabble_cli.session.clock import Clock
from scrabble_cli.session.prompt import submit
from scrabble_cli.session.replies import Recorded, StaleLine
from scrabble_cli.session.session import Session

from ..helpers import COMMAND, EXAMPLE, read, refused, write
from ..random_games import Table

TWO = "players = Ona, Jonas"
OVERTIME = ["clock = 1", "players = A, B", "A: 8E KOVA clock=4:01", "B: pass clock=0:10"]
SLIPS = ["1A AR", "8H", "A: A: pass", "Z: pass", "hints = maybe", "allow =", "exchange 9"]


def typed_lines(seed, players, rules):
    """A game as it is typed: with clocks, house words, typos, and lines that are taken back."""
    chance, seconds = random.Random(seed), 0
    for line in Table(seed, players, rules).lines():
        roll, seconds = chance.random(), seconds + chance.randint(0, 9)
        if ":" not in line and "challenge" not in line:
            line += f" clock={seconds // 60}:{seconds % 60:02}"
        if roll < 0.1:
            yield chance.choice(SLIPS)
        elif roll < 0.2:
            yield from (line, "undo")
        elif roll < 0.25:
            yield chance.choice(["allow = tirz", "B: adjust -2 vėlavo  # vėl"])
        yield line
        if roll > 0.8 and " clock=" in line and line.split()[0] not in ("pass", "exchange"):
            yield from ("challenge", "undo")


def through_the_api(header, lines):
    game, refused = Game.from_text(header), []
    for line in lines:
        try:
            if line == "undo":
                game = game.undo()
            else:
                game = game.challenge()[1] if line == "challenge" else game.play(line)
        except ScrabbleError:
            refused.append(line)
    return game, refused


@pytest.mark.parametrize(
    ("seed", "players", "rules"), [(1, 2, "box"), (2, 3, "naspa"), (3, 4, "box"), (4, 2, "wespa")]
)
def test_every_front_end_keeps_the_same_log_and_names_the_same_winner(cli, seed, players, rules):
    lines, names = list(typed_lines(seed, players, rules)), ",".join("ABCD"[:players])
    for name in ("commands.txt", "table.txt"):
        cli(f"new {name} --players {names} --rules {rules} --clock 1 --allow IR")
    game, refused = through_the_api(read("table.txt"), lines)
    for line in lines:
        if line in ("undo", "challenge"):
            cli(line, *(["-g"] if line == "challenge" else []), "commands.txt", code=None)
        else:
            cli("play commands.txt", line, code=(1, 2) if line in SLIPS else 0)
    rows = cli("play table.txt --json", stdin="\n".join(lines), code=(1, 2)).rows
    assert [row["input"] for row in rows if row.get("legal") is False] == refused != []
    assert read("commands.txt") == read("table.txt") == game.to_log()
    for standing in (rows[-1], cli.report("commands.txt")):
        assert {player["name"]: player["score"] for player in standing["players"]} == game.scores
        assert standing["winners"] == game.winners != []
    assert any(game.ending.overtime.values())


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_of_a_replay_add_up_in_every_format(cli, seed):
    rules = ["box", "naspa", "wespa"][seed]
    header = f"rules = {rules}\nclock = 1\nplayers = A, B"
    write(through_the_api(header, typed_lines(seed, 2, rules))[0].to_log())
    write(cli("replay g.txt --to gcg").out, name="g.gcg")
    reports = [cli.report(name) for name in ("g.txt", "g.gcg", EXAMPLE)]
    for report in reports:
        figures = report["turns"] + report["adjustments"] + report["settlement"]
        for player in report["players"]:
            assert player["score"] == sum(
                f["score"] for f in figures if f["player"] == player["name"]
            )
        for turn in report["turns"]:
            points = sum(word["score"] for word in turn["words"]) + (50 if turn["bingo"] else 0)
            assert turn["score"] == (0 if turn.get("withdrawn") else points)
    assert reports[0]["players"][0]["score"] == reports[1]["players"][0]["score"]
    assert reports[2]["turns"][0]["rack"] == "ABEIILO"
    assert [(row["player"], row["tiles"], row["score"]) for row in reports[2]["settlement"]] == [
        ("Ona", "A", -1),
        ("Jonas", "ĮRZ", -19),
        ("Rūta", "", 20),
    ]


def test_overtime_decides_the_game_everywhere(cli):
    write(*OVERTIME, "A: leftover A")
    assert cli.scores() == [14, 0]
    assert cli("play g.txt B: leftover A --json").row["winners"] == ["B"]
    assert (cli.scores(), Game.load("g.txt").winners) == ([-27, -1], ["B"])
    assert '"adjust","overtime","",-40,-27' in cli("replay g.txt --to csv").out


@pytest.mark.parametrize(("points", "total"), [("-40", -27), ("+0", 13)])
def test_a_written_overtime_penalty_stands_in_for_the_computed_one(cli, points, total):
    write(*OVERTIME, "A: leftover A", "B: leftover A", f"A: adjust {points} overtime")
    assert cli.scores() == [total, -1]


def table(*lines):
    return Session(Logbook(write(*lines) if lines else "g.txt", Equipment()), previews=True)


def test_the_logbook_refuses_a_change_that_was_judged_on_another_revision(cli):
    book = Logbook(write(TWO, "8E KOVZ"), Equipment())
    seen = book.read()
    cli("play g.txt E8 KINAS")
    for change in (lambda: book.append(parse_entered("pass"), seen), lambda: book.undo(seen)):
        with refused("file/changed"):
            change()
    assert cli.scores() == [32, 10]


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("answer", ["", "no", "undo"])
def test_a_verdict_never_lands_on_another_move(cli, noticed, answer):
    session = table(TWO, "8E KOVZ")
    submit(session, "challenge")
    cli("play g.txt E8 KINAS")
    if noticed:
        assert session.refresh().change.added == ["Jonas: E8 KINAS 10"]
    assert submit(session, answer).was_answer
    assert (read().endswith("KINAS 10\n"), session.question, session.state.turns) == (True, None, 2)


@pytest.mark.parametrize("line", ["E8 KINAS", "undo", "delete 2", "restore", "challenge"])
def test_a_line_typed_before_a_change_needs_a_second_enter(line):
    first, second = table(TWO, "8E KOVA"), table()
    submit(first, "I4 KINAS")
    before = read()
    assert isinstance(submit(second, line), StaleLine)
    assert (read(), second.state.on_turn) == (before, 0)
    assert not isinstance(submit(second, line), StaleLine)


def test_quit_needs_no_second_enter_after_a_change():
    first, second = table(TWO, "8E KOVA"), table()
    submit(first, "I4 KINAS")
    submit(second, "quit")
    assert second.closed


def test_a_line_typed_after_the_redraw_is_recorded_at_once():
    first, second = table(TWO, "8E KOVA"), table()
    submit(first, "pass")
    assert second.refresh().change.added == ["Jonas: pass"]
    assert second.refresh() is None
    assert isinstance(submit(second, "E8 KINAS"), Recorded)
    assert second.state.totals == (24, 0)


def test_two_tables_charge_overtime_once(cli):
    first, second = table(*OVERTIME, "A: leftover A"), table()
    submit(first, "A")
    assert isinstance(submit(second, "A"), StaleLine)
    assert (second.awaited_rack, cli.scores()) == (None, [-27, -1])


def test_a_table_takes_up_another_s_clock_and_a_new_header():
    session = table(TWO)
    write("clock = 5", "players = Ona, Jonas, Rūta")
    session.refresh()
    write("clock = 5", "players = Ona, Jonas, Rūta", "pass clock=2:00")
    session.refresh()
    assert (session.clock.left(0), session.clock.left(2)) == (180, 300)


@pytest.mark.parametrize("wreck", [os.remove, lambda name: write(TWO, "8E KOVA", "what is this")])
def test_a_table_outlives_a_broken_or_missing_file(wreck):
    session = table(TWO, "8E KOVA")
    wreck("g.txt")
    assert session.refresh().trouble
    assert not session.file.holds_the_game
    with pytest.raises(UnreadableError):
        submit(session, "pass")
    submit(session, "restore")
    submit(session, "pass")
    assert read() == f"{TWO}\n8E KOVA\nJonas: pass\n"


def test_a_piped_table_tells_of_a_change_and_quits_without_another_line(cli):
    write(TWO)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "g.txt", "--json"], **pipes) as piped:

        def send(line):
            piped.stdin.write(line + b"\n")
            piped.stdin.flush()
            return json.loads(piped.stdout.readline())

        send(b"8E KOVA")
        cli("play g.txt pass")
        assert send(b"E8 KINAS")["player"] == "Ona"
        send(b"quit")
        assert piped.wait(60) == 0
        assert b"+ Jonas: pass" in piped.stderr.read()


def test_the_piped_table_tells_the_settling_rack_once(cli):
    write("players = A, B", "8E KOVA", "A: leftover A")
    assert cli("play g.txt", stdin="B: leftover Ž").out.count("left with Ž") == 1


def test_void_has_no_challenges_in_any_front_end(cli):
    before = read(write("challenge = void", TWO, "8E KOVA", "pass"))
    for command in ("fix g.txt 2 --insert challenge won", "fix g.txt 4 --line challenge lost"):
        assert cli(command, "--json", code=1).row["reason"] == "nothing-to-challenge"
    assert cli("fix g.txt 1 8E KOVZ --json", code=1).row["reason"] == "not-a-word"
    assert read() == before
    cli("undo g.txt")
    assert cli("play g.txt challenge won --json", code=1).row["reason"] == "nothing-to-challenge"
    cli("challenge -g g.txt", code=2)
    game = Game.load("g.txt")
    for attempt in (game.challenge, lambda: game.play("challenge won"), lambda: game.play("E8 KZ")):
        with pytest.raises(ScrabbleError):
            attempt()


def test_a_stored_void_log_with_a_challenge_still_opens(cli):
    assert cli.scores(write("challenge = void", "8E KOVA", "challenge won")) == [0, 0]


@pytest.mark.parametrize("language", ["en", "lt"])
@pytest.mark.parametrize("name", ["Žaidėjai", "Players", "allow", "Pass", "8D", ">Ona", "a=1"])
def test_any_name_that_a_game_starts_with_reads_back(cli, name, language):
    cli("new g.txt --lang", language, "--players", f"{name},B")
    for line in ("8E KOVA", "pass", f"{name}: exchange 2", f"{name}: adjust +1"):
        cli("play g.txt --lang", language, line)
    assert Game.load("g.txt").scores == {name: 15, "B": 0}


def test_editions_of_one_name_in_two_folders_get_their_own_lexicons(cli):
    write("kova", "wa", name="w.txt")
    for folder, tiles in (("a", "A = [9, 1]"), ("b", "W = [1, 9]")):
        Path(folder).mkdir()
        write('base = "lt"', "[tiles]", tiles, name=f"{folder}/own.toml")
        write("edition = own.toml", "8H WA" if folder == "b" else "8E KOVA", name=f"{folder}/g.txt")
    assert [row["unlisted"] for row in cli("replay a b -l w.txt --json").rows] == [[], []]


def test_a_restore_is_refused_if_the_file_is_not_the_one_that_was_seen(cli):
    book = Logbook(write(TWO), Equipment())
    cli("play g.txt 8E KOVA")
    seen = book.read()
    cli("play g.txt pass")
    with refused("file/changed"):
        restore(book, seen=seen)


def test_an_open_table_keeps_each_version_that_an_editor_saves(cli):
    session = table(TWO)
    for line in ("8E KOVA", "8E KAVA"):
        write(TWO, line)
        session.refresh()
    cli("restore g.txt")
    assert read() == f"{TWO}\n8E KOVA\n"


def test_a_prompt_that_is_cleared_after_a_change_needs_no_second_enter(cli):
    session = table(TWO)
    cli("play g.txt 8E KOVA")
    session.refresh(typing=True)
    session.file.start_afresh()
    assert isinstance(submit(session, "pass"), Recorded)


def test_a_log_that_lists_no_players_is_given_no_names(cli):
    cli("play", write("8E KOVA"), "pass")
    assert read() == "8E KOVA\npass\n"


def test_a_line_that_would_make_the_log_unreadable_is_refused(cli, monkeypatch):
    monkeypatch.setattr("scrabble_cli.formats.log.reader.MAX_HOUSE_WORDS", 1)
    cli("play", write(TWO, "allow = IR"), "allow = BET", code=2)
    assert read() == f"{TWO}\nallow = IR\n"


def test_undo_keeps_a_good_line_when_an_earlier_one_is_the_trouble(cli):
    assert "line 2" in cli("undo", write(TWO, "foo bar baz", "8E KOVA"), code=2).err
    assert read().endswith("8E KOVA\n")


def test_every_front_end_charges_the_challenger_who_is_named(cli):
    lines = ["challenge = double", "players = A, B, C", "8E KOVA"]
    from_api = Game.from_text("\n".join(lines)).challenge(by="c")[1].to_log()
    cli("challenge --by c -g", write(*lines))
    cli("play", write(*lines, name="t.txt"), stdin="c: challenge")
    assert all(log.endswith("C: challenge lost\n") for log in (from_api, read(), read("t.txt")))


def test_the_clock_follows_a_reading_that_is_undone_corrected_or_replaced(cli):
    session = table("clock = 5", TWO, "8E KOVA clock=0:10")
    session.clock = Clock(session.state, lambda: 0)
    for line in ("pass clock=30:00", "undo", "pass"):
        submit(session, line)
    assert read().endswith("Jonas: pass clock=0:00\n")
    for reading, left in (("4:00", 60), ("0:30", 270)):
        cli(f"fix g.txt 2 pass clock={reading}")
        session.refresh()
        assert session.clock.left(1) == left
    write("clock = 5", "players = Rūta, Eglė")
    session.refresh()
    assert session.clock.left(1) == 300


def test_time_that_the_table_measured_stays_spent_when_the_turn_is_undone():
    session, now = table("clock = 5", TWO), [0]
    session.clock = Clock(session.state, lambda: now[0])
    for line in ("", "pass", "undo", "pass"):
        submit(session, line)
        now[0] += 20
    assert read().endswith("Ona: pass clock=0:40\n")


def test_a_move_typed_after_a_verdict_was_dropped_is_recorded_at_once(cli):
    session = table(TWO, "8E KOVZ")
    submit(session, "challenge")
    cli("play g.txt E8 KINAS")
    session.refresh()
    assert isinstance(submit(session, "pass"), Recorded)
