"""Tiles that a player cannot be holding."""

import re

import pytest

from scrabble_cli import Game

from ..helpers import EXAMPLE, audited, read, write

TWO = "players = Ona, Jonas"


def queries(*lines):
    return [(warning.line, warning.key) for warning in audited(*lines).warnings]


def test_a_move_that_falls_to_the_wrong_player_names_whose_tile_it_is(cli):
    *lines, _move, _leftover = read(EXAMPLE).splitlines()
    write(*lines, "pass")
    refusal = cli("validate -g g.txt --move J2 DU --json", code=1).row
    assert refusal["reason"] == "not-in-rack"
    assert "Ona is known to hold A, and so cannot have U. Rūta holds U." in refusal["message"]
    assert "Rūta holds U" in cli("score -g g.txt J2 DU").err
    assert [w.reason for w in Game.load("g.txt").play("J2 DU").warnings] == ["not-in-rack"]
    assert "Rūta holds U" in cli("play g.txt J2 DU").err
    assert [warning["reason"] for warning in cli.report()["warnings"]] == ["not-in-rack"]


@pytest.mark.parametrize(
    "line",
    ["G8 KINAS", "exchange INAS", "pass rack=AINS", "Ona: rack=AINS", "Ona: leftover AINSOOO"],
)
def test_every_line_that_shows_tiles_is_held_against_the_known_rack(line):
    assert queries(TWO, "8G KO rack=KOEEUUU", "pass", line)[-1:] == [(4, "not-in-rack/room")]


def test_tiles_that_fit_beside_the_known_ones_pass():
    assert queries(TWO, "8G KO rack=KOEEUUU", "pass", "G8 KUPEI") == []


def test_a_tile_that_is_all_on_another_rack_is_queried():
    report = audited(TWO, "8E KOVA rack=AKOVŽ", "E8 KAŽ")
    assert [(w.key, w.facts["owners"]) for w in report.warnings] == [
        ("not-in-rack/elsewhere", {"Ona": "Ž"})
    ]


def test_a_tile_that_the_set_lacks_is_told_of_once():
    assert queries(TWO, "8E ŽOLĖ rack=ŽOLĖA", "F7 ŽO") == [(3, "not-in-set")]


@pytest.mark.parametrize("between", [["exchange 3", "pass"], []])
def test_a_rack_comes_back_with_a_move_that_is_challenged_off(cli, between):
    write(TWO, "8E TIRZ rack=TIRZUUU", "challenge won", "pass", *between)
    cli("validate -g g.txt --move 8E KOVA", code=0 if between else 1)
    assert cli("replay g.txt --to cgp").out.split()[1] == ("/" if between else "IRTUUUZ/")


def test_a_rack_that_is_given_or_an_anyway_outranks_the_record(cli):
    lines = [TWO, "Ona: rack=EEEUUUU"]
    cli("validate -g", write(*lines), "--rack", "KOVA", "--move", "8E KOVA")
    assert queries(*lines, "8E KOVA anyway") == []
    assert queries(*lines, "8E KOVA", "pass", "E8 KINAS") == [(3, "not-in-rack/held")]


def test_validate_refuses_more_tiles_than_the_player_has_left(cli):
    write(*read(EXAMPLE).splitlines()[:-2])
    assert cli("validate -g g.txt --move J2 DUA --json", code=1).row["reason"] == "too-many-tiles"


def test_a_cgp_line_s_rack_counts_too(cli):
    line = "/".join(["15"] * 15) + " AKOVUUU/ 0/0 0"
    cli("validate -b - --move 8E KOVA", stdin=line)
    assert (
        cli("validate -b - --move 8E KAVA --json", stdin=line, code=1).row["reason"]
        == "not-in-rack"
    )


def test_the_last_unknown_rack_is_known_from_the_count(cli):
    lines = [re.sub("(Jonas.*) rack=.*", r"\1", line) for line in read(EXAMPLE).splitlines()[:-3]]
    assert "Jonas is known to hold EĮMRZ" in cli("score -g", write(*lines), "J2 DU").err
    assert (
        cli("suggest -g g.txt --all", code=None).out
        == cli("suggest -g g.txt ZRĮME --all", code=None).out
    )
    assert "Rūta holds U" in cli("suggest -g g.txt U").err


def test_once_the_game_is_over_no_one_is_on_turn_to_hold_the_tiles(cli):
    assert (
        cli("score -g", write(TWO, "Ona: leftover EEEUUUU", "Ona: rack=EEEUUUU"), "8E KOVA").err
        == ""
    )
