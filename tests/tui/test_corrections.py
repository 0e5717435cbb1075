import io

from scrabble_cli import load_edition
from scrabble_cli.engine.events import Header
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.real_board.seen import UNNAMED_BLANK, SeenBoard, with_blanks_named
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.render.objects import seen_object
from scrabble_cli.tui.corrections import corrected, with_corrections

LT = load_edition("lt")


def test_a_person_corrects_any_square_and_survives_a_typo(monkeypatch, capsys):
    first, codes = 7 * 15 + 4, LT.alphabet.codes
    cells = bytes(first) + bytes(codes[letter] for letter in "KOYAS") + bytes(220 - first)
    seen = SeenBoard(Board(LT, cells), {first + 2: (codes["Y"], codes["V"])})
    monkeypatch.setattr("sys.stdin", io.StringIO("G8\nZ99 A\ng8 v, 8f ?o\nI8 .\n\n"))
    found = seen_object(corrected(seen, None))
    assert found == {"tiles": {"E8": "K", "F8": "o", "G8": "V", "H8": "A"}, "doubtful": {}}
    out, err = capsys.readouterr()
    assert not out
    assert "G8 (Y V)" in err
    assert err.count("Give a square") == 2


def test_a_blank_s_letter_is_worked_out_again_after_a_correction():
    english = load_edition("en")
    lexicon = Equipment().find_lexicon(Header(english, ()))[0]
    cells = bytes(109) + bytes([UNNAMED_BLANK]) + english.alphabet.spell("UIZ") + bytes(112)
    seen = with_blanks_named(Board(english, cells), {}, lexicon)
    assert seen_object(seen)["tiles"]["E8"] == "q"
    assert {"q", "s"} <= set(seen_object(with_corrections(seen, "H8 T", lexicon))["doubtful"]["E8"])
