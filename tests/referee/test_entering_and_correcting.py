"""Entering and correcting a turn from its word alone."""

import pytest

from scrabble_cli.referee.places import Pick
from scrabble_cli.session.prompt import submit
from scrabble_cli.session.replies import Unconfirmed
from scrabble_cli.tui import layout, view

from ..helpers import EXAMPLE, example_lines, posix_only, read, with_bag, write
from ..sessions import THREE, session, shown
from ..terminal import Terminal

TWO = "players = Ona, Jonas"


def places(cli, typed, **expected):
    return [row["move"] for row in cli(f"score -g g.txt --json --places {typed}", **expected).rows]


def test_playing_through_a_tile_comes_before_making_cross_words(cli):
    write(TWO, "8E KOVA")
    assert places(cli, "KINAS")[:2] == ["H5 KINAS", "E8 KINAS"]


def test_the_order_depends_on_no_lexicon_and_on_no_score(cli):
    write(TWO, "8E KOVA")
    squares = {word: [m.split()[0] for m in places(cli, word)] for word in ("TRIS", "ZŽĖF")}
    assert squares["TRIS"] == squares["ZŽĖF"]


def test_the_true_place_of_a_real_game_is_near_the_top(cli):
    lines, ranks = read(EXAMPLE).splitlines(), []
    for index, line in enumerate(lines):
        if line in example_lines() and line.split()[1][:2].strip("ABCDEFGHIJKLMNO").isdigit():
            write(*lines[:index])
            square, word = line.split()[1:3]
            ranks.append(places(cli, word).index(f"{square} {word}"))
    assert len(ranks) > 15
    assert sum(ranks) / len(ranks) < 3


def test_a_score_keeps_the_places_that_earn_it(cli):
    write(TWO, "8E KOVA")
    rows = cli("score -g g.txt --json --places KINAS 14").rows
    assert ("I4 KINAS", {14}) == (rows[0]["move"], {row["score"] for row in rows})


def test_a_score_that_no_place_earns_is_recorded_only_on_a_second_enter():
    table = session(TWO, "8E KOVA")
    assert "No place earns 99" in shown(table, "do 99")
    assert isinstance(submit(table, "do 99"), Unconfirmed)
    assert "DO" not in read()
    assert submit(table, "do 99").warnings == []
    assert "99" not in read()


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("h kinas", "H5"),
        ("kinas h", "H5"),
        ("9 kinas", "9"),
        ("ų kinas", "7"),
        ("kinas e 10", "E8"),
    ],
)
def test_a_row_or_a_column_narrows_the_places(typed, move):
    assert shown(session(TWO, "8E KOVA"), typed).startswith(f"Jonas: {move}")


@pytest.mark.parametrize(
    ("square", "line", "start"), [("9G", "g", 8 * 15 + 6), ("H8", "h", 7 * 15 + 7)]
)
def test_one_tile_that_spells_the_word_both_ways_is_found_by_either(cli, square, line, start):
    table = session(TWO, "8E KOVA", "G8 VA")
    assert f"{square} AR" in places(cli, "AR")
    assert shown(table, f"{line} ar").startswith(f"Ona: {square} AR")
    assert shown(table, "ar", square=start).startswith(f"Ona: {square} AR")


def test_a_click_prefers_the_place_that_starts_there_to_one_that_covers_it():
    table = session(TWO, "8E KOVA")
    assert shown(table, "kinas", square=3 * 15 + 8).startswith("Jonas: I4 KINAS")
    assert shown(table, "kinas", square=11 * 15 + 4).startswith("Jonas: E8 KINAS")


def test_the_board_marks_where_the_other_places_start():
    table = session(TWO, "8E KOVA")
    lines = layout.frame(table, view.preview(table, "kinas"), [], 80, 22).lines
    assert "↓" in lines[4]


def test_a_letter_that_has_run_out_is_offered_as_a_blank():
    table = session(TWO, "8E FOTO")
    assert "A blank is supposed, as F" in shown(table, "h šefo")
    assert isinstance(submit(table, "h šefo"), Unconfirmed)
    submit(table, "h šefo")
    assert "ŠEfO" in read()


def test_only_a_blank_explains_the_score_and_tab_moves_it():
    table = session(TWO)
    assert shown(table, "8 kova 6").startswith("Ona: 8E KOvA: 6")
    words = [shown(table, "kova", blank=presses).split()[2] for presses in range(6)]
    assert words == ["KOVA:", "kOVA:", "KoVA:", "KOvA:", "KOVa:", "KOVA:"]


