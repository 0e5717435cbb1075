import datetime
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ..helpers import COMMAND, EXAMPLE, ROOT, example_lines, read, write

TWO = "players = Ona, Jonas"


def test_a_whole_game_of_three_is_kept_line_by_line(cli):
    cli("new g.txt --players Ona,Jonas,Rūta")
    for line in example_lines():
        if "challenge" in line:
            cli("challenge -g g.txt", code=int("won" in line))
        else:
            cli("play g.txt", line)
            cli("undo g.txt")
            cli("play g.txt", line.partition(" rack=")[0])
    report = cli.report()
    assert (cli.scores(), report["winners"], report["next"]) == ([230, 229, 204], ["Ona"], None)


def test_play_writes_the_line_out_in_full_and_gives_no_hint(cli):
    write(TWO, "8E KOVA")
    result = cli("play g.txt e8 .zzz '# oho'")
    assert read().endswith("Jonas: E8 KZZZ 62  # oho\n")
    assert "lexicon" not in result.out + result.err


def test_an_announced_score_is_kept_and_warned_of(cli):
    assert "but it is 14" in cli("play", write(TWO), "8E KOVA 7").err
    assert cli.problems() == [(2, "wrong-score")]


def test_score_warns_of_the_supply_and_validate_refuses(cli):
    assert "the set has 1" in cli("score -e en 8E JAZZ").err
    assert cli("validate -e en --json --move 8E JAZZ", code=1).row["reason"] == "not-in-set"
    assert cli("validate -e en --json --move 8E JAZz").row["score"] == 38


def test_a_short_lower_case_word_is_explained(cli):
    assert "no blank" in cli("score 8H Ar").err
    assert cli("score 8D šilas").err == ""


def test_validate_judges_a_position(cli):
    rows = ["ŽŽ" + "." * 13, *["." * 15] * 7, "....KOVA.......", *["." * 15] * 6]
    problems = cli("validate -b - --json", stdin="\n".join(rows), code=1).row["problems"]
    assert [p["reason"] for p in problems] == [
        "not-on-centre",
        "not-connected",
        "not-in-set",
        "not-a-word",
    ]
    cli("validate -g", EXAMPLE)


def test_the_filter_prints_words_as_they_were_typed(cli):
    assert cli("validate - --only invalid", stdin="1. Eglė Tirz\n2. taxi").out == "Tirz\ntaxi\n"
    assert cli("validate tirz --only valid", code=1).out == ""


def test_the_word_judge_names_no_word(cli):
    assert "TIRZ" not in cli("challenge kova tirz", code=1).out.upper()
    out = cli("challenge -g", write("edition = en", "8H HE", "9H XI"), code=1).out
    assert not any(word in out for word in ("HX", "EI", "XI"))
    assert cli("challenge bet kova bet --reveal --json", code=1).row["invalid"] == ["BET"]


def test_house_words_count_in_verdicts_and_suggestions(cli):
    write("allow = ZZ", "forbid = ZZ AR", "allow = ir")
    rows = cli("validate -g g.txt ir ar zz --json", code=1).rows
    assert [row["reason"] for row in rows] == [None, "forbidden", "forbidden"]
    words = {row["move"].split()[1] for row in cli("suggest -g g.txt AIR --all --json").rows}
    assert ("IR" in words, "AR" in words, "ARI" in words) == (True, False, True)


@pytest.mark.parametrize(
    ("header", "code", "reminded"),
    [("", 0, True), ("hints = yes", 0, False), ("hints = no", 2, True)],
)
@pytest.mark.parametrize("command", ["suggest -g g.txt AR", "replay g.txt --analyse"])
def test_hints_are_the_tables_choice(cli, command, header, code, reminded):
    write(header, "8E KOVA")
    assert ("hints" in cli(command, code=code).err) == reminded


def test_undo_takes_back_even_an_unreadable_line_but_no_header(cli):
    write("allow = IR", TWO, "E88 what", "# mine")
    cli("undo g.txt")
    cli("undo g.txt", code=2)
    assert read() == f"allow = IR\n{TWO}\n# mine\n"


def test_fix_rescores_later_lines_and_keeps_the_layout(cli):
    write(TWO, "1. Ona: 8E KOVA 14  # pirmas", "2. Jonas: 8A UŽSAKOVAS 54 # gražu")
    assert "Ona 14 → 6 (-8), Jonas 54 → 42 (-12)" in cli("fix g.txt 1 8E KOvA").out
    assert read().splitlines()[1:] == [
        "1. Ona: 8E KOvA 6  # pirmas",
        "2. Jonas: 8A UŽSAKOVAS 42 # gražu",
    ]


def test_fix_names_the_turn_that_would_stop_fitting(cli):
    write(TWO, "8E KOVA", "E8 KINAS")
    assert "line 3: E8 already holds N" in cli("fix g.txt 1 8E NATA", code=1).out
    cli("fix g.txt 1 --delete", code=1)
    assert cli.scores() == [14, 10]


