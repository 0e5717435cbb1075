"""Runs a tournament's desk: the round's games, the standings, and a prompt for results."""

import itertools
import shutil

import click

from ..club.standings import Season
from ..engine.findings import ScrabbleError
from ..files.text import one_line
from ..referee.organiser import Organiser
from ..render.language import _
from ..render.messages.sentences import error_text, sentence
from ..render.standings import division_tables
from ..render.style import can_fill_the_screen, paint
from ..render.text.changes import undone_lines
from ..render.text.columns import columns_text
from ..render.tournament import arrival_line, progress_line, result_line, round_lines
from ..tournament.event import Tournament
from ..tournament.notation import parse_player
from ..tournament.words import DESK_COMMANDS, DETAILS, keyword
from .dialogue import asker, tell
from .widths import padded, width_of

_GAP = 3


def run_desk(organiser: Organiser) -> None:
    """Take lines until `quit`. After each, show the tournament with any other desk's work too."""
    ask, replies = asker(), [_("Type a result, as in “Ona 400 Jonas 335”, or “help”.")]
    organiser.read()
    while True:
        if can_fill_the_screen():
            click.clear()
        try:
            tell(*overview(organiser.read(), shutil.get_terminal_size().columns - 1))
        except ScrabbleError as error:
            replies = [paint(error_text(error), "bad")]
        tell(*replies)
        try:
            typed = one_line(ask("> "))
        except (EOFError, KeyboardInterrupt):
            return
        if keyword(typed, DESK_COMMANDS) == "quit":
            return
        try:
            replies = _answer(organiser, typed) if typed else []
        except ScrabbleError as error:
            replies = [f"{paint('✗', 'bad')} {error_text(error)}"]


def overview(event: Tournament, width: int) -> list[str]:
    """Return the latest round beside the standings, or below them if the screen is too narrow."""
    games = round_lines(event, event.rounds[-1], with_results=True) if event.rounds else []
    games += ["", progress_line(event)]
    standings, left = _standings(event.season()), max(map(width_of, games)) + _GAP
    if left + max(map(width_of, standings)) > width:
        return [*standings, "", *games]
    pairs = itertools.zip_longest(games, standings, fillvalue="")
    return [(padded(game, left) + standing).rstrip() for game, standing in pairs] + [""]


def _standings(season: Season) -> list[str]:
    lines = []
    for title, (rows, headers, align) in division_tables(season.table):
        lines.append(paint(title or _("Standings"), "strong"))
        lines += columns_text(rows, headers, align[:4]).splitlines()
    return lines


def _answer(organiser: Organiser, typed: str) -> list[str]:
    """Carry out a command or record a result, and return what to say about it."""
    word, _space, rest = typed.partition(" ")
    match keyword(word, DESK_COMMANDS):
        case "pair" if not rest:
            done, lines = organiser.pair(), []
        case "undo" if not rest:
            done = organiser.undo(organiser.data)
            lines = undone_lines(list(done.lines[:1]), after_fix=False)
        case "join" if rest:
            done = organiser.join(parse_player(_with_commas(rest.replace("#", " ").strip() or "?")))
            lines = [arrival_line(done.event, done.player)]
        case "leave" if rest:
            done = organiser.leave(rest)
            lines = [arrival_line(done.event, done.player)]
        case "fix" if rest:
            number, _space, result = rest.partition(" ")
            has_round = number.isdecimal() and len(number) < 4
            done = organiser.enter(
                result if has_round else rest, int(number) if has_round else None, replaces=True
            )
            lines = [result_line(done.games[0])]
        case None:
            done = organiser.enter(typed)
            lines = [result_line(done.games[0])]
        case _:
            return _help()
    return lines + [paint(sentence(warning), "doubt") for warning in done.warnings]


def _with_commas(player: str) -> str:
    """Put a comma before each detail of a player, if it has none, as in “Tomas team 5a”."""
    if "," in player:
        return player
    first, *words = player.split()
    return " ".join([first, *(f",{word}" if keyword(word, DETAILS) else word for word in words)])


def _help() -> list[str]:
    return [
        _("Ona 400 Jonas 335      A result. The start of a name will do."),
        _("Jonas forfeit          Jonas did not play, and loses by 50."),
        _("fix [ROUND] RESULT     Change a result of this round or an earlier one."),
        _("join NAME, leave NAME  A late arrival, or an early leaver."),
        _("pair, undo, quit       Pair the next round, take back the last entry, or stop."),
    ]
