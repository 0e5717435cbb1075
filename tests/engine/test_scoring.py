import unicodedata

import pytest

from scrabble_cli import IllegalError, describe, load_edition
from scrabble_cli.formats.edition import edition_codes

from ..helpers import played, refusal


def scores(*moves, edition="en"):
    game, found = played(edition=edition), []
    for move in moves:
        found.append(game.score(move).score)
        game = game.play(move)
    return found


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [
        ([], "8D ŠILAS", {"ŠILAS": 30}),
        (["8E KOVA"], "8A UŽSAKOVAS", {"UŽSAKOVAS": 54}),
        (["8E KOVA"], "E8 KINAS", {"KINAS": 10}),
        (["8D NARAI"], "7E NATA", {"NATA": 5, "NA": 2, "AR": 2, "TA": 3, "AI": 2}),
        (["8E KOVA"], "I4 KINAS", {"KINAS": 6, "KOVAS": 8}),
        (["8B PAMATAI", "C5 NATA", "G5 KINAS"], "6B LAŠELIS", {"LAŠELIS": 21}),
    ],
)
def test_the_examples_of_the_box_rules(before, move, words):
    assert played(*before).score(move).words == tuple(words.items())


@pytest.mark.parametrize(("move", "score"), [("8D JOKER", 48), ("H4 JOKER", 48), ("8E JOKER", 32)])
def test_letter_premiums_come_before_word_premiums(move, score):
    assert scores(move) == [score]


def test_premium_counts_only_in_the_turn_that_covers_it():
    assert scores("8D JOKER", "8D JOKERS") == [48, 17]


def test_word_premiums_multiply_and_six_tiles_earn_no_bonus():
    assert scores("H4 JOKER", "5E DEVOTED") == [48, 48]


def test_a_shared_letter_counts_in_each_word_with_its_premium():
    assert played("8H HE", edition="en").score("9H AX").words == (("AX", 17), ("HA", 5), ("EX", 17))


def test_a_blank_is_worth_nothing_but_its_square_still_doubles_the_word():
    assert scores("8D jOKER") == scores("8H aX") == [16]
    assert scores("8H aT", "9G AH") == [2, 10]


def test_the_bonus_counts_tiles_and_is_never_multiplied():
    assert scores("8B RETAINS") == [66]
    assert scores("8G AT", "H8 TRAINED") == [4, 9]


def test_one_square_serves_both_directions():
    assert scores("8H AT", "H8 AH") == [4, 5]


@pytest.mark.parametrize("move", ["8I S", "I8 S", "8D .....S", "8D (JOKER)S", "8d jokers", "8H RS"])
def test_a_word_typed_in_part_is_scored_whole(move):
    assert played("8D JOKER", edition="en").score(move)[:2] == ("8D JOKERS", 17)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "8D JOKE", "not-on-centre"),
        ([], "8H A", "too-short"),
        ([], "8A RETAINER", "too-many-tiles"),
        ([], "16A AT", "off-board"),
        ([], "8H AT2", "unknown-letter"),
        ([], "8HAT", "unknown-letter"),
        ([], "8H AT?", "unknown-letter"),
        ([], "8H AT rack=AE?", "not-in-rack"),
        (["8D JOKER"], "1A AT", "not-connected"),
        (["8D JOKER"], "1A A", "not-connected"),
        (["8D JOKER"], "E7 CAT", "square-taken"),
        (["8D JOKER"], "8L JOKER", "off-board"),
        (["8D JOKER"], "8D JOKER", "no-new-tile"),
        (["8D JOKER"], "D8 J.B", "gap"),
        (["8D JOKER"], "D8 (JO)B", "gap"),
    ],
)
def test_illegal_moves(before, move, reason):
    assert refusal(played(*before, edition="en"), move) == reason


def test_a_refusal_names_the_square_and_the_other_direction():
    with pytest.raises(IllegalError) as caught:
        played("8E KOVA").play("8E KINAS")
    assert describe(caught.value) == (
        "F8 already holds O, so the letter I cannot go there. It fits the other way: E8 KINAS."
    )


@pytest.mark.parametrize(
    ("edition", "move", "printed", "score"),
    [
        ("lt", "8d šilas", "8D ŠILAS", 30),
        ("lt", "8D Šilas", "8D ŠILAS", 30),
        ("lt", "8D šìlas", "8D ŠILAS", 30),
        ("lt", "8D ši\u0307\u0300las", "8D ŠILAS", 30),
        ("lt", "8H ė\u0303jo", "8H ĖJO", 18),
        ("lt", "8D ?šilas", "8D šILAS", 10),
        ("lt", "8H ?A?R", "8H ?A?R", 0),
        ("lt", "8H A?R", "8H A?R", 2),
        ("lt", "8H KARŠTAS", "8H KARŠTAS", 74),
        ("lt", "8H KARSTAS", "8H KARSTAS", 66),
        ("lt", unicodedata.normalize("NFD", "8H ŽĄSIS"), "8H ŽĄSIS", 36),
        ("lt", "8H žĄSIS", "8H žĄSIS", 24),
        ("es", "8H CHAL", "8H CHAL", 14),
        ("es", "8H Chal", "8H CHAL", 14),
        ("es", "8H [ch]AL", "8H chAL", 4),
        ("es", "8H [C][H]AL", "8H [C]HAL", 18),
        ("es", "8H año", "8H AÑO", 20),
        ("ca", "8H ANY", "8H ANY", 22),
        ("ca", "8H COL·LA", "8H COL·LA", 28),
        ("tr", "8H KIR", "8H KIR", 8),
        ("tr", "8H KİR", "8H KİR", 6),
        ("tr", "8H KiR", "8H KiR", 4),
        ("tr", "8H kir", "8H KİR", 6),
        ("de", "8H Straße", "8H STRASSE", 66),
        ("de", "8H BÄR", "8H BÄR", 20),
        ("fr", "8H été", "8H ETE", 6),
        ("el", "8H ως", "8H ΩΣ", 8),
        ("uk", "8H м’яч", "8H М'ЯЧ", 42),
    ],
)
def test_spelling_maps_to_tiles_and_what_prints_reads_back(edition, move, printed, score):
    game = played(edition=edition)
    assert game.score(move)[:2] == game.score(printed)[:2] == (printed, score)


def test_a_tile_of_two_letters_is_still_one_tile():
    assert refusal(played(edition="es"), "8H CH") == "too-short"


def test_only_stress_marks_are_dropped_in_lithuanian():
    assert refusal(played(), "8H BÄR") == "unknown-letter"


TILE_SETS = (
    "bg 102 227, ca 100 189, da 100 247, de 102 202, el 104 206, en 100 187, es 100 192,"
    " et 102 209, fr 102 197, it 120 293, lt 104 233, lv 104 250, nl 102 230, no 100 202,"
    " pl 100 190, pt 120 204, sk 100 267, sl 100 180, sv 100 194, tr 100 201, uk 104 234"
)


def test_every_edition_has_its_tiles_and_points():
    editions = map(load_edition, edition_codes())
    found = [
        f"{e.code} {sum(e.counts)} {sum(n * e.values[t] for t, n in enumerate(e.counts))}"
        for e in editions
    ]
    assert found == TILE_SETS.split(", ")
