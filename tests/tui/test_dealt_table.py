"""The table of a dealt game: what it shows of the racks, and what it keeps back."""

import click
import pytest

from scrabble_cli import IllegalError, ScrabbleError
from scrabble_cli.session.computer_turns import (
    computer_replies,
    record_computer_turn,
    thinking_task,
)
from scrabble_cli.session.prompt import preview_line, submit
from scrabble_cli.session.questions import Handover
from scrabble_cli.tui import reply_text, view

from ..helpers import posix_only, read, refused, write
from ..sessions import session, shown
from ..terminal import Terminal

PEOPLE = ["deal = 373", "players = Ona, Bitė"]
"""Ona is dealt ?AĄDIKT, and Bitė IIYLNST."""
AGAINST = ["computer = Bitė=family", *PEOPLE]


def rack(table):
    return click.unstyle("".join(view.rack_lines(table)))


def told(table, typed):
    lines = reply_text.reply_lines(table, submit(table, typed))
    for reply in computer_replies(table):
        lines += reply_text.reply_lines(table, reply)
    return click.unstyle("\n".join(lines))


def test_the_rack_is_shown_with_its_values_and_can_be_shuffled():
    table = session(*AGAINST)
    before, text = rack(table), read()
    assert " ?0 " in before
    submit(table, "shuffle")
    assert rack(table) != before
    assert (sorted(rack(table).split()), read()) == (sorted(before.split()), text)


def test_only_places_that_the_rack_can_make_are_offered():
    table = session(*AGAINST)
    with pytest.raises(IllegalError) as refused:
        submit(table, "fazė")
    assert refused.value.reason == "not-in-rack"
    places = preview_line(table, "taka").placing.places
    with_an_accent, with_a_blank = [0] * 4, [1] * 4
    assert [move.from_rack.count(0) for move in places] == with_an_accent + with_a_blank


def test_a_blank_is_used_where_it_must_be():
    table = session(*AGAINST)
    assert "8H KAT" in shown(table, "8H kat")
    assert submit(table, "8H kaz").suppositions[0].key == "supposed/needed-blank"
    submit(table, "8H kaz")
    assert "8H KAz" in read()


@pytest.mark.parametrize("typed", ["undo", "restore", "versions", "sheet"])
def test_no_page_quotes_the_computers_tiles(typed):
    table = session(*AGAINST)
    told(table, "pass")
    assert "rack=" in read()
    assert "rack=" not in shown(table, typed) + told(table, typed)


def test_what_another_player_exchanged_is_only_counted():
    table = session(*PEOPLE, "Ona: exchange KAT")
    submit(table, "")
    assert "exchange 3" in told(table, "sheet")
    assert "KAT" not in told(table, "undo")


def test_the_screen_is_hidden_between_two_people_but_not_from_one():
    assert session(*AGAINST).question is None
    table = session(*PEOPLE)
    for seat in (0, 1, 0):
        assert (table.question, rack(table), shown(table, "zzz")) == (Handover(seat), "", "")
        submit(table, "")
        assert (table.question, rack(table) != "") == (None, True)
        submit(table, "pass")


def test_no_turn_is_taken_while_the_computer_thinks_and_an_undo_drops_its_thought():
    table = session(*AGAINST)
    submit(table, "pass")
    with refused("table/thinking"):
        submit(table, "8H ZZ")
    thought = thinking_task(table)()
    submit(table, "undo")
    assert (record_computer_turn(table, thought), table.state.turns) == (None, 0)


def test_explain_gives_the_computers_word_and_hints_follow_the_header():
    table = session(*AGAINST)
    told(table, "pass")
    word = table.state.header.edition.alphabet.text(table.state.last.move.words[0].letters)
    assert f"{word} is allowed" in told(table, "explain") == told(table, f"explain {word}")
    assert "From:" in told(table, "explain")
    for aid in ("hint", "explain kova", "review"):
        with pytest.raises(ScrabbleError):
            submit(table, aid)
    submit(table, "hints = yes")
    assert submit(table, "hint").advised.situation.rack == table.state.own_rack


def test_the_clock_runs_for_the_computer_too():
    told(session("clock = 5", *AGAINST), "pass")
    assert read().count("clock=0:") == 2


def test_the_end_asks_for_no_racks_and_offers_a_review_and_a_new_deal():
    table = session(*AGAINST)
    while not table.state.ending:
        last = told(table, "pass")
    assert (table.awaited_rack, "“review”" in last) == (None, True)
    review = told(table, "review")
    assert ("in common words" in review, review.count("Ona, turn"), "Bitė" in review) == (
        True,
        3,
        False,
    )
    seed = table.state.header.seed
    submit(table, "rematch")
    assert table.state.header.seed not in ("", seed)
    assert not table.computer_is_due  # until the table's choices are accepted
    submit(table, "")
    assert table.computer_is_due


def test_a_new_table_of_people_may_have_its_tiles_dealt():
    table = session("players = Ona, Jonas", new=True)
    submit(table, "5")
    assert ("deal = " in read(), rack(table)) == (True, "")
    submit(table, "5")
    assert "deal = " not in read()


@posix_only
def test_one_name_alone_plays_against_the_computer():
    terminal = Terminal("play", "g.txt")
    terminal.expect("One name alone")
    terminal.type("Ona\r", then="4  expert")
    terminal.type("1\r", then="Enter starts the game")
    terminal.type("\r", then="Rack:")
    terminal.type("pass\r", then="Computer: ")
    assert terminal.leave("\x04") == 0
    assert "computer = Computer=beginner" in read()


@posix_only
def test_ctrl_c_while_the_expert_thinks_keeps_the_persons_turn():
    terminal = Terminal("play", write("computer = Bitė=expert", *PEOPLE))
    terminal.expect("Rack:")
    terminal.type("8H kat\r", then="thinking")
    assert terminal.leave("\x03") == 130
    assert b"Traceback" not in terminal.output
    assert "8H KAT" in read()


def test_whoever_resigns_does_not_see_the_next_persons_rack():
    table = session("deal = 1", "computer = C=club", "players = A, B, C")
    submit(table, "")
    submit(table, "A: resign")
    assert (table.question, rack(table)) == (Handover(1), "")


@posix_only
def test_the_up_arrow_never_recalls_the_other_players_tiles():
    terminal = Terminal("play", write(*PEOPLE))
    terminal.expect("Ona is next")
    terminal.type("\r", then="Rack:")
    terminal.type("exchange dik\r", then="Bitė is next")
    terminal.type("\r", then="Bitė>")
    terminal.type("\x1b[A~", then="~")
    assert terminal.screen.display[-2].strip() == "Bitė> ~"
    terminal.leave("\x04")


@pytest.mark.parametrize("aid", ["hint", "unseen"])
def test_no_aid_is_given_while_the_computer_is_on_turn(aid):
    table = session("hints = yes", *AGAINST)
    submit(table, "pass")
    with refused("table/thinking"):
        submit(table, aid)


def test_a_dealt_game_is_not_corrected_at_the_table():
    table = session(*AGAINST, "pass", "pass")
    with refused("table/dealt-fix"):
        submit(table, "delete 1")
