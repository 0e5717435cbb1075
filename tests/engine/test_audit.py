import pytest

from ..helpers import EXAMPLE, read, write

PLAYERS = ["#player1 a Ann", "#player2 b Bob"]
OPENING = [">a: ACHIRST 8D CHAIR +26 26", ">b: ?AENOTT E8 .OTeN +14 14"]


def gcg(*lines):
    return write(*PLAYERS, *lines, name="g.gcg")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["8B PAMATAI 24"], "bonus-forgotten"),
        (["8B PAMATAI 124"], "bonus-multiplied"),
        (["8E KOVA 64"], "bonus-unearned"),
        (["8E KOVA 7"], "premium-missed"),
        (["8E KOvA 14"], "blank"),
        (["8E KOVA", "I4 KINAS 6"], "cross-word"),
        (["8E KOVA", "8E KOVAS 16"], "premium-twice"),
        (["8D NARAI", "7E NATA 13"], "cross-premium"),
        (["8E KOVA 15"], None),
    ],
)
def test_a_wrong_score_gets_its_plain_cause(cli, moves, cause):
    problems = cli.report(write(*moves), code=1)["problems"]
    assert [(p["reason"], p.get("cause")) for p in problems] == [("wrong-score", cause)]


def test_the_audit_says_whether_the_winner_changes(cli):
    write(read(EXAMPLE).replace("MES 4", "MES 8").replace("DU 3", "DU 4"))
    report = cli.report(code=1)
    assert [problem["changes_winner"] for problem in report["problems"]] == [True, False]
    assert (report["winner_changes"], report["winners"]) == (True, ["Ona"])
    assert [player["recorded"] for player in report["players"]] == [230, 233, 205]


def test_the_audit_goes_on_wherever_the_tiles_can_lie(cli):
    write("players = A, B", "7E KOVA", "A: E7 KINAS 3", "B: 1A AR rack=AI", "F7 AR", "pass")
    assert cli.problems() == [
        (2, "not-on-centre"),
        (3, "out-of-turn"),
        (3, "wrong-score"),
        (4, "not-connected"),
        (4, "wrong-rack"),
        (5, "square-taken"),
    ]
    assert "line 5" in cli("play g.txt pass", code=2).err
    assert cli("replay g.txt --to log", code=2).out == ""


def test_an_open_move_keeps_its_words_secret_from_people(cli):
    assert "lexicon" not in cli("replay", write("8E TIRZ")).out
    assert cli.report()["unlisted"] == [{"line": 1, "word": "TIRZ"}]
    assert "TIRZ (#1)" in cli("replay", write("8E TIRZ", "pass")).out
    assert cli.report("g.txt", "--strict", code=1)["problems"][0]["reason"] == "not-a-word"


def test_a_ruling_that_the_lexicon_would_not_give_stands_with_a_warning(cli):
    report = cli.report(write("8E KOVA", "challenge won"))
    assert [warning["reason"] for warning in report["warnings"]] == ["ruling-differs"]
    assert report["turns"][0] | {"withdrawn": True, "score": 0, "total": 0} == report["turns"][0]


def test_turn_stops_the_replay(cli):
    report = cli.report(EXAMPLE, "--turn", 3)
    assert ([p["score"] for p in report["players"]], report["next"]) == ([20, 22, 0], "Ona")


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ([">a: CHAIR 8d CHAIR 26 26", ">b:   OT?N   E8 (H)OTeN   +14 14  BE, ET"], [26, 14]),
        ([">a: ACHIRST 8D CHAIR +26", ">b: AEIIOUU -IUU", ">a: ST -"], [26, 0]),
        ([">a: _______ 8D CHAIR +26 26", ">b: _______ E8 hOTeN +14 14"], [26, 14]),
        ([">b: ACHIRST 8D CHAIR +26 26", ">b: ACHIRST -- +0 0", ">a: AB -2 +0 0"], [0, 0]),
        ([OPENING[0], ">a: UNKNOWN (challenge) +5 31", ">b: (time) -10 -10"], [31, -10]),
        ([OPENING[0], "#note one", "", "> two: three", "#>b: AB -A +0 0", "#style x"], [26, 0]),
        ([*OPENING, ">a: (QV) +28 54"], [54, 14]),
        ([*OPENING, ">b: QV (VQ) +-14 0", ">a: (QV) +14 40"], [40, 0]),
        (["#Rack1 AB_", *OPENING, "#incomplete", "#rack2 ?E"], [26, 14]),
    ],
)
def test_gcg_dialects(cli, lines, scores):
    assert cli.scores(gcg(*lines)) == scores
    for to in ("log", "gcg"):
        write(cli("replay g.gcg --to", to).out, name="copy")
        assert sorted(cli.scores("copy")) == sorted(scores)


def test_gcg_with_one_nick_for_both_players(cli):
    write("#player1 x X", "#player2 x X", *(">x" + line[2:] for line in OPENING))
    assert cli.scores() == [26, 14]