def test_a_forgotten_or_doubled_turn_moves_the_later_ones_along(cli):
    write(TWO, "Ona: 8E KOVA 14", "Jonas: E8 KINAS 10", "Ona: challenge lost")
    assert "another player: 1" in cli("fix g.txt 2 --insert pass").out
    assert cli.scores() == [24, 0]
    cli("fix g.txt 2 --delete")
    assert read() == f"{TWO}\nOna: 8E KOVA 14\nJonas: E8 KINAS 10\nOna: challenge lost\n"


def test_a_game_that_began_a_square_off_slides(cli):
    write(TWO, "Ona: 8E KOVA 14", "Jonas: E8 KINAS 10")
    cli("fix g.txt 1 --shift 8F KOVA")
    assert read().endswith("Ona: 8F KOVA 14\nJonas: F8 KINAS 7\n")


def test_unreadable_lines_are_mended_one_at_a_time(cli):
    write(TWO, "8E KOVA", "E88 KINAS", "pss")
    assert "later one" in cli("fix g.txt 3 --line E8 KINAS").out
    cli("fix g.txt 4 --line pass")
    assert cli.scores() == [14, 10]


def test_new_writes_every_header_key_and_paths_relative_to_the_log(cli, monkeypatch):
    Path("club").mkdir()
    Path("small.toml").write_bytes((ROOT / "examples" / "small-box.toml").read_bytes())
    write("kovas", name="w.txt")
    options = "--rules wespa --challenge double --allow ir --forbid ar --tiles '-A +Š' --clock 9"
    cli(f"new club/g.txt --players A,B -e small.toml -l w.txt --hints no {options}")
    monkeypatch.chdir("club")
    assert read().splitlines()[1:6] == [
        f"date = {datetime.date.today()}",
        "edition = ../small.toml",
        "lexicon = ../w.txt",
        "rules = wespa",
        "challenge = double",
    ]
    row = cli("play g.txt 5A KOVAS --json").row
    assert (row["score"], row["bingo"], row["bag"]) == (40, True, 91)
    assert cli("challenge -g g.txt --json").row["next"] == "A"


def test_the_environment_sets_defaults_and_a_file_outranks_it(cli, monkeypatch):
    monkeypatch.setenv("SCRABBLE_EDITION", "en")
    assert cli("score 8D QUIRK --json").row["score"] == 56
    assert cli.report(write("edition = lt"))["edition"] == "lt"
    monkeypatch.delenv("SCRABBLE_EDITION")
    cli("lexicon build --name ours", write("tirz", name="w.txt"))
    monkeypatch.setenv("SCRABBLE_LEXICON", "ours")
    assert cli("validate tirz --json").row["lexicon"] == "ours"
    assert cli("validate qi -e en --json").row["lexicon"] == "en"
    assert cli("validate qi -l en --json").row["valid"]


def test_output_is_utf8_in_any_locale():
    plain = {
        "LC_ALL": "C",
        "PYTHONIOENCODING": "cp1252",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    done = subprocess.run(
        [*COMMAND, "validate", "eglė"], capture_output=True, env=os.environ | plain
    )
    assert "EGLĖ is allowed" in done.stdout.decode()


@pytest.mark.parametrize(
    "arguments",
    [
        ["score", "8D", "ŠILAS"],
        ["validate", "bet"],
        ["replay", "--json", str(EXAMPLE)],
        ["suggest", "AR"],
    ],
)
def test_the_quick_commands_import_no_heavy_library(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments], capture_output=True
    )
    imported = {line.rpartition(b"|")[2].strip().decode() for line in done.stderr.splitlines()}
    heavy = {"tabulate", "regex", "jinja2", "prompt_toolkit", "filelock", "platformdirs", "tqdm"}
    assert ("click" in imported, imported & heavy) == (True, set())


def test_shell_completion():
    asking = {
        "_SCRABBLE_COMPLETE": "fish_complete",
        "COMP_WORDS": "scrabble replay --st",
        "COMP_CWORD": "--st",
    }
    done = subprocess.run(COMMAND, capture_output=True, env=os.environ | asking)
    assert b"--step" in done.stdout
    assert b"--strict" in done.stdout


@pytest.mark.parametrize(
    ("option", "begun", "offered"),
    [("-e", "e", "plain,en-super"), ("-l", "lt+e", "plain,lt+en"), ("-l", "./w", "file,./w")],
)
def test_names_are_completed_and_else_files(option, begun, offered):
    asking = {
        "_SCRABBLE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"scrabble validate {option} {begun}",
        "COMP_CWORD": "3",
    }
    done = subprocess.run(COMMAND, capture_output=True, env=os.environ | asking, text=True)
    assert offered in done.stdout.splitlines()


def test_the_help_names_every_variable_and_a_manual_that_is_there(cli):
    shown = cli("--help").out
    source = "".join(map(read, (ROOT / "scrabble_cli").rglob("*.py")))
    assert set(re.findall(r"\bSCRABBLE_[A-Z_]+", source)) <= set(shown.split())
    assert re.findall(r"(?m)^  ([0-9]+) ", shown) == ["0", "1", "2", "130", "141"]
    assert read(shown.splitlines()[-1].strip()).startswith("# Commands")


