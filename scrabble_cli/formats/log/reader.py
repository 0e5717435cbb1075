"""The game log: a header of `key = value` lines, then a line for each event.

This reader takes the log's own syntax and nothing else. Looser writing is read in `sheets`.
"""

import bisect
import re
from typing import NamedTuple

from ...engine.events import HOUSE_KINDS, MAX_EVENTS, Event, Header, Record
from ...engine.findings import ScrabbleError, UnreadableError
from ...engine.moves.notation import parse_square
from ...files.text import split_lines, tidy
from .header import FORMAT, LATEST_FORMAT, Keys, KeyValue, header_lines, read_header
from .keywords import FORMAT_2_KEYS
from .line import (
    cut_line,
    exact_event,
    format_event,
    in_capitals,
    is_readable,
    parse_entered,
    parse_line,
    parse_number,
    split_header,
)
from .players import check_name, name_key, players_named_by, typed_names, with_seat

MAX_HOUSE_WORDS = 2000
"""The most house words in a log. Each state keeps its own, so their cost is quadratic."""


class LogLines(NamedTuple):
    """A text sorted into header keys, other lines and comments, by the numbers of their lines."""

    keys: Keys
    bodies: dict[int, str]
    comments: dict[int, str]


def sort_lines(text: str) -> LogLines:
    """Sort the lines of a log, and refuse one that is too long or of a newer format."""
    if max(text.count("\n"), text.count("\r")) > 5 * MAX_EVENTS:  # or the lines could fill memory
        raise UnreadableError("limit/turns", limit=MAX_EVENTS)
    lines, house_words = LogLines({}, {}, {}), 0
    for line, raw in enumerate(split_lines(tidy(text)), 1):
        parts = cut_line(raw)
        if parts.comment:
            lines.comments[line] = parts.comment
        key, value = split_header(parts.body) or ("", "")
        if key and key not in HOUSE_KINDS:
            add_key(lines, key, KeyValue(value, line))
        elif parts.body:
            lines.bodies[line] = parts.body
            house_words += len(value.replace(",", " ").split())
        if house_words > MAX_HOUSE_WORDS:
            raise UnreadableError("limit/house", limit=MAX_HOUSE_WORDS).located(line=line)
        if len(lines.bodies) > MAX_EVENTS:
            raise UnreadableError("limit/turns", limit=MAX_EVENTS).located(line=line)
    declared = lines.keys.get("format")
    if declared and parse_number(declared.text) != FORMAT and not lines.keys.keys() & FORMAT_2_KEYS:
        raise UnreadableError("newer-format/unused").located(line=declared.line)
    return lines


def add_key(lines: LogLines, key: str, value: KeyValue) -> None:
    """Add a key to the header, unless it is there already or names a format that we lack."""
    if key in lines.keys:
        is_late = any(is_readable(body) and "=" not in body for body in lines.bodies.values())
        fault = UnreadableError("log/late-key" if is_late else "log/twice", name=key)
        raise fault.located(line=value.line)
    known = (FORMAT, LATEST_FORMAT)
    if key == "format" and (version := parse_number(value.text)) not in known:
        reason = "newer-format" if version is not None and version > FORMAT else "log/value"
        fault = UnreadableError(reason, name=key, text=value.text, known=[*known], version=version)
        raise fault.located(line=value.line)
    lines.keys[key] = value


def is_wholly_a_log(text: str) -> bool:
    """Return whether a text has `format` or `scoring`, and every line in the log's syntax."""
    try:
        lines = sort_lines(text)
        _titles, events = _read_bodies(lines)
    except UnreadableError:
        return False
    players = lines.keys.get("players")
    listed = typed_names(players.text) if players else players_named_by(events)
    names = {name_key(event.name) for event in events if event.name}
    is_declared = "format" in lines.keys or "scoring" in lines.keys
    return is_declared and names <= set(map(name_key, listed))


def read_log(text: str, folder: str = "", edition: str | None = None) -> Record:
    """Read a log. `folder` is where its paths start, and `edition` serves if it names none."""
    lines = sort_lines(text)
    header = read_header(lines.keys, folder, edition)
    titles, events = _read_bodies(lines)
    return make_record(header._replace(title=header.title or " ".join(titles)), events, lines)


