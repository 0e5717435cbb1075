"""The audit of a sheet that has no squares, and has slips."""

import unicodedata

import pytest

from ..helpers import EXAMPLE, ROOT, example_lines, read, write

SHEET = ROOT / "examples" / "sheet.txt"
TWO = "players = Ona, Jonas"
TRUE_TOTALS = [230, 229, 204]


def moves(report):
    return [turn["move"] for turn in report["turns"]]


def test_a_sheet_is_rebuilt_even_past_a_move_that_came_off(cli):
    assert cli("replay --to board", SHEET).out == cli("replay --to board", EXAMPLE).out
    assert example_lines()[-2].partition(" rack")[0] in cli("replay --to log", SHEET).out


@pytest.mark.parametrize(
    ("right", "wrong", "computed"), [("PICA 28", "PICA 29", 28), ("SODŲ 12", "SODŲ 2", 12)]
)
def test_a_slip_is_blamed_on_its_own_line_and_the_totals_are_true(cli, right, wrong, computed):
    lines = read(SHEET).replace(right, wrong).splitlines()
    line = next(number for number, text in enumerate(lines, 1) if wrong in text)
    report = cli.report(write(*lines), code=1)
    slips = [(p["line"], p["computed"]) for p in report["problems"] if p["reason"] == "wrong-score"]
    assert (slips, cli.scores(code=1)) == ([(line, computed)], TRUE_TOTALS)


def test_a_slip_gets_its_cause(cli):
    [problem] = cli.report(write("8B PAMATAI 24"), code=1)["problems"]
    assert (problem["computed"], problem["cause"]) == (74, "bonus-forgotten")


def test_a_slip_is_likelier_than_a_place_that_makes_non_words(cli):
    write(TWO, "8E KOVA 14")
    assert cli("score -g g.txt --places ŠILAS 22 --json").rows
    assert (3, "wrong-score") in cli.problems(write(TWO, "8E KOVA 14", "ŠILAS 22"))


def test_a_tie_names_its_squares_and_says_whether_the_winner_hangs_on_it(cli):
    [doubt] = cli.report(write("KOVA 14"), code=1)["problems"]
    assert (doubt["candidates"][:2], doubt["changes_winner"]) == (["8E", "8F"], False)
    assert "The winner does not depend on it" in doubt["message"]


def test_unmarked_blanks_are_worked_out(cli):
    report = cli.report(write(read(SHEET).replace("šEFAS", "ŠEFAS").upper()), code=None)
    assert [player["score"] for player in report["players"]] == TRUE_TOTALS
    assert "10D šEFAS" in moves(report)
    assert not [p for p in report["problems"] if p["reason"] != "ambiguous"]


@pytest.mark.parametrize("source", [SHEET, EXAMPLE])
def test_missing_accents_are_named_once(cli, source):
    lines = [line.partition(" rack")[0] for line in read(source).splitlines()]
    turns = unicodedata.normalize(
        "NFD", "\n".join(line for line in lines if "leftover" not in line)
    )
    report = cli.report(write(turns.encode("ascii", "ignore").decode()), code=None)
    assert not [p for p in report["problems"] if p["reason"] == "wrong-score"]
    assert sum("lacks accents" in warning["message"] for warning in report["warnings"]) == 1
    assert "7I ŠALIN" in moves(report)


def test_one_wrong_score_in_a_log_with_squares_is_still_a_wrong_score(cli):
    assert cli.problems(write("8D SILAS 30")) == [(1, "wrong-score")]


@pytest.mark.parametrize(
    "off", [["TIRZ 0", "challenge won"], ["TIRZ", "Ona challenge won"], ["TIRZ (nuimta)"]]
)
def test_a_move_that_came_off_needs_no_square_and_no_score(cli, off):
    report = cli.report(write(TWO, "8E KOVA 14", *off))
    assert (report["turns"][1]["withdrawn"], cli.scores()) == (True, [14, 0])


def test_a_first_word_may_have_run_down(cli):
    assert moves(cli.report(write(TWO, "KOVA 14", "9D KINAS 14"))) == ["H5 KOVA", "9D KINAS"]


def test_a_word_that_fits_nowhere_stops_the_replay(cli):
    assert cli.problems(write("8D ŠILAS", "A" * 16 + " 8")) == [(2, "no-placement")]


def test_a_score_that_no_slip_could_give_stops_it_too(cli):
    assert "at most" in cli("replay", write("8E KOVA", "KINAS 500"), code=1).out


def test_keywords_win_on_a_sheet_unless_quoted(cli):
    turns = cli.report(write("KEISTI 7", '"KEISTI" 12'), code=1)["turns"]
    assert [turn["kind"] for turn in turns] == ["exchange", "play"]


def test_the_search_is_bounded_and_says_so(cli, monkeypatch):
    monkeypatch.setattr("scrabble_cli.sheets.game.board_search.MAX_BOARDS", 5)
    problems = cli.report(write("AAAA 8", *["AA 2"] * 5), code=1)["problems"]
    assert any("more readings" in problem["message"] for problem in problems)
