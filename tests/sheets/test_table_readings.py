"""A table is read by its headings, every cell is accounted for, and a doubt is asked about."""

from pathlib import Path

import pytest

from scrabble_cli import audit, standings

from ..helpers import write
from .workbooks import workbook

ONA_WON = {"Ona": 65, "Jonas": -65}
RESULTS = ["Player,Score,Opponent,Score", "Ona,400,Jonas,335"]


def table(*lines):
    return write(*lines, name="t.csv")


def spreads(cli, *arguments):
    return {row["name"]: row["spread"] for row in cli("standings --json", *arguments).rows}


@pytest.mark.parametrize(
    "lines",
    [
        ["Player,Team,Score,Opponent,Team,Score", "Ona,Owls,400,Jonas,Foxes,335"],
        ["Player,Opponent,Opponent score,Player score", "Ona,Jonas,335,400"],
        ["Žaidėjas 1,Žaidėjas 2,Taškai 2,Taškai 1", "Ona,Jonas,335,400"],
        ["Game,Ona,Jonas,Minutes", "1,400,335,55"],
        ["Round,Player,Score,Opponent,Score", "1,Ona,400,Jonas,335", "1,Jonas,335,Ona,400"],
        ["Player,Opponent,Result", "Ona,Jonas,400:335"],
        ["Game,Player,Score", "1,Ona,400", "1,Jonas,335"],
    ],
)
def test_headings_decide_whose_each_score_is(cli, lines):
    assert spreads(cli, table(*lines)) == ONA_WON


def test_two_readings_are_shown_and_the_flag_settles_them(cli):
    name = table("Ona,Owls,400,Jonas,Foxes,335")
    refusal = cli("standings", name, code=2).err
    assert "--columns player,-,score,player,-,score" in refusal
    assert "Ona 400, Jonas 335" in refusal and "Owls 400, Foxes 335" in refusal
    assert spreads(cli, name, "--columns", "player,-,score,player,-,score") == ONA_WON
    assert standings(name, columns="player,-,score,player,-,score").players[0].name == "Ona"


def test_a_town_and_a_figure_after_a_result_are_not_taken_for_a_third_player(cli):
    assert "--columns" in cli("standings", table("Eglė,271,Petras,201,Kaunas,116"), code=2).err


@pytest.mark.parametrize("columns", ["player,skore", "player,score,player,score,score", "-,-"])
def test_columns_that_do_not_fit_are_refused(cli, columns):
    assert "--columns" in cli("standings", table(*RESULTS), f"--columns={columns}", code=2).err


@pytest.mark.parametrize("spoilt", ["#N/A", "35O", "31.2", "400"])
def test_one_bad_cell_leaves_out_its_whole_game(cli, spoilt):
    name = table(
        "Player,Opponent,Result", "Ona,Jonas,400:335", "Ona,Rūta,1:1", f"Eglė,Ona,{spoilt}"
    )
    result = cli("standings --json", name)
    assert "Eglė" not in result.out
    assert f"“{spoilt}”" in result.err and "C4" in result.err


def test_finished_standings_are_no_game(cli):
    name = table("Player,Wins,Losses,Spread", "Ona,5,1,300", "Jonas,1,5,-300")
    assert "no games" in cli("replay", name, code=2).err
    assert "no games" in cli("standings", name, code=2).err


def test_a_column_that_rises_eight_times_is_a_running_total(cli):
    name = table("Ona,Jonas", *(f"{15 * n},{11 * n}" for n in range(1, 10)))
    assert cli.scores(name) == [135, 99]
    assert cli.report(name)["reading"]["points"] == "running"


def test_a_short_rising_column_is_asked_about(cli):
    name = table("Ona,Jonas", "10,8", "25,20", "31,44")
    refusal = cli("replay", name, code=2).err
    assert "Ona 31, Jonas 44" in refusal and "Ona 66, Jonas 72" in refusal
    assert cli.report(name, "--points", "turn")["winners"] == ["Jonas"]
    assert audit(name, points="running").game.scores == {"Ona": 31, "Jonas": 44}


