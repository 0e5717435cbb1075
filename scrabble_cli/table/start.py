"""Opening the table on a terminal: full screen where it can, and line by line where it cannot."""

import os
import sys

from ..engine.findings import ScrabbleError
from ..referee.logbook import Logbook
from ..referee.session import Session
from ..render.board import board_text
from ..render.language import _
from ..render.messages import error_text, sentence
from ..render.moves import standing_lines
from ..render.style import say
from . import view
from .wording import changed_lines, reply_lines, reply_warnings


def open_table(book: Logbook) -> int:
    full_screen = sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    if not os.path.lexists(book.path) and not _ask_for_players(book, full_screen):
        return 0
    session = Session(book, previews=full_screen)
    try:
        if full_screen:
            from .screen import Screen

            Screen(session).run()
        else:
            _line_by_line(session)
    except EOFError:
        pass
    finally:
        saved = _("Saved in {file}. The same command resumes it.").format(file=book.path)
        session.refresh()
        lost = _("{file} no longer holds this game. See “scrabble restore {file} --list”.")
        say(
            *standing_lines(session.state),
            saved if session.is_saved else lost.format(file=book.path),
        )
    return 0


def _ask_for_players(book: Logbook, can_edit: bool) -> bool:
    say(
        _(
            "{file} is a new game. Who plays? Give two to four names in playing order, with commas."
        ).format(file=book.path)
    )
    typed = ""
    while True:
        try:
            if can_edit:
                from prompt_toolkit import prompt

                typed = prompt("> ", default=typed)
            else:
                typed = input("> ")
            for warning in book.create(book.new_header(typed)).warnings:
                say(sentence(warning))
            return True
        except EOFError:
            return False
        except ScrabbleError as error:
            if error.reason != "log":
                raise
            say(error_text(error))


def _line_by_line(session: Session) -> None:
    shown = None
    for doubt in session.game.ambiguities:
        say(sentence(doubt))
    while not session.closed:
        if changed := session.refresh():
            say(*changed_lines(changed))
            session.start_afresh()
        if session.state is not shown:
            shown, resting = session.state, view.preview(session, "", 0)
            say(board_text(resting.board, resting.marked), *standing_lines(shown))
        for line in view.question(session):
            say(line)
        try:
            reply = session.submit(input(view.prompt(session)))
            say(*reply_lines(session, reply), *map(sentence, reply_warnings(reply)))
        except ScrabbleError as error:
            say(f"✗ {error_text(error)}")
