"""Who is ahead over many games, from whatever holds their results."""

import csv
import datetime
import io
import shutil
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import scrabble_cli
from scrabble_cli.club.names import is_bye, near_misses

from ..helpers import EXAMPLE, ROOT, read, write
from ..sheets.test_spreadsheets import SAVED, TABLES

RESULTS = ROOT / "examples" / "results.csv"
GAMES = [("Ona", 400, "Jonas", 335), ("Rūta", 350, "Jonas", 330), ("Ona", 300, "Rūta", 300)]
TABLE = [("Ona", 1, 0, 1, 65), ("Rūta", 1, 0, 1, 20), ("Jonas", 0, 2, 0, -85)]


def table(cli, *arguments, code=0):
    rows = cli("standings --json", *arguments, code=code).rows
    return [(r["name"], r["wins"], r["losses"], r["draws"], r["spread"]) for r in rows]


def results(*rows, name="r.csv"):
    return write("Round,Winner,Score,Opponent,Score", *rows, name=name)


LAYOUTS = {
    "a form": (
        "Timestamp,Email,Round,You,Yours,They,Theirs",
        "1/2/26 10:0{n},{a}@x.lt,{n},{a},{x},{b},{y}",
    ),
    "no headings": (None, "{a},{x},{b},{y}"),
    "empty cells": (",,Kas,,Kiek,,Su kuo,Kiek,", ",,{a},,{x},,{b},{y},"),
    "names first": ("Home,Away,H,A", "{a},{b},{x},{y}"),
    "scores between": ("One,For,Against,Other", "{a},{x},{y},{b}"),
    "scores first": ("Points,Name,Points,Name", "{x},{a},{y},{b}"),
    "scores around": ("Score,Player,Player,Score", "{x},{a},{b},{y}"),
    "ratings": ("Name,Rating,Total,Name,Rating,Total", "{a},8{n}0,{x},{b},9{n}0,{y}"),
    "unnamed ratings": (None, "{a},15{n}0,{x},{b},16{n}0,{y}"),
    "a spread": ("P1,S1,P2,S2,By", "{a},{x},{b},{y},{d}"),
    "a winner": ("Winner,A,Score,B,Score", "{a},{a},{x},{b},{y}"),
    "clubs": ("A,From,Score,B,From,Score", "{a},Vilnius,{x},{b},Kaunas,{y}"),
    "verdicts": (None, "Division A,{a},W,{x},vs,{b},L,{y},a close one"),
    "a best word": ("A,Score,B,Score,Best word,Its score", "{a},{x},{b},{y},KOVA,8{n}"),
    "standings beside": ("A,Score,B,Score,,,Name,Total", "{a},{x},{b},{y},,,{b},9{n}9"),
    "one cell of scores": ("Kas,Rezultatas,Su kuo", "{a},{x}:{y},{b}"),
    "a cell for each": (None, "{a} {x},{b} {y}"),
    "odd headings": ("Best player,High,Other,Low", "{a},{x},{b},{y}"),
    "units": (None, "{a},{x} tšk.,{b},{y}.0"),
}


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_names_and_scores_are_found_in_any_layout(cli, layout, separator):
    headings, pattern = LAYOUTS[layout]
    rows = [
        pattern.format(a=a, x=x, b=b, y=y, d=x - y, n=n) for n, (a, x, b, y) in enumerate(GAMES, 1)
    ]
    lines = ["Winter cup 2026", "", headings or "", rows[0], "", *rows[1:], headings or ""]
    write(*(line.replace(",", separator) for line in lines), name="r.csv")
    assert (table(cli, "r.csv"), cli("standings r.csv").err) == (TABLE, "")


def test_small_ratings_need_no_heading_where_they_keep_to_their_players(cli):
    rating = {"Ona": 850, "Jonas": 720, "Rūta": 410}
    rows = [f"{a},{rating[a]},{x},{b},{rating[b]},{y}" for a, x, b, y in GAMES]
    assert table(cli, write(*rows, name="r.csv")) == TABLE


