import shutil
import subprocess
from pathlib import Path

import pytest

from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.organiser import Organiser
from scrabble_cli.referee.shelf import kept_games
from scrabble_cli.tui import desk

from ..helpers import COMMAND, EXAMPLE, ROOT, read, write

STORED = ROOT / "tests" / "release1.2" / "cup.txt"


@pytest.fixture
def cup(cli):
    """Give a tournament whose first round is Ona – Rūta and Jonas – Jonė."""
    cli("tournament new cup.txt --players Ona,Jonas,Rūta,Jonė --rounds 2")
    cli("tournament pair cup.txt")


def table(cli, *more, name="cup.txt"):
    rows = cli("standings --json", name, *more).rows
    return {row["name"]: (row["wins"], row["losses"], row["spread"]) for row in rows}


def test_a_stored_file_of_format_1_opens_whole(cli):
    shutil.copy(STORED, "cup.txt")
    assert table(cli) == {
        "Jonas Petraitis": (1, 0, 50),
        "Ona": (1, 0, 150),
        "Tomas": (0, 0, 0),
        "Rūta": (0, 1, -150),
        "Eglė": (1, 1, 0),
        "Petras": (0, 2, -100),
    }
    assert table(cli, "--round", 1, "--cap", 200)["Ona"] == (1, 0, 200)
    assert "Rūta – Ona" in cli("tournament pair cup.txt", code=1).err
    teams = cli("standings cup.txt --teams --json").rows
    assert [(row["team"], row["wins"], row["spread"]) for row in teams] == [
        ("Kaunas", 2, 200),
        ("Vilnius", 1, -150),
    ]
    assert "+150 (4)" in cli("standings cup.txt --wall").out


def test_players_with_no_game_are_listed_in_every_form(cli):
    cli("tournament new cup.txt --players Ona,Jonas")
    assert table(cli) == {"Jonas": (0, 0, 0), "Ona": (0, 0, 0)}
    for options in ("", "--to csv", "--to html", "--wall", "--player Ona", "--player O --to html"):
        assert "Ona" in cli(f"standings cup.txt {options}").out


@pytest.mark.parametrize(
    ("typed", "code", "said"),
    [
        ("ruta 300 o 400", 0, "Ona wins"),
        ("'Ona 400, Rūta 400'", 0, "A draw"),
        ("Rūta forfeit", 0, "Ona wins"),
        ("Ona forfeit Rūta neatvyko", 0, "Both lose"),
        ("Ona 4000 Rūta 300", 0, "unlikely"),
        ("Ona 400 Rūta -3", 0, "unlikely"),
        ("Ona 400 Jonas 300", 1, "Ona – Rūta, Jonas – Jonė"),
        ("Ona 400 Rūta 300 --round 2", 1, "no round 2"),
        ("Jon 400 Jonė 300", 2, "Jonas, Jonė"),
        ("Ona 400 Rutta 300", 2, "nearest: Rūta"),
        ("Ona 400 On 300", 2, "Both names"),
        ("Ona 400", 2, "not a result"),
        ("Ona 400 Rūta 3OO", 2, "not a result"),
        ("Ona 400 Rūta forfeit", 2, "Ona 400 Rūta"),
    ],
)
def test_a_typed_result_is_recorded_or_refused_with_the_reason(cli, cup, typed, code, said):
    before = read("cup.txt")
    assert said in "".join(cli(f"tournament result cup.txt {typed}", code=code))
    assert (read("cup.txt") == before) == bool(code)


@pytest.mark.parametrize("names", [("Team 1", "Team 12"), ("Ona - 5a", "Jonas - 5b")])
def test_names_may_have_numbers_and_dashes(cli, names):
    cli("tournament new cup.txt --players", ",".join(names))
    cli("tournament pair cup.txt")
    cli("tournament result cup.txt", names[1], 300, "-", names[0], 400)
    assert table(cli)[names[0]] == (1, 0, 100)


def test_a_surname_that_starts_another_name_is_not_guessed(cli):
    cli("tournament new cup.txt --players 'Ann Martin,Martina Ray'")
    assert "Ann Martin, Martina Ray" in cli("tournament leave cup.txt Martin", code=2).err


def test_a_change_needs_replace_and_can_be_taken_back(cli, cup):
    cli("tournament result cup.txt Ona 400 Rūta 300")
    cli("tournament result cup.txt Rūta 300 Ona 400")
    assert "--replace" in cli("tournament result cup.txt Ona 410 Rūta 300", code=1).err
    cli("tournament result cup.txt Jonas forfeit")
    one_round = read("cup.txt")
    cli("tournament pair cup.txt")
    assert "round 1 has" in cli("tournament result cup.txt Ona 410 Rūta 300", code=1).err
    cli("tournament result cup.txt Ona 410 Rūta 300 --round 1 --replace")
    assert table(cli)["Ona"] == (1, 0, 110)
    cli("undo cup.txt")
    assert table(cli)["Ona"] == (1, 0, 100)
    two_rounds = read("cup.txt")
    cli("undo cup.txt")
    assert read("cup.txt") == one_round
    cli("restore cup.txt")
    assert read("cup.txt") == two_rounds
    Path("cup.txt").unlink()
    cli("restore cup.txt")
    assert read("cup.txt") == two_rounds


