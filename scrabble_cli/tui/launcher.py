"""Opens the table on a terminal: full screen where it can, and line by line where it cannot."""

import os
import shutil
from collections.abc import Callable

from ..engine.edition import Edition
from ..engine.events import Header, Level
from ..engine.findings import ScrabbleError
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..formats.log.deal_header import parse_level, with_deal
from ..formats.log.keywords import HEADER_KEYS, LEVELS, recognise
from ..formats.log.players import split_teams, typed_names
from ..referee.setup import new_seed
from ..referee.storage.logbook import Logbook
from ..render.language import _
from ..render.messages.sentences import error_text, sentence
from ..render.style import can_fill_the_screen, say
from ..render.text.board import board_text
from ..render.text.moves import best_word_lines, standing_lines
from ..session.computer_turns import computer_replies
from ..session.keyboard import as_digits
from ..session.prompt import submit
from ..session.questions import Handover, as_answer
from ..session.session import Session
from . import view
from .help_page import level_lines
from .reply_text import changed_lines, question_lines, reply_lines, reply_warnings

Ask = Callable[[str], str]


def open_table(book: Logbook) -> int:
    """Run the table until it is left, and return the exit code. A missing file starts a game."""
    full_screen, new = can_fill_the_screen(), not os.path.lexists(book.path)
    if new and not _start_game(book, _line_editor() if full_screen else input):
        return 0
    session = Session(book, previews=full_screen, new=new)
    try:
        if full_screen:
            from .screen import Screen

            Screen(session).run()
        else:
            _line_by_line(session)
    except EOFError:
        pass
    finally:
        session.refresh()
        session.keep_clocks()
        _tell(*_parting_lines(session))
    return 0


def _tell(*lines: str) -> None:
    """Print lines, wrapped to the terminal's width."""
    say(*view.wrapped(list(lines), shutil.get_terminal_size().columns))


def _parting_lines(session: Session) -> list[str]:
    """Return what is printed on leaving: the standing, and where to find the game again."""
    lines = standing_lines(session.state, with_rack=False)
    if not session.file.holds_the_game:
        where = _("{file} no longer holds this game. See “scrabble restore {file} --list”.")
    elif session.game.outcome().finished:
        lines += best_word_lines(session.state)
        where = _("Saved in {file}. “scrabble replay {file}” shows the whole game.")
    else:
        where = _("Saved in {file}. “scrabble play {file}” resumes it.")
    return [*lines, where.format(file=session.book.path)]


def _line_editor() -> Ask:
    """Return a function that asks for a line, where ↑ brings back a line that was refused."""
    from prompt_toolkit import PromptSession

    editor: PromptSession[str] = PromptSession()
    return editor.prompt


def _start_game(book: Logbook, ask: Ask) -> bool:
    """Ask who plays, and create the log. Return False if the input ends first."""
    asked = _(
        "{file} is a new game. Who plays? Give two to four names in playing order, with commas."
    )
    offer = _("One name alone plays against the computer, and “computer” in a list seats it too.")
    _tell(asked.format(file=book.path), offer)
    while True:
        try:
            names = _players_or_teams(typed_names(ask("> ")), ask)
            for warning in book.create(_with_computers(book, names, ask)).warnings:
                _tell(sentence(warning))
            return True
        except EOFError:
            return False
        except ScrabbleError as error:
            if error.reason != "log":
                raise
            _tell(error_text(error))


def _with_computers(book: Logbook, names: list[str], ask: Ask) -> Header:
    """Return a new game's header, and ask the level of each seat that the computer takes.

    One name alone gets the computer as its opponent. A game with the computer is dealt.
    """
    if len(names) == 1:
        names = [*names, "computer"]
    seats = [seat for seat, name in enumerate(names) if recognise(name, HEADER_KEYS) == "computer"]
    for number, seat in enumerate(seats, 1):
        names[seat] = _("Computer") + (f" {number}" if len(seats) > 1 else "")
    header = book.new_header(names)
    if not seats:
        return header
    book.equipment.lexicon(header, book.folder)  # A missing lexicon is refused before any question.
    return with_deal(
        header,
        new_seed(),
        [(names[seat], _level(names[seat], header.edition, ask)) for seat in seats],
    )


def _level(name: str, edition: Edition, ask: Ask) -> Level:
    """Ask for a computer's level until one is given, by its number or its name."""
    _tell(_("How well should {player} play? Enter takes 2.").format(player=name), *level_lines())
    by_number = {str(number): level for number, level in enumerate(LEVELS, 1)}
    while True:
        typed = ask("> ").strip().rstrip(".") or "2"
        try:
            return parse_level(by_number.get(as_digits(edition, typed), typed))
        except ScrabbleError as error:
            _tell(error_text(error))


def _players_or_teams(names: list[str], ask: Ask) -> list[str]:
    """Return the players, asking whether “Jonas ir Rūta” is two or a team if it could be either."""
    apart = split_teams(names)
    if apart == names or len(apart) > MAX_PLAYERS:
        return names
    if len(names) < MIN_PLAYERS:
        return apart
    teams = ", ".join(name for name in names if split_teams([name]) != [name])
    asked = _(
        "Does each play alone: {players}? Enter says yes, and “no” makes a team of “{teams}”."
    )
    _tell(asked.format(players=", ".join(apart), teams=teams))
    while (answer := as_answer(ask("> "))) not in ("yes", "no"):
        _tell(_("Answer “yes” or “no”."))
    return apart if answer == "yes" else names


def _line_by_line(session: Session) -> None:
    """Run the table with plain printing and input, for a terminal that has no full screen."""
    shown = None
    for doubt in session.game.ambiguities:
        _tell(sentence(doubt))
    while not session.closed:
        if changed := session.refresh():
            _tell(*changed_lines(session, changed))
            session.file.start_afresh()
        for recorded in computer_replies(session):
            _tell(*reply_lines(session, recorded))
        if isinstance(session.question, Handover):
            shown = None
            say(*[""] * shutil.get_terminal_size().lines)  # This terminal cannot be cleared.
        elif session.state is not shown:
            shown, resting = session.state, view.preview(session, "")
            say(board_text(resting.board, resting.marked), *standing_lines(shown, with_rack=False))
        if rack := view.rack_lines(session):
            say(*rack)
        if question := question_lines(session):
            _tell(*question)
        try:
            typed = input(view.prompt(session))
            if session.offered and not typed.strip():
                typed, _pick = session.offered
            reply = submit(session, typed)
            _tell(*reply_lines(session, reply), *map(sentence, reply_warnings(reply)))
        except ScrabbleError as error:
            _tell(f"✗ {error_text(error)}")