def test_a_player_who_scores_the_same_again_has_no_rating(cli):
    write("A,200,B,150,C,90", "A,200,C,180,B,170", name="r.csv")
    assert table(cli, "r.csv") == [("A", 2, 0, 0, 70), ("B", 0, 2, 0, -80), ("C", 0, 2, 0, -130)]


def test_results_typed_as_lines(cli):
    assert table(cli, write(*(f"{a} {x} – {b} {y}" for a, x, b, y in GAMES))) == TABLE


def test_a_first_name_and_a_surname_are_one_name(cli):
    write("Vardas;Pavardė;Taškai;Vardas;Pavardė;Taškai", "Ann;Lee;400;Bob;Lee;300", name="r.csv")
    assert [row[0] for row in table(cli, "r.csv")] == ["Ann Lee", "Bob Lee"]


def test_one_tsh_name_may_end_in_a_number(cli):
    write("Ona 1500 2; 400", "Team 7 1450 1; 300", name="a.t")
    assert [row[0] for row in table(cli, "a.t")] == ["Ona", "Team 7"]


def test_a_familys_tally_has_a_column_for_each_name(cli):
    rows = "2026-01-01;400;335;", "2026-01-02;;330;350", "2026-01-03;300;;300"
    assert table(cli, write("Data;Ona;Jonas;Rūta", *rows, name="r.csv")) == TABLE


def test_three_or_four_players_have_their_spread_against_the_best_other(cli):
    write("A,200,B,150,C,90,,", "A,100,B,180,C,180,D,60", "C,210,D,205,,,,", name="r.csv")
    assert table(cli, "r.csv") == [
        ("C", 1, 1, 1, -110 + 5),
        ("A", 1, 1, 0, 50 - 80),
        ("B", 0, 1, 1, -50),
        ("D", 0, 2, 0, -120 - 5),
    ]


@pytest.mark.parametrize("sheet", [*TABLES, *sorted(SAVED.glob("[!b]*"))])
def test_one_games_sheet_is_never_taken_for_a_table_of_results(cli, sheet):
    path = sheet if isinstance(sheet, Path) else write(sheet, name="s.csv")
    finished = cli("replay --json", path, code=None).row["finished"]
    rows = cli("standings --json", path, code=0 if finished else 1).rows
    assert {row["games"] for row in rows} <= {1}


def test_a_sheets_running_totals_are_no_results(cli):
    write("KOVA;14;14;KINAS;10;10", "NAMAS;150;164;VAKARAS;170;180", name="s.csv")
    assert "KOVA" not in cli("standings s.csv", code=(0, 1, 2)).out.partition("Best")[0]


def test_a_table_that_lacks_a_score_column_says_what_results_need(cli):
    write("Round,Winner,Score,Opponent", "1,Ona,400,Jonas", "2,Rūta,350,Ona", name="r.csv")
    assert "two names and two scores" in cli("standings r.csv", code=2).err


def test_low_scores_are_results_too_where_the_names_change_sides(cli):
    write("Ona,45,Jonas,38", "Jonas,52,Ona,41", "Ona,33,Jonas,30", name="r.csv")
    assert table(cli, "r.csv") == [("Ona", 2, 1, 0, -1), ("Jonas", 1, 2, 0, 1)]


@pytest.mark.parametrize("name", ["results.xlsx", "results.ods"])
def test_a_workbook_of_results(cli, name):
    assert table(cli, ROOT / "tests" / "data" / "results" / name) == table(cli, RESULTS)