def _read_bodies(lines: LogLines) -> tuple[list[str], list[Event]]:
    """Return the lines of the title, and the events."""
    header_start = min((value.line for value in lines.keys.values()), default=0)
    titles, events = [], list[Event]()
    for line, body in lines.bodies.items():
        if line < header_start and not events and _is_title(body):
            titles.append(" ".join(body.split()))
        else:
            events.append(_event(body, line, "scoring" in lines.keys))
    points_alone = [event for event in events if event.is_points_alone]
    if (
        points_alone
        and "scoring" not in lines.keys
        and any(event.kind == "play" and event.text for event in events)
    ):
        line = points_alone[0].line or 0
        raise UnreadableError("log/no-word", text=lines.bodies[line]).located(line=line)
    refuse_late_keys(lines.keys, events)
    return titles, events


def _is_title(body: str) -> bool:
    """Return whether a line above the header is plain text, with nothing of a turn in it."""
    if re.search("[=:0-9]", body) or any(map(parse_square, body.split())):
        return False
    return not is_readable(body) and not split_header(body.replace(" ", "=", 1))


def _event(body: str, line: int, has_scoring: bool) -> Event:
    """Parse an event. A word with no square is in capitals, or it might be a name or a remark."""
    event = exact_event(body)
    if event and (not event.is_unplaced or in_capitals(event.text)):
        return event._replace(line=line)
    try:
        event = parse_line(body, line)  # This may raise a more telling error.
    except UnreadableError as error:
        raise error.located(line=line) from None
    if has_scoring and event.is_a_bare_figure:
        return event
    raise UnreadableError("log/line", text=body).located(line=line)


def refuse_late_keys(keys: Keys, events: list[Event]) -> None:
    """Refuse a header key that stands below the first turn."""
    start = _first_line_of_play(events)
    for key, value in keys.items():
        if start is not None and value.line > start:
            raise UnreadableError("log/late-key", name=key).located(line=value.line)


def _first_line_of_play(events: list[Event]) -> int | None:
    return next((event.line for event in events if event.kind not in HOUSE_KINDS), None)


def check_scoring(header: Header, event: Event) -> None:
    """Refuse a word in a game that keeps points, and a bare figure in a game of words."""
    if header.keeps_points and event.kind == "play" and event.text:
        raise UnreadableError("log/not-points")
    is_a_sheets_turn = header.is_points_sheet and event.kind == "play"
    if event.is_a_bare_figure and not (header.keeps_points or is_a_sheets_turn):
        raise UnreadableError("log/only-points" if event.kind == "play" else "log/leftover")


def make_record(header: Header, events: list[Event], lines: LogLines) -> Record:
    """Give each event its player's seat, and the comments that are on or after its line."""
    for event in events:
        try:
            check_name(event.name)
            if "scoring" in lines.keys:
                check_scoring(header, event)
        except ScrabbleError as error:
            raise error.located(line=event.line) from None
    notes = _comments_by_event(lines.comments, events)
    header = header._replace(
        players=header.players or players_named_by(events),
        notes=tuple(notes.get(-1, ())),
        points_alone=header.keeps_points or any(event.is_points_alone for event in events),
    )
    header_end = max((value.line for value in lines.keys.values()), default=0)
    seated_events = [
        with_seat(event, header)._replace(
            notes=(*event.notes, *notes.get(index, ())),
            in_header=event.kind in HOUSE_KINDS and (event.line or 0) < header_end,
        )
        for index, event in enumerate(events)
    ]
    return Record(header, seated_events)


def _comments_by_event(comments: dict[int, str], events: list[Event]) -> dict[int, list[str]]:
    """Return the comments under the indexes of their events, and the header's under -1."""
    event_lines, start = [event.line or 0 for event in events], _first_line_of_play(events)
    notes: dict[int, list[str]] = {}
    for line, comment in comments.items():
        owner = -1 if start is None or line < start else bisect.bisect(event_lines, line) - 1
        notes.setdefault(owner, []).append(comment)
    return notes


def read_event(line: str, header: Header) -> Event:
    """Parse one more line of a game whose players are known."""
    return with_seat(parse_entered(line), header)


def write_log(record: Record, language: str = "en") -> str:
    """Return a record as the text of a log, with its keywords in the given language."""
    header = record.header
    *keys, players = header_lines(header, language)
    agreed = [format_event(event, None, language) for event in record.events if event.in_header]
    lines = [*(f"# {note}" for note in header.notes), *keys, *agreed, players]
    for event in record.events[len(agreed) :]:
        name = None if event.player is None else header.players[event.player]
        first, *more = [f"# {note}" for note in event.notes] or [""]
        lines += [f"{format_event(event, name, language)}  {first}".rstrip(), *more]
    return "\n".join(lines) + "\n"
