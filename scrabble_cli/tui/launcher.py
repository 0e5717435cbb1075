"""Opens the table on a terminal: full screen where it can, and line by line where it cannot."""

import contextlib
import os
import shutil

from ..engine.findings import ScrabbleError
from ..referee.equipment import Equipment
from ..referee.storage.logbook import Logbook
from ..render.language import _
from ..render.messages.sentences import error_text, sentence
from ..render.style import can_fill_the_screen, say
from ..render.text.board import board_text
from ..render.text.moves import standing_lines
from ..session.computer_turns import computer_replies
from ..session.prompt import submit
from ..session.questions import Handover
from ..session.session import Session
from . import view
from .dialogue import asker, tell
from .reply_text import changed_lines, honours, question_lines, reply_lines, reply_warnings
from .seating import ask_players


def open_home(equipment: Equipment) -> None:
    """Show the home screen, and run the table for the game that is chosen there."""
    from .home import Home

    with contextlib.suppress(EOFError):
        if chosen := Home(equipment, asker()).choose():
            _run_table(chosen.book, chosen.new)


def open_table(book: Logbook) -> None:
    """Run the table until it is left. A missing file starts a game."""
    new = not os.path.lexists(book.path)
    with contextlib.suppress(EOFError):
        if new:
            tell(_("{file} is a new game.").format(file=book.path))
            tell(*map(sentence, book.create(ask_players(book, asker())).warnings))
        _run_table(book, new)


def _run_table(book: Logbook, new: bool) -> None:
    full_screen = can_fill_the_screen()
    session = Session(book, previews=full_screen, new=new)
    try:
        if full_screen:
            from .screen import Screen

            Screen(session).run()
        else:
            _line_by_line(session)
    finally:
        session.refresh()
        session.keep_clocks()
        *standing, where = _parting_lines(session)
        tell(*standing)
        say(where)  # It is not wrapped, so that its command can be copied.


def _parting_lines(session: Session) -> list[str]:
    """Return what is printed on leaving: the standing, and where to find the game again."""
    lines = standing_lines(session.state, with_rack=False)
    if not session.file.holds_the_game:
        where = _("{file} no longer holds this game. See “scrabble restore {file} --list”.")
    elif session.game.outcome().finished:
        lines += honours(session)
        where = _("Saved in {file}. “scrabble replay {file}” shows the whole game.")
    else:
        where = _("Saved in {file}. “scrabble play {file}” resumes it.")
    return [*lines, where.format(file=session.book.path)]


def _line_by_line(session: Session) -> None:
    """Run the table with plain printing and input, for a terminal that has no full screen."""
    shown = None
    for doubt in session.game.ambiguities:
        tell(sentence(doubt))
    while not session.closed:
        if changed := session.refresh():
            tell(*changed_lines(session, changed))
            session.file.start_afresh()
        for recorded in computer_replies(session):
            tell(*reply_lines(session, recorded))
        if isinstance(session.question, Handover):
            shown = None
            say(*[""] * shutil.get_terminal_size().lines)  # This terminal cannot be cleared.
        elif session.state is not shown:
            shown, resting = session.state, view.preview(session, "")
            board = [] if shown.header.points_alone else [board_text(resting.board, resting.marked)]
            say(*board, *standing_lines(shown, with_rack=False))
        if rack := view.rack_lines(session):
            say(*rack)
        if question := question_lines(session):
            tell(*question)
        try:
            typed = input(view.prompt(session))
            if session.offered and not typed.strip():
                typed, _pick = session.offered
            reply = submit(session, typed)
            tell(*reply_lines(session, reply), *map(sentence, reply_warnings(reply)))
        except ScrabbleError as error:
            tell(f"✗ {error_text(error)}")
