"""GCG and CGP as Quackle and MAGPIE write them, and as they need them written."""

import pytest

from scrabble_cli import load_edition
from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.rules import RULES
from scrabble_cli.formats.gcg.reader import read_gcg
from scrabble_cli.formats.gcg.writer import gcg_warnings, write_gcg

from ..helpers import audited, with_bag, write
from ..random_games import Table

ENGLISH = ["edition = en", "players = A, B"]
PLAYERS = ["#player1 a Ann", "#player2 b Bob"]
EMPTY = "/".join(["15"] * 15)


def through_gcg(*lines):
    """The GCG's lines after its header, once it is seen to read back as the same game."""
    report = audited(*lines)
    text = write_gcg(report)
    again = audit(read_gcg(text))
    assert (again.outcome.scores, again.problems) == (report.outcome.scores, [])
    assert again.state.turns == report.state.turns
    return text.partition("#tile-distribution english\n")[2].splitlines()


def events(lines):
    return [line for line in lines if not line.startswith("#")]


def limits(*lines):
    return [warning.key for warning in gcg_warnings(audited(*lines))]


def test_going_out_under_the_box_rules_keeps_the_spread():
    lines = through_gcg(*ENGLISH, "8H QUIZ", "H8 QATS", "A: leftover E", "B: leftover -")
    assert events(lines)[2:] == [">B: (E) +2 15"]


def test_four_passes_become_six_and_quackle_skips_the_deductions():
    ending = ["A: leftover EIKVVOO", "B: leftover EQRSTXZ"]
    lines = events(through_gcg(*ENGLISH, "8G AT", *["pass"] * 4, *ending))
    assert lines[1:7] == [">B: EQRSTXZ - +0 0", ">A: EIKOOVV - +0 4"] * 3
    assert lines[7:] == [" >A: EIKOOVV (EIKOOVV) -17 -13", " >B: EQRSTXZ (EQRSTXZ) -32 -32"]


def test_play_goes_on_after_six_scoreless_turns():
    log = [*ENGLISH, "8G AT", *["exchange E"] * 7, "8G ATE"]
    assert len(events(through_gcg(*log))) == 7
    assert limits(*log) == []


@pytest.mark.parametrize(
    ("adjustment", "index", "line"),
    [
        ("A: adjust +7", 1, ">A: E (challenge) +7 11"),
        ("B: adjust -7", 1, ">A: E (challenge) +7 11"),
        ("A: adjust -7", 2, ">B: E (challenge) +7 10"),
    ],
)
def test_an_adjustment_follows_a_move_of_the_player_who_gains(adjustment, index, line):
    assert events(through_gcg(*ENGLISH, "8G AT", "8G ATE", adjustment))[index] == line


def test_an_adjustment_joins_a_challenge_bonus():
    lines = through_gcg(*ENGLISH, "challenge = 5-point", "8G AT", "challenge lost", "A: adjust +2")
    assert events(lines)[1:] == [">A: E (challenge) +7 11"]


def test_an_exchange_from_a_small_bag_is_a_pass():
    text = write_gcg(audited(*with_bag(3, "exchange Q")))
    assert text.endswith(">A: Q - +0 0\n#note not played | in fact A: exchange Q rack=Q\n")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_racks_are_whole_once_the_bag_is_empty(rules, seed):
    table = Table(seed, 2, rules, "en")
    list(table.lines())
    report = audit(table.state.record())
    again = audit(read_gcg(write_gcg(report)))
    assert (again.outcome.scores, gcg_warnings(report)) == (report.outcome.scores, [])
    table, racks = Table(seed, 2, rules, "en"), {}
    for _ in table.lines():
        if not table.bag:
            racks[table.state.board.cells] = tuple(table.racks)
    board = b""
    for entry in again.entries:
        if entry.event.kind == "play" and board in racks:
            assert entry.rack == racks[board][entry.seat]
        board = entry.board.cells


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        (["8G AT"], []),
        (["8G AT 5"], ["peer/slips"]),
        (["8G AT", "A: adjust -3"], ["peer/adjust"]),
        (["8G AT", "B: resign"], ["peer/resigned", "gcg/lossy"]),
        (["8G AT", "A: leftover -", "B: leftover E"], ["peer/ending"]),
        (
            ["8G AT", "A: leftover -", "B: leftover E", "A: adjust -10 overtime"],
            ["peer/time", "peer/ending"],
        ),
        ([*["pass"] * 4, "A: leftover AAAAAAA", "B: leftover EEEEEEE"], ["peer/empty-board"]),
    ],
)
def test_what_a_peer_cannot_hold_is_said(lines, keys):
    assert limits(*ENGLISH, *lines) == keys


