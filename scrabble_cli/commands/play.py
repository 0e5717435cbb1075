import itertools
import os
import sys

import click

from ..engine.findings import IllegalError
from ..referee.logbook import Logbook
from ..referee.settings import Settings
from ..render.board import board_text
from ..render.language import N_, current_language
from ..render.moves import recorded_lines, standing_lines
from ..render.objects import entry_object, standing_object
from ..render.style import say
from .base import command, game_argument
from .inputs import judge_each, piped_lines
from .output import YES, emit, report_refusal, warn


@command(
    "play",
    N_(
        "Keep score of a game. With no line this opens the interactive table, and starts the game"
        " if its file is new. With a line, that line is checked and recorded."
    ),
    """
    scrabble play game.txt
    scrabble play game.txt 8E KOVA
    scrabble play game.txt exchange 3
    scrabble play game.txt Rūta: E8 KINAS anyway
    scrabble play game.txt Ona: adjust -4
    scrabble play game.txt Jonas: leftover ŽO
    """,
)
@game_argument
@click.argument("line", nargs=-1, metavar=N_("[LINE]"))
def play(settings: Settings, game: str, line: tuple[str, ...], as_json: bool) -> int:
    book = Logbook(game, settings, current_language())
    if line and line != ("-",):
        return _one_line(book, " ".join(word.strip() for word in line), as_json)
    if line or as_json or not (sys.stdin and sys.stdin.isatty()):
        return _piped(book, as_json)
    from ..table.start import open_table

    return open_table(book)


def _one_line(book: Logbook, line: str, as_json: bool) -> int:
    try:
        state, warnings = book.append(line)
    except IllegalError as error:
        return report_refusal(line, error, as_json)
    warn(warnings)
    if as_json:
        emit(entry_object(state))
        return YES
    if sys.stdout.isatty() and state.last and state.latest().event.kind == "play":
        say(board_text(state.board, state.last.move.placed), "")
    say(*recorded_lines(state))
    return YES


def _piped(book: Logbook, as_json: bool) -> int:
    from ..table.session import Session

    lines = piped_lines(book.settings.edition().encoding)
    if not os.path.exists(book.path):  # a new game's first line names its players
        first = next(lines, (0, ""))[1]
        if "," in first or ";" in first:
            book.create(book.new_header(first.rpartition("players =")[2]))
    session = Session(book, interactive=False)

    def enter(line: str) -> None:
        reply = session.submit(line)
        warn(reply.warnings)
        if as_json:
            emit(entry_object(session.state) if reply.recorded else standing_object(session.state))
        elif not session.closed:
            say(*reply.lines, *standing_lines(session.state))

    until_quit = itertools.takewhile(lambda _line: not session.closed, lines)
    return judge_each(until_quit, enter, as_json) or YES
