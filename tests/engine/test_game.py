import pytest

from scrabble_cli.engine.rules import overtime_penalty

from ..helpers import audited, example_lines, played, refusal, with_bag, write


def test_the_bag_is_counted_without_any_rack():
    assert [played(*lines).bag for lines in ([], ["8E KOVA"], ["8E KOVA", "exchange 3"])] == [
        90,
        86,
        86,
    ]
    assert played(players="ABCD").bag == 76


@pytest.mark.parametrize(
    ("rules", "bag", "count", "allowed"),
    [("naspa", 7, 1, True), ("naspa", 6, 1, False), ("box", 2, 2, True), ("box", 2, 3, False)],
)
def test_what_an_exchange_needs_in_the_bag(rules, bag, count, allowed):
    report = audited(f"rules = {rules}", *with_bag(bag, f"exchange {count}"))
    assert [problem.reason for problem in report.problems] == ([] if allowed else ["bag-too-small"])


def test_undo_leaves_no_bonus_or_premium_behind():
    assert played("8B RETAINS", edition="en").undo().play("8H AT").scores == {"A": 4, "B": 0}
    again = played("8D JOKER", "8D JOKERS", edition="en").undo().undo().play("8D JOKER")
    assert (again.scores, again.bag) == ({"A": 48, "B": 0}, 81)


def test_a_withdrawn_opening_frees_the_centre():
    game = played("8G VLOP", "challenge won", edition="en")
    assert (game.scores, game.bag, game.next_player) == ({"A": 0, "B": 0}, 86, "B")
    assert refusal(game, "9G AT") == "not-on-centre"
    assert game.play("8H AT").scores == {"A": 0, "B": 4}


@pytest.mark.parametrize(
    ("rule", "words", "total", "on_turn"),
    [
        ("single", "", 39, 0),
        ("double", "", 39, 1),
        ("5-point", "", 44, 0),
        ("10-point", "", 49, 0),
        ("5-point-word", "", 54, 0),
        ("10-point-word", "AX ha", 59, 0),
    ],
)
def test_the_price_of_a_lost_challenge(rule, words, total, on_turn):
    report = audited(
        "edition = en", f"challenge = {rule}", "8H HE", "9H AX", f"challenge lost {words}"
    )
    assert (report.outcome.scores[1], report.state.on_turn) == (total, on_turn)


def test_a_challenger_who_is_not_next_loses_their_own_next_turn():
    game = played("8E KOVA", "C: challenge lost", players="ABC", rules="naspa")
    assert (game.next_player, game.play("pass").next_player) == ("B", "A")


def test_only_the_named_words_are_judged():
    game = played("8H HE", "9H XI", edition="en")
    assert game.challenge("XI")[0] is True
    acceptable, after = game.challenge()
    assert (acceptable, after.scores) == (False, {"A": 10, "B": 0})


@pytest.mark.parametrize(
    "lines", [[], ["8E KOVA", "pass"], ["8E KOVA", "challenge lost"], ["8E KOVA", "challenge won"]]
)
def test_a_challenge_reaches_only_the_last_move_and_only_once(lines):
    assert refusal(played(*lines), "challenge won") == "nothing-to-challenge"


def test_nobody_challenges_their_own_move():
    assert refusal(played("8E KOVA"), "A: challenge won") == "nothing-to-challenge"


def going_out(rules, rack, *more):
    """A goes out with a move worth 66, reaching 300. B has 310."""
    lines = [
        "A: adjust +234",
        "B: adjust +310",
        "8B RETAINS",
        "A: leftover -",
        f"B: leftover {rack}",
    ]
    return audited(f"rules = {rules}", "challenge = 5-point", *with_bag(0, *lines, *more))


@pytest.mark.parametrize(
    ("rules", "rack", "more", "scores", "winners"),
    [
        ("box", "QI", [], (311, 299), [0]),
        ("naspa", "QI", [], (322, 310), [0]),
        ("box", "QI", ["challenge lost"], (316, 299), [0]),
        ("naspa", "QI", ["challenge lost"], (327, 310), [0]),
        ("box", "K", [], (305, 305), [0, 1]),
        ("wespa", "K", [], (310, 310), [0, 1]),
        ("box", "QI", ["challenge won"], (234, 310), []),
    ],
)
def test_going_out(rules, rack, more, scores, winners):
    result = going_out(rules, rack, *more).outcome
    assert (result.scores, result.winners) == (scores, winners)