def test_a_bye_counts_by_its_sign_and_not_in_the_average(cli):
    rows = (
        "1,Ona,400,Jonas,300",
        "2,Ona,50,Bye,",
        "3,ZZ BYE,50,Ona,0",
        "4,Ona,0,Bye 2,0",
        "2,Jonas,-50,bye,0",
    )
    ona, jonas = cli("standings --json", results(*rows, "5,Bye,0,A Bye,50")).rows
    assert [ona[key] for key in ("games", "wins", "losses", "spread", "byes")] == [3, 2, 1, 100, 2]
    assert (ona["average"], ona["best_game"], ona["bingos"]) == (400, 400, None)
    assert (jonas["losses"], jonas["spread"], jonas["average"]) == (2, -150, 300)
    assert (is_bye("Bye, Bye"), is_bye("John Bye"), is_bye("Byers")) == (True, False, False)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("2,Ona,,Jonas,", "no score yet"),
        ("2,Ona,0,Jonas,0", "no score yet"),
        ("2,Ona,4OO,Jonas,300", "“4OO” is not a score"),
        ("2,Ona,400,,300", "no name"),
        ("2,Ona,50,,", "no opponent"),
        ("2,Ona,400,ona,300", "same name"),
    ],
)
def test_a_row_that_is_no_result_is_named_and_left_out(cli, row, said):
    results(*(f"{n},{a},{x},{b},{y}" for n, (a, x, b, y) in enumerate(GAMES, 3)), row)
    assert table(cli, "r.csv") == TABLE
    err = cli("standings r.csv").err
    assert ("line 5" in err, said in err) == (True, True)


@given(
    st.randoms(use_true_random=False), st.integers(2, 7), st.sampled_from(["{}", "Doe, {}", "{} 7"])
)
def test_a_tsh_file_and_a_table_of_the_same_rounds_agree(cli, chance, count, pattern):
    names = [
        pattern.format(name) for name in ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"][:count]
    ]
    opponents, scores, rows = [[] for _ in names], [[] for _ in names], []
    for round_ in range(1, 5):
        order = chance.sample(range(count), count)
        for one, other in zip(order[::2], [*order[1::2], None], strict=False):
            pair = [chance.randint(200, 500), chance.randint(200, 500)]
            if other is None:
                pair = [chance.choice([50, 0, -50]), 0]
            else:
                opponents[other].append(one + 1)
                scores[other].append(pair[1])
            opponents[one].append(0 if other is None else other + 1)
            scores[one].append(pair[0])
            rival = "Bye" if other is None else names[other]
            rows.append(f'{round_},"{names[one]}",{pair[0]},"{rival}",{pair[1]}')
    lines = [
        f"{name}  1500 {' '.join(map(str, o))}; {' '.join(map(str, s))} ; p12 1 2"
        for name, o, s in zip(names, opponents, scores, strict=True)
    ]
    found = table(cli, write("# a comment", *lines, name="a.t"))
    assert found == table(cli, results(*rows)) == table(cli, "a.t", "r.csv")
    assert found == table(cli, write(*lines, name="a.txt"))


def test_a_tsh_round_with_no_score_or_no_partner_is_named(cli):
    write("Ona 0 2 2 3; 400", "Jonas 0 1 1 0; 335", "Rūta 0 0 0 2; 0 0 1", name="a.t")
    err = cli("standings a.t").err
    assert table(cli, "a.t") == [("Ona", 1, 0, 0, 65), ("Jonas", 0, 1, 0, -65)]
    assert ("no score yet" in err, "someone else" in err) == (True, True)
    assert "line 2" in cli("standings", write("Ona 0 2; 400", "Jonas; x", name="b.t"), code=2).err


def test_a_games_figures_are_those_of_its_replay(cli):
    report = cli.report(EXAMPLE)
    rows = {row["name"]: row for row in cli("standings --json", EXAMPLE).rows}
    for player in report["players"]:
        row, turns = (
            rows[player["name"]],
            [t for t in report["turns"] if t["player"] == player["name"]],
        )
        points = [turn["score"] for turn in turns]
        assert (row["best_game"], row["wins"]) == (
            player["score"],
            row["name"] in report["winners"],
        )
        assert (row["best_move"], row["bingos"]) == (max(points), sum(t["bingo"] for t in turns))
        assert row["points_per_turn"] == round(sum(points) / len(points), 1)