def test_the_report_says_what_was_used_and_what_was_left_out(cli):
    rows = ["1,20,9,dry", "2,5,30,wet", "Subtotal,25,39,", "3,12,2,dry", "Average,12,13,"]
    name = table("Nr,Ona,Jonas,Weather", *rows)
    reading = cli.report(name)["reading"]
    assert cli.scores(name) == [37, 41]
    assert [(c["column"], c["player"]) for c in reading["columns"] if c["role"] == "score"] == [
        ("B", "Ona"),
        ("C", "Jonas"),
    ]
    assert reading["totals"] == [4]
    assert reading["left_out"] == {
        "columns": [{"column": "D", "heading": "Weather"}],
        "rows": [{"line": 6, "text": "Average 12 13"}],
        "sheets": [],
    }
    assert "Columns left out: Weather (D)." in cli("replay", name).out


def test_an_empty_or_error_cell_among_the_turns_is_named(cli):
    assert "B3" in cli("replay", table("Ona,Jonas", "20,9", "5,", "12,2")).out
    refusal = cli("replay", table("Ona,Jonas", "20,9", "5,#N/A", "12,2"), code=2).err
    assert "“#N/A”" in refusal and "B3" in refusal


@pytest.mark.parametrize("corner", ["", "Player"])
def test_a_row_of_points_for_each_player(cli, corner):
    assert cli.scores(table(f"{corner},1,2,3", "Ona,20,5,12", "Jonas,9,30,2")) == [37, 41]


def test_a_logs_last_move_is_never_a_total(cli):
    write("format = 1", "players = Ona, Jonas", "Ona: KOVA 14", "Jonas: SUMA 14")
    assert [turn["player"] for turn in cli.report(code=None)["turns"]] == ["Ona", "Jonas"]


@pytest.mark.parametrize("form", ["log", "csv"])
def test_a_row_of_deductions_finishes_a_paper_game_in_every_form(cli, form):
    name = table("Ona,Taškai,Jonas,Taškai", "8E KOVA,14,E8 KINAS,10", ",-3,,-5")
    Path(f"again.{form}").write_text(cli(f"replay --to {form}", name).out, encoding="utf-8")
    for file in (name, f"again.{form}"):
        assert (cli.report(file)["finished"], cli.scores(file)) == (True, [11, 5])


def test_a_note_of_hooks_makes_no_player(cli):
    write("Ona kova 14", "Jonas kinas + kovas 14")
    assert [player["name"] for player in cli.report(code=None)["players"]] == ["Ona", "Jonas"]


def test_divisions_are_ranked_apart(cli):
    name = table(f"Division,{RESULTS[0]}", f"A,{RESULTS[1]}", "B,Rūta,300,Eglė,290")
    rows = cli("standings --json", name).rows
    assert [(row["division"], row["rank"], row["name"]) for row in rows] == [
        ("A", 1, "Ona"),
        ("A", 2, "Jonas"),
        ("B", 1, "Rūta"),
        ("B", 2, "Eglė"),
    ]
    assert cli("standings --to html", name).out.count("Rūta</") >= 1


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("1,Ona,380,Rūta,300", "Ona already has a game in round 1"),
        ("1,Ona,390,Jonas,335", "round 1"),
        ("2,Ona,4000,Rūta,300", "A score of 4000"),
        ("2,Ona,-1,Rūta,300", "A score of -1"),
    ],
)
def test_a_result_that_cannot_be_is_warned_of(cli, row, warning):
    assert warning in cli("standings", table(f"Round,{RESULTS[0]}", f"1,{RESULTS[1]}", row)).err


def test_a_forfeit_stays_out_of_the_average(cli):
    ona = cli("standings --json", table(*RESULTS, "Ona,50,Rūta,0")).rows[0]
    assert (ona["wins"], ona["spread"], ona["average"]) == (2, 115, 400)


def test_a_hidden_sheet_is_left_out_and_a_copied_one_counts_once(cli):
    sheets = {"Games": RESULTS, "Old": [RESULTS[0], "Ona,300,Jonas,500"], "Games (2)": RESULTS}
    name = workbook(sheets, hidden=["Old"])
    assert spreads(cli, name) == ONA_WON
    assert "Sheets left out: Old" in cli("standings", name).out


def test_merged_cells_fill_down_and_an_error_is_no_number(cli):
    rows = [*RESULTS, ",380,Rūta,300", "Eglė,#N/A,Rūta,310"]
    name = workbook({"Games": rows}, merged=["A2:A3"])
    assert spreads(cli, name) == {"Ona": 145, "Jonas": -65, "Rūta": -80}


def test_cells_that_share_one_long_string_get_the_size_refusal(cli):
    name = workbook({"Games": [",".join(["SHARED"] * 20)] * 200}, shared="x" * 1_000_000)
    assert "16 MB" in cli("replay", name, code=2).err


