"""The files of tsh and the TOU format are read as their owners define them."""

from pathlib import Path

import pytest

from ..helpers import write


def ranked(cli, name, code=0):
    rows = cli("standings --json", name, code=code).rows
    return [(row["name"], row["wins"], row["spread"]) for row in rows]


@pytest.mark.parametrize("rating", ["1500", "1500.5", "1500+30", "123456789"])
def test_a_tsh_rating_in_any_form(cli, rating):
    name = write(f"Ona {rating} 2; 400", f"Jonas {rating} 1; 335", name="a.t")
    assert ranked(cli, name) == [("Ona", 1, 65), ("Jonas", 0, -65)]


def test_00_is_no_score_yet_and_a_penalty_counts_in_the_spread(cli):
    name = write("Ona 1500 2 2; 400 00; penalty -100", "Jonas 1400 1 1; 335 00", name="a.t")
    assert ranked(cli, name) == [("Ona", 1, -35), ("Jonas", 0, -65)]
    assert "Round 2" in cli("standings", name).err


def test_a_tsh_name_may_be_latin_1_or_hold_a_hash(cli):
    Path("a.t").write_bytes("Zoë #2 1500 2; 400\nRené 1400 1; 335\n".encode("latin-1"))
    assert ranked(cli, "a.t") == [("Zoë #2", 1, 65), ("René", 0, -65)]


def test_two_tsh_players_with_one_name_stay_two(cli):
    lines = ["Ona 1500 3; 400", "Ona 1400 4; 300", "Rūta 1300 1; 335", "Eglė 1200 2; 350"]
    assert sorted(spread for *_, spread in ranked(cli, write(*lines, name="a.t"))) == [
        -65,
        -50,
        50,
        65,
    ]


def test_a_tsh_archive_has_its_divisions(cli):
    lines = ["config event_name = 'Cup'", "division A a.t", "division B b.t"]
    for file, one, other in [("a.t", "Ona", "Jonas"), ("b.t", "Rūta", "Eglė")]:
        lines += [f"#begin_file name={file}", f"{one} 0 2; 400", f"{other} 0 1; 335", "#end_file"]
    rows = cli("standings --json", write(*lines, name="cup.tsh")).rows
    assert [(row["division"], row["name"]) for row in rows if row["rank"] == 1] == [
        ("A", "Ona"),
        ("B", "Rūta"),
    ]


TOU = [
    "*M05.12.2026 Winter Cup",
    "*A",
    "                                       0",
    "Ona Lee              2400  +2 2350   1",
    "Jonas Lee             335   1  300  +3",
    "Ruta Lee             1350   3 2310   2",
    "*** END OF FILE ***",
]


def test_a_tou_file_with_byes(cli):
    name = write(*TOU, name="cup.tou")
    assert ranked(cli, name) == [("Ona Lee", 2, 115), ("Ruta Lee", 1, 10), ("Jonas Lee", 0, -75)]
    assert cli("standings --json", name).rows[0]["average"] == 400


def test_a_tou_line_that_cannot_be_read_is_named(cli):
    name = write(*TOU[:4], "Jonas Lee             33S   1", name="cup.tou")
    assert "cup.tou, line 5" in cli("standings", name, code=2).err
