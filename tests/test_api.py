import pytest

from scrabble_cli import Game, ScrabbleError, UnreadableError, find_words, load_lexicon

from .helpers import EXAMPLE, played, read, write

GCG = "#player1 a a\n#player2 b b\n#lexicon en\n>a: ACT 8G cAT +4 4\n#rack2 AEIOU\n"


def test_a_verdict_is_as_true_as_its_word():
    lexicon = load_lexicon("lt")
    for word, valid in [
        ("kova", True),
        ("tirz", False),
        ("bet", False),
        ("a", False),
        ("q", False),
    ]:
        assert bool(lexicon.verdict(word)) is (word in lexicon) is valid
    assert 7 not in lexicon


def test_a_lexicon_of_other_letters_is_refused():
    game, english = played("8G TEN"), load_lexicon("en")
    for question in (game.challenge, lambda lexicon: game.suggest("TEN", lexicon=lexicon)):
        with pytest.raises(UnreadableError, match="other-edition"):
            question(lexicon=english)


def test_a_lexicon_that_is_given_outranks_the_game_s_own_for_that_question_alone():
    game, own = played("8E TIRZ"), load_lexicon(write("tirz", name="w.txt"))
    acceptable, after = game.challenge(lexicon=own)
    assert (acceptable, game.challenge()[0], after.undo().challenge()[0]) == (True, False, False)


@pytest.mark.parametrize(("move", "score"), [("G8 cot", 3), ("G8 Cot", 3), ("G8 CoT", 1)])
def test_on_a_gcg_a_typed_move_reads_as_it_does_anywhere(move, score):
    game = Game.from_text(GCG)
    assert game.score(move).score == game.play(move).scores["b"] == score


def test_undo_never_takes_a_line_of_the_header():
    game = Game.from_text("allow = IR\nplayers = A, B\nforbid = AR\n8H IR")
    bare = game.undo().undo()
    with pytest.raises(ScrabbleError, match="nothing-to-undo"):
        Game.from_text(bare.to_log()).undo()
    assert bare.play("8H IR").challenge()[0]
    assert Game.from_text(GCG).undo().board == {}


def test_a_new_name_joins_a_game_that_lists_no_players():
    game = Game.from_text("A: 8E KOVA\nB: pass").play("C: E8 KINAS")
    assert (game.scores, game.next_player) == ({"A": 14, "B": 0, "C": 10}, "A")


def test_a_game_shows_its_turns_board_and_ending():
    game = Game.from_text(read(EXAMPLE))
    first, _, third, *_ = game.turns
    assert (first.player, first.move.words, first.rack) == ("Ona", (("LOBIAI", 20),), "ABEIILO")
    assert (third.number, third.move.score, third.score, third.withdrawn) == (3, 17, 0, True)
    assert (game.board["D8"], game.board["D10"], "A1" in game.board) == ("L", "š", False)
    assert game.ending == (
        "out",
        ["Ona"],
        {"Ona": "A", "Jonas": "ĮRZ", "Rūta": ""},
        {"Ona": -1, "Jonas": -19, "Rūta": 20},
        {"Ona": 0, "Jonas": 0, "Rūta": 0},
    )
    assert played("8E KOVA").ending is None


def test_text_that_is_no_game_names_its_line():
    with pytest.raises(UnreadableError) as caught:
        Game.from_text("players = A, B\nnonsense here")
    assert caught.value.finding.line == 2


def test_word_search():
    lexicon = load_lexicon(write("asla", "sala", "salas", "kova", "ar", name="w.txt"))
    assert list(find_words(lexicon, anagram="laas")) == ["ASLA", "SALA"]
    assert list(find_words(lexicon, from_tiles="laas?", match="S.*", length=5)) == ["SALAS"]
    assert list(find_words(lexicon, hooks="sala")) == ["SALAS"]
    with pytest.raises(UnreadableError):
        find_words(lexicon, anagram="q")
