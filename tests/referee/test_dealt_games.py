"""Games that the program deals, between people and against the computer."""

import re
from collections import Counter

import pytest
from hypothesis import given, strategies as st

from scrabble_cli import Game, IllegalError, find_words, load_edition, load_lexicon
from scrabble_cli.engine.deal import Deal
from scrabble_cli.engine.fold import replay
from scrabble_cli.formats.log.reader import read_log
from scrabble_cli.referee.computer import Computer
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.storage.logbook import Logbook
from scrabble_cli.search.advice import Request
from scrabble_cli.search.situation import Situation

from ..helpers import compiled_only, read, write

LT = load_edition("lt")


def state(name="g.txt"):
    return replay(read_log(read(name)))[0]


def new(cli, level="club", more="", players="Ona,Bitė"):
    computer = f"--computer Bitė={level}" if level else ""
    return cli(f"new g.txt --players {players} {computer} --deal 7 --json {more}").row


def best(cli):
    return cli("suggest -g g.txt --top 1 --json").row["move"]


def phony(rack):
    return f"8H {rack.replace('?', '')[::-1][:5]}"


def play_out(cli, *levels, deal=1, more="", name="g.txt"):
    seats = " ".join(f"--computer {n}={level}" for n, level in zip("ABCD", levels, strict=False))
    cli(f"new {name} --players {','.join('ABCD'[: len(levels)])} {seats} --deal {deal} {more}")
    cli("play", name)
    return cli.report(name, "--strict")


def test_a_seed_deals_these_tiles_in_every_release():
    deal = Deal.first("7", LT, 2)
    swapped = deal.after_exchange(0, deal.racks[0][:3], turn=1)
    assert [
        LT.alphabet.text(tiles) for tiles in (*deal.racks, deal.bag[:12], swapped.bag[-30:])
    ] == ["ĄJLNSUŽ", "ILMNRTU", "FISŪI?ĖĘITKA", "SSKKĖIIEOTESAATPAINLIŠOI?JLAKE"]


@given(st.integers(0, 999), st.integers(2, 4), st.lists(st.integers(0, 4), max_size=30))
def test_no_tile_is_ever_lost_and_the_count_agrees_with_the_deal(seed, seats, acts):
    game = Game.start(LT, list("ABCD")[:seats], deal=seed)
    for act in acts:
        if game.finished:
            break
        moves = game.suggest("", 1)
        if act == 0 and game.bag >= 2:
            game = game.play(f"exchange {game.rack[:2]}")
        elif act == 1 and len(game.turns) == 9:
            game = game.play(f"{game.next_player}: resign")
        else:
            game = game.play(moves[0].move if moves else "pass")
            if moves and act == 2 and game.next_player:
                game = game.play("challenge won")
        now = replay(read_log(game.to_log()))[0]
        assert Counter(b"".join([now.board.tiles(), now.deal.bag, *now.deal.racks])) == Counter(
            now.board.empty(LT).unseen()
        )
        assert (now.bag, now.held) == (len(now.deal.bag), tuple(map(len, now.deal.racks)))


def test_the_computer_answers_and_the_standing_has_the_persons_rack(cli):
    rack = new(cli)["rack"]
    row = cli("play g.txt --json", best(cli)).row
    assert (row["player"], [reply["player"] for reply in row["replies"]]) == ("Ona", ["Bitė"])
    assert (row["next"], len(row["rack"])) == ("Ona", 7)
    assert cli.report()["turns"][0]["rack"] == rack
    assert read().count("rack=") == 2


def test_the_api_and_the_piped_table_play_the_same_game(cli):
    new(cli, "family")
    game, lines = Game.start(LT, ["Ona", "Bitė"], deal=7, computers={"Bitė": "family"}), []
    while not game.finished:
        lines.append(next((turn.move for turn in game.suggest("", 1)), "pass"))
        game = game.play(lines[-1])
    rows = cli("play g.txt --json", stdin="\n".join(lines)).rows
    assert (len(rows), rows[-1]["winners"], rows[-1]["rack"]) == (len(lines), game.winners, None)
    assert Game.load("g.txt").turns == game.turns
    assert game.undo().next_player == "Ona"


def test_a_computer_that_starts_has_moved_once_the_game_is_made(cli):
    row = new(cli, players="Bitė,Ona")
    assert (row["next"], len(row["rack"]), len(row["replies"])) == ("Ona", 7, 1)
    cli("undo g.txt", code=2)


