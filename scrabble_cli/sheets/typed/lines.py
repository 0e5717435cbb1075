"""Reads one typed line: its label if it has one, and an entry for each turn on it."""

import re
from collections.abc import Sequence

from ...engine.events import TURNS, Event, default_name
from ...engine.findings import UnreadableError
from ...formats.log.line import exact_event, parse_line, split_fields
from ..model import Cell, Cells, SheetEntry, SheetRow, as_one_cell, filled
from ..parts import Part, has_a_score, parts_of, texts_of
from ..turns import read_entry
from ..vocabulary import Label, action_of, row_label
from .names import Names, names_before_colons, names_without_colons

_SPLIT_SQUARE = re.compile(
    r"(?<=: )(?:([0-9]{1,2})[ -]([A-O])|([A-O])[ -]([0-9]{1,2}))(?= +[^\W\d])"
)
_LEADING_DATE = re.compile(r"^[0-9]{4}[-./][0-9]{2}[-./][0-9]{2}\b")
_FROM_A_NAME = re.compile(r"[^:]*:.*?(?:\d[,;|]? +(?=\w+:)|$)")
_LONGEST_LINE = 500


def find_names(rows: list[Cells], listed: list[str]) -> Names:
    """Return the listed players, and every name that the lines show."""
    bodies = [as_one_cell(row).text[:_LONGEST_LINE] for row in rows]
    turns = [turn for body in bodies for turn in _FROM_A_NAME.findall(body)]
    names = Names([*listed, *names_before_colons(turns, listed)])
    if listed:
        return names
    unlabelled, look_named = [], True
    for row, body in zip(rows, bodies, strict=True):
        parts = _line_parts(row, names)
        if not (row_label(body.partition(":")[0]) or re.search(r"[^\W\d] ?= ?[^\W\d]", body)):
            own = _split_into_turns(parts)
            look_named &= ":" in body or len(own) > 1 or not has_a_score(parts)
            unlabelled += own
    return Names([*names.in_order, *names_without_colons(unlabelled, look_named)])


def _line_parts(row: Cells, names: Names) -> list[Part]:
    """Return a line's parts with the names marked, and without its turn's number or date."""
    parts: list[Part] = []
    for cell in filled(row):
        text = " ".join(split_fields(_LEADING_DATE.sub("", cell.text[:_LONGEST_LINE]).split())[0])
        parts += parts_of(_SPLIT_SQUARE.sub(r"\1\2\3\4", text))
    if filled(row)[-1].text.endswith("."):  # Then its other dots are full stops, not tiles.
        parts = [part._replace(text=part.text.rstrip(".")) for part in parts]
    is_placed = bool(texts_of(parts, "square"))
    meaningless = ("Nr.", "Nr") if is_placed else ("Nr.", "Nr", "→", "↓")
    parts = names.marked([part for part in parts if part.text not in meaningless])
    rest = parts[1:]
    has_more = any(part.kind in ("number", "square") or action_of(part.text) for part in rest)
    is_numbered = len(parts) > 2 and parts[0].kind == "number" and rest[0].kind != "number"
    return rest if is_numbered and (has_more or rest[0].kind == "name") else parts


def _split_into_turns(parts: list[Part]) -> list[list[Part]]:
    """Cut a line that holds a whole round: at each name, or with no names after each score."""
    has_names = bool(texts_of(parts, "name"))
    turns: list[list[Part]] = [[]]
    for part in parts:
        follows_score = bool(turns[-1]) and turns[-1][-1].kind == "number" != part.kind
        if (part.kind == "name" and turns[-1]) if has_names else follows_score:
            turns.append([])
        if part.text not in ("v", "vs", "vs.", "prieš") or not follows_score:
            turns[-1].append(part)
    are_whole = all(len(turn) > 1 and _has_an_outcome(turn) for turn in turns)
    are_alike = len({bool(texts_of(turn, "name")) for turn in turns}) == 1
    return turns if are_whole and are_alike else [parts]


def _has_an_outcome(turn: list[Part]) -> bool:
    return any(part.kind in ("number", "square") or action_of(part.text) for part in turn)