def test_the_warnings_go_to_standard_error(cli):
    result = cli("replay --to gcg", write("players = A, B, C", "8E KOVA"))
    assert "Quackle, MAGPIE" in result.err
    assert "two players" in result.err


@pytest.mark.parametrize(
    "note", ["a | b", "| \\| |", "not played", "in fact A: adjust +9", "\\x", "round = 2"]
)
def test_a_person_s_note_is_never_taken_for_ours(note):
    record = audited(*ENGLISH, "pass").state.record()
    header = record.header._replace(notes=(note, "two"))
    noted = record._replace(header=header, events=[record.events[0]._replace(notes=(note, "two"))])
    again = read_gcg(write_gcg(audit(noted)))
    assert [again.header.notes, *(e.notes for e in again.events)] == [(note, "two")] * 2


def test_the_header_survives_and_only_a_known_lexicon_is_a_pragma():
    keys = ["date = 2026-12-24", "event = Club night", "round = 3", "lexicon = club"]
    text = write_gcg(audited(*ENGLISH, *keys, "8G AT"))
    header = read_gcg(text).header
    assert (header.date, header.event, header.round) == ("2026-12-24", "Club night", "3")
    assert (header.lexicon, "#lexicon" in text) == ("club", False)
    assert "#lexicon CSW21\n" in write_gcg(audited(*ENGLISH, "lexicon = CSW21"))


def test_an_unfinished_game_closes_with_one_rack():
    lines = through_gcg(*ENGLISH, "8G AT rack=ATQ", "8G ATE rack=EZ")
    assert lines[-2:] == ["#note in fact B: rack Z", "#rack1 Q"]


def one_rack(other):
    passes = [f">b: {other} - +0 0", ">a: EIKVVOO - +0 4"] * 3
    return [*PLAYERS, ">a: AEIKTVV 8G AT +4 4", *passes, ">a: EIKVVOO (EIKVVOO) +-17 -13"]


@pytest.mark.parametrize(
    ("other", "totals", "changes"),
    [("EQRSTXZ", [-13, -32], True), ("AEINRST", [-13, -7], False), ("Q", None, None)],
)
def test_one_rack_deducted_of_two(cli, other, totals, changes):
    report = cli.report(write(*one_rack(other)))
    [warning] = report["warnings"]
    assert (warning["reason"], warning["changes_winner"]) == ("wrong-ending", changes)
    assert (warning.get("totals"), cli.scores()) == (totals, [-13, 0])


@pytest.mark.parametrize("options", ["", "--to html"])
def test_that_winner_is_not_announced_alone(cli, options):
    out = cli(f"replay {options}", write(*one_rack("EQRSTXZ"))).out
    [line] = [line for line in out.splitlines() if "Bob wins" in line]
    assert "Ann -13, Bob -32. This changes the winner." in line


def test_a_record_that_stops_after_going_out():
    table = Table(0, 2, "naspa", "en")
    list(table.lines())
    report = audit(table.state.record())
    cut = audit(read_gcg(write_gcg(report).rstrip().rpartition("\n")[0]))
    assert cut.outcome.scores == report.state.totals
    assert cut.unsettled.facts["totals"] == report.outcome.scores


def test_the_guessed_edition_can_spell_the_game():
    moves = [">a: AEINORT 8H NOTAIRE +198 198", ">b: AEKOSWY O4 KAYOS +225 225"]
    assert read_gcg("\n".join([*PLAYERS, *moves])).header.edition.code == "en"


