"""The computer's strength in points a turn, and the words that it uses."""

import statistics

import pytest

from scrabble_cli import load_lexicon
from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.events import TURNS
from scrabble_cli.engine.levels import stepped
from scrabble_cli.lexicon.grounds import likeliest_reading
from scrabble_cli.search.adviser import Adviser
from scrabble_cli.search.pace import aim_of
from scrabble_cli.search.past_turns import states_before_turns
from scrabble_cli.search.situation import Situation
from tools.levels import play

from ..helpers import compiled_only, read, write

pytestmark = compiled_only


def games(code, *levels, count=6):
    return [list(play(code, levels, seed))[-1] for seed in range(count)]


def turns(played, seat=None):
    entries = (entry for game in played for entry in game.state.entries())
    return [e for e in entries if e.event.kind in TURNS and seat in (None, e.seat)]


def pace(played, seat=None):
    return statistics.mean(entry.points for entry in turns(played, seat))


@pytest.mark.parametrize("code", ["lt", "en"])
@pytest.mark.parametrize("level", [5, 12, 22, 33])
def test_a_level_is_its_points_a_turn_with_good_and_poor_turns(code, level):
    played = games(code, level, level)
    assert pace(played) == pytest.approx(level, rel=0.15)
    assert statistics.stdev(entry.points for entry in turns(played)) > 0.35 * level


@pytest.mark.parametrize("other", ["beginner", 25])
def test_match_keeps_pace(other):
    played = games("lt", "match", other)
    assert pace(played, 0) == pytest.approx(pace(played, 1), rel=0.15)


def test_match_ignores_the_scores_once_the_bag_is_empty():
    [game] = games("lt", "match", 15, count=1)
    states = [s for s, entry in states_before_turns(audit(game.state.record())) if entry.seat == 0]
    late = next(state for state in states if not state.bag).copy()
    aim = aim_of(late, "match")
    late.totals = (late.totals[0] + 200, late.totals[1])
    assert aim_of(late, "match") == aim


@pytest.mark.parametrize("code", ["lt", "en"])
def test_the_beginner_plays_a_childs_words_and_sometimes_a_triple(code):
    played = games(code, "beginner", "beginner")
    lexicon, moves = played[0].lexicon(), [entry.move for entry in turns(played) if entry.move]
    everyday, plain = lexicon.gentle_words("everyday"), lexicon.gentle_words("plain")
    assert sum(everyday.has(move.words[0].letters) for move in moves) > 0.93 * len(moves)
    assert all(plain.has(word.letters) for move in moves for word in move.words)
    assert all(likeliest_reading(lexicon, move.words[0].letters).meaning for move in moves)
    multipliers = played[0].header.edition.layout.word
    assert sum(any(multipliers[square] == 3 for square in move.placed) for move in moves) >= 6


def test_the_beginner_passes_only_with_no_plain_move():
    passes = 0
    for game in games("lt", "beginner", "beginner"):
        lexicon = game.lexicon()
        adviser = Adviser(lexicon, game.header.edition, graph=lexicon.gentle_words("plain"))
        for state, entry in states_before_turns(audit(game.state.record())):
            if entry.event.kind == "pass":
                passes += 1
                assert adviser.moves(Situation.in_game(state, entry.rack), 1) == []
    assert passes > 0


def test_no_number_plays_a_coarse_word_though_it_scores_most():
    lexicon = load_lexicon("en")
    coarse = {}
    for level in (60, "club"):
        moves = [entry.move for entry in turns(games("en", level, level, count=25)) if entry.move]
        coarse[level] = sum(lexicon.coarse_words.has(w.letters) for m in moves for w in m.words)
    assert coarse[60] == 0 < coarse["club"]


@pytest.mark.parametrize(
    ("level", "up", "down"),
    [
        (5, 6, 5),
        ("beginner", 11, 8),
        (40, "club", 33),
        ("club", "expert", 38),
        ("expert", "expert", "club"),
        ("match", "match", "match"),
    ],
)
def test_the_steps_of_the_ladder(level, up, down):
    assert (stepped(level, True, "lt"), stepped(level, False, "lt")) == (up, down)


def test_a_number_needs_format_2_and_must_be_in_reach(cli):
    cli("new g.txt --players A --computer B=22")
    cli("new h.txt --players A --computer B=family")
    assert ("format = 2" in read(), "format = 1" in read("h.txt")) == (True, True)
    assert "about 36" in cli("new i.txt --players A --computer B=45 -e en").err
    for level in ("4", "61", "2.5"):
        assert "from 5 to 60" in cli(f"new j.txt --players A --computer B={level}", code=2).err


def test_each_reply_has_its_meaning_and_a_rematch_may_be_harder(cli):
    write("deal = 5", "computer = B=family", "players = A, B")
    [reply] = cli("play g.txt pass --json").row["replies"]
    assert reply["meaning"]
    assert "(model-written)" in cli("play g.txt", stdin="pass\nfinish\nrematch harder\n").out
    assert "computer = B=18" in read("g-2.txt")
