"""Writes and reads the notes in which our GCG says what other programs have no line for.

A line noted `not played` is there for other programs alone, and a note `in fact NICK: ...` is an
event for us alone. The totals on the lines are those that other programs arrive at.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ...engine.events import Event

NO_RACK = "rack not recorded"
"""The note on a line whose rack was made up, because other programs insist on one."""
NOT_PLAYED = "not played"
SHARED_BONUS = "box rules: half of this bonus comes off the other score instead"
LETTERS_APART = "a tile of several letters is always in brackets"
ADJUSTMENT = "adjust:"
"""Starts the note on a `(time)` or `(challenge)` line that stands for a log's `adjust`."""
DETAILS = ("date", "event", "round", "lexicon")
"""Header keys that go in the description, as `key = value`."""

_SEPARATOR = " | "
_ASIDE = re.compile(
    r"in fact (?P<nick>\S+): (?:"
    r"(?P<turn>pass|exchange|rack)(?: (?!rack=)(?P<tiles>\S+))?(?: rack=(?P<rack>\S+))?"
    r"|(?P<extra>adjust|challenge) (?P<points>[-+][0-9]{1,9})(?: (?P<reason>.*))?)"
)
_DETAIL = re.compile(rf"({'|'.join(DETAILS)}) = (.+)")
_RESERVED = (NO_RACK, NOT_PLAYED, SHARED_BONUS, LETTERS_APART, ADJUSTMENT, "in fact ", "\\")
_PRAGMA = "player[12]|title|description|id|rack[12]|character-encoding|note|lexicon"


def correction_note(nick: str, *words: str) -> str:
    """Return an `in fact` note, which gives an event that only our own reader sees."""
    return " ".join(filter(None, [f"in fact {nick}:", *words]))


def quote_note(note: str) -> str:
    """Return a person's note, with a backslash in front if it could be taken for one of ours."""
    note = " ".join(note.split())
    return "\\" + note if note.startswith(_RESERVED) or _DETAIL.fullmatch(note) else note


def unquoted(note: str) -> str:
    """Return a note without the backslash that `quote_note` put in front of it."""
    bare = note.removeprefix("\\")
    return bare if quote_note(bare) == note else note


def harmless(text: str) -> str:
    """Return the text on one line, with a space put into whatever looks like a move or a pragma.

    Macondo and MAGPIE find a move or a pragma anywhere in a line.
    """
    return re.sub(rf">(?=\S+:)|#(?={_PRAGMA})", r"\g<0> ", " ".join(text.split()))


def join_notes(notes: Iterable[str]) -> str:
    """Join notes into one line, since Quackle keeps only one note for each move."""
    return harmless(_SEPARATOR.join(re.sub(r"(?<!\S)(?=\\*\|(?!\S))", r"\\", n) for n in notes))


def split_notes(text: str) -> list[str]:
    """Split a line into the notes that `join_notes` joined."""
    notes = " ".join(text.split()).split(_SEPARATOR)
    return [re.sub(r"(?<!\S)\\(?=\\*\|(?!\S))", "", note) for note in notes if note]


def split_description(notes: list[str]) -> tuple[dict[str, str], list[str]]:
    """Return the header keys that are in a description, and its other notes."""
    matches = [(note, _DETAIL.fullmatch(note)) for note in notes]
    return {m[1]: m[2] for _, m in matches if m}, [note for note, m in matches if not m]


def as_played(
    lines: list[Event], notes: Mapping[int, list[str]], seats: Mapping[str, int]
) -> tuple[list[Event], tuple[str, ...]]:
    """Return the events that the lines and their notes stand for, and the notes before them all.

    `notes` is by the index of the line that they follow, from -1.
    """
    if not any(notes.values()):
        return lines, ()
    events: list[Event] = []
    remarks: dict[int, list[str]] = {}
    shift: Counter[int | None] = Counter()
    for index in range(-1, len(lines)):
        own = list(notes.get(index, ()))
        if index >= 0 and not own and not any(shift.values()):
            events.append(lines[index])
            continue
        if index >= 0:
            line = lines[index]
            payee = lines[index - 1].player if line.player is None else line.player
            if line.total is not None and shift[payee]:
                line = line._replace(total=line.total + shift[payee])
            meant = list(_meant(line, payee, own, len(seats)))
            shift[payee] -= line.score or 0
            for event in meant:
                shift[payee if event.player is None else event.player] += event.score or 0
            events += meant
        for note in own:
            if (match := _ASIDE.fullmatch(note)) and match["nick"] in seats:
                seat = seats[match["nick"]]
                events.append(_aside_event(match, seat, lines[index].line if index >= 0 else None))
                shift[seat] += events[-1].score or 0
            else:
                remarks.setdefault(len(events) - 1, []).append(unquoted(note))
    opening = tuple(remarks.pop(-1, ()))
    for index, texts in remarks.items():
        events[index] = events[index]._replace(notes=tuple(texts))
    return events, opening


def _meant(line: Event, payee: int | None, notes: list[str], players: int) -> Iterator[Event]:
    """Yield the events that one line stands for, and take the notes that say so out of `notes`."""

    def noted(marker: str) -> bool:
        if found := marker in notes:
            notes.remove(marker)
        return found

    if noted(NO_RACK):
        line = line._replace(rack=None)
    if line.kind in ("pass", "exchange", "challenge") and not line.won and noted(NOT_PLAYED):
        return
    if line.kind == "out-bonus" and players == 2 and payee in (0, 1) and noted(SHARED_BONUS):
        half = (line.score or 0) // 2
        yield line._replace(kind="rack-penalty", player=1 - payee, score=-half, total=None)
        line = line._replace(score=half, total=None if line.total is None else line.total - half)
    is_extra = line.kind in ("challenge", "adjust") and not line.won
    if is_extra and notes and notes[0].startswith(ADJUSTMENT):
        reason = _reason(notes.pop(0).removeprefix(ADJUSTMENT))
        line = line._replace(kind="adjust", player=payee, text=reason)
    yield line


def _aside_event(match: re.Match[str], seat: int, line: int | None) -> Event:
    """Return the event that an `in fact` note gives."""
    tiles = match["tiles"] or ""
    if match["extra"] == "challenge":
        return Event("challenge", None, line, score=int(match["points"]))
    if match["extra"]:
        reason = _reason(match["reason"] or "")
        return Event("adjust", seat, line, text=reason, score=int(match["points"]))
    if match["turn"] == "rack":
        return Event("rack", seat, line, text=tiles)
    if match["turn"] == "pass":
        return Event("pass", seat, line, score=0, rack=match["rack"])
    amount = int(tiles) if re.fullmatch("[0-9]{1,4}", tiles) else 0
    named = "" if amount else tiles
    return Event("exchange", seat, line, text=named, score=0, rack=match["rack"], amount=amount)


def _reason(text: str) -> str:
    return text.replace("#", "").strip()
