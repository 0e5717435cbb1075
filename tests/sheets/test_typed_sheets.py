"""Sheets as people type them."""

import pytest

from scrabble_cli import ScrabbleError
from scrabble_cli.formats.dates import parse_date

from ..helpers import read, write

TWO = "players = Ona, Jonas"
PLAYED = ["Ona: 8E KOVA 14", "Jonas: E8 KINAS 10"]


def standing(cli, *lines):
    report = cli.report(write(*lines), code=None)
    assert {problem["reason"] for problem in report["problems"]} <= {"ambiguous"}
    return [(player["name"], player["score"]) for player in report["players"]]


@pytest.mark.parametrize("header", [[TWO], [], ["Kūčių partija", "Žaidėjai: Ona, Jonas"]])
@pytest.mark.parametrize(
    "shape",
    [
        "{name} {word} {score}",
        "{name} {small} {score}",
        "{name} – {word} – {score}",
        "{name}-{word}-{score}",
        "{name} - {small} - {score} t.",
        "{name}: {word} {square} {score}",
        "{name}: {word} ({square}) {score}",
        "{name}: {word}({score})",
        "{name}: {word}, {score}",
        "{name}: {word}: {score}",
        "{name}: {word} = {score}",
        "{name}: {word} -{score}",
        "{name}: {score} {word}",
        "{name}: {small} {score}tšk.",
        "{name}: {small} {score} taškų",
        "{name}: {square}, {word}, {score} pts",
        "{name}: {square} {word} +{score} = {score}",
        "{name}: {word} {score} (iš viso {score})",
        "{name}: {word} {score}/{score}",
        "{name}, {word}, {score}",
        "{name};{word};{score}",
        "{name}\t{word}\t{score}",
        "{name}   {word}   {score}",
        "{name} {word}: {score}",
        "| {name} | {word} | {score} |",
        "• {name}: {word} {score}",
        "- {name}: {square} {word} {score}",
        "{turn} {name}: {word} {score}",
        "{turn} {name} {word} {score}",
        "{turn}. {name} {square} {word} {score}",
        "{turn}: {name} {word} {score}",
        "{word} {score} {name}",
        "{name} → {word} → {score}",
        "{name}.....{word}.....{score}",
        "{name}. {word}. {score}.",
        "{name}: {word} {score}! (labai gerai)",
        "{name}: {word} 2x5={score}",
        "{word} {score} ({name})",
        "{name}: „{word}“ {score}.",
    ],
)
def test_a_line_is_read_by_its_parts(cli, header, shape):
    turns = [(1, "Ona", "8E", "KOVA", 14), (2, "Jonas", "E8", "KINAS", 10)]
    lines = [
        shape.format(
            turn=turn, name=name, square=square, word=word, small=word.lower(), score=score
        )
        for turn, name, square, word, score in turns
    ]
    assert standing(cli, *header, *lines) == [("Ona", 14), ("Jonas", 10)]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Ona praleido", "pass"),
        ("Ona: praleido ėjimą", "pass"),
        ("Ona: -", "pass"),
        ("Ona 0", "pass"),
        ("Ona: pass 0 14", "pass"),
        ("Ona: keitė 3", "exchange"),
        ("Ona – keitė raides – 0", "exchange"),
        ("Ona: exchanged 2 tiles", "exchange"),
    ],
)
def test_other_turns_in_peoples_words(cli, line, kind):
    assert cli.report(write(TWO, *PLAYED, line))["turns"][2]["kind"] == kind


@pytest.mark.parametrize(
    "footer",
    [
        ["Iš viso: Ona 14, Jonas 10"],
        ["-----", "Total: Jonas 10; Ona 14", "Laimėjo Ona!"],
        ["Rezultatas 14:10"],
        ["Ona 14, Jonas 10"],
        ["Viso 24"],
        ["Viso: 24"],
        ["Ona: viso 14", "Jonas: viso 10"],
        ["Ona iš viso 14", "Jonas iš viso 10"],
        ["Ona 14", "Jonas 10"],
        ["Iš viso:", "Ona 14", "Jonas 10"],
    ],
)
def test_a_footer_is_not_played(cli, footer):
    assert len(cli.report(write(TWO, *PLAYED, *footer))["turns"]) == 2


