"""What the table shows, as lines of text for a screen of any size.

A preview never looks at the lexicon, and scores only the place that is picked: the rules forbid
any hint of whether a word is good or where it would score more.
"""

import textwrap
from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

import click
from prompt_toolkit.utils import get_cwidth

from ..engine.alphabet import LETTER
from ..engine.board import Board, Move
from ..engine.ending import outcome
from ..engine.events import TURNS
from ..engine.findings import ScrabbleError
from ..formats.line import clock_text, format_event
from ..referee.session import Session
from ..render.board import board_lines, legend
from ..render.language import _, current_language, tiles
from ..render.messages import sentence
from ..render.moves import action, entry_lines
from ..render.report import last_placed
from ..render.style import paint

_PANEL = 29


class Shown(NamedTuple):
    """The board and the notes that go with the line in the prompt."""

    board: Board
    marked: Container[int]
    lines: list[str]
    places: int = 0
    placed_line: str = ""
    """For a word typed alone, its line with the picked square."""


def preview(session: Session, typed: str, pick: int) -> Shown:
    """What Enter would do."""
    state = session.state
    resting = Shown(state.board, last_placed(state.entries()), [])
    if session.ruling or not typed.strip():
        return resting
    try:
        outlook = session.preview(typed, pick)
    except ScrabbleError as error:
        return resting._replace(lines=[paint(sentence(error.finding), "faint")])
    if outlook is None:
        return resting._replace(lines=[_("Press Enter for this command.")])
    after, entry = outlook.after, outlook.after.latest()
    lines = entry_lines(after) + [sentence(warning) for warning in entry.warnings]
    if not entry.move or entry.event.kind != "play":
        return resting._replace(lines=lines)
    count = len(outlook.places)
    if count:
        lines[0] += "  " + _("(place {number} of {count}: ↑ ↓)").format(
            number=pick % count + 1, count=count
        )
    if state.board.is_empty:
        lines.insert(1, _on_the_star(state.board, entry.move))
    placed_line = format_event(entry.event, None, current_language()) if count else ""
    return Shown(after.board, entry.move.placed, lines, count, placed_line)


def _on_the_star(board: Board, move: Move) -> str:
    centre, edition = board.edition.layout.centre, board.edition
    letter = edition.alphabet.names[move.placed[centre] & LETTER]
    number = list(move.placed).index(centre) + 1
    return _("Letter {number}, {letter}, covers the star.").format(number=number, letter=letter)


def question(session: Session) -> list[str]:
    """What the table is waiting to hear, if it is not a turn."""
    if session.ruling:
        return [_("Enter accepts this verdict, “no” overrules it, and “undo” drops the challenge.")]
    if (seat := session.awaited_rack) is None:
        return []
    player, rack = session.state.header.players[seat], session.deduced_rack(seat)
    if rack:
        asked = _("The game is over. {player} should hold {tiles}: press Enter, or type the tiles.")
    else:
        asked = _("The game is over. Type the tiles that {player} holds, or - for none.")
    lines = [asked.format(player=player, tiles=rack)]
    if session.state.last:
        lines.append(_("The last move can still be challenged."))
    return lines


def prompt(session: Session) -> str:
    state, seat = session.state, session.awaited_rack
    if session.ruling or (state.ending and seat is None):
        return "> "
    return f"{state.header.players[state.on_turn if seat is None else seat][:20]}> "


def _standings(session: Session, width: int) -> list[str]:
    state, clock, result = session.state, session.clock, outcome(session.state)
    asking = session.awaited_rack is not None
    lines = []
    for seat, name in enumerate(state.header.players):
        on_turn = seat == state.on_turn and not state.ending
        mark = ">" if on_turn else "*" if seat in result.winners and not asking else " "
        figures = f" {state.totals[seat] if asking else result.scores[seat]:4}"
        figures += f" {clock_text(clock.left(seat)):>6}" if clock else ""
        room = width - len(figures) - 2
        while get_cwidth(name) > room:
            name = name[:-1]
        line = f"{mark} {name}{' ' * (room - get_cwidth(name))}{figures}"
        lines.append(
            paint(line, "strong" if on_turn else "faint") if on_turn or seat in state.gone else line
        )
    lines.append(_("In the bag: {tiles}").format(tiles=tiles(state.bag)))
    if clock and clock.paused:
        lines.append(paint(_("The clock is paused."), "bad"))
    return lines


def _panel(session: Session, height: int) -> list[str]:
    state = session.state
    top, bottom = _standings(session, _PANEL), legend(state.board)
    room = max(0, height - len(top) - len(bottom) - 2)
    recent = [
        f"{entry.turn if entry.event.kind in TURNS else '':>2} {action(state, entry)[:21]:21}"
        + (f"{entry.points:+5}" if entry.points else "")
        for entry in state.entries()[::-1][:room][::-1]
    ]
    return [*top, "", *recent, *[""] * (room - len(recent) + 1), *bottom]


def _wrapped(lines: list[str], width: int) -> list[str]:
    """A line too long for the screen is wrapped, and loses its colour."""
    fitted = []
    for line in lines:
        plain = click.unstyle(line)
        fitted += [line] if len(plain) <= width else textwrap.wrap(plain, max(1, width))
    return fitted


def screen_lines(
    session: Session, shown: Shown, notes: list[str], width: int, height: int
) -> list[str]:
    """The board with its panel beside or below it, and then the notes, which are cut last."""
    board = board_lines(shown.board, shown.marked)
    if len(click.unstyle(board[0])) > width:
        board = board_lines(shown.board, shown.marked, narrow=True)
    if len(click.unstyle(board[0])) + 2 + _PANEL <= width:
        panel = _panel(session, len(board))
        edge = " " * len(click.unstyle(board[0]))
        rows = zip_longest(board, panel)
        body = [f"{left or edge}  {right or ''}" for left, right in rows]
    else:
        compact = (" ".join(click.unstyle(line).split()) for line in _standings(session, _PANEL))
        body = board + _wrapped([" | ".join(compact)], width)
    below = _wrapped(notes, width)
    room = max(height - len(body), min(3, height))
    if len(below) > room:  # the first line says what happened, and the last what to do next
        below = [*below[: max(0, room - 3)], *below[-3:]] if session.state.ending else below[:room]
    return (
        [*body[len(body) + len(below) - height :], *below]
        if len(body) + len(below) > height
        else body + below
    )
