"""The `play` command records one line, reads piped lines, or opens the interactive table."""

import sys

import click

from ..engine.events import TURNS
from ..engine.findings import IllegalError
from ..engine.settings import Setting
from ..engine.state import State
from ..formats.log.header import parse_setting
from ..formats.log.line import parse_entered
from ..referee.computer import is_due
from ..referee.equipment import Equipment
from ..referee.game import Game
from ..referee.storage.logbook import Logbook
from ..referee.storage.revision import Revision
from ..render.language import N_, _, current_language
from ..render.objects import entry_object, event_object, standing_object
from ..render.style import say
from ..render.text.board import board_text
from ..render.text.moves import entry_lines, recorded_lines, setting_lines, standing_lines
from .support.base import FILE, command
from .support.computer import meaning_keys, report_replies, review_offer, with_replies
from .support.output import YES, emit, report_refusal, warn


@command(
    "play",
    N_(
        "Keep score of a game, or play against the computer. With no file this opens the home"
        " screen. With a file it opens the table, and starts the game if the file is new."
        " With a line, that line is"
        " checked and recorded, and the computer replies if it is on turn."
    ),
    """
    scrabble play
    scrabble play game.txt
    scrabble play game.txt 8E KOVA
    scrabble play game.txt exchange 3
    scrabble play game.txt Rūta: E8 KINAS anyway
    scrabble play game.txt Ona: adjust -4
    scrabble play game.txt Jonas: leftover ŽO
    """,
)
@click.argument("game", type=FILE, required=False, metavar=N_("[GAME]"))
@click.argument("line", nargs=-1, metavar=N_("[LINE]"))
def play(equipment: Equipment, game: str | None, line: tuple[str, ...], as_json: bool) -> int:
    if game is None:
        return _home(equipment, as_json)
    book = Logbook(game, equipment, current_language())
    if line and line != ("-",):
        return _one_line(book, " ".join(word.strip() for word in line), as_json)
    if line or as_json or not (sys.stdin and sys.stdin.isatty()):
        from .support.piped_table import keep_score

        return keep_score(book, as_json)
    from ..tui.launcher import open_table

    open_table(book)
    return YES


def _home(equipment: Equipment, as_json: bool) -> int:
    """Open the home screen. Without a terminal, the game's file is a missing argument."""
    if as_json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.MissingParameter(
            ctx=click.get_current_context(), param_hint=f"'{_('GAME')}'", param_type="argument"
        )
    from ..tui.launcher import open_home

    open_home(equipment)
    return YES


def _agree(book: Logbook, setting: Setting, as_json: bool) -> int:
    """Save a changed setting in the game's header, and report it."""
    with book.latest() as revision:
        saved, warnings = book.agree(setting, revision)
    warn(warnings)
    header = saved.game.header
    if as_json:
        emit(standing_object(saved.game.state))
    else:
        say(setting_lines(header, header.lexicon or header.edition.lexicon)[setting.key])
    return YES


def _one_line(book: Logbook, line: str, as_json: bool) -> int:
    """Record one line or setting, let the computer reply to a line, and return the exit code."""
    if setting := parse_setting(line):
        return _agree(book, setting, as_json)
    try:
        seen = book.read()
        seen.require_log()
        event = parse_entered(line)
        if event.kind in TURNS:
            _catch_up(book, seen, as_json)
        with book.latest(seen) as revision:
            saved, warnings = book.append(event, revision)
    except IllegalError as error:
        return report_refusal(line, error, as_json)
    state = saved.game.state
    warn(warnings)
    if not is_due(saved.game):
        _tell(saved.game, book.path, as_json)
        return YES
    if not as_json:
        say(*entry_lines(state))
    game, replies = report_replies(book, saved, as_json)
    if as_json:
        emit(event_object(state) | with_replies(game, replies))
    else:
        say(*_board(game.state), *standing_lines(game.state), *review_offer(game, book.path))
    return YES


def _catch_up(book: Logbook, revision: Revision, as_json: bool) -> None:
    """Play any turns that the computer still owes, as when it was stopped while it thought."""
    game, replies = report_replies(book, revision, as_json)
    if as_json:
        emit(*(entry_object(state) | meaning_keys(game, state) for state in replies))


def _tell(game: Game, path: str, as_json: bool) -> None:
    """Print the line just recorded, when the computer has no reply to make."""
    state = game.state
    if as_json:
        emit(event_object(state) | with_replies(game, []))
    else:
        board = _board(state) if state.latest().event.kind == "play" else []
        say(*board, *recorded_lines(state), *review_offer(game, path))


def _board(state: State) -> list[str]:
    """Return the board with its last move marked, or nothing if output is not to a terminal."""
    if sys.stdout.isatty() and state.last and not state.header.points_alone:
        return [board_text(state.board, state.last.move.placed), ""]
    return []