@pytest.mark.parametrize("command", ["undo", "restore"])
def test_taking_back_a_turn_takes_the_reply_too_and_does_not_reshuffle(cli, command):
    rack, before = new(cli)["rack"], read()
    line = f"exchange {rack[:3]}"
    first, after = cli("play g.txt --json", line).row, read()
    out = cli(f"{command} g.txt").out
    assert (read(), "rack=" in out) == (before, False)
    assert (cli("play g.txt --json", line).row, read()) == (first, after)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("8H ZĘFHCŽ", "not-in-rack"),
        ("exchange ZF", "not-in-rack"),
        ("exchange 3", "wrong-rack"),
        ("pass rack=ZF", "wrong-rack"),
        ("Bitė: leftover ZF", "wrong-rack"),
        ("Bitė: 8H ZF anyway", "out-of-turn"),
        ("Bitė: 8H ZF", "out-of-turn"),
    ],
)
def test_what_the_deal_does_not_allow_is_refused_and_shows_no_other_rack(cli, line, reason):
    new(cli)
    before, row = read(), cli("play g.txt --json", line, code=1).row
    assert (row["reason"], read()) == (reason, before)
    assert LT.alphabet.text(state().deal.racks[1]) not in row["message"]


@pytest.mark.parametrize("rules", ["box", "naspa", "wespa"])
def test_an_unlisted_word_is_challenged_off_and_its_tiles_come_back(cli, rules):
    rack = new(cli, "family", f"--rules {rules}")["rack"]
    row = cli("play g.txt --json", phony(rack)).row
    assert [reply["kind"] for reply in row["replies"]] == ["challenge", "play"]
    assert (row["rack"], row["players"][0]["score"]) == (rack, 0)
    assert cli("undo g.txt --json").row["rack"] == rack
    assert "is not in the lexicon" in cli("play g.txt", phony(rack)).out


@pytest.mark.parametrize(("level", "more"), [("beginner", ""), ("club", "--challenge void")])
def test_a_beginner_or_the_void_rule_lets_a_person_try_again(cli, level, more):
    rack, before = new(cli, level, more)["rack"], read()
    out = cli("play g.txt", phony(rack), code=1).out
    assert ("try another word" in out, read()) == (level == "beginner", before)


def test_a_lost_challenge_gives_the_computer_another_turn(cli):
    new(cli, more="--rules naspa")
    cli("play g.txt pass")
    row = cli("challenge -g g.txt --json").row
    assert (row["acceptable"], len(row["replies"]), row["next"]) == (True, 1, "Ona")


def test_the_computer_does_not_repeat_a_word_that_the_table_ruled_against(cli):
    new(cli)
    first = cli("play g.txt pass --json").row["replies"][0]["words"][0]["word"]
    cli("play g.txt challenge won")
    assert (
        cli("play g.txt pass --json").row["replies"][0]["words"][0]["word"].upper() != first.upper()
    )


def test_advice_sees_no_rack_but_what_a_challenge_showed(cli):
    rack = new(cli, level=None)["rack"]
    cli("play g.txt", phony(rack))
    assert Situation.in_game(state(), state().own_rack).known == (b"",)
    cli("challenge -g g.txt", code=1)
    shown = Situation.in_game(state(), state().own_rack).known
    assert shown == (LT.alphabet.rack(phony(rack).split()[1]),)


def test_an_interrupted_computer_has_lost_nothing_and_goes_on(cli, monkeypatch):
    new(cli)

    def interrupted(_self, _game):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(Computer, "decide", interrupted)
        cli("play g.txt", best(cli), code=130)
    assert (cli.report()["next"], cli.report()["rack"]) == ("Bitė", None)
    cli("play g.txt pass")
    assert [turn["player"] for turn in cli.report()["turns"]] == ["Ona", "Bitė"] * 2


def test_a_reply_to_a_game_that_has_changed_meanwhile_is_dropped(cli, monkeypatch):
    new(cli)
    before, decide = read(), Computer.decide
    write(before + "pass")

    def overtaken(self, game):
        write(before.rstrip())
        return decide(self, game)

    monkeypatch.setattr(Computer, "decide", overtaken)
    book = Logbook("g.txt", Equipment())
    assert (list(book.replies(book.read())), read()) == ([], before)


@pytest.mark.parametrize(
    "edit", [(r"deal = 7", "deal = 8"), (r"8\w+ \w+ \d+ rack=\S+", "8G ZFH 60")]
)
def test_a_log_that_contradicts_its_deal_names_the_line_and_still_replays(cli, edit):
    new(cli, level=None)
    cli("play g.txt", best(cli))
    cli("play g.txt pass")
    write(re.sub(*edit, read()).rstrip())
    report = cli.report(code=1)
    line = report["turns"][0]["line"]
    assert (cli.problems(), len(report["turns"])) == ([(line, "wrong-rack")], 2)
    assert f"line {line}" in cli("play g.txt pass", code=2).err
    cli("undo g.txt")
    assert len(cli("undo g.txt --json").row["rack"]) == 7


@pytest.mark.parametrize(
    ("levels", "more"),
    [
        (("beginner", "family"), ""),
        (("club", "family", "beginner"), "--rules wespa"),
        (("club",) * 4, "--rules naspa -e en --lang lt"),
    ],
)
def test_computers_play_a_game_out_that_repeats_converts_and_can_be_analysed(cli, levels, more):
    report = play_out(cli, *levels, more=more)
    assert (report["finished"], report["warnings"]) == (True, [])
    assert play_out(cli, *levels, more=more, name="h.txt")["turns"] == report["turns"]
    for to in ("log", "gcg", "csv"):
        cli(f"replay g.txt --to {to} --output copy.{to}")
        assert cli.scores(f"copy.{to}") == cli.scores()
    reviews = cli.report("g.txt", "--analyse", "--time", 0)["analysis"]["turns"]
    assert len(reviews) == len(report["turns"])


