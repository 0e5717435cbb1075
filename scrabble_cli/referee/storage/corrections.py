"""Correcting an old line of a log while keeping the later ones."""

import contextlib
import functools
import itertools
from collections.abc import Callable
from typing import Literal, NamedTuple

from ...engine.audit.report import Report, audit
from ...engine.events import TURNS, Event, Record
from ...engine.findings import Finding, IllegalError, ScrabbleError, UnreadableError
from ...engine.fold import replay, step
from ...engine.moves.fits import Supply
from ...engine.moves.notation import Square
from ...engine.moves.placement import attempt
from ...engine.state import State
from ...files.text import one_line, tidy
from ...formats.log.conversion import full_event
from ...formats.log.line import cut_line, format_event, parse_line, split_header, split_name
from ...formats.log.word_query import WordQuery
from ...sheets.typed.lines import events_on_line
from ..game import Game
from ..places import offered_places
from .draft import Draft
from .logbook import Logbook, Revision

Mode = Literal["replace", "insert", "delete", "shift", "unchallenge"]
"""`unchallenge` drops the challenge that took a turn off."""

_LIKELIEST = 5


class Correction(NamedTuple):
    """`number` is a turn, or with `by_line` a line of the file. `line` is what goes there."""

    mode: Mode
    number: int
    line: str = ""
    by_line: bool = False


class Corrected(NamedTuple):
    """`before` is None if the log could not be read, and `after` if a later line still cannot."""

    before: State | None
    after: State | None
    reseated: int
    """How many later turns passed to another player."""
    removed: list[str]
    warnings: list[Finding]
    challenged_turn: int | None
    """The corrected turn, if a challenge still takes it off and could be dropped."""
    revision: Revision


def apply_correction(book: Logbook, correction: Correction, judged_on: Revision) -> Corrected:
    """Raises IllegalError, with the file untouched, if the rest of the game stops fitting."""
    mending = _Mending(book, Draft(judged_on.decoded.text), correction.mode)
    before, after = mending.run(correction.number, one_line(correction.line), correction.by_line)
    mending.check_void()
    revision, warnings = book.replace(judged_on, mending.draft, "fix")
    turn = correction.number
    can_drop = (
        correction.mode == "replace" and not correction.by_line and _can_drop(book, turn, revision)
    )
    return Corrected(
        before,
        after,
        mending.reseated,
        mending.removed,
        mending.warnings + warnings,
        turn if can_drop else None,
        revision,
    )


def preview_correction(book: Logbook, correction: Correction, revision: Revision) -> Corrected:
    """What `apply_correction` would do. It saves nothing, and looks up no word."""
    mending = _Mending(book, Draft(revision.decoded.text), correction.mode)
    before, after = mending.run(correction.number, one_line(correction.line), correction.by_line)
    return Corrected(
        before, after, mending.reseated, mending.removed, mending.warnings, None, revision
    )


def _can_drop(book: Logbook, turn: int, revision: Revision) -> bool:
    try:
        preview_correction(book, Correction("unchallenge", turn), revision)
    except ScrabbleError:
        return False
    return True


def _in_place_of(new: Event, old: Event) -> Event:
    """A paper sheet's line stays without its square."""
    return old if old.is_unplaced else new


def _challenges_of(record: Record | None, index: int) -> list[int]:
    """The lines that challenge the turn on a line, and so go when it goes."""
    events = [event for event in record.events if (event.line or 0) > index] if record else []
    if not events or events[0].line != index + 1 or events[0].kind not in TURNS:
        return []
    following = itertools.takewhile(lambda event: event.kind not in TURNS, events[1:])
    lines = [(event.line or 0) - 1 for event in following if event.kind == "challenge"]
    return [line for line in lines if line != index]  # a sheet may note it on the move's own line


