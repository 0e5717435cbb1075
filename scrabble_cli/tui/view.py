"""Lays out what the table shows, as lines of text for a screen of any size.

A preview never looks at the lexicon, and scores only the place that is picked: the rules forbid any
hint of whether a word is good or where it would score more.
"""

import textwrap
from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

import click
from prompt_toolkit.utils import get_cwidth

from ..engine.alphabet import LETTER
from ..engine.ending import outcome
from ..engine.events import HOUSE_KINDS, TURNS
from ..engine.findings import ScrabbleError
from ..engine.moves.board import Board, Move
from ..formats.log.line import clock_text
from ..referee.places import Pick, PlaceChoice
from ..render.language import _, tiles
from ..render.messages.sentences import located_sentence, sentence
from ..render.style import paint
from ..render.text.board import ROW_LABEL, board_lines, legend, square_width
from ..render.text.changes import hide_dealt_racks, outlook_lines
from ..render.text.moves import action_text, entry_lines, rack_line
from ..render.text.report import last_placed
from ..session.answers import is_answer
from ..session.previews import Preview
from ..session.prompt import preview_line
from ..session.questions import SetupQuestion
from ..session.session import Session

_PANEL = 30
_SHORT_NAME = 5


class Display(NamedTuple):
    """A display holds the board and the notes that go with the line in the prompt."""

    board: Board
    marked: Container[int]
    lines: list[str]
    placing: PlaceChoice | None = None
    suppositions: int = 0
    """This many lines after the first say what had to be supposed."""


class Frame(NamedTuple):
    """A frame holds the lines above the prompt. `first_row` is the line of the board's row 1."""

    lines: list[str]
    first_row: int
    square_width: int

    def square_at(self, x: int, y: int, size: int) -> int | None:
        """Return the square at a position on the screen, or None if that is off the board."""
        row, column = y - self.first_row, (x - ROW_LABEL) // self.square_width
        return row * size + column if 0 <= row < size and 0 <= column < size else None


def preview(session: Session, typed: str, pick: Pick = Pick()) -> Display:
    """Return a display of what Enter would do. With an empty prompt it marks the last move."""
    state = session.state
    if not typed.strip() or is_answer(session, typed):
        return Display(state.board, last_placed(state.entries()), [])
    try:
        outlook = preview_line(session, typed, pick)
    except ScrabbleError as error:
        return Display(state.board, (), [paint(sentence(error.finding), "faint")])
    lines = hide_dealt_racks(state, _preview_lines(outlook))
    suppositions = [] if outlook.refusal else [*map(sentence, outlook.suppositions)]
    headline, *details = lines or [_("Press Enter for this command.")]
    lines = [headline, *(paint(line, "doubt") for line in suppositions), *details]
    return Display(outlook.board, outlook.marked, lines, outlook.placing, len(suppositions))


def _preview_lines(outlook: Preview) -> list[str]:
    """Put a preview into words, starting with what would be recorded.

    The arithmetic comes last, so that it is the first to be cut on a small screen.
    """
    placing, corrected = outlook.placing, outlook.corrected
    headline, *sums = entry_lines(outlook.after) if outlook.after else [""]
    notes = []
    if placing:
        counter = _("(place {number} of {count}: ↑ ↓)")
        headline += "  " + counter.format(number=placing.picked + 1, count=len(placing.places))
        if len(outlook.board.tiles()) == len(placing.move.placed):
            notes.append(_on_the_star(outlook.board, placing.move))
    if outlook.refusal:
        notes.insert(0, paint(located_sentence(outlook.refusal), "bad"))
    elif corrected:
        notes += outlook_lines(corrected.before, corrected.after, corrected.removed)
    if outlook.removed:
        notes += outlook_lines(None, None, list(outlook.removed))
    if outlook.after:
        notes += map(sentence, outlook.after.latest().warnings)
    return [line for line in (headline.strip(), *notes, *sums) if line]


def _on_the_star(board: Board, move: Move) -> str:
    """Say which letter of the first move covers the centre square."""
    centre, edition = board.edition.layout.centre, board.edition
    letter = edition.alphabet.names[move.placed[centre] & LETTER]
    number = list(move.placed).index(centre) + 1
    return _("Letter {number}, {letter}, covers the star.").format(number=number, letter=letter)


def prompt(session: Session) -> str:
    """Return the prompt, which names the player whose turn or leftover rack is awaited, if any."""
    state, seat = session.state, session.awaited_rack
    if is_answer(session, "yes") or session.computer_is_due or (state.ending and seat is None):
        return "> "
    return f"{state.header.players[state.on_turn if seat is None else seat][:20]}> "


