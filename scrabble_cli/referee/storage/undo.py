"""Decides which events an undo takes back."""

from ...engine.events import TURNS, Entry, Header, Record
from ...engine.findings import UnreadableError


def last_line(record: Record) -> int:
    """Return the index of the last event that can be undone. Raises UnreadableError if none can.

    House words in the header cannot be undone, nor can a transcript's `#rack` lines.
    """
    for index, event in reversed(list(enumerate(record.events))):
        if not (event.in_header or (record.header.transcript and event.kind == "rack")):
            return index
    raise UnreadableError("log/nothing-to-undo")


def undo_point(record: Record) -> int:
    """Return the index of the first event that an undo takes back.

    Where people play the computer, its replies are taken back with the line that they followed.
    """
    header, index = record.header, last_line(record)
    if not 0 < len(header.computers) < len(header.players):
        return index
    from ...engine.fold import replay

    entries = replay(record)[0].entries()
    while index < len(entries) and _is_a_reply(entries[index], header):
        index = last_line(Record(header, record.events[:index]))
    return index


def _is_a_reply(entry: Entry, header: Header) -> bool:
    return entry.event.kind in (*TURNS, "challenge") and header.level_of(entry.seat) is not None
