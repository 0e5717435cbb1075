import unicodedata

from hypothesis import given, strategies as st

from scrabble_cli.engine.alphabet import AS_BLANK
from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.ending import outcome
from scrabble_cli.engine.events import Record
from scrabble_cli.engine.fold import replay
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.engine.moves.notation import Square, format_word, parse_word
from scrabble_cli.engine.rules import RULES
from scrabble_cli.files.text import tidy
from scrabble_cli.formats.board import read_board, write_board
from scrabble_cli.formats.cgp import CgpReader, write_cgp
from scrabble_cli.formats.edition import edition_codes, load_edition
from scrabble_cli.formats.gcg.reader import read_gcg
from scrabble_cli.formats.gcg.writer import write_gcg
from scrabble_cli.formats.log.conversion import as_log
from scrabble_cli.formats.log.line import parse_entered
from scrabble_cli.formats.log.reader import read_log, write_log
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.storage.logbook import Logbook
from scrabble_cli.render.text.board import board_lines, board_text

from ..helpers import read, write
from ..random_games import Table

seeds = st.integers(0, 10**6)
codes = st.sampled_from(["lt", "en", "es", "ca", "tr", "uk"])
tables = st.builds(Table, seeds, st.integers(2, 4), st.sampled_from(list(RULES)), codes)


def finished(table):
    list(table.lines())
    return audit(Record(table.state.header, [entry.event for entry in table.state.entries()]))


@given(tables)
def test_tiles_are_conserved(table):
    for _line in table.lines():
        state = table.state
        assert (state.bag, state.held) == (len(table.bag), tuple(map(len, table.racks)))
        assert state.board.unseen(b"".join(table.racks)) == bytes(sorted(table.bag))
    result = outcome(table.state)
    assert result.finished
    assert all(rack == table.racks[seat] for seat, rack in result.racks.items())


@given(tables)
def test_a_score_is_the_same_on_the_transposed_board(table):
    report = finished(table)
    events = [entry.event for entry in report.entries]
    flipped = [
        e._replace(square=Square(e.square.column, e.square.row, not e.square.down))
        if e.square
        else e
        for e in events
    ]
    state, stopped = replay(Record(table.state.header, flipped))
    assert stopped is None
    assert [entry.points for entry in state.entries()] == [entry.points for entry in report.entries]


@given(tables, st.sampled_from(["en", "lt"]))
def test_a_log_reads_back(table, language):
    report = finished(table)
    text = write_log(as_log(report), language)
    again = audit(read_log(text))
    assert (again.outcome, again.problems) == (report.outcome, [])
    assert write_log(as_log(again), language) == text


@given(tables)
def test_gcg_reads_back_and_converts_to_a_log_again(table):
    report = finished(table)
    transcript = audit(read_gcg(write_gcg(report)))
    log = audit(read_log(write_log(as_log(transcript))))
    for again in (transcript, log):
        assert sorted(again.outcome.scores) == sorted(report.outcome.scores)
        assert (again.state.board.cells, again.problems) == (report.state.board.cells, [])


@given(tables)
def test_boards_and_cgp_read_back(table):
    state = finished(table).state
    board, edition = state.board, table.edition
    assert read_board(write_board(board), edition) == board
    assert read_board(tidy(board_text(board, range(100))), edition) == board
    narrow = board_lines(board, range(100), narrow=True)
    assert read_board(tidy("\n".join(narrow)), edition) == board
    assert CgpReader(edition).read(write_cgp(state)).board == board


@given(st.sampled_from(edition_codes()), st.data())
def test_every_word_reads_back_in_every_edition(code, data):
    alphabet = load_edition(code).alphabet
    letters = st.integers(1, len(alphabet.letters) - 1)
    tiles = bytes(
        data.draw(st.lists(letters | letters.map(AS_BLANK.__or__), min_size=1, max_size=5))
    )
    text = format_word(alphabet, tiles)
    assert parse_word(alphabet, text).tiles == tiles
    assert parse_word(alphabet, unicodedata.normalize("NFD", text)).tiles == tiles


def test_undo_after_any_line_restores_the_file_and_the_state():
    book = Logbook(write("rules = naspa", "players = A, B, C"), Equipment())
    assert book.read().game.state.board == Board.empty(load_edition("lt"))
    for line in ["allow = IR", *Table(7, 3, "naspa").lines()]:
        text, before = read(), book.read()
        after = book.append(parse_entered(line), before).revision
        undone = book.undo(after).revision
        assert vars(undone.game.state) == vars(before.game.state) == vars(after.game.undo().state)
        assert read() == text
        book.append(parse_entered(line), undone)


@given(tables)
def test_a_game_with_real_racks_is_never_queried(table):
    assert finished(table).warnings == []