def test_the_gentle_levels_keep_to_common_words_and_each_level_scores_more(cli):
    lexicon, points = load_lexicon("lt"), {"beginner": [], "family": [], "club": []}
    for deal in range(3):
        for turn in play_out(cli, *points, deal=deal, name=f"{deal}.txt")["turns"]:
            level = list(points)["ABC".index(turn["player"])]
            points[level].append(turn["score"])
            for word in (word["word"] for word in turn["words"]):
                assert level == "club" or lexicon.verdict(word).usage == "common"
    beginner, family, club = (sum(own) / len(own) for own in points.values())
    assert 6 < beginner < 12 < family < 20 < club


def test_with_no_common_words_the_gentle_levels_keep_to_short_ones_and_say_so(cli):
    write(*find_words(load_lexicon("en"), length=range(2, 8), common=True), name="w.txt")
    assert "short ones" in cli("new h.txt --players A --computer B=family -e en -l w.txt").err
    turns = play_out(cli, "beginner", "family", more="-e en -l w.txt")["turns"]
    assert max(len(word["word"]) for turn in turns for word in turn["words"]) == 5


def test_a_game_in_which_no_word_can_be_made_ends(cli):
    write("zzzz", name="w.txt")
    assert play_out(cli, "club", "beginner", more="-l w.txt")["finished"]


@compiled_only
def test_the_expert_plays_a_whole_game(cli, monkeypatch):
    monkeypatch.setattr("scrabble_cli.search.levels._EXPERT", Request(1, "win", 0.02))
    assert play_out(cli, "expert", "family")["winners"] == ["A"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--computer B=master", "beginner, family, club, expert"),
        ("--computer B", "Bitė=family"),
        ("--computer C=club", "not in this game"),
        ("--computer B=club --computer b=family", "twice"),
        ("--deal 'a b'", "seed"),
        ("--deal 1 --ending recorded", "by the rules"),
        ("--computer B=club -e sv", "scrabble lexicon build"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_not_made(cli, tmp_path, options, said):
    assert said in cli(f"new g.txt --players A,B {options}", code=2).err
    assert not (tmp_path / "g.txt").exists()


def test_a_computer_needs_a_deal_and_on_a_sheet_is_only_a_name(cli):
    assert "line 2" in cli("replay", write("players = A, B", "computer = B=club"), code=2).err
    report = cli.report(write("Ona KOVA 14", "Computer KINAS 10", "Ona pass"), code=None)
    assert [player["name"] for player in report["players"]] == ["Ona", "Computer"]


def test_the_api_refuses_a_tile_that_was_not_dealt():
    with pytest.raises(IllegalError) as refused:
        Game.start(LT, ["A", "B"], deal="kalėdos").play("8H ZĘFHCŽ")
    assert refused.value.reason == "not-in-rack"


def test_nothing_names_the_rack_of_a_computer_that_is_on_turn(cli):
    new(cli)
    write(read() + "pass")
    rack = LT.alphabet.text(state().deal.racks[1])
    for command in ("score 8H AAA", "validate --move 8H AKIS", "suggest AAAA"):
        assert rack not in "".join(cli(command, "-g", "g.txt", code=None))
    reply, refusal = cli("play g.txt 1A ŽUS --json", code=1).rows
    assert (reply["player"], refusal["legal"]) == ("Bitė", False)
    for command in ("fix g.txt 2 8F AAAA", "fix g.txt 1 --delete", "replay g.txt --analyse"):
        assert rack not in "".join(cli(command, code=None))


def test_a_dealt_game_never_offers_anyway(cli):
    new(cli)
    assert "anyway" not in cli("play g.txt Bitė: pass", code=1).out
    assert "anyway" in cli("play", write("players = A, B", name="h.txt"), "B: pass", code=1).out


def test_the_computer_starts_a_piped_rematch(cli):
    new(cli)
    cli("play g.txt", stdin="Ona: resign\nrematch\npass\n")
    assert [turn["player"] for turn in cli.report("g-2.txt")["turns"]] == ["Bitė", "Ona", "Bitė"]


def test_a_beginner_explains_any_word(cli):
    new(cli, "beginner")
    assert "Did you mean ŽĄSIS" in cli("play g.txt", stdin="explain zasis").out


def test_an_endgame_in_common_words_proves_no_chance(cli):
    play_out(cli, "club", "club", deal=2)
    [player, _] = cli.report("g.txt", "--analyse", "--common", "--time", 0)["analysis"]["players"]
    assert 0 < player["chances"][-2] < 1