def rack_lines(session: Session) -> list[str]:
    """Return the line of the rack that may be shown. None is shown until the setup is done."""
    rack = session.rack_view.tiles(session.state)
    if not rack or isinstance(session.question, SetupQuestion):
        return []
    return [rack_line(session.state.header.edition, rack)]


def _fitted(text: str, width: int) -> str:
    """Cut or pad text to a width in terminal columns."""
    while get_cwidth(text) > width:
        text = text[:-1]
    return text + " " * (width - get_cwidth(text))


def _standings(session: Session, width: int) -> list[str]:
    """Return a line for each player's score and clock, and then the count of the bag.

    `>` marks the player on turn, and `*` a winner.
    """
    state, clock, result = session.state, session.clock, outcome(session.state)
    asking = session.awaited_rack is not None
    lines = []
    for seat, name in enumerate(state.header.players):
        on_turn = seat == state.on_turn and not state.ending
        mark = ">" if on_turn else "*" if seat in result.winners and not asking else " "
        figures = f" {state.totals[seat] if asking else result.scores[seat]:4}"
        if clock:
            figures += f" {clock_text(clock.left(seat)):>6}"
        line = f"{mark} {_fitted(name, width - len(figures) - 2)}{figures}"
        if on_turn or seat in state.gone:
            line = paint(line, "strong" if on_turn else "faint")
        lines.append(line)
    lines.append(_("In the bag: {tiles}").format(tiles=tiles(state.bag)))
    if clock and clock.paused:
        lines.append(paint(_("The clock is paused."), "bad"))
    return lines


def _panel(session: Session, height: int) -> list[str]:
    """Return the panel beside the board: the standings, the latest entries, and the legend."""
    state = session.state
    top, bottom = _standings(session, _PANEL), legend(state.board)
    room = max(0, height - len(top) - len(bottom) - 2)
    named = min(_SHORT_NAME, max(map(get_cwidth, state.header.players)))
    recent = []
    for entry in state.entries()[::-1][:room][::-1]:
        kind = entry.event.kind
        # A won challenge shows no name, since its points come off the move in the line above.
        nameless = kind in HOUSE_KINDS or entry.event.won
        name = "" if nameless else state.header.players[entry.seat]
        points = f"{entry.points:+4}" if entry.points else ""
        what = _fitted(action_text(state, entry), _PANEL - named - 4 - len(points))
        recent.append(
            f"{entry.turn if kind in TURNS else '':>2} {_fitted(name, named)} {what}{points}"
        )
    return [*top, "", *recent, *[""] * (room - len(recent) + 1), *bottom]


def wrapped(lines: list[str], width: int) -> list[str]:
    """Wrap each line that is too long between its words. A wrapped line loses its colour."""
    fitted = []
    for line in lines:
        plain = click.unstyle(line)
        fitted += [line] if len(plain) <= width else textwrap.wrap(plain, max(1, width))
    return fitted


def _arrows(placing: PlaceChoice | None) -> dict[int, str]:
    """Return an arrow for each square where a place that is not picked starts. ↘ is both ways."""
    arrows: dict[int, str] = {}
    for index, move in enumerate(placing.places if placing else []):
        if placing and index != placing.picked:
            arrow = "↓" if move.down else "→"
            arrows[move.start] = arrow if arrows.get(move.start, arrow) == arrow else "↘"
    return arrows


def frame(session: Session, shown: Display, notes: list[str], width: int, height: int) -> Frame:
    """Lay out the board, the panel beside it or the standings below it, the rack and the notes.

    On a short screen the notes are cut to as few as three lines, and then the top lines go.
    """
    size = shown.board.edition.layout.size
    narrow = ROW_LABEL + size * square_width(shown.board, narrow=False) > width
    square = square_width(shown.board, narrow)
    board = board_lines(shown.board, shown.marked, narrow=narrow, arrows=_arrows(shown.placing))
    edge = ROW_LABEL + size * square
    if edge + 2 + _PANEL <= width:
        rows = zip_longest(board, _panel(session, len(board)))
        body = [f"{left or ' ' * edge}  {right or ''}" for left, right in rows]
    else:
        compact = (" ".join(click.unstyle(line).split()) for line in _standings(session, _PANEL))
        body = board + wrapped([" | ".join(compact)], width)
    body += rack_lines(session)
    below = wrapped(notes, width)
    room = max(height - len(body), min(3, height))
    if len(below) > room:
        # Once a game is over the last lines are kept, since they say who won and what to do next.
        below = below[-room:] if session.state.ending else below[:room]
    hidden = max(0, len(body) + len(below) - height)
    return Frame(body[hidden:] + below, 1 - hidden, square)
