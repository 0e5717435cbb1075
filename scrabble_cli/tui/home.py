"""Runs the home screen, where a game is chosen or started with no file's name."""

import os
from collections.abc import Callable
from typing import NamedTuple

from ..engine.events import Header
from ..engine.findings import ScrabbleError
from ..files.folders import games_folder
from ..referee import setup
from ..referee.equipment import Equipment
from ..referee.evening import season_of
from ..referee.shelf import KeptGame, kept_games, place_for
from ..referee.storage.logbook import Logbook
from ..render.language import _, current_language
from ..render.messages.sentences import error_text, sentence
from ..render.standings import season_text
from ..render.style import paint, say
from ..render.text.moves import totals_line
from ..session.keyboard import as_digits
from ..session.questions import as_answer
from .dialogue import Ask, tell
from .seating import ask_against_computer, ask_players

_LISTED_AT_ONCE = 15


class Chosen(NamedTuple):
    """This is the game to open. A `new` one starts with the table's choices."""

    book: Logbook
    new: bool


class _Choice(NamedTuple):
    """A line of the menu. Its action returns a game to open, or None to show the menu again."""

    label: str
    action: Callable[[], Chosen | None] | None
    """This is None for a choice that needs a game, while there is none."""
    detail: str = ""


class Home:
    """The home screen offers the games that were kept on this computer, and starts new ones."""

    def __init__(self, equipment: Equipment, ask: Ask) -> None:
        self._equipment, self._ask = equipment, ask

    def choose(self) -> Chosen | None:
        """Show the menu until a game is chosen, or return None if the people leave."""
        while True:
            choices = self._choices()
            default = next(n for n, choice in enumerate(choices, 1) if choice.action)
            tell(*_menu_lines(choices, default))
            typed = self._ask("> ").strip()
            if as_answer(typed) == "quit" or typed.lower() == "q":
                return None
            number = self._number(typed, len(choices)) if typed else default
            action = choices[number - 1].action if number else None
            if action is None:
                tell(paint(_("Type one of the numbers, or press Enter."), "bad"))
                continue
            try:
                if chosen := action():
                    return chosen
            except ScrabbleError as error:
                tell(f"{paint('✗', 'bad')} {error_text(error)}")

    def _choices(self) -> list[_Choice]:
        """Return the menu. Its numbers are the same whichever choices are open."""
        last = unfinished = None
        unreadable: list[str] = []
        for kept in kept_games(self._equipment, unreadable):
            last = last or kept
            if not kept.game.outcome().finished:
                unfinished = kept
                break
        tell(*_unreadable_lines(unreadable))
        go_on = _Choice(_("Go on with the last unfinished game"), None)
        if unfinished:
            go_on = _Choice(go_on.label, lambda: self._open(unfinished), _summary(unfinished))
        again = _Choice(_("The same players again"), None)
        if last:
            players = ", ".join(last.game.header.players)
            again = _Choice(again.label, lambda: self._again(last), players)
        return [
            go_on,
            again,
            _Choice(_("A new game"), lambda: self._start(ask_players)),
            _Choice(_("A game against the computer"), lambda: self._start(ask_against_computer)),
            _Choice(_("Past games"), self._past_games if last else None),
            _Choice(_("The family's standings"), self._standings if last else None),
        ]

    def _number(self, typed: str, most: int) -> int | None:
        """Return the number from 1 to `most` that was typed, in either keyboard layout."""
        digits = as_digits(self._equipment.edition(), typed.strip().rstrip("."))
        return {str(number): number for number in range(1, most + 1)}.get(digits)

    def _book(self, path: str) -> Logbook:
        return Logbook(path, self._equipment, current_language())

    def _open(self, kept: KeptGame) -> Chosen:
        return Chosen(self._book(kept.path), new=False)

    def _again(self, last: KeptGame) -> Chosen:
        """Start a game with the last one's players and settings, in which the next one starts."""
        header = setup.next_header(last.game)
        book = self._book(place_for(header))
        tell(*map(sentence, setup.create_like(last.game, book, header).warnings))
        return Chosen(book, new=True)

    def _start(self, ask_header: Callable[[Logbook, Ask], Header]) -> Chosen:
        """Ask who plays, and create their game in the games folder."""
        header = ask_header(self._book(os.path.join(games_folder(), "new.txt")), self._ask)
        book = self._book(place_for(header))
        tell(*map(sentence, book.create(header).warnings))
        return Chosen(book, new=True)

    def _past_games(self) -> Chosen | None:
        """List the games, latest first and a screenful at a time, and open any that is picked."""
        unreadable: list[str] = []
        games = list(kept_games(self._equipment, unreadable))
        for start in range(0, len(games), _LISTED_AT_ONCE):
            shown = games[start : start + _LISTED_AT_ONCE]
            tell("", *(f"{n:3}  {_summary(kept)}" for n, kept in enumerate(shown, start + 1)))
            if start + len(shown) < len(games):
                tell(_("A number opens that game, and Enter lists older ones."))
            else:
                tell(*_unreadable_lines(unreadable))
                tell(_("A number opens that game, and Enter goes back."))
            while typed := self._ask("> ").strip():
                if number := self._number(typed, start + len(shown)):
                    return self._open(games[number - 1])
                tell(paint(_("Type one of the numbers, or press Enter."), "bad"))
        return None

    def _standings(self) -> None:
        """Show the standings of every finished game."""
        unreadable: list[str] = []
        season = season_of(kept_games(self._equipment, unreadable))
        say("", season_text(season, None) if season.results else _("No game is finished yet."))
        tell(*map(sentence, season.doubtful_names()), *_unreadable_lines(unreadable))
        tell("", _("Enter goes back."))
        self._ask("> ")


def _menu_lines(choices: list[_Choice], default: int) -> list[str]:
    lines = ["", paint("Scrabble", "strong"), ""]
    for number, choice in enumerate(choices, 1):
        if choice.action is None:
            lines.append(paint(f"     {choice.label} ({_('none yet')})", "faint"))
        elif number == default:
            lines.append(paint(f"> {number}  {choice.label}", "strong"))
        else:
            lines.append(f"  {number}  {choice.label}")
        if choice.detail:
            lines.append(f"       {choice.detail}")
    folder = _("New games are kept in {folder}").format(folder=games_folder())
    keys = _("Enter takes {number}. Or type another number, or “quit”.").format(number=default)
    return [*lines, "", folder, keys]


def _summary(kept: KeptGame) -> str:
    """Describe a game in a line: its totals, its date or else its file, and whether it is over."""
    game, result = kept.game, kept.game.outcome()
    when = game.header.date or os.path.basename(kept.path)
    state = "" if result.finished else f", {_('unfinished')}"
    return f"{totals_line(game.state, result)} ({when}{state})"


def _unreadable_lines(paths: list[str]) -> list[str]:
    left_out = _("{file} cannot be read as a game, so it is left out. “scrabble replay” says why.")
    return [left_out.format(file=path) for path in paths]