@pytest.mark.parametrize(
    ("lines", "problems"),
    [
        ([">a: CHAIR 8D CHAIR +36 36", ">a: S 8D .....S +11 47"], [(3, "wrong-score")]),
        ([">a: CHAIR 8D CHAIR +36 26", ">a: S 8D .....S +11 37"], [(3, "wrong-score")]),
        ([">a: CHAIR 8D CHAIR +26 62", ">a: S 8D .....S +11 73"], [(3, "wrong-total")]),
        ([">a: CHAIR 8D CHAIR +26 62", ">a: S 8D .....S +11 37"], [(3, "wrong-total")]),
        ([">a: CHAIR 8D CHAIR +36 36", ">a: CHAIR -- -36 0"], [(3, "wrong-score")]),
        ([">a: CHAIS 8D CHAIR +26 26", ">b: AB -C +0 0"], [(3, "wrong-rack"), (4, "wrong-rack")]),
        ([">a: CHAIRSTU 8D CHAIR +26 26", ">b: ZZ - +0 0"], [(3, "wrong-rack"), (4, "wrong-rack")]),
        ([*OPENING, ">a: (QV) +20 46"], [(5, "wrong-ending")]),
    ],
)
def test_each_slip_in_gcg_is_reported_once(cli, lines, problems):
    assert cli.problems(gcg(*lines)) == problems


def test_an_end_rack_unlike_the_unplayed_tiles(cli):
    lines = [">a: ACHIRST 8D CHAIR +26 26", ">a: (Z) +20 46"]
    write(
        'base = "en"',
        "[tiles]",
        *(f"{c} = [0, 1]" for c in "ABDEFGIJKLMNOPRSTUVWXY"),
        name="e.toml",
    )
    problems = cli.report(gcg(*lines), "-e", "e.toml", code=1)["problems"]
    assert "the unplayed tiles are ??CHQZ" in problems[-1]["message"]


@pytest.mark.parametrize(
    ("lines", "edition"),
    [
        (OPENING, "en"),
        (["#lexicon RD29", ">a: BAR 8H BAR +10 10"], "de"),
        ([">a: BÄR 8H BÄR +20 20"], "de"),
        ([">a: ĆĘIPST 8G STĘPIĆ +46 46"], "pl"),
        ([">a: KOVA 8E KOVA +14 14"], "lt"),
    ],
)
def test_the_edition_of_a_gcg_file_is_recognised(cli, lines, edition):
    assert cli.report(gcg(*lines))["edition"] == edition


def test_a_missing_lexicon_is_stood_in_for_except_under_strict(cli):
    report = cli.report(gcg("#lexicon CSW21", *OPENING))
    assert (report["lexicon"], report["warnings"][0]["reason"]) == ("en", "lexicon-missing")
    cli("replay g.gcg --strict", code=2)


def test_gcg_is_written_as_other_programs_need_it(cli):
    write(
        "edition = en",
        "challenge = double",
        "players = Ann Lee, Bob",
        "8D CHAIR rack=ACHIRST # first",
        "# >b: AB 8D AB +4 4",
        "challenge lost",
        "E8 HOTeN",
        "challenge won",
        "exchange 2",
        "Ann Lee: leftover -",
        "Bob: leftover QV",
    )
    assert cli("replay g.txt --to gcg").out.splitlines() == [
        "#character-encoding UTF-8",
        "#player1 Ann_Lee Ann Lee",
        "#player2 Bob Bob",
        "#tile-distribution english",
        ">Ann_Lee: ACHIRST 8D CHAIR +26 26",
        "#note first | > b: AB 8D AB +4 4",
        ">Ann_Lee: ?NOT (challenge) +0 26",
        ">Bob: E - +0 0",
        "#note rack not recorded",
        ">Ann_Lee: ?NOT E8 .OTeN +14 40",
        ">Ann_Lee: ?NOT -- -14 26",
        ">Bob: EE -EE +0 0",
        "#note not played | in fact Bob: exchange 2",
        ">Ann_Lee: (QV) +28 54",
        "#note box rules: half of this bonus comes off the other score instead",
    ]


def test_notes_racks_challenges_and_penalties_survive_a_trip_through_gcg(cli):
    lines = [
        "A: 8E KOVA 14 rack=AIKOSV  # gražu",
        "B: challenge lost",
        "B: exchange 3",
        "A: adjust -10 overtime",
        "B: adjust +2 agreed",
    ]
    write(cli("replay --to gcg", write("challenge = 5-point", "players = A, B", *lines)).out)
    text = cli("replay g.txt --to log").out
    assert "challenge = 5-point\n" in text
    assert text.splitlines()[5:10] == lines


def test_a_folder_gets_a_summary_and_one_bad_file_hides_no_other(cli, tmp_path):
    (tmp_path / "club").mkdir()
    write("8E KOVA 15", name="club/a.txt")
    (tmp_path / "club/b.gcg").write_bytes(bytes(range(256)))
    write(*PLAYERS, *OPENING, name="club/c.gcg")
    assert ["error" in row for row in cli("replay club --json", code=2).rows] == [
        False,
        True,
        False,
    ]
    assert len(cli("replay 'club/*.txt' 'club/c.*' --json", code=1).rows) == 2
    assert "a.txt, line 1" in cli("replay club", code=2).out


def test_a_lost_turn_never_comes_between_a_move_and_its_withdrawal(cli):
    lines = ["8E KOVA", "I4 KINAS", "A: challenge lost", "E8 KINAS", "A: challenge won", "pass"]
    write(cli("replay --to gcg", write("challenge = double", "players = A, B, C", *lines)).out)
    assert cli.scores() == [14, 14, 0]


def test_what_gcg_cannot_say_is_warned_of(cli):
    assert (
        "Keep the log"
        in cli("replay --to gcg", write("players = A, B", "8E KOVA", "A: resign")).err
    )