def test_undo_keeps_the_roster_and_takes_an_unreadable_last_line(cli, cup):
    paired = read("cup.txt")
    write(paired + "reslt: Ona 1", name="cup.txt")
    assert "line 14" in cli("tournament pair cup.txt", code=2).err
    cli("undo cup.txt")
    assert read("cup.txt") == paired
    cli("undo cup.txt")
    assert "nothing to undo" in cli("undo cup.txt", code=2).err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("result: Ona 300, Rūta 200\nresult: Ona 200, Rūta 300", "has a result on line 14"),
        ("table 3: Ona, Jonas", "twice"),
        ("round 2", "no games"),
        ("round 2\ntable 1: Ona, Jonas\ntable 1: Rūta, Jonė", "table 1 twice"),
        ("round 3", "must be number 2"),
        ("leave: Onna", "nearest: Ona"),
        ("rounds = 4", "second time"),
        ("cap = many", "1–9999"),
        ("join: Eglė, age 9", "age 9"),
    ],
)
def test_a_badly_mended_file_is_refused_at_its_line(cli, cup, line, said):
    write(read("cup.txt") + line, name="cup.txt")
    assert said in cli("standings cup.txt", code=2).err


def test_a_newer_format_and_other_files_are_left_alone(cli, cup):
    assert "tournament" in cli("play cup.txt 8E KOVA", code=2).err
    assert "starts with" in cli("tournament pair", write("8E KOVA"), code=2).err
    assert "exists" in cli("tournament new cup.txt --players A,B", code=2).err
    unreadable = []
    assert not list(kept_games(Equipment(), unreadable)) + unreadable
    write(read("cup.txt").replace("format = 1", "format = 2"), name="cup.txt")
    assert "newer" in cli("tournament cup.txt", code=2).err


def test_arrivals_and_departures_and_the_last_round(cli, cup):
    cli("tournament join cup.txt Eglė Kazlauskė")
    cli("tournament join cup.txt ruta", code=1)
    assert "still out" in cli("tournament leave cup.txt Rū").err
    for name in ("Rūta", "Jonas"):
        cli("tournament result cup.txt", name, "forfeit")
    games = cli("tournament pair cup.txt --json").rows
    names = {name for game in games for name in (game["first"], game["second"])}
    assert names == {"Ona", "Jonas", "Jonė", "Eglė Kazlauskė"}
    assert cli("tournament cup.txt --json").rows == games
    for game in games:
        cli("tournament result cup.txt", game["first"], "forfeit")
    assert "last round" in cli("tournament pair cup.txt", code=1).err


def test_a_game_is_audited_before_it_counts(cli):
    cli("tournament new cup.txt --players 'Ona K,Jonas P'")
    cli("tournament pair cup.txt")
    lines = [
        "players = Ona, Jonas",
        "8E KOVA 15",
        *["pass"] * 4,
        "Ona: leftover A",
        "Jonas: leftover I",
    ]
    assert "not one finished" in cli("tournament result cup.txt", write(*lines[:3]), code=1).err
    assert "Ona 13, Jonas -1" in cli("tournament result cup.txt", write(*lines), code=1).err
    lines[1] = "8E KOVA 14"
    assert "no round 3" in cli("tournament result cup.txt", write("round = 3", *lines), code=1).err
    game = cli("tournament result --json cup.txt", write(*lines)).row
    assert (game["first"], game["first_score"], game["second_score"]) == ("Ona K", 13, -1)


def test_two_desks_at_once_lose_no_result(cli):
    cli("tournament new cup.txt --players", ",".join(f"P{n}" for n in range(8)))
    games = cli("tournament pair cup.txt --json").rows
    enter = [*COMMAND, "tournament", "result", "cup.txt"]
    desks = [subprocess.Popen([*enter, g["first"], "400", g["second"], "300"]) for g in games]
    assert [process.wait() for process in desks] == [0] * 4
    assert sum(wins for wins, _losses, _spread in table(cli).values()) == 4


def test_the_desk_takes_results_and_commands_in_either_language(cli, cup, monkeypatch, capsys):
    typed = iter(
        [
            *("ona 400 ruta 300", "poruoti", "jonas neatvyko", "atvyko Eglė, komanda Kaunas"),
            *("pair", "taisyti 1 ona 420 ruta 300", "leave jonas", "undo", "pagalba", "quit"),
        ]
    )
    monkeypatch.setattr(desk, "asker", lambda: lambda _prompt: next(typed))
    desk.run_desk(Organiser("cup.txt"))
    shown = capsys.readouterr().out
    for text in ("lacks these results: Jonas – Jonė", "Round 2 of 2", "Taken back: leave: Jonas"):
        assert text in shown
    assert table(cli)["Ona"] == (1, 0, 120)