def test_the_lithuanian_help_begins_each_command_with_an_infinitive(cli):
    lines = cli("--help --lang lt").out + cli("lexicon --help --lang lt").out
    verbs = re.findall(r"(?m)^  [a-z]+  +([A-ZĮ]\w+)", lines)
    assert len(verbs) >= 17
    assert [verb for verb in verbs if not verb.endswith(("ti", "tis"))] == []


def test_lithuanian_figures_have_a_decimal_comma(cli):
    shown = cli("suggest AIKNSTU --sort equity --top 3 --lang lt").out
    assert (bool(re.search(r"\d,\d", shown)), re.search(r"\d\.\d", shown)) == (True, None)


def test_a_built_lexicon_can_be_removed_and_a_bundled_one_cannot(cli):
    cli("lexicon build --name ours", write("kova", name="w.txt"))
    assert cli("lexicon remove ours --json").row == {"name": "ours", "removed": True}
    assert read("w.txt") == "kova\n"
    cli("validate -l ours kova", code=2)
    assert "No lexicon" in cli("lexicon remove ours", code=2).err
    assert "comes with the program" in cli("lexicon remove lt", code=2).err
    cli("lexicon remove ../w", code=2)


def test_a_deleted_move_takes_its_challenge_with_it(cli):
    write(
        TWO,
        "Ona: 8E KOVA",
        "Jonas: I4 KINAS",
        "Ona: 5H TIRZ",
        "Jonas: challenge won",
        "Jonas: pass",
    )
    cli("fix g.txt 3 --delete")
    assert read().endswith("Jonas: I4 KINAS\nOna: pass\n")


def test_turns_that_were_out_of_order_keep_their_names(cli):
    write(TWO, "Ona: 8E KOVA", "Ona: I4 KINAS", "Ona: E8 KINAS")
    cli("fix g.txt 1 --line --insert hints = yes")
    cli("fix g.txt 2 --insert Jonas: pass")
    assert (cli.scores(code=1), cli.problems()) == ([38, 0], [(6, "out-of-turn")])


def test_fix_warns_as_play_does(cli):
    assert "but it is 14" in cli("fix", write("8E KOVA"), "1", "8e kava 99").err
    assert read() == "8E KAVA 99\n"


def test_unreadable_lines_are_undone_one_at_a_time(cli):
    write("8E KOVA", "foo bar baz", "qux bar baz")
    cli("undo g.txt")
    cli("undo g.txt")
    assert read() == "8E KOVA\n"


def test_playing_on_from_an_ambiguous_sheet_is_warned_of(cli):
    assert "could lie at" in cli("play", write("KOVA 14"), "H8 AR").err


def test_an_edition_with_a_new_letter_is_replayed_without_a_lexicon(cli):
    write('base = "lt"', "[tiles]", "W = [1, 9]", name="w.toml")
    report = cli.report(write("edition = w.toml", "8H WA"))
    assert (report["players"][0]["score"], report["lexicon"]) == (20, None)


def test_a_corrected_turn_keeps_its_rack_and_its_clock(cli):
    cli("fix", write(TWO, "Ona: 8E KOVA 14 rack=AAKOVUU clock=0:10"), "1", "8E KAVA")
    assert read().endswith("Ona: 8E KAVA 14 rack=AAKOUUV clock=0:10\n")


@pytest.mark.parametrize(
    "typed",
    ["kova.", "„kova“", "'kova',", "«KOVA»!", "K?OVA", "(K)OVA", "8E KOVA", "kova – E8", "[kova]"],
)
def test_the_judge_reads_past_marks_and_squares(cli, typed):
    cli("challenge", typed)
    cli("challenge --dry-run -g", write("8E KOVA"), typed)
    cli("challenge", typed.replace("va", "vz").replace("VA", "VZ"), code=1)


@pytest.mark.parametrize("slip", ["6ilas", "k\u043eva", ".OVA", "ko-va", "kova14", "taxi", "14"])
def test_a_typing_slip_gets_no_verdict_even_beside_a_bad_word(cli, slip):
    assert f"“{slip}”" in cli("challenge tirz", slip, code=2).err
    assert f"“{slip}”" in cli("challenge -g", write("8E KOVZ"), slip, code=2).err
    assert read() == "8E KOVZ\n"


def test_a_square_alone_is_no_challenge(cli):
    assert "no word" in cli("challenge a6", code=2).err


@pytest.mark.parametrize("typed", ["E5 LAU.", "NAM.."])
def test_a_dot_that_may_be_a_letter_gets_no_verdict(cli, typed):
    assert "A dot" in cli("challenge", typed, code=2).err


def test_a_recorded_challenge_is_read_past_marks_too(cli):
    cli("play", write("8E KOVA"), "challenge lost „kova“.")
    assert read().endswith("challenge lost KOVA\n")