def read_line(row: Cells, names: Names) -> SheetRow:
    """Read a line. One in the log's own syntax means just what it would in a log."""
    cell = as_one_cell(row)
    event = exact_event(cell.text) if len(filled(row)) == 1 else None
    if event and _can_only_be(event, names):
        return SheetRow(cell, [SheetEntry(cell, event.name, event)])
    label, parts = _split_label(cell, _line_parts(row, names))
    if label and len(parts) > 1 and len(texts_of(parts, "number")) == len(parts):
        return SheetRow(cell, in_seating_order(cell, parts, names), label)
    turns = _split_at_names(parts) if label == "leftover" else _split_into_turns(parts)
    entries = [_entry(cell, turn, label) for turn in turns]
    entries[-1] = _with_the_logs_help(entries[-1], is_alone=len(entries) == 1 and not label)
    return SheetRow(cell, entries, label)


def _split_at_names(parts: list[Part]) -> list[list[Part]]:
    starts = [n for n, part in enumerate(parts) if part.kind == "name"] or [0]
    return [parts[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def in_seating_order(cell: Cell, figures: Sequence[Part], names: Names) -> list[SheetEntry]:
    """Give each of a line's figures to a player, in the order in which they sit."""
    players = names.in_order or [default_name(0), default_name(1)]
    if len(figures) > len(players):
        return [SheetEntry(cell, None, fault=cell.finding("log/numbers"))]
    return [
        read_entry(cell, name, [part], None) for name, part in zip(players, figures, strict=False)
    ]


def _can_only_be(event: Event, names: Names) -> bool:
    """Return whether a line in the log's syntax could mean nothing else on a sheet."""
    if event.name is not None and event.name not in names:
        return False
    if not event.is_unplaced:
        return True
    is_a_word = event.name is not None or (event.text.isupper() and event.text not in names)
    return is_a_word and not action_of(event.text)


def _split_label(cell: Cell, parts: list[Part]) -> tuple[Label | None, list[Part]]:
    """Take a label such as "Iš viso" off the start of a line, where it cannot be a move."""
    count = next((n for n, part in enumerate(parts) if part.kind != "text"), len(parts))
    words, rest = texts_of(parts[:count]), parts[count:]
    label = row_label(" ".join(words)) if words and rest else None
    if label is None or texts_of(rest, "square"):
        return None, parts
    has_figures = len(texts_of(rest, "number")) > 1 and not words[0].isupper()
    is_plain = rest[0].kind == "name" or has_figures or f"{words[-1]}:" in cell.text
    return (label, rest) if is_plain else (None, parts)


def _entry(cell: Cell, turn: list[Part], label: Label | None) -> SheetEntry:
    """Read a turn whose first name is its player's. Any other name in it is a word."""
    first = next((part for part in turn if part.kind == "name"), None)
    rest = [part for part in turn if part is not first]
    rest = [part._replace(kind="text") if part.kind == "name" else part for part in rest]
    return read_entry(cell, first.text if first else None, rest, label)


def _with_the_logs_help(entry: SheetEntry, is_alone: bool) -> SheetEntry:
    """Use the log's parser to add a turn's `rack=`, `clock=` and `anyway`.

    A lone entry with a fault is also retried as a line of a log, which may read it or give a
    clearer fault.
    """
    cell = entry.cell
    fields = split_fields(cell.text.split())[1]
    is_mistyped = re.search(r"\w=[^\W\d]|[^\W\d][0-9]{2}|[0-9]{2}[^\W\d]", cell.text)
    try:
        if entry.event and entry.event.kind in TURNS and fields:
            said = parse_line(" ".join(["pass", *fields]))
            event = entry.event._replace(rack=said.rack, clock=said.clock, anyway=said.anyway)
            return entry._replace(event=event)
        if entry.fault and is_alone:
            event = parse_line(cell.text)
            return SheetEntry(cell, entry.name or event.name, event)
    except UnreadableError as error:
        is_vague = error.finding.key in ("log/line", "log/no-square", "log/needs-name")
        if is_mistyped or not is_vague or entry.event:
            return SheetEntry(cell, entry.name, fault=error.finding.at(cell.row))
    return entry


def events_on_line(body: str, players: list[str]) -> list[Event]:
    """Return the events of one line of a file, which may be in a sheet's own words."""
    if not body:
        raise UnreadableError("log/line", text=body)
    row, events = [Cell(body, 0)], []
    for entry in read_line(row, find_names([row], players)).entries:
        if entry.event is None:
            raise UnreadableError((entry.fault or entry.cell.finding("log/line")).at(None))
        events.append(entry.event._replace(name=entry.name))
        events += [Event("challenge", won=True)] if entry.is_withdrawn else []
    return events