def test_a_wrong_footer_is_reported_and_may_change_the_winner(cli):
    ending = ["Ona: leftover A", "Jonas: leftover A"]
    report = cli.report(write(TWO, *PLAYED, *ending, "Viso: Ona 13, Jonas 19"), code=1)
    [problem] = report["problems"]
    assert (problem["line"], problem["recorded"], problem["computed"]) == (6, 19, 9)
    assert report["winner_changes"]


def test_a_total_that_carries_a_slip_is_no_second_slip(cli):
    lines = ["Ona: 8E KOVA 15 15", PLAYED[1], "Ona: H8 AR 2 17", "Viso: Ona 17, Jonas 10"]
    assert cli.problems(write(TWO, *lines)) == [(2, "wrong-score")]


def test_viso_is_a_word_where_it_is_written_like_one(cli):
    assert cli.report(write(TWO, PLAYED[0], "Jonas: VISO 9"), code=None)["turns"][1]["move"]


@pytest.mark.parametrize(
    "title", ["Kūčių partija", "2026.12.24", "Partija 3", "Kalėdos 2026", "Vieta: pas močiutę"]
)
@pytest.mark.parametrize("header", [[TWO], []])
def test_a_title_is_kept_whole(cli, title, header):
    report = cli.report(write(title, *header, *PLAYED))
    assert (report["title"], len(report["turns"])) == (title, 2)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ona KOVA 14, Jonas KINAS 10"],
        ["1. Ona: KOVA 14; Jonas: KINAS 10", "Ona laimėjo!"],
        ["Ona 9, Jonas 10", "Ona 5, Jonas 0"],
        ["Ona 9 Jonas 10", "Ona 5 Jonas 0"],
        ["Ona 4+5+5=14", "Jonas 7+3+0=10"],
        ["Ona: 9, 5", "Jonas: 10, 0"],
        ["Ona 9", "Jonas 10", "Ona 5", "Ona 14", "Jonas 10"],
        ["Scrabble 12", "Ona 9", "Jonas 10", "Ona 5"],
        ["Ona 17", "Jonas 15", "Ona 0", "Likučiai: Ona -3, Jonas 5"],
        ["Round 1", "Ona KOVA 14", "Jonas KINAS 10", "Round 2", "Ona passes", "Ona wins by 4"],
        ["1 ėjimas", "Ona KOVA 14", "Jonas KINAS 10", "2 ėjimas", "Pabaiga", "2026-12-24"],
        ["Data: 2026-12-24", "Vieta: Kaunas", *PLAYED, "Ona laimėjo 14:10", "2 vieta Jonas 10"],
        ["Ona played KOVA for 14", "Jonas played KINAS for 10", "Nugalėtoja Ona 14"],
        ["Žaidžia: Ona ir Jonas", "1 ratas", "KOVA 14  KINAS 10", "2 ratas", "praleido"],
        ["Ona: 8 E KOVA 14", "Jonas: E-8 KINAS 10"],
    ],
)
def test_rounds_and_other_habits(cli, lines):
    assert standing(cli, *lines) == [("Ona", 14), ("Jonas", 10)]


@pytest.mark.parametrize("command", ["undo g.txt", "fix g.txt 1 pass"])
def test_one_turn_of_a_round_is_not_changed_at_the_cost_of_the_other(cli, command):
    write(TWO, "Ona KOVA 14, Jonas KINAS 10")
    assert "more than one turn" in cli(command, code=2).err


@pytest.mark.parametrize("first", ["Ona: KOVA 14 gal", "Ona KOVA AR 14 3 2 1"])
def test_a_spoilt_first_turn_is_not_taken_for_a_title(cli, first):
    assert "line 1" in cli("replay", write(first, "Jonas: 8E KINAS 12"), code=2).err


def test_moves_above_the_players_are_moves(cli):
    assert standing(cli, "KOVA 14", "KINAS 10", TWO) == [("Ona", 14), ("Jonas", 10)]


