"""Corrects an old line of a log while keeping the later ones.

`edits.py` changes the line. Here, the later turns are reseated, checked and rescored.
"""

import functools
from typing import NamedTuple

from ...engine.audit.report import Report, audit
from ...engine.events import TURNS, Event, Record
from ...engine.findings import Finding, IllegalError, ScrabbleError, UnreadableError
from ...engine.fold import replay, step
from ...engine.state import State
from ...files.text import one_line
from ...formats.log.conversion import full_event
from ..game import Game
from .edited_log import EditedLog, index_of
from .edits import Correction, Edit, edit
from .logbook import Logbook
from .revision import Revision


class Corrected(NamedTuple):
    """What a correction did.

    `before` is None if the log could not be read, and `after` if a later line still cannot.
    """

    before: State | None
    after: State | None
    revision: Revision
    removed: list[str]
    warnings: list[Finding]
    reseated: int = 0
    """This many later turns passed to another player."""
    challenged_turn: int | None = None
    """This is the corrected turn, if a challenge still takes it off and could be dropped."""


def apply_correction(book: Logbook, correction: Correction, judged_on: Revision) -> Corrected:
    """Save a correction. Raises IllegalError, and saves nothing, if a later line stops fitting."""
    log, change = _edited(book, correction, judged_on)
    corrected = _carry_through(log, change, judged_on)
    if corrected.after and change.has_new_line:
        _check_void(book, corrected.after.record(), change.line_index)
    revision, warnings = book.replace(judged_on, log.draft, "fix")
    corrected = corrected._replace(revision=revision, warnings=corrected.warnings + warnings)
    is_a_turn_replaced = correction.mode == "replace" and not correction.by_line
    if is_a_turn_replaced and _can_unchallenge(book, correction.number, revision):
        return corrected._replace(challenged_turn=correction.number)
    return corrected


def preview_correction(book: Logbook, correction: Correction, revision: Revision) -> Corrected:
    """Return what `apply_correction` would do, without saving anything or looking up a word."""
    return _carry_through(*_edited(book, correction, revision), revision)


def _edited(book: Logbook, correction: Correction, revision: Revision) -> tuple[EditedLog, Edit]:
    log = EditedLog(book, revision.decoded.text)
    return log, edit(log, correction._replace(line=one_line(correction.line)))


def _can_unchallenge(book: Logbook, turn: int, revision: Revision) -> bool:
    try:
        preview_correction(book, Correction("unchallenge", turn), revision)
    except ScrabbleError:
        return False
    return True


def _check_void(book: Logbook, record: Record, index: int) -> None:
    """Hold the new line to the void rule, as `play` would have."""
    so_far = [event for event in record.events if index_of(event) <= index]
    if so_far and index_of(so_far[-1]) == index:
        state = replay(Record(record.header, so_far))[0]
        Game(state, book.equipment, book.folder).check_void()


def _carry_through(log: EditedLog, change: Edit, revision: Revision) -> Corrected:
    """Bring the rest of the game into line with an edit, or refuse the edit."""
    try:
        record = log.read()
    except UnreadableError as error:
        if _is_a_later_fault(log, change, error):
            return Corrected(None, None, revision, log.removed, [])
        raise
    old, reseated = audit(log.old) if log.old else None, 0
    if old and _shifts_seats(old, record, change.line_index):
        reseated = _reseat(log, record, change)
        record = log.read()
    new = audit(record)
    _refuse_new_problems(log, change, old, new)
    if old:
        _rescore(log, change, old, new)
    warnings = _write_in_full(log, change.line_index, new) if change.has_new_line else []
    before = old.state if old else None
    return Corrected(before, new.state, revision, log.removed, warnings, reseated)


def _is_a_later_fault(log: EditedLog, change: Edit, error: UnreadableError) -> bool:
    """Return whether the edit mended one unreadable line, and the error is in a later one."""
    broken, failed = log.old_error and log.old_error.finding.line, error.finding.line
    if not broken or not failed:
        return False
    return change.line_index < broken < (log.origins[failed - 1] or 0)


def _shifts_seats(old: Report, record: Record, index: int) -> bool:
    """Return whether a turn came or went, before turns whose names only followed the rotation."""
    turns = sum(event.kind in TURNS for event in record.events)
    disorder = any(p.reason == "out-of-turn" and (p.line or 0) > index for p in old.problems)
    return turns != old.state.turns and not old.stopped and not disorder


def _reseat(log: EditedLog, record: Record, change: Edit) -> int:
    """Give each later turn to whoever is then on turn, and return how many changed hands."""
    first_later = change.line_index + 1 if change.is_insertion else change.line_index
    earlier = [event for event in record.events if index_of(event) < first_later]
    state, stopped = replay(Record(record.header, earlier))
    count = 0
    for event in [] if stopped else record.events[len(earlier) :]:
        follows_rotation = event.kind in TURNS and not (event.anyway or state.ending)
        own_move = event.kind == "challenge" and state.last and state.last.seat == event.player
        if (follows_rotation or own_move) and event.player not in (None, state.on_turn):
            log.rewrite(index_of(event), lambda same: same, record.header.players[state.on_turn])
            event = event._replace(player=state.on_turn)
            if follows_rotation:
                count += 1
        try:
            state = step(state, event)
        except IllegalError:
            break
    return count


def _refuse_new_problems(log: EditedLog, change: Edit, old: Report | None, new: Report) -> None:
    """Refuse an edit that breaks a rule, in its own line or in one that was sound before.

    Lines that the old audit never reached may have had their problems all along.
    """
    known = {(problem.line, problem.reason) for problem in old.problems} if old else set()
    last_reached = (old.stopped.line if old.stopped else None) if old else change.line_index + 1
    for problem in new.problems:
        if problem.reason in ("wrong-score", "wrong-total"):
            continue
        if change.has_new_line and problem.line == change.line_index + 1:
            raise IllegalError(problem.at(None))
        origin = log.origins[(problem.line or 1) - 1]
        was_unreached = origin and last_reached and origin > last_reached
        if not was_unreached and (origin, problem.reason) not in known:
            facts = {name: fact for name, fact in problem.facts.items() if name != "other_way"}
            found = Finding(problem.key, facts | {"after_fix": True}, origin, problem.turn)
            raise IllegalError(found).located(log.book.path)


def _rescore(log: EditedLog, change: Edit, old: Report, new: Report) -> None:
    """Update each written score that was right before the edit, so that it stays right."""
    was_right = {entry.event.line for entry in old.entries if entry.event.score == entry.points}
    for entry in new.entries:
        event, index = entry.event, index_of(entry.event)
        is_the_new_line = change.has_new_line and index == change.line_index
        is_stale = event.kind == "play" and event.score not in (None, entry.points)
        if is_stale and not is_the_new_line and log.origins[index] in was_right:
            log.rewrite(index, functools.partial(Event._replace, score=entry.points))


def _write_in_full(log: EditedLog, index: int, new: Report) -> list[Finding]:
    """Write the new move as `play` would, and return its warnings. A paper line stays as it is."""
    for entry in new.entries:
        if index_of(entry.event) == index and entry.event.kind == "play":
            full = full_event(new.state.header.edition, entry)
            log.rewrite(index, functools.partial(_unless_unplaced, full))
    return [found.at(None) for found in new.warnings + new.problems if found.line == index + 1]


def _unless_unplaced(new: Event, old: Event) -> Event:
    return old if old.is_unplaced else new
