import pickle

import pytest

from scrabble_cli import (
    Game,
    UnreadableError,
    audit,
    find_words,
    load_edition,
    load_lexicon,
)

from .helpers import EXAMPLE, played, read, refused, write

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
        with refused("lexicon/other-edition"):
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
    with refused("log/nothing-to-undo"):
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


def test_an_error_prints_as_a_sentence_after_its_file_and_line():
    with pytest.raises(UnreadableError) as raised:
        Game.load(write("format = 1", "players = Ona", name="g.txt"))
    assert str(raised.value).startswith("g.txt, line 2: A game has two to four players")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_one_text_is_not_a_list_of_players():
    with pytest.raises(UnreadableError, match="a list of names"):
        Game.start(load_edition("lt"), "Bo")


@pytest.mark.parametrize("to", ["gcg", "cgp"])
def test_a_game_converts_as_the_command_converts_it(cli, to):
    converted = getattr(Game.load(EXAMPLE), f"to_{to}")()
    assert converted.strip() == cli("replay", str(EXAMPLE), "--to", to).out.strip()


def test_a_game_of_points_alone_has_no_position_to_convert():
    game = Game.load(write("Ona,Jonas", "14,10", "23,8", "12,31", name="g.csv"))
    for convert in (game.to_gcg, game.to_cgp):
        with pytest.raises(UnreadableError) as raised:
            convert()
        assert raised.value.finding.key == "file/no-moves"


def test_a_game_says_what_its_gcg_would_lose():
    game = Game.from_text("players = A, B, C\n8E KOVA\nB: resign")
    assert "gcg" in [warning.reason for warning in game.gcg_warnings]


def test_analysis_gives_the_figures_that_the_command_gives(cli):
    path = write("players = A, B", "8E KOVA rack=AIKOSTV", "E8 KINAS rack=AEINSTU")
    analysis = Game.load(path).analyse()
    printed = cli("replay", path, "--analyse", "--json").row["analysis"]
    assert [player._asdict() for player in analysis.players] == printed["players"]
    assert len(analysis.turns) == 2
    for review, row in zip(analysis.turns, printed["turns"], strict=True):
        assert review._asdict() | {"best": review.best.move} == row | {"best": row["best"]["move"]}


def test_an_audit_may_be_given_its_lexicon():
    path, own = write("players = A, B", "8E TIRZ"), load_lexicon(write("tirz", name="w.txt"))
    assert [problem.line for problem in audit(path, strict=True).problems] == [2]
    assert audit(path, strict=True, lexicon=own).problems == []
