import pytest

from scrabble_cli import load_edition
from scrabble_cli.engine.events import Header
from scrabble_cli.photo.doubts import judged
from scrabble_cli.real_board.seen import UNNAMED_BLANK
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.render.objects import seen_object

LT = load_edition("lt")
CODES = LT.alphabet.codes | {".": 0, "?": UNNAMED_BLANK}


def seen(*squares):
    """Judge row 8 from column E, where each square is a letter or its chances by letter."""
    chances = [{0: 1.0, UNNAMED_BLANK: 0.0} for _square in range(225)]
    for square, own in enumerate(squares, 7 * 15 + 4):
        own = {own: 1.0} if isinstance(own, str) else own
        chances[square] = {0: 0.0} | {CODES[c]: chance for c, chance in own.items()}
    return seen_object(judged(chances, LT, Equipment().find_lexicon(Header(LT, ()))[0]))


@pytest.mark.parametrize(
    ("chances", "tile", "candidates"),
    [
        ({"V": 0.999, "Y": 0.001}, "V", None),
        ({"Y": 0.999, "V": 0.001}, "Y", None),
        ({"Y": 0.97, "V": 0.03}, "Y", ["Y", "V"]),
        ({"Y": 0.6, "V": 0.4}, "V", ["V", "Y"]),
    ],
)
def test_the_lexicon_raises_a_doubt_and_chooses_only_within_one(chances, tile, candidates):
    found = seen("K", "O", chances, "A")
    assert (found["tiles"]["G8"], found["doubtful"].get("G8")) == (tile, candidates)


def test_more_of_a_letter_than_the_set_has_is_a_doubt():
    assert list(seen("Z", {"Z": 0.95, "Ž": 0.05})["doubtful"]) == ["F8"]


def test_a_tile_that_touches_no_other_is_a_doubt():
    assert seen("K")["doubtful"] == {"E8": ["K", "."]}


def test_a_faint_blank_is_taken_where_it_joins_a_word_but_stays_in_doubt():
    faint = {".": 0.95, "?": 0.05}
    found = seen("Ą", faint, *"UOLAS", faint)
    assert "".join(found["tiles"].values()) == "ĄžUOLAS"
    assert found["doubtful"] == {"F8": ["ž", "."]}