def test_whoever_resigns_loses_whatever_the_score(cli):
    write("players = A, B", "8E KOVA", "A: resign")
    assert table(cli, "g.txt") == [("B", 1, 0, 0, -14), ("A", 0, 1, 0, 14)]
    assert cli("standings g.txt --player a --json").row["opponents"][0]["losses"] == 1


def test_a_wrong_score_is_corrected_and_flagged_and_the_rest_are_named(cli, tmp_path):
    (tmp_path / "season").mkdir()
    write(read(EXAMPLE).replace("J2 DU 3", "J2 DU 300"), name="season/slip.txt")
    write("players = A, B", "8E KOVA", name="season/begun.txt")
    write("players = A, B", "8E KOVA", "8E ZZZZ", name="season/stuck.txt")
    write("milk", "bread", name="season/shopping.txt")
    assert table(cli, "season", code=2) == table(cli, EXAMPLE)
    result = cli("standings season", code=2)
    assert all(f"{name}.txt" in result.err for name in ("slip", "begun", "stuck", "shopping"))
    assert "Ona *" in result.out
    assert cli("standings season/begun.txt", code=1).out == ""


def test_one_game_in_many_forms_counts_once_but_not_on_another_day(cli):
    text = read(EXAMPLE).replace("players =", "date = 2026-12-24\nplayers =")
    write(text)
    for to in ("gcg", "csv"):
        cli(f"replay g.txt --output copy.{to}")
    write("Ona,230,Jonas,229,Rūta,204", name="row.csv")
    files = "copy.csv", "row.csv", "copy.gcg", "g.txt", "g.txt"
    assert table(cli, *files) == table(cli, "g.txt")
    assert table(cli, *files, "--since", 2026) == table(cli, "g.txt")
    assert cli("standings", *files).err.count("counts once") == 4
    write(text.replace("12-24", "12-25"), name="h.txt")
    assert {row["games"] for row in cli("standings g.txt h.txt --json").rows} == {2}


def test_two_events_may_share_a_score_and_a_repeated_row_is_pointed_out(cli):
    results("1,Ona,400,Jonas,335", "2,Ona,310,Jonas,300", "2,Ona,310,Jonas,300")
    results("1,Ona,400,Jonas,335", "2,Ona,320,Jonas,300", name="s.csv")
    assert table(cli, "r.csv", "s.csv")[0][:2] == ("Ona", 5)
    assert "repeats line 3" in cli("standings r.csv").err


def test_spellings_of_a_name_are_merged_and_near_misses_are_not(cli):
    results(
        "1,ruta  ,400,Jonas,335",
        "2,RŪTA,400,Jonass,300",
        "3,r ū ta,300,Ona,250",
        "4,Rūta,300,Onaa,250",
        "5,Ona,300,Onaa,250",
    )
    assert table(cli, "r.csv")[0][:2] == ("Rūta", 4)
    assert cli("standings r.csv").err.count("misspelling") == 1  # Ona and Onaa have met
    names = "Jonas", "Joans", "Ann Lee", "Lee, Ann", "Ann", "Team A", "Team B", "P1234", "P1235"
    assert list(near_misses(names)) == [
        ("Ann", "Ann Lee"),
        ("Ann Lee", "Lee, Ann"),
        ("Joans", "Jonas"),
    ]


def test_level_players_share_a_rank(cli):
    rows = cli("standings --json", results("1,A,300,B,250", "1,C,300,D,250")).rows
    assert [row["rank"] for row in rows] == [1, 1, 3, 3]


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ("--since 2026-12-12", 2),
        ("--until '2026 m. gruodžio 12 d.'", 2),
        ("--since 2026-12 --until 2026", 3),
        ("--event 'ziemos  TURNYRAS' --until 05.12.2026", 1),
        ("--event žiemos", 3),
    ],
)
def test_games_are_chosen_by_date_and_event(cli, options, games):
    assert cli(f"standings --player ona --json {options}", RESULTS).row["games"] == games


