"""Each turn beside the best, and the endgame's count of passes."""

import pytest

from ..helpers import EXAMPLE, played, write

SMALL = """
rack_size = 2
bonus = 0
lexicon = "w.txt"
board = [".....", ".....", "..*..", ".....", "....."]
[tiles]
A = [3, 1]
T = [1, 1]
Q = [1, 10]
Z = [1, 3]
"""
ENDGAME = ["edition = e.toml", "hints = yes", "players = A, B", "A: 3B AT rack=AT"]
"""The bag is now empty. B holds AZ and A holds AQ, and only one word is left to play."""


def reviews(cli, *lines):
    return cli.report(write(*lines), "--analyse", "--time", 600)["analysis"]["turns"]


@pytest.fixture
def small():
    write(SMALL, name="e.toml")
    write("at", "ata", name="w.txt")


def test_analysis_gives_the_best_move_and_what_was_missed(cli):
    lines = ["8E KOVA rack=AKOVUUŽ", "pass rack=AIS", "exchange 2 rack=UUŽĄĘĖĮ"]
    analysis = cli.report(write("hints = yes", "players = A, B", *lines), "--analyse")["analysis"]
    first, third = analysis["turns"]
    top = played().suggest("AKOVUUŽ", 1)[0].score
    assert (first["top_score"], first["points_missed"], third["turn"]) == (top, top - 14, 3)
    assert third["equity_missed"] is None
    assert [player["turns"] for player in analysis["players"]] == [2, 0]


@pytest.mark.parametrize("turn", ["8E KOVA", "exchange UUŽ"])
def test_the_equity_missed_counts_the_tiles_kept(cli, turn):
    equities = {s.move: s.equity for s in played().suggest("AKOVUUŽ", 0, equity=True)}
    [review] = reviews(cli, f"{turn} rack=AKOVUUŽ")
    assert review["equity_missed"] == round(max(equities.values()) - equities[turn], 2) > 0


def test_a_move_challenged_off_is_reviewed_as_a_pass(cli):
    [withdrawn] = reviews(cli, "8E KOVŽ rack=AKOVUUŽ", "challenge won")
    assert withdrawn == reviews(cli, "pass rack=AKOVUUŽ")[0]
    assert withdrawn["points_missed"] == withdrawn["top_score"]


def test_house_words_count_only_from_the_line_that_brings_them(cli):
    turn = "pass rack=ZŽHCFĄĘ"
    first, third = reviews(cli, turn, "pass", "allow = FĘZ", turn)
    assert (first, third["top_score"]) == (reviews(cli, turn)[0], 60)


def equities(cli, *where):
    rows = cli("suggest --sort equity --all --time 600 --json", *where).rows
    assert all(row["proven"] for row in rows)
    return {row["move"]: row["equity"] for row in rows}


@pytest.mark.parametrize(("passes", "by_passing"), [(1, -8), (3, -7)])
def test_a_pass_in_an_endgame_is_valued_by_the_passes_before_it(cli, small, passes, by_passing):
    """The fourth pass ends the game at Z + A - Q - A. An earlier one lets B play first."""
    before = [*ENDGAME, *["pass"] * passes]
    turns = equities(cli, "-g", write(*before), "AQ")
    review = reviews(cli, *before, "pass rack=AQ")[-1]
    assert turns["pass"] == by_passing
    assert review["equity_missed"] == max(turns.values()) - by_passing


@pytest.mark.parametrize("rules", ["box", "naspa"])
@pytest.mark.parametrize(
    "turns",
    [
        ["pass"],
        ["pass"] * 3,
        ["C2 ZT", "challenge won", "pass", "pass"],
        ["C2 ZT", "challenge won", "C2 QT", "challenge won", "pass", "pass", "pass"],
    ],
)
def test_a_log_and_its_cgp_agree_on_whether_a_pass_ends_the_game(cli, small, rules, turns):
    write(f"rules = {rules}", *ENDGAME, *turns)
    write(cli("replay g.txt --to cgp").out, name="g.cgp")
    in_log = equities(cli, "-g", "g.txt", "AQ")
    assert equities(cli, "-e", "e.toml", "-b", "g.cgp", "AQ") == in_log
    ends = cli("play g.txt pass --json").row["next"] is None
    assert (in_log["pass"] == -7) == ends


@pytest.mark.parametrize(("operations", "by_passing"), [("", -8), ("mcnz 3;", -7), ("etl 1;", -8)])
def test_a_cgp_line_may_set_its_own_limit(cli, small, operations, by_passing):
    write(f"5/5/1AT2/5/5 AQ/ 0/0 2 {operations}")
    assert equities(cli, "-e", "e.toml", "-b", "g.txt")["pass"] == by_passing


def test_the_chances_run_from_the_start_to_the_winner(cli):
    report = cli.report(EXAMPLE, "--analyse", "--time", 0)
    chances = [player["chances"] for player in report["analysis"]["players"]]
    assert {len(own) for own in chances} == {len(report["turns"]) + 1}
    assert all(sum(turn) == pytest.approx(1, abs=0.005) for turn in zip(*chances, strict=True))
    names = [player["name"] for player in report["players"]]
    assert [own[-1] for own in chances] == [name in report["winners"] for name in names]


def test_the_chances_need_no_racks_and_pass_over_who_resigned(cli):
    write("hints = yes", "players = A, B, C", "8E KOVA", "C: resign", "pass", "A: adjust +200")
    a, b, c = (p["chances"] for p in cli.report("g.txt", "--analyse")["analysis"]["players"])
    assert (a[-1] > 0.9 > a[1] > 0.4 < b[1], c[0] > 0, c[1:]) == (True, True, [0, 0])
    assert "turn by turn" in cli("replay g.txt --analyse").out


def test_a_proven_endgame_gives_a_certain_chance(cli, small):
    report = cli.report(write(*ENDGAME, "pass rack=AZ"), "--analyse", "--time", 600)
    assert [player["chances"][1] for player in report["analysis"]["players"]] == [0, 1]


def test_each_players_three_costliest_turns_are_drawn(cli):
    analysis = cli.report(EXAMPLE, "--analyse", "--time", 0)["analysis"]
    for player in analysis["players"]:
        own = [turn for turn in analysis["turns"] if turn["player"] == player["name"]]
        own.sort(key=lambda turn: -(turn["equity_missed"] or 0))
        assert player["costliest"] == [turn["turn"] for turn in own[:3]]
    lessons = 3 * len(analysis["players"])
    assert cli("replay --analyse --time 0", EXAMPLE).out.count("Better:") == lessons
    page = cli("replay --analyse --time 0 --to html", EXAMPLE).out
    assert (page.count('class="board"'), page.count('id="chances"')) == (1 + lessons, 1)