@pytest.mark.parametrize(("move", "code"), [("11J DOG", 2), ("8A DOG", 2), ("8G DOG", 0)])
def test_a_board_that_we_lack(cli, move, code):
    write("#board-layout Hexagonal", *PLAYERS, f">a: DGO {move} +10 10")
    assert ("Hexagonal" in cli("replay g.txt", code=code).err) == bool(code)


def test_the_21_by_21_board(cli):
    assert sum(load_edition("en-super").counts) == 200
    write("#board-layout SuperCrosswordGame", *PLAYERS, ">a: DGO 11J DOG +10 10")
    for to in ("log", "gcg"):
        write(cli("replay g.txt --to", to).out)
        assert (cli.report()["edition"], cli.scores()) == ("en-super", [10, 0])
    cgp = cli("replay g.txt --to cgp").out
    assert cli("score -b - 11J DOGS --json", stdin=cgp).row["score"] == 6


def test_cgp_puts_tiles_played_through_in_parentheses(cli):
    assert "lm 8g.S(CAT)TER;" in cli("replay --to cgp", write(*ENGLISH, "8H CAT", "8G SCATTER")).out


def test_cgp_scores_are_before_time_penalties(cli):
    write(*ENGLISH, "8G AT", "A: adjust -10 overtime", "A: adjust +1")
    assert cli("replay g.txt --to cgp").out.split()[2] == "0/5"


def test_cgp_takes_the_rack_that_the_next_line_shows(cli):
    write(*ENGLISH, "8G DOG rack=ADGIOUV", "8G DOGS", "7G AT rack=AEIQTUV")
    assert cli("replay g.txt --turn 2 --to cgp").out.split()[1] == "AEIQTUV/"


def test_cgp_s_own_bonus_is_obeyed(cli):
    line = f"{EMPTY} AEINRST/ 0/0 0 ld english;"
    assert cli("score -b - 8H RETAINS --json", stdin=f"{line} bb 35;").row["score"] == 51
    batch = f"{line} bb 35;\n{line}\n{line} bb 0;\n"
    rows = cli("suggest --batch - --top 1 --sort score --json", stdin=batch).rows
    assert [row["score"] for row in rows] == [51, 66, 16]
    assert "bb" in cli("score -b - 8H AT", stdin=f"{line} bb x;", code=2).err


def exported(cli, *lines):
    """Return a log's GCG and its warnings, after checking that the scores read back."""
    written = cli("replay --to gcg", write(*lines))
    assert cli.scores(write(written.out, name="g.gcg")) == cli.scores()
    assert "exact" not in written.err
    return written


@pytest.mark.parametrize("name", [">x", "a>b", "|", "a | b", "\\"])
def test_any_name_keeps_its_adjustment_in_gcg(cli, name):
    exported(cli, f"players = {name}, Jonas", "8E KOVA", "I4 KINAS", f"{name}: adjust -2")


def test_a_challenger_s_penalty_is_written_as_a_bonus_for_the_move(cli):
    header = "edition = en", "challenge = 10-point-penalty", "players = A, B"
    assert "(challenge) +10 20" in exported(cli, *header, "8H CAT", "challenge lost", "pass").out


def test_only_tiles_of_several_letters_are_in_brackets(cli):
    text = exported(cli, "edition = es", "8G [C]HO rack=[C]HO[R]RLL", "I8 OCHO").out
    assert ": CH[LL]ORR 8G CHO " in text
    assert " I8 .[CH]O " in text


def test_catalan_brackets_are_warned_of_since_no_form_suits_every_program(cli):
    assert "Macondo" in exported(cli, "edition = ca", "8G ANYS").err
    assert "Macondo" not in exported(cli, "edition = ca", "8G ANAR").err


def test_a_blank_for_a_letter_with_no_lower_case_reads_back(cli):
    assert "[" not in exported(cli, "edition = uk", "8G М?'ЯЧ").out