def test_a_long_list_of_ratings_is_named_and_left_out(cli):
    Path("event").mkdir()
    write(*RESULTS, name="event/results.csv")
    names = (
        f"{chr(65 + n % 26)}ow{chr(97 + n // 26 % 26)} Lee {500 + n % 1500}" for n in range(13000)
    )
    write(*names, name="event/ratings.txt")
    result = cli("standings --json event", code=(0, 2))
    assert "ratings.txt" in result.err and "no games" in result.err
    assert len(result.rows) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["Versus,Points against,Player,Points for", "Jonas,335,Ona,400"],
        ["Player,Opponent,Conceded,Scored", "Ona,Jonas,335,400"],
        ["Player,Opponent,Scored,Let in,Total points", "Ona,Jonas,400,335,735"],
        ["Player one,Total,Player two,Total,Total points", "Ona,400,Jonas,335,735"],
        ["Seat,Club,Own score,Played against,Club,Their score", "Ona,Owls,400,Jonas,Foxes,335"],
        ["Player,Points for,Foe,Points against,Winner", "Ona,400,Jonas,335,Ona"],
        ["Winner,Loser,L score,W score", "Ona,Jonas,335,400"],
        ["Data;Ona;Jonas;Abu", "2026-03-01;300;235;535", "2026-03-02;380;380;760"],
        ["Week,Ona,Jonas,Spread", "7,400,335,65"],
        [
            "Stalas;Partijos nr.;Kas;Taškai",
            "1;1;Ona;400\n1;1;Jonas;335\n1;2;Ona;300\n1;2;Jonas;300",
        ],
        [*RESULTS, "Highest,400,Lowest,335"],
    ],
)
def test_a_column_that_is_no_player_or_score_is_left_out(cli, lines):
    assert spreads(cli, table(*lines)) == ONA_WON


@pytest.mark.parametrize(
    "lines",
    [
        ["Foe,Points against,Player,Points for", "Jonas,335,Ona,400"],
        ["Player,Opponent,Let in,Scored", "Ona,Jonas,335,400"],
        ["Seat,Club,Score,Foe,Club,Score", "Ona,Owls,400,Jonas,Foxes,335"],
        ["Date,Ona,Jonas,Abu", "2026-03-01,400,335,735"],
        ["Date,Ona,Jonas,Goal", "2026-03-01,400,335,350", "2026-03-02,310,390,350"],
        ["Turn,Ona,Jonas,Pouch", "1,11,22,86", "2,7,8,79", "3,17,7,72"],
        ["Turn,Ona,Jonas,Seconds used", "1,11,22,46", "2,7,8,79", "3,17,7,32"],
    ],
)
def test_an_unknown_heading_that_could_change_the_winner_is_asked_about(cli, lines):
    assert cli("standings", table(*lines), code=2).err.count("--columns") > 1


@pytest.mark.parametrize(
    "lines",
    [
        ["Ona,Ona so far,Jonas,Jonas so far", "29,29,27,27", "33,62,14,41", "8,70,19,60"],
        ["Ona,Onos,Jonas,Jono", "29,29,27,27", "33,62,14,41", "8,70,19,60"],
        ["Ona,,Jonas,", "Score,So far,Score,So far", "29,29,27,27", "41,70,33,60"],
        ["Turn,Ona,Jonas,In bag", "1,29,27,86", "2,33,14,79", "3,8,19,72"],
        ["Name,T1,T2,T3", "Ona,29,33,8", "Jonas,27,14,19"],
        ["Nr.,Ona,Jonas", "1,62,41", "2,8,19", "Galutinis,70,60"],
        ["Ona,Jonas", "9,5", "20,12", "28,22", "40,31", "51,40", "60,52", "70,60"],
    ],
)
def test_only_the_players_points_are_added_up(cli, lines):
    assert cli.scores(table(*lines)) == [70, 60]


def test_a_subtotal_that_is_wrong_for_one_player_is_audited_and_not_played(cli):
    name = table("Ona,Jonas", "14,20", "30,12", "9,25", "22,8", "85,65", "11,30", "18,7")
    result = audit(name)
    assert result.game.scores == {"Ona": 104, "Jonas": 102}
    assert [(problem.recorded, problem.computed) for problem in result.problems] == [(85, 75)]


