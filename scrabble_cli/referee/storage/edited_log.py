"""Edits a log's lines during a correction, and remembers where each line came from."""

import contextlib
from collections.abc import Callable

from ...engine.events import TURNS, Event, Record
from ...engine.findings import UnreadableError
from ...files.text import one_line, tidy
from ...formats.log.line import cut_line, format_event, parse_line, split_header, split_name
from ...sheets.typed.lines import events_on_line
from .draft import Draft
from .logbook import Logbook


class EditedLog:
    """A log that is being corrected. Each edit keeps the user's layout and comments.

    Lines are found by their index in `draft`. `old` is the record before the correction. It is None
    if that could not be read, and then `old_error` says why.
    """

    def __init__(self, book: Logbook, text: str) -> None:
        self.book, self.draft = book, Draft(text)
        self.origins: list[int | None] = list(range(1, len(self.draft.lines) + 1))
        """This has the number that each line of the draft had in the file, if it was there."""
        self.removed: list[str] = []
        self.old: Record | None = None
        self.old_error: UnreadableError | None = None
        try:
            self.old = self.read()
        except UnreadableError as error:
            self.old_error = error

    @property
    def old_events(self) -> list[Event]:
        return self.old.events if self.old else []

    def read(self) -> Record:
        """Return the record of the lines as they now stand."""
        return self.book.open(self.draft.text).record

    def events_at(self, index: int) -> list[Event]:
        """Return a line's events as it was written, which may be in a sheet's own words."""
        players = list(self.old.header.players) if self.old else []
        return events_on_line(tidy(cut_line(self.draft.lines[index]).body), players)

    def insert(self, index: int, line: str) -> None:
        self.draft.insert(index, line)
        self.origins.insert(index, None)

    def delete(self, index: int) -> None:
        """Remove a line, but for a comment that stands after its event."""
        parts = cut_line(self.draft.lines[index])
        self.removed.insert(0, one_line(parts.body or parts.trail))
        if parts.body and parts.comment:
            self.draft.lines[index] = parts.trail.lstrip()
        else:
            del self.draft.lines[index], self.origins[index]

    def replace(self, index: int, line: str) -> None:
        """Put a new line in place of an old one, with the old name if it gives none."""
        lead, body, trail = cut_line(self.draft.lines[index])
        new, name = cut_line(line), self._name_at(index)
        keeps_name = name and not (split_name(new.body)[0] or split_header(new.body))
        prefix = f"{name}: " if keeps_name else ""
        comment = f"  # {new.comment}" if new.comment else ""
        kept = self._with_old_fields(body, new.body)
        self.draft.lines[index] = lead + prefix + kept + comment + trail

    def _name_at(self, index: int) -> str | None:
        """Return the name that a line starts with, unless it is known to be no player's."""
        name = split_name(tidy(cut_line(self.draft.lines[index]).body))[0]
        with contextlib.suppress(UnreadableError):
            name = self.events_at(index)[0].name
        if name and self.old and name.casefold() not in map(str.casefold, self.old.header.players):
            return None
        return name

    def _with_old_fields(self, old: str, new: str) -> str:
        """Give a corrected turn the old rack, clock and `anyway` that it does not restate."""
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

    def rewrite(self, index: int, change: Callable[[Event], Event], name: str = "") -> None:
        """Apply `change` to a line's event. If the line names a player, `name` can replace them.

        A line that holds more than one event is left as it is.
        """
        lead, _body, trail = cut_line(self.draft.lines[index])
        event, *more = self.events_at(index)
        if more:  # the line also notes a challenge, which would be lost
            return
        written_name = (name or event.name) if event.name else None
        body = format_event(change(event), written_name, self.book.language)
        self.draft.lines[index] = lead + body + trail


def index_of(event: Event) -> int:
    """Return the index of the line that an event was read from."""
    return (event.line or 0) - 1
