"""Runs `play` on piped lines, using the table's session with no screen and no questions."""

import os
from collections.abc import Iterator

from ...formats.log.line import split_header
from ...formats.log.players import typed_names
from ...referee.storage.logbook import Logbook
from ...render.objects import entry_object, event_object, standing_object, version_object
from ...render.style import say
from ...render.text.moves import standing_lines
from ...session.computer_turns import computer_replies
from ...session.prompt import submit
from ...session.replies import Recorded, Rematch, Versions
from ...session.session import Session
from ...tui.reply_text import changed_lines, reply_lines, reply_warnings
from .computer import meaning_keys, with_replies
from .inputs import judge_each, piped_lines
from .output import YES, complain, emit, warn


def keep_score(book: Logbook, as_json: bool) -> int:
    """Enter each line of standard input into the game, and return the worst exit code."""
    lines = piped_lines(book.equipment.edition().encoding)
    if not os.path.exists(book.path):
        _start(book, next(lines, (0, ""))[1])
    session = Session(book, interactive=False)

    def catch_up() -> None:
        """Play and print the computer's turns that are not replies, such as a game's first."""
        for reply in computer_replies(session):
            if as_json:
                emit(entry_object(reply.state) | meaning_keys(session.game, reply.state))
            else:
                say(*reply_lines(session, reply))

    def enter(line: str) -> None:
        # A piped line is meant for the file as it is, like `play GAME LINE`.
        with session.book.lock():
            if changed := session.refresh():
                complain("\n".join(changed_lines(session, changed)))
            reply = submit(session, line)
        warn(reply_warnings(reply))
        if isinstance(reply, Recorded):
            _tell_recorded(session, reply, as_json)
        elif as_json and isinstance(reply, Versions):
            versions = [version_object(*listed) for listed in reply.listed]
            emit(standing_object(session.state) | {"versions": versions})
        elif as_json:
            emit(standing_object(session.state))
        elif not session.closed:
            say(*reply_lines(session, reply), *standing_lines(session.state))
        # With no people in the game, the computer would at once replay a turn that was undone.
        if session.state.people or isinstance(reply, Rematch):
            catch_up()

    catch_up()
    return judge_each(_until_closed(session, lines), enter, as_json) or YES


def _tell_recorded(session: Session, recorded: Recorded, as_json: bool) -> None:
    """Print a recorded line, and let the computer reply. In JSON, one object holds it all."""
    if as_json:
        replies = [reply.state for reply in computer_replies(session)]
        emit(event_object(recorded.state) | with_replies(session.game, replies))
        return
    say(*reply_lines(session, recorded))
    for reply in computer_replies(session):
        say(*reply_lines(session, reply))


def _start(book: Logbook, first_line: str) -> None:
    """Create the game's file if the first piped line lists its players."""
    key, names = split_header(first_line) or ("players", first_line)
    if key == "players" and ("," in names or ";" in names):
        warn(book.create(book.new_header(typed_names(names))).warnings)


def _until_closed(session: Session, lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield lines until the session closes.

    `takewhile` would not do, since it would wait for one more line after `quit`.
    """
    for line in lines:
        yield line
        if session.closed:
            return
