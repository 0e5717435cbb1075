import io

from scrabble_cli import load_edition
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.real_board.seen import SeenBoard
from scrabble_cli.render.objects import seen_object
from scrabble_cli.tui.corrections import corrected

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