def test_a_last_move_challenged_off_gives_the_tiles_back():
    state = going_out("box", "QI", "challenge won").state
    assert (state.ending, state.on_turn, state.held) == (None, 1, (7, 7))


def test_an_empty_bag_is_not_the_end():
    state = audited(*with_bag(0, "8H WAX", "challenge lost")).state
    assert (state.bag, state.ending, state.held) == (0, None, (4, 7))


def test_the_last_unknown_rack_holds_the_unseen_tiles():
    *turns, leftover = (line.partition(" rack=")[0] for line in example_lines())
    game = played(*turns, players=["Ona", "Jonas", "Rūta"])
    assert (game.next_player, game.finished) == (None, False)
    assert game.play(leftover).scores == {"Ona": 230, "Jonas": 229, "Rūta": 204}


def test_six_scoreless_turns_end_a_tournament_game_and_five_do_not():
    game = played("8H AT", *["pass"] * 5, edition="en", rules="naspa")
    assert game.next_player == "A"
    game = game.play("pass").play("A: leftover AEIOUVV").play("B: leftover BCDEFG?")
    assert (game.scores, game.winners) == ({"A": -9, "B": -15}, ["A"])


def test_withdrawn_moves_and_lost_turns_are_scoreless():
    lines = ["8H AT", "challenge lost", "9H XX", "challenge won", "pass", "exchange 1", "pass"]
    game = played(*lines, edition="en", rules="naspa")
    assert game.next_player == "A"
    assert game.play("pass").next_player is None


def test_everyone_passing_twice_ends_a_box_game_and_any_other_turn_restarts_the_count():
    game = played(*["pass"] * 5, "exchange 1", *["pass"] * 5, players="ABC")
    assert refusal(game.play("pass"), "8E KOVA") == "game-over"
    assert game.play("pass").play("8E KOVA anyway").next_player == "B"


@pytest.mark.parametrize(("seconds", "points"), [(1500, 0), (1501, -10), (1560, -10), (1561, -20)])
def test_overtime_costs_ten_for_each_started_minute(seconds, points):
    assert overtime_penalty(seconds, 25) == points


def test_play_goes_on_from_a_turn_out_of_order():
    game = played("8E KOVA", players="ABC")
    assert refusal(game, "C: E8 KINAS") == "out-of-turn"
    assert game.play("C: E8 KINAS anyway").next_player == "A"


def test_a_player_who_leaves_returns_their_tiles_and_cannot_win():
    game = played("8D ŠILAS", "A: resign", "D8 ŠUO", players="ABC")
    assert (game.bag, game.next_player) == (83, "C")
    assert game.play("pass").next_player == "B"
    assert game.play("C: resign").winners == ["B"]


def test_after_its_count_is_overruled_the_engine_waits_for_leftovers():
    lines = with_bag(0, "8H WAX", "pass", "H8 WAVERS")
    assert [problem.reason for problem in audited(*lines).problems] == ["too-many-tiles"]
    report = audited(*lines[:-1], lines[-1] + " anyway")
    assert (report.problems, report.state.ending) == ([], None)


def test_a_leftover_line_outranks_the_count_with_a_warning():
    report = audited("players = A, B", "8D ŠILAS", "A: leftover -", "B: leftover ŽO")
    assert (report.outcome.scores, report.problems) == ((37, -7), [])
    assert [warning.reason for warning in report.warnings] == ["wrong-rack"]


def test_a_recorded_ending_settles_nothing():
    report = audited(
        "ending = recorded", "players = A, B", "8D ŠILAS", *["pass"] * 5, "B: leftover Ž"
    )
    assert (report.outcome.scores, report.outcome.finished, report.problems) == ((30, 0), True, [])


@pytest.mark.parametrize(("draw", "order"), [("J,Y,K", "BCA"), ("B,ą,Č", "BCA"), ("A,E,?", "CAB")])
def test_the_tile_nearest_to_a_starts_and_the_seating_is_kept(cli, draw, order):
    players = cli("new g.txt --players A,B,C --json --draw", draw).row["players"]
    assert "".join(player["name"] for player in players) == order


def test_a_tied_draw_starts_no_game(cli):
    assert "A, C" in cli("new g.txt --players A,B,C --draw E,K,E", code=1).out
    cli("replay g.txt", code=2)


def test_void_refuses_a_word_as_it_is_entered_but_never_in_a_replay(cli):
    write("challenge = void")
    assert cli("play g.txt 8E TIRZ --json", code=1).row["reason"] == "not-a-word"
    assert cli.scores(write("challenge = void", "8E TIRZ")) == [26, 0]
