"""Asks who plays a new game, and how well any computer among them should play."""

from collections.abc import Callable

from ..engine.edition import Edition
from ..engine.events import Header
from ..engine.findings import ScrabbleError
from ..engine.levels import Level
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..formats.log.deal_header import parse_level, with_deal
from ..formats.log.keywords import HEADER_KEYS, LEVELS, recognise
from ..formats.log.players import split_teams, typed_names
from ..referee.setup import new_seed
from ..referee.storage.logbook import Logbook
from ..render.language import _
from ..render.messages.sentences import error_text
from ..session.keyboard import as_digits
from ..session.questions import as_answer
from .dialogue import Ask, tell
from .help_page import level_lines


def ask_players(book: Logbook, ask: Ask) -> Header:
    """Ask for the players until their names will do, and return the header of their game."""
    tell(
        _("Who plays? Give two to four names in playing order, with commas."),
        _("One name alone plays against the computer, and “computer” in a list seats it too."),
    )
    return _ask_until_seated(book, ask, lambda names: names)


def ask_against_computer(book: Logbook, ask: Ask) -> Header:
    """Ask for the people, and return the header of their game with the computer as well."""
    tell(_("Who plays against the computer? Give one name, or up to three with commas."))

    def with_one(names: list[str]) -> list[str]:
        return names if not names or _computer_seats(names) else [*names, "computer"]

    return _ask_until_seated(book, ask, with_one)


def _ask_until_seated(
    book: Logbook, ask: Ask, completed: Callable[[list[str]], list[str]]
) -> Header:
    """Ask for names, let `completed` add to them, and ask again if they are refused."""
    while True:
        try:
            names = completed(_players_or_teams(typed_names(ask("> ")), ask))
            return _with_computers(book, names, ask)
        except ScrabbleError as error:
            if error.reason != "log":
                raise
            tell(error_text(error))


def _computer_seats(names: list[str]) -> list[int]:
    return [seat for seat, name in enumerate(names) if recognise(name, HEADER_KEYS) == "computer"]


def _with_computers(book: Logbook, names: list[str], ask: Ask) -> Header:
    """Return a new game's header, and ask the level of each seat that the computer takes.

    One name alone gets the computer as its opponent. A game with the computer is dealt.
    """
    if len(names) == 1:
        names = [*names, "computer"]
    seats = _computer_seats(names)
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
    """Ask for a computer's level until one is given, by its place in the menu or otherwise."""
    tell(_("How well should {player} play? Enter takes 2.").format(player=name), *level_lines())
    by_number = {str(number): level for number, level in enumerate(LEVELS, 1)}
    while True:
        typed = ask("> ").strip().rstrip(".") or "2"
        digits = as_digits(edition, typed)
        try:
            return parse_level(by_number.get(digits, digits) if digits.isdigit() else typed)
        except ScrabbleError as error:
            tell(error_text(error))


def _players_or_teams(names: list[str], ask: Ask) -> list[str]:
    """Return the players, asking whether “Jonas ir Rūta” or “Ona Jonas” is one or two."""
    apart = split_teams(names)
    if len(apart) == 1 and MIN_PLAYERS <= len(words := apart[0].split()) <= MAX_PLAYERS:
        asked = _("Are the players {players}? Enter says yes, and “no” makes “{name}” one name.")
        asked = asked.format(players=", ".join(words), name=apart[0])
        return words if _says_yes(asked, ask) else names
    if apart == names or len(apart) > MAX_PLAYERS:
        return names
    if len(names) < MIN_PLAYERS:
        return apart
    teams = ", ".join(name for name in names if split_teams([name]) != [name])
    asked = _(
        "Does each play alone: {players}? Enter says yes, and “no” makes a team of “{teams}”."
    )
    return apart if _says_yes(asked.format(players=", ".join(apart), teams=teams), ask) else names


def _says_yes(question: str, ask: Ask) -> bool:
    tell(question)
    while (answer := as_answer(ask("> "))) not in ("yes", "no"):
        tell(_("Answer “yes” or “no”."))
    return answer == "yes"