@pytest.mark.parametrize("placeholder", ["#N/A", "#REF!", "?", "TBC"])
def test_a_placeholder_is_no_player(cli, placeholder):
    result = cli("standings --json", table(*RESULTS, f"Rūta,380,{placeholder},300"))
    assert [row["name"] for row in result.rows] == ["Ona", "Jonas"]
    assert placeholder in result.err and "C3" in result.err


def test_a_loss_beside_the_higher_score_is_warned_of(cli):
    heading = "Player,Opponent,Result,Score"
    assert "Jonas" in cli("standings --json", table(heading, "Ona,Jonas,L,400-350")).err
    assert not cli("standings --json", table(heading, "Ona,Jonas,L,350-400")).err


def test_the_library_gives_a_sheets_warnings():
    result = audit(table("Ona,Jonas", "14,20", "30,", "9,25"))
    game, problems = result
    assert (game.scores, problems) == ({"Ona": 53, "Jonas": 45}, [])
    assert any("B3" in warning.message for warning in result.warnings)


@pytest.mark.parametrize(
    "lines",
    [
        ["Game,Name,Team,Points,Sum", "1,Ona,Owls,400,735", "1,Jonas,Foxes,335,735"],
        ["Game,Name,Points,Winner", "1,Ona,400,Ona", "1,Jonas,335,Ona"],
        ["Partija,Vardas,Taškai,Suma", "1,Ona,400,735", "1,Jonas,335,735"],
        ["1,Ona,400", "1,Jonas,335", "2,Ona,300", "2,Jonas,300"],
    ],
)
def test_a_game_may_have_a_row_for_each_player(cli, lines):
    assert spreads(cli, table(*lines)) == ONA_WON


def test_a_team_is_not_made_the_opponent_of_its_player(cli):
    name = table("Ona,Owls,400,735,1", "Jonas,Foxes,335,735,1")
    assert "Ona 400" in cli("standings", name, code=2).err


@pytest.mark.parametrize(
    "lines",
    [
        ["Move,Ona,Jonas", "1,29,27", "2,33,14", "3,8,19"],
        ["Player,#1,#2,#3", "Ona,29,33,8", "Jonas,27,14,19"],
        ["Player,Move 1,Move 2,Move 3", "Ona,29,33,8", "Jonas,27,14,19"],
        ["Player,Team,Points", "Ona,Owls,62", "Jonas,Foxes,41", "Ona,Owls,8", "Jonas,Foxes,19"],
        ["1,62,Ona", "2,41,Jonas", "3,8,Ona", "4,19,Jonas"],
        ["Ona,1200,62,", "Jonas,1337,41,gražu", "Ona,1200,8,", "Jonas,1337,19,"],
        ["Sekmadienio žaidimas 2026-03-08", "Ona,62", "Jonas,41", "Ona,8", "Jonas,19"],
        ["Ona,,Jonas,", "62,62,27,27", ",62,14,41", "8,70,19,60"],
    ],
)
def test_a_turns_number_or_running_total_is_never_its_points(cli, lines):
    assert cli.scores(table(*lines)) == [70, 60]


@pytest.mark.parametrize("separator", [",", " "])
@pytest.mark.parametrize("third", ["2,Ona,#N/A", "2,Ona,"])
def test_a_numbered_turn_with_no_points_is_named(cli, separator, third):
    lines = ["1,Ona,24", "1,Jonas,10", third, "2,Jonas,12", "3,Ona,9", "3,Jonas,14"]
    name = table(*(line.replace(",", separator) for line in lines))
    is_an_empty_cell = (third, separator) == ("2,Ona,", ",")
    result = cli("replay", name, code=0 if is_an_empty_cell else 2)
    assert "line 3" in (result.out + result.err).lower()


def test_each_round_may_have_its_own_totals(cli):
    rounds = ["Ona,400,Jonas,335", "Total,400,,335", "Ona,300,Jonas,300", "Total,300,,300"]
    assert not cli("standings --json", table(RESULTS[0], *rounds)).err


def test_a_spread_is_no_score(cli):
    name = table("1,Ona,400,65", "1,Jonas,335,-65", "2,Ona,300,-90", "2,Jonas,390,90")
    assert spreads(cli, name) == {"Jonas": 25, "Ona": -25}


def test_one_row_that_happens_to_add_up_does_not_hide_a_player(cli):
    name = table("Date,Ona,Jonas,Rūta", "2026-12-07,280,290,35O", "2026-12-08,300,200,100")
    assert spreads(cli, name).keys() == {"Ona", "Jonas", "Rūta"}
