"""Works out the board, the notes and the prompt that go with the line being typed.

A preview never looks at the lexicon, and scores only the place that is picked: the rules forbid any
hint of whether a word is good or where it would score more.
"""

from collections.abc import Container
from typing import NamedTuple

from ..engine.alphabet import LETTER
from ..engine.findings import ScrabbleError
from ..engine.moves.board import Board, Move
from ..referee.places import Pick, PlaceChoice
from ..render.language import _
from ..render.messages.sentences import located_sentence, sentence
from ..render.style import paint
from ..render.text.changes import hide_dealt_racks, outlook_lines
from ..render.text.moves import entry_lines, rack_line
from ..render.text.report import last_placed
from ..session.answers import is_answer
from ..session.previews import Preview
from ..session.prompt import preview_line
from ..session.questions import SetupQuestion
from ..session.session import Session

_SPELLINGS_NAMED = 5


class Display(NamedTuple):
    """A display holds the board and the notes that go with the line in the prompt."""

    board: Board
    marked: Container[int]
    lines: list[str]
    placing: PlaceChoice | None = None
    lead: int = 0
    """The first this many lines say what Enter would do, and what had to be supposed."""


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
    lead = [*lines[:1], *(paint(line, "doubt") for line in suppositions)]
    lines = [*lead, *lines[1:]] or [_("Press Enter for this command.")]
    return Display(outlook.board, outlook.marked, lines, outlook.placing, len(lead))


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
        notes += _other_spellings(outlook.board, placing)
    if outlook.refusal:
        notes.insert(0, paint(located_sentence(outlook.refusal), "bad"))
    elif corrected:
        notes += outlook_lines(corrected.before, corrected.after, corrected.removed)
    if outlook.removed:
        notes += outlook_lines(None, None, list(outlook.removed))
    if outlook.after:
        warnings = outlook.after.latest().warnings
        notes += [sentence(found) for found in warnings if found not in outlook.suppositions]
    return [line for line in (headline.strip(), *notes, *sums) if line]


def _other_spellings(board: Board, placing: PlaceChoice) -> list[str]:
    """Name the spellings with other accents that are among the places, if there are any."""
    words = [*map(board.edition.alphabet.text, placing.other_spellings)]
    if len(words) > _SPELLINGS_NAMED:
        words[_SPELLINGS_NAMED:] = ["…"]
    return [_("↑ ↓ also offer {words}.").format(words=", ".join(words))] if words else []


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