@pytest.mark.parametrize(
    ("lines", "second"),
    [
        (["Ona", "# Eglė is ill", "2. Jonas Petraitis # maybe"], [None, "", ""]),
        (["Student name,Your class", "Ona,5a", "Jonas Petraitis,-"], [None, "", ""]),
        (["Ona 1500", "Jonas Petraitis 900"], [900, "", ""]),
        (["1;Ona;", "2;Jonas Petraitis;900"], [900, "", ""]),
        (["Name,Club", "Ona,Kaunas", '"Jonas, Petraitis",KAUNAS'], [None, "Kaunas", ""]),
        (["Name  Rating", "Ona   1500", "Jonas Petraitis  900"], [900, "", ""]),
        (
            [
                "Taurė",
                "Nr.;Vardas;Pavardė;Reitingas;Klasė;Grupė",
                "1;Ona;;;7a;A",
                "2;Jonas;Petraitis;900;8b;A",
            ],
            [900, "8b", "A"],
        ),
    ],
)
def test_a_roster_is_read_as_people_write_it(cli, lines, second):
    rows = cli("tournament new cup.txt --json --roster", write(*lines, name="r.csv")).rows
    assert [list(row.values()) for row in rows[1:]] == [["Jonas Petraitis", *second]]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["Petraitis, Jonas", "Kazlauskė, Ona"], "line 1: It is not clear"),
        (["Name,Rating", "Ona,high", "Jonas,900"], "line 2: “high”"),
        (["Name,School,Class", "Ona,a,b"], "School, Class"),
        (["Name,Division", "Ona,A", "Jonas,"], "line 3: Jonas"),
        (["Rūta", "ruta"], "line 2: Rūta is in already"),
        (["Ona", "Bye"], "line 2"),
        (["Name,Rating", "Ona,900", "Jonas,n/a", "Iš viso,900"], "line 4: This row has no"),
        (["Winter Cup 2026", "", "Ona", "Jonas"], "Winter Cup"),
        (["5a klasė", "Ona", "Jonas"], "5a klasė"),
        (["Ona"], "at least two"),
    ],
)
def test_a_doubtful_roster_is_refused(cli, lines, said):
    assert said in cli("tournament new cup.txt --roster", write(*lines, name="r.csv"), code=2).err
    assert not Path("cup.txt").exists()


@pytest.mark.parametrize("name", ["cup.tou", "cup.tsh"])
def test_rating_files_read_back_with_byes_forfeits_and_divisions(cli, name):
    shutil.copy(STORED, "cup.txt")
    assert "still out" in cli("standings cup.txt -o", name).err
    assert table(cli, "--cap", 150, name=name) == table(cli)
    assert table(cli, name, "--cap", 150) == table(cli)
    assert table(cli, name=name)["Ona"] == (1, 0, 210)


def test_the_lines_of_rating_files(cli, cup):
    cli("tournament result cup.txt Ona 400 Rūta 95")
    cli("tournament result cup.txt Jonas forfeit")
    assert cli("standings cup.txt --to tou").out.splitlines()[3:] == [
        "Ona                  2400  +4",
        "Jonė                 2150   2",
        "Jonas                 100   3",
        "Rūta                   95   1",
        "*** END OF FILE ***",
    ]
    assert cli("standings cup.txt --to tsh").out.splitlines()[:2] == [
        "Ona 0 4; 400; p12 1",
        "Jonė 0 0; 50; p12 0",
    ]


def test_names_stay_text_in_pages_spreadsheets_and_rating_files(cli):
    cli("tournament new cup.txt --players '<b>Ona,@Jonas,*Rūta' --title '<i>Cup'")
    cli("tournament pair cup.txt -o round.html")
    for page in (read("round.html"), cli("standings cup.txt --to html").out):
        assert "&lt;b&gt;Ona" in page
        assert "<b>" not in page
        assert "<i>" not in page
    assert '"\'@Jonas"' in cli("standings cup.txt --wall --to csv").out
    written = cli("standings cup.txt --to tou")
    assert "\nRūta " in written.out
    assert "*Rūta" in written.err


def test_games_without_rounds_make_no_chart_or_rating_file(cli):
    for option in ("--wall", "--to=tou", "--to=tsh"):
        assert "round numbers" in cli("standings", EXAMPLE, option, code=2).err


def test_a_division_named_like_a_date_and_a_played_zero_survive_tou(cli):
    roster = write("Players", "Name,Division", "Ona,M12", "Jonas,M12", name="r.csv")
    cli("tournament new cup.txt --roster", roster)
    cli("tournament pair cup.txt")
    cli("tournament result cup.txt Ona 100 Jonas 0")
    cli("standings cup.txt -o cup.tou")
    assert "2100  +2" in read("cup.tou")
    assert table(cli, name="cup.tou") == table(cli)


def test_teams_are_not_added_up_if_a_player_changed_teams(cli):
    shutil.copy(STORED, "a.txt")
    write(read(STORED).replace("1500, team Kaunas", "1500, team Vilnius"), name="b.txt")
    assert "only one" in cli("standings a.txt b.txt --teams", code=2).err