def test_a_date_that_could_be_two_days_is_settled_by_its_column_or_named(cli):
    write("1/2/26 9:00,Ona,400,Jonas,335", name="r.csv")
    assert "could be two days" in cli("standings r.csv --since 2026-01-15", code=1).err
    assert len(table(cli, "r.csv", "--since", 2026)) == 2
    write("1/2/26 9:00,Ona,400,Jonas,335", "1/20/26 9:00,Ona,300,Jonas,310", name="r.csv")
    assert table(cli, "r.csv", "--since", "2026-01-15")[0] == ("Jonas", 1, 0, 0, 10)
    cli("standings r.csv --since soon", code=2)


def test_one_players_games_and_opponents(cli):
    row = cli("standings --player RUT --json", RESULTS).row
    assert [(game["result"], game["score"]) for game in row["results"]] == [
        ("win", 345),
        ("draw", 298),
        ("win", None),
    ]
    assert [(rival["name"], rival["spread"]) for rival in row["opponents"]] == [
        ("Ona", 0),
        ("Petras", 94),
    ]
    assert "Best game: Rūta, 345" in cli("standings --player Rūta", RESULTS).out
    assert "Petras" in cli("standings --player Zita", RESULTS, code=2).err


@pytest.mark.parametrize("player", ["", "--player ="])
def test_names_stay_text_in_the_page_and_the_spreadsheet(cli, player):
    results("1,=SUM(A1),400,<script>x</script>,335", "2,=SUM(A1),,<b>y,")
    page = cli(f"standings r.csv --to html {player}").out
    assert ("<script>" in page, "<b>" in page, "&lt;script&gt;" in page) == (False, False, True)
    assert ("http" in page, "<polyline" in page) == (False, True)
    text = cli("standings r.csv --to csv").out.removeprefix("\ufeff")
    assert next(csv.DictReader(io.StringIO(text)))["name"] == "'=SUM(A1)"


def test_the_output_may_lie_among_the_games_but_never_replaces_one(cli, tmp_path):
    shutil.copy(RESULTS, tmp_path)
    for _ in range(2):
        assert cli("standings . --output season.csv").err == ""
    cli("standings . --output results.csv", code=2)
    assert read("results.csv") == read(RESULTS)


def test_several_processes_give_what_one_does(cli, monkeypatch):
    files = EXAMPLE, RESULTS, EXAMPLE.with_name("sheet.txt"), write("milk", "bread")
    alone = cli("standings", *files, code=2)
    monkeypatch.setattr("scrabble_cli.referee.season._WORTH_PROCESSES", 2)
    monkeypatch.setattr("scrabble_cli.commands.standings.cores", lambda: 2)
    assert cli("standings", *files, code=2) == alone


def test_the_api_gives_the_same_rows(cli):
    found = scrabble_cli.standings(RESULTS, "nowhere.txt", since=datetime.date(2026, 12, 12))
    rows = cli("standings --json --since 2026-12-12", RESULTS).rows
    assert [row._asdict() for row in found.players] == rows
    assert [(file, note.reason) for file, note in found.notes] == [("nowhere.txt", "unreadable")]


def test_a_month_runs_from_its_first_day_to_its_last(cli):
    days = "2026-09-30", "2026-10-01", "2026-10-31", "2026-11-01"
    rows = [f"{day},Ona,{300 + number},Jonas,250" for number, day in enumerate(days)]
    write("Date,Player,Score,Opponent,Opponent score", *rows, name="r.csv")
    row = cli("standings r.csv --player Ona --json --since 2026-10 --until 2026-10").row
    assert (row["games"], row["spread"]) == (2, 51 + 52)
