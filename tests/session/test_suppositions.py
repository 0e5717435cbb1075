"""Whatever the table has to suppose, it says, and it records only on a second Enter."""

import pytest

from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.places import Pick
from scrabble_cli.render.language import speaking
from scrabble_cli.session.prompt import preview_line, submit
from scrabble_cli.session.replies import Recorded, Unconfirmed

from ..helpers import read, refused
from ..sessions import session, shown

TWO = "players = Ona, Jonas"


def held_back(table, typed):
    """Press Enter once, check that nothing was saved, and return the suppositions' keys."""
    before = read()
    reply = submit(table, typed)
    assert (isinstance(reply, Unconfirmed), read()) == (True, before)
    return [found.key.removeprefix("supposed/") for found in reply.suppositions]


def last_line():
    return read().splitlines()[-1]


@pytest.mark.parametrize("typed", ["14", "+14", "8 14", "Jonas: 14"])
def test_digits_alone_are_never_a_word(typed):
    with refused("log/only-points"):
        submit(session(TWO, "8E KOVA"), typed)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("praleidžiu", "Jonas: pass"),
        ("Praleidziu ejima", "Jonas: pass"),
        ("keičiu 3", "Jonas: exchange 3"),
        ("jonas keicia 2 raides", "Jonas: exchange 2"),
        ("keičiu tris", "Jonas: exchange 3"),
        ("swap 4", "Jonas: exchange 4"),
        ("pasiduodu", "Jonas: resign"),
    ],
)
def test_what_a_person_would_say_is_offered_as_the_command(typed, line):
    table = session(TWO, "8E KOVA")
    assert held_back(table, typed) == ["command"]
    submit(table, typed)
    assert last_line() == line


def test_the_command_is_offered_in_the_tables_language():
    with speaking("lt"):
        assert "kaip „keisti 3“" in shown(session(TWO, "8E KOVA"), "swap 3")


@pytest.mark.parametrize("typed", ['"done"', '"baigti"', '"Ona"'])
def test_quotes_make_it_a_word(typed):
    assert isinstance(submit(session(TWO, "8E KOVA"), typed), Recorded)
    assert typed.strip('"').upper() in last_line()


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [
        ("ona", "not-name"),
        ("praleist", "not-command"),
        ("taip", "not-answer"),
        ("ąė", "not-number"),
    ],
)
def test_a_word_that_may_be_something_else_is_held_back(typed, doubt):
    assert held_back(session(TWO, "8E KOVA"), typed)[0] == doubt


def test_a_name_needs_no_colon():
    table = session(TWO, "8E KOVA")
    submit(table, "jonas I4 KINAS")
    submit(table, "Ona pass")
    assert read().endswith("Jonas: I4 KINAS 14\nOna: pass\n")


def test_accents_come_before_a_blank():
    table = session(TWO)
    assert held_back(table, "silas 30") == ["accents"]
    submit(table, "silas 30")
    assert "ŠILAS 30" in last_line()


def test_a_word_crosses_an_accent_that_is_on_the_board():
    table = session(TWO, "8H ŠUO")
    assert held_back(table, "H7 as") == ["accents"]
    submit(table, "H7 as")
    assert last_line() == "Jonas: H7 AŠ 6"


def test_a_blank_is_also_offered_with_an_accent():
    table = session(TWO)
    placing = preview_line(table, "vu 8").placing
    text = table.state.header.edition.alphabet.text
    assert {"Vu", "Vų", "Vū"} <= {text(move.words[0].tiles) for move in placing.places}


def test_accents_are_supposed_without_opening_a_lexicon(monkeypatch):
    table = session(TWO)
    monkeypatch.setattr(Equipment, "_open", None)
    assert "Accents are supposed" in shown(table, "srrr 16")


def test_another_line_or_place_is_not_confirmed_by_the_first_enter():
    table = session(TWO)
    held_back(table, "silas 30")
    held_back(table, "praleidžiu")
    held_back(table, "silas 30")
    assert isinstance(submit(table, "silas 30", Pick(place=1)), Unconfirmed)


def test_a_table_that_omits_accents_is_asked_about_a_word_that_fits_either_way():
    table = session(TWO)
    submit(table, "silas 30")
    submit(table, "silas 30")
    scores = [f"kasa {score}" for score in range(4, 30)]
    previews = {typed: preview_line(session(*read().splitlines()), typed) for typed in scores}
    typed = next(t for t, p in previews.items() if p.placing.other_spellings and not p.suppositions)
    assert held_back(table, typed) == ["no-accents"]
    assert "also offer" in shown(table, typed)


def test_a_pipe_supposes_nothing(cli):
    session(TWO)
    cli("play g.txt", stdin="praleidžiu\n", code=2)
    assert read() == TWO + "\n"