def test_places_that_the_rack_cannot_supply_come_last():
    table = session(TWO, "8E KOVA")
    assert shown(table, "kinas rack=AINSTUO").startswith("Jonas: E8 KINAS")


def test_a_word_may_be_longer_than_the_last_rack():
    table = session(*with_bag(0, "8H QAT"))
    submit(table, "pass")
    assert table.state.held[0] == 4
    submit(table, "qatwwyy")
    assert "A: 8H QATWWYY" in read()


def test_fix_keeps_the_square_or_names_others(cli):
    write(TWO, "8E KOVA", "I4 KINAZ", "pass")
    cli("fix g.txt 2 KINAS")
    assert "I4 KINAS" in read()
    assert "the likeliest are" in cli("fix g.txt 1 AR", code=2).err


def test_fix_and_insert_at_the_table_pick_on_the_board_of_their_turn():
    table = session(TWO, "8E KOVA", "I4 KINAZ", "pass")
    assert shown(table, "fix 2 kinas").startswith("Jonas: I4 KINAS: 14")
    submit(table, "fix 2 kinas", Pick(place=2))
    assert "E8 KINAS" in read()
    assert len(view.preview(table, "insert 2 rasa").board.tiles()) == 7


@pytest.mark.parametrize(("answer", "scores"), [("", [14, 10]), ("no", [14, 0])])
def test_fixing_a_typo_that_was_challenged_off_offers_to_drop_the_challenge(cli, answer, scores):
    table = session(TWO, "8E KOVA", "E8 KINAZ", "challenge won", "pass")
    submit(table, "fix 2 kinas")
    submit(table, answer)
    assert cli.scores() == scores


def test_the_command_offers_it_too(cli):
    write(TWO, "8E KOVA", "E8 KINAZ", "challenge won")
    assert "--drop-challenge" in cli("fix g.txt 2 KINAS").out
    cli("fix g.txt 2 --drop-challenge")
    assert cli.scores() == [14, 10]
    cli("fix g.txt 2 --drop-challenge", code=2)


@pytest.mark.parametrize("typed", ["undo", "delete 2"])
def test_the_preview_shows_what_would_go(typed):
    table = session(TWO, "8E KOVA", "E8 KINAS")
    assert "Enter removes: E8 KINAS" in shown(table, typed)
    assert (len(view.preview(table, typed).marked), table.state.turns) == (4, 2)


def test_an_error_leaves_no_tile_marked():
    assert not view.preview(session(TWO, "8E KOVA"), "1A AR").marked


@posix_only
def test_clicking_the_board_on_a_real_terminal():
    terminal = Terminal("play", write(THREE, "8E KOVA"))
    terminal.expect("Jonas>")
    terminal.type("kinas", "Jonas: H5 KINAS")
    terminal.click("I4", "Jonas: I4 KINAS")
    terminal.type("\r", "Rūta>")
    terminal.click("E8", "the word that is at E8")
    terminal.type("kelias\t\t", "KElIAS")
    terminal.type("\r", "Ona>")
    assert terminal.leave("\x04") == 0
    assert read().endswith("Jonas: I4 KINAS 14\nRūta: E8 KElIAS 10\n")


def test_a_corrected_turn_keeps_its_anyway(cli):
    write("players = A, B", "A: 8E KOVA", "A: E8 KINAS anyway")
    cli("fix g.txt 2 E8 KINAI")
    assert read().splitlines()[-1].split() == ["A:", "E8", "KINAI", "10", "anyway"]
    assert cli.scores() == [24, 0]


def test_a_deleted_turn_leaves_its_comment(cli):
    write("players = A, B", "8E KOVA", "pass  # tea")
    cli("fix g.txt 2 --delete")
    assert read().splitlines()[-1] == "# tea"


def test_a_game_slides_but_does_not_turn(cli):
    write("players = A, B", "8E KOVA")
    assert "the same way round" in cli("fix g.txt 1 H5 KOVA --shift", code=2).err


def test_a_game_does_not_slide_past_a_line_that_cannot_be_rewritten(cli):
    write("players = A, B", "A: 8E KOVA 14", "B: E8 KZ 11 (challenged off)")
    assert "line 3" in cli("fix g.txt 1 8F KOVA --shift", code=2).err
    assert "8E KOVA" in read()


def test_a_correction_leaves_a_later_wrong_score_as_it_was_announced(cli):
    write("players = A, B", "8E KOVA 14", "E8 KINAS 99")
    cli("fix g.txt 1 8E KAVA")
    assert cli.problems() == [(3, "wrong-score")]