def _shifts_seats(old: Report, record: Record, index: int) -> bool:
    """Did a turn come or go, in front of turns whose names merely followed the rotation?"""
    turns = sum(event.kind in TURNS for event in record.events)
    disorder = any(p.reason == "out-of-turn" and (p.line or 0) > index for p in old.problems)
    return turns != old.state.turns and not old.stopped and not disorder


def _lies_on(state: State, square: Square, word: str) -> bool:
    try:
        return not attempt(state.board, square, word).faults
    except IllegalError:
        return False


class _Mending:
    def __init__(self, book: Logbook, draft: Draft, mode: Mode) -> None:
        self.book, self.draft, self.mode = book, draft, mode
        self.origins: list[int | None] = list(range(1, len(draft.lines) + 1))
        """For each line of the draft, its number in the file as it was."""
        self._through_the_new_line: Record | None = None
        self._names: list[str] = []
        self.reseated = 0
        self.removed: list[str] = []
        self.warnings: list[Finding] = []

    def run(self, number: int, line: str, by_line: bool) -> tuple[State | None, State | None]:
        """The states before and after."""
        old_record, broken = None, None
        try:
            old_record = self._record()
        except UnreadableError as error:
            if not by_line:
                raise
            broken = error.finding.line
        old = audit(old_record) if old_record else None
        self._names = list(old_record.header.players) if old_record else []
        index = self._index(old_record, number, by_line)
        turns = [e.line for e in old_record.events if e.kind in TURNS] if old_record else []
        if turns.count(index + 1) > 1:
            raise UnreadableError("log/whole-round").located(self.book.path, index + 1)
        if self.mode == "unchallenge":
            index, self.mode = self._won_challenge(old_record, index, number), "delete"
        if self.mode == "replace" and old_record:
            line = self._on_its_own_square(line, old_record, index)
        if self.mode != "delete":
            self._check_typed(line, by_line)
        self._edit(index, line, old_record)
        try:
            record = self._record()
        except UnreadableError as error:
            failed = error.finding.line
            if broken and failed and index < broken <= (self.origins[failed - 1] or 0) - 1:
                return None, None  # one corrected, and a later one still to mend
            raise
        if old and _shifts_seats(old, record, index):
            self.reseated = self._reseat(record, index)
            record = self._record()
        new = audit(record)
        self._refuse_new_problems(old, new, index)
        if self.mode != "delete":
            so_far = [event for event in record.events if (event.line or 0) <= index + 1]
            if so_far and so_far[-1].line == index + 1:
                self._through_the_new_line = Record(record.header, so_far)
        if old:
            self._rescore(old, new, index)
        if self.mode != "delete":
            self._write_out(new, index)
        return old.state if old else None, new.state

    def _write_out(self, new: Report, index: int) -> None:
        """The new move is written in full and warned of, as `play` would do."""
        header = new.state.header
        for entry in new.entries:
            if entry.event.line == index + 1 and entry.event.kind == "play":
                event = full_event(header.edition, entry)
                self._rewrite(index + 1, functools.partial(_in_place_of, event))
        self.warnings = [f.at(None) for f in new.warnings + new.problems if f.line == index + 1]

    def _record(self) -> Record:
        return self.book.open(self.draft.text).record

    def _index(self, record: Record | None, number: int, by_line: bool) -> int:
        lines = self.draft.lines
        past_the_end = 1 if self.mode == "insert" else 0
        if by_line or record is None:
            if not 1 <= number <= len(lines) + past_the_end:
                raise UnreadableError("log/no-line", number=number).located(self.book.path)
            return number - 1
        turns = [event.line or 0 for event in record.events if event.kind in TURNS]
        if not 1 <= number <= len(turns) + past_the_end:
            raise UnreadableError("log/no-turn", turn=number, count=len(turns)).located(
                self.book.path
            )
        if number <= len(turns):
            return turns[number - 1] - 1
        racks = [event.line or 0 for event in record.events if event.kind == "leftover"]
        return min((n - 1 for n in racks if n > max(turns, default=0)), default=len(lines))

    def _check_typed(self, line: str, by_line: bool) -> None:
        body = cut_line(line).body
        if not (by_line and split_header(body)):
            kind = parse_line(body).kind
            if kind not in TURNS and not (by_line or self.mode == "insert"):
                raise UnreadableError("log/not-a-turn")

    def _edit(self, index: int, line: str, record: Record | None) -> None:
        if self.mode == "insert":
            self.draft.insert(index, line)
            self.origins.insert(index, None)
            return
        if self.mode == "delete":
            for doomed in reversed([index, *_challenges_of(record, index)]):
                self._delete(doomed)
            return
        lead, body, trail = cut_line(self.draft.lines[index])
        if self.mode == "shift":
            self._shift(index, line, record)
        new, name = cut_line(line), split_name(tidy(body))[0]
        with contextlib.suppress(UnreadableError):
            name = self._as_written(body)[0].name
        keeps_name = name and not (split_name(new.body)[0] or split_header(new.body))
        known = record and name and name.casefold() in map(str.casefold, record.header.players)
        added = f"  # {new.comment}" if new.comment else ""
        prefix = f"{name}: " if keeps_name and (known or not record) else ""
        kept = self._kept_fields(body, new.body)
        self.draft.lines[index] = lead + prefix + kept + added + trail

    def _delete(self, index: int) -> None:
        parts = cut_line(self.draft.lines[index])
        self.removed.insert(0, one_line(parts.body or parts.trail))
        if parts.body and parts.comment:
            self.draft.lines[index] = parts.trail.lstrip()  # the user's comment stays
        else:
            del self.draft.lines[index], self.origins[index]

    def _kept_fields(self, old: str, new: str) -> str:
        """A corrected turn keeps the rack, the clock and the `anyway` that it does not restate."""
        with contextlib.suppress(UnreadableError):
            was, event = parse_line(tidy(old)), parse_line(new)
            if event.kind in TURNS and (was.rack or was.anyway or was.clock is not None):
                event = event._replace(
                    rack=event.rack or was.rack,
                    anyway=event.anyway or was.anyway,
                    clock=was.clock if event.clock is None else event.clock,
                )
                return format_event(event, event.name, self.book.language)
        return new

    def _rewrite(self, line: int | None, change: Callable[[Event], Event], name: str = "") -> None:
        """Change a line's event, and its name if it has one, keeping the layout around them."""
        index = (line or 0) - 1
        lead, body, trail = cut_line(self.draft.lines[index])
        event, *more = self._as_written(body)
        if more:  # its challenge would be lost
            return
        written_name = (name or event.name) if event.name else None
        body = format_event(change(event), written_name, self.book.language)
        self.draft.lines[index] = lead + body + trail

    def _as_written(self, body: str) -> list[Event]:
        """A line of the file, which may be in a sheet's own words."""
        return events_on_line(tidy(body), self._names)

    def _shift(self, index: int, line: str, record: Record | None) -> None:
        events = record.events if record else []
        old = next((event.square for event in events if event.line == index + 1), None)
        new = parse_line(cut_line(line).body).square
        if not old or not new or old.down != new.down or not record:
            raise UnreadableError("log/shift")
        layout = record.header.edition.layout

        def slide(event: Event) -> Event:
            if not (square := event.square):
                return event
            row, column = square.row + new.row - old.row, square.column + new.column - old.column
            if not (0 <= row < layout.size and 0 <= column < layout.size):
                raise IllegalError("off-board/shifted", word=event.text, after_fix=True)
            return event._replace(square=square._replace(row=row, column=column))

        for event in events:
            if event.square and event.line != index + 1:
                self._rewrite(event.line, slide)

    def _reseat(self, record: Record, index: int) -> int:
        """With a turn added or dropped, the later ones fall to whoever is then on turn."""
        first = index + 1 if self.mode == "insert" else index
        earlier = [event for event in record.events if (event.line or 0) <= first]
        state, stopped = replay(Record(record.header, earlier))
        count = 0
        for event in [] if stopped else record.events[len(earlier) :]:
            misplaced = event.kind in TURNS and not (event.anyway or state.ending)
            own_move = event.kind == "challenge" and state.last and state.last.seat == event.player
            if (misplaced or own_move) and event.player not in (None, state.on_turn):
                self._rewrite(event.line, lambda same: same, record.header.players[state.on_turn])
                event = event._replace(player=state.on_turn)
                if misplaced:
                    count += 1
            try:
                state = step(state, event)
            except IllegalError:
                break
        return count

    def _refuse_new_problems(self, old: Report | None, new: Report, index: int) -> None:
        known = {(problem.line, problem.reason) for problem in old.problems} if old else set()
        unseen_from = (old.stopped.line if old.stopped else None) if old else index + 1
        edited = self.mode != "delete"
        for problem in new.problems:
            origin = self.origins[(problem.line or 1) - 1]
            if problem.reason in ("wrong-score", "wrong-total"):
                continue
            if edited and problem.line == index + 1:
                raise IllegalError(problem.at(None))
            hidden = origin and unseen_from and origin > unseen_from
            if not hidden and (origin, problem.reason) not in known:
                raise self._refusal(problem, origin)

    def check_void(self) -> None:
        if self._through_the_new_line:
            state, stopped = replay(self._through_the_new_line)
            if not stopped:
                Game(state, self.book.equipment, self.book.folder).check_void()

    def _won_challenge(self, record: Record | None, index: int, turn: int) -> int:
        lines = _challenges_of(record, index)
        for event in record.events if record else []:
            if event.won and (event.line or 0) - 1 in lines:
                return (event.line or 0) - 1
        raise UnreadableError("log/not-challenged", turn=turn).located(self.book.path)

    def _on_its_own_square(self, line: str, record: Record, index: int) -> str:
        """A word with no square takes that of the turn it corrects, if it fits there."""
        parts = cut_line(line)
        old = next((event for event in record.events if event.line == index + 1), None)
        if not old or not old.square or split_header(parts.body):
            return line
        event = parse_line(parts.body, word_alone=True)
        if event.kind != "play" or event.square:
            return line
        was_on_paper = not self._as_written(cut_line(self.draft.lines[index]).body)[0].square
        if was_on_paper and event.is_unplaced:
            return line
        state = replay(Record(record.header, record.events[: record.events.index(old)]))[0]
        if _lies_on(state, old.square, event.text):
            event = event._replace(square=old.square)
            return format_event(event, event.name, self.book.language) + parts.trail
        if event.is_unplaced:
            return line  # its score will place it
        places = offered_places(state, WordQuery(event.text), Supply(state, state.on_turn))
        placed = [event.placed_as(record.header.edition, move) for move in places]
        squares = list(dict.fromkeys(str(other.square) for other in placed))[:_LIKELIEST]
        facts = {"word": placed[0].text, "square": str(old.square), "candidates": squares}
        raise UnreadableError("log/other-square", **facts)

    def _refusal(self, problem: Finding, origin: int | None) -> IllegalError:
        facts = {name: fact for name, fact in problem.facts.items() if name != "other_way"}
        found = Finding(problem.key, facts | {"after_fix": True}, origin, problem.turn)
        return IllegalError(found).located(self.book.path)

    def _rescore(self, old: Report, new: Report, index: int) -> None:
        """A written score that was right stays right."""
        was_right = {e.event.line for e in old.entries if e.event.score == e.points}
        for entry in new.entries:
            event, points = entry.event, entry.points
            untouched = event.line != index + 1 or self.mode == "delete"
            stale = event.kind == "play" and event.score not in (None, points)
            if untouched and stale and self.origins[(event.line or 1) - 1] in was_right:
                self._rewrite(event.line, functools.partial(Event._replace, score=points))
