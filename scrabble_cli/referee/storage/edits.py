"""The five kinds of correction. Each edits a log's lines, and says where it did so."""

import itertools
from collections.abc import Callable
from typing import Literal, NamedTuple

from ...engine.events import TURNS, Event, Record
from ...engine.findings import IllegalError, UnreadableError
from ...engine.fold import replay
from ...engine.moves.fits import Supply
from ...engine.moves.notation import Square
from ...engine.moves.placement import attempt
from ...engine.state import State
from ...formats.log.line import cut_line, format_event, parse_line, split_header
from ...formats.log.reader import check_scoring
from ...formats.log.word_query import WordQuery
from ..places import offered_places
from .edited_log import EditedLog, index_of

Mode = Literal["replace", "insert", "delete", "shift", "unchallenge"]
"""`shift` slides every move with the corrected one, and `unchallenge` drops a won challenge."""

_LIKELIEST = 5


class Correction(NamedTuple):
    """A change to ask for. `number` is a turn, or with `by_line` a line of the file."""

    mode: Mode
    number: int
    line: str = ""
    by_line: bool = False


class Edit(NamedTuple):
    """Where a log was edited, and whether a line was written there or put in before another."""

    line_index: int
    has_new_line: bool = True
    is_insertion: bool = False


def edit(log: EditedLog, correction: Correction) -> Edit:
    """Make the edit that a correction asks for. Nothing is yet checked against later lines."""
    index = _find_line(log, correction)
    turns = [event for event in log.old_events if event.kind in TURNS and index_of(event) == index]
    if len(turns) > 1:
        raise UnreadableError("log/whole-round").located(log.book.path, index + 1)
    return _EDITS[correction.mode](log, index, correction)


def _find_line(log: EditedLog, correction: Correction) -> int:
    """Return the index of the line to edit. A turn inserted last goes above the leftover racks."""
    number, count = correction.number, len(log.draft.lines)
    past_the_end = 1 if correction.mode == "insert" else 0
    if correction.by_line:
        if not 1 <= number <= count + past_the_end:
            raise UnreadableError("log/no-line", number=number).located(log.book.path)
        return number - 1
    if log.old_error:
        raise log.old_error
    turns = [index_of(event) for event in log.old_events if event.kind in TURNS]
    if not 1 <= number <= len(turns) + past_the_end:
        raise UnreadableError("log/no-turn", turn=number, count=len(turns)).located(log.book.path)
    if number <= len(turns):
        return turns[number - 1]
    racks = [index_of(event) for event in log.old_events if event.kind == "leftover"]
    return min((index for index in racks if index > max(turns, default=-1)), default=count)


def _replace(log: EditedLog, index: int, correction: Correction) -> Edit:
    line = _on_its_own_square(log, index, correction.line)
    _check_typed(log, line, correction)
    log.replace(index, line)
    return Edit(index)


def _insert(log: EditedLog, index: int, correction: Correction) -> Edit:
    _check_typed(log, correction.line, correction)
    log.insert(index, correction.line)
    return Edit(index, is_insertion=True)


def _delete(log: EditedLog, index: int, _correction: Correction) -> Edit:
    for doomed in reversed([index, *map(index_of, _challenges_of(log, index))]):
        log.delete(doomed)
    return Edit(index, has_new_line=False)


def _unchallenge(log: EditedLog, index: int, correction: Correction) -> Edit:
    """Remove the challenge that took a turn off the board, or refuse if none did."""
    for challenge in _challenges_of(log, index):
        if challenge.won:
            log.delete(index_of(challenge))
            return Edit(index_of(challenge), has_new_line=False)
    raise UnreadableError("log/not-challenged", turn=correction.number).located(log.book.path)


def _shift(log: EditedLog, index: int, correction: Correction) -> Edit:
    _check_typed(log, correction.line, correction)
    old = next((event.square for event in log.old_events if index_of(event) == index), None)
    new = parse_line(cut_line(correction.line).body).square
    if not old or not new or old.down != new.down or not log.old:
        raise UnreadableError("log/shift")
    size = log.old.header.edition.layout.size

    def slide(event: Event) -> Event:
        if not (square := event.square):
            return event
        row, column = square.row + new.row - old.row, square.column + new.column - old.column
        if not (0 <= row < size and 0 <= column < size):
            raise IllegalError("off-board/shifted", word=event.text, after_fix=True)
        return event._replace(square=square._replace(row=row, column=column))

    for event in log.old_events:
        if event.square and index_of(event) != index:
            if len(log.events_at(index_of(event))) > 1:
                raise UnreadableError("log/whole-round").located(log.book.path, event.line)
            log.rewrite(index_of(event), slide)
    log.replace(index, correction.line)
    return Edit(index)


_EDITS: dict[Mode, Callable[[EditedLog, int, Correction], Edit]] = {
    "replace": _replace,
    "insert": _insert,
    "delete": _delete,
    "unchallenge": _unchallenge,
    "shift": _shift,
}


def _check_typed(log: EditedLog, line: str, correction: Correction) -> None:
    """Refuse a line that cannot be read, or that is no turn where it would replace one."""
    body = cut_line(line).body
    if not (correction.by_line and split_header(body)):
        event = parse_line(body)
        if log.old:
            check_scoring(log.old.header, event)
        if event.kind not in TURNS and not (correction.by_line or correction.mode == "insert"):
            raise UnreadableError("log/not-a-turn")


def _challenges_of(log: EditedLog, index: int) -> list[Event]:
    """Return the challenges of the turn on a line, but for any noted on that line itself."""
    events = [event for event in log.old_events if index_of(event) >= index]
    if not events or index_of(events[0]) != index or events[0].kind not in TURNS:
        return []
    following = itertools.takewhile(lambda event: event.kind not in TURNS, events[1:])
    return [event for event in following if event.kind == "challenge" and index_of(event) != index]


def _on_its_own_square(log: EditedLog, index: int, line: str) -> str:
    """Give a word with no square that of the turn which it corrects, if it fits there."""
    parts = cut_line(line)
    old = next((event for event in log.old_events if index_of(event) == index), None)
    if not log.old or not old or not old.square or split_header(parts.body):
        return line
    event = parse_line(parts.body, word_alone=True)
    if event.kind != "play" or event.square or not event.text:
        return line
    was_on_paper = not log.events_at(index)[0].square
    if was_on_paper and event.is_unplaced:
        return line
    header, earlier = log.old.header, log.old.events[: log.old.events.index(old)]
    state = replay(Record(header, earlier))[0]
    if _lies_on(state, old.square, event.text):
        event = event._replace(square=old.square)
        return format_event(event, event.name, log.book.language) + parts.trail
    if event.is_unplaced:
        return line  # its score will place it
    places = offered_places(state, WordQuery(event.text), Supply(state, state.on_turn))
    placed = [event.placed_as(header.edition, move) for move in places]
    squares = list(dict.fromkeys(str(other.square) for other in placed))[:_LIKELIEST]
    facts = {"word": placed[0].text, "square": str(old.square), "candidates": squares}
    raise UnreadableError("log/other-square", **facts)


def _lies_on(state: State, square: Square, word: str) -> bool:
    try:
        return not attempt(state.board, square, word).faults
    except IllegalError:
        return False