@pytest.mark.parametrize(
    ("first", "again"), [("Rūta", "Ruta"), ("O’Neil", "O'Neil"), ("1 Ona", "3 Ona"), ("Ona", "O.")]
)
def test_one_player_in_two_spellings(cli, first, again):
    write(f"{first}: 8E KOVA", "2 Jonas: E8 KINAS", f"{again}: H8 AR")
    assert cli.scores() == [16, 10]


def test_teams_that_differ_by_their_number_stay_apart(cli):
    assert standing(cli, "1 komanda: 8E KOVA", "2 komanda: pass")[1] == ("2 komanda", 0)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ona 9", "Jonas 10", "Ona 5", "Jonas 0"],
        ["Ona: 9", "Jonas: 10", "Ona: 7 16", "Jonas: 0 10", "Ona: -2"],
        [TWO, "9", "10", "5"],
        ["Ona Jonas", "9 10", "5 0", "14 10"],
        ["Ona: 4, 5, 5", "Jonas: 7, 3, 0"],
    ],
)
def test_points_alone_are_added_up_and_have_a_winner(cli, lines):
    assert standing(cli, *lines) == [("Ona", 14), ("Jonas", 10)]
    assert (cli.report()["winners"], cli.report()["moves_checked"]) == (["Ona"], False)
    assert "the moves were not checked" in cli("replay g.txt").out
    for text in [cli("replay g.txt --to", to).out for to in ("log", "csv")]:
        assert standing(cli, text) == [("Ona", 14), ("Jonas", 10)]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "is empty"),
        ([TWO, PLAYED[0], "Jonas: KINAS KOVAS 14"], "Which is the word"),
        ([TWO, PLAYED[0], "Jonas 7", "Ona: H8 AR"], "points but no word"),
        (["Ona: KOVA 14, UŽSAKOVAS 54", "Jonas: KINAS 10"], "Which"),
        (["Ona: KOVA", PLAYED[1]], "line 1: “Ona: KOVA” needs its score"),
        (["date = 01/02/2026"], "2026-01-02, 2026-02-01"),
        (["{\\rtf1\\ansi"], "RTF"),
        (["%PDF-1.7"], "PDF"),
        (["pass"] * 20_001, "limit of 20000"),
        ([">a: - +0 0"] * 20_001, "limit of 20000"),
    ],
)
def test_what_cannot_be_read_says_why(cli, lines, message):
    assert message in cli("replay", write(*lines), code=2).err


@pytest.mark.parametrize(
    "text",
    [
        "2026-12-24",
        "2026.12.24",
        "2026 12 24",
        "2026 m. gruodžio 24 d.",
        "24.12.2026",
        "24/12/2026",
        "12/24/26",
        "December 24, 2026",
        "24-Dec-2026",
        "2026-12-24 18:30:00",
        "46380",
    ],
)
def test_dates(text):
    assert parse_date(text) == "2026-12-24"


def test_a_day_that_does_not_exist():
    with pytest.raises(ScrabbleError):
        parse_date("2026-02-30")


def test_the_occasion_is_kept(cli):
    cli("new g.txt --players A,B --date 2026.12.24 --event Kūčios --round 2")
    report = cli.report()
    assert (report["date"], report["event"], report["round"]) == ("2026-12-24", "Kūčios", "2")


def test_a_typed_sheet_can_be_played_on_and_fixed(cli):
    write(TWO, "Ona – KOVA – 14", "Jonas KINAS (10)")
    cli("play g.txt pass")
    cli("fix g.txt 2 KINO 8")
    assert read().splitlines()[1:] == ["Ona – KOVA – 14", "Jonas: KINO 8", "Ona: pass"]


@pytest.mark.parametrize(
    ("remark", "score"),
    [("challenged off", 0), ("užginčyta ir nuimta", 0), ("not withdrawn", 11), ("what luck", 11)],
)
def test_a_remark_in_brackets_may_say_that_the_move_came_off(cli, remark, score):
    write("players = A, B", "A: 8E KOVA 14", f"B: E8 KZ 11 ({remark})")
    assert cli.scores() == [14, score]
