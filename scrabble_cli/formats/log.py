"""The game log, format 1: a header of `key = value` lines, then a line for each event."""

import bisect
from collections.abc import Iterator, Mapping
from typing import Any

from ..engine.events import HOUSE_KINDS, MAX_EVENTS, Event, Footing, Header, Record
from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.rules import CHALLENGES, RULES
from ..engine.settings import Setting
from ..files.text import one_line, split_lines, tidy
from .dates import parse_date
from .dealt import computers_text, dealt, named_levels, parse_seed
from .edition import DEFAULT_EDITION, load_edition, with_box_changes
from .jotting import turns_in
from .keywords import DEALING_KEYS, HEADER_KEYS, VALUES, plain, recognise, spelled
from .line import (
    Parts,
    cut_line,
    format_event,
    is_readable,
    number,
    parse_entered,
    parse_line,
    split_header,
)
from .players import check_name, parse_players, players_named_by, seated, split_teams, typed_names
from .totals import Total, deductions_in
from .typed_sheet import read_sheet

FORMAT = 1
MAX_HOUSE_WORDS = 2000
"""Each state keeps its own house words, so their cost grows with the square of their number."""
_MAY_COME_LAST = ("players", "title", "date", "event", "round")
"""These keys may also have a colon for their =."""
_CHOICES: dict[str, Mapping[str, Any]] = {
    "rules": RULES,
    "challenge": CHALLENGES,
    "ending": {"recorded": True},
    "hints": {"yes": True, "no": False},
}


def read_log(text: str, folder: str = "", edition: str | None = None) -> Record:
    """`folder` is where the log's paths start, and `edition` serves if the log names none."""
    return read_lines(numbered_lines(text), folder, edition)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    if max(text.count("\n"), text.count("\r")) > 5 * MAX_EVENTS:  # before they fill the memory
        raise UnreadableError("limit/turns", limit=MAX_EVENTS)
    return list(enumerate(split_lines(tidy(text)), 1))


def read_lines(lines: list[tuple[int, str]], folder: str, edition: str | None) -> Record:
    """Lines with their numbers, which in a spreadsheet several may share."""
    return _Reader(lines, folder, edition).record


def _one_turn_each(lines: list[tuple[int, str]]) -> Iterator[tuple[int, Parts]]:
    cut = [(number, cut_line(raw)) for number, raw in lines]
    rounds = sum(len(turns_in(parts.body, points_too=True)) > 1 for _number, parts in cut)
    is_by_rounds = rounds > 1 and 2 * rounds > sum(bool(parts.body) for _number, parts in cut)
    for line, parts in cut:
        if not is_readable(parts.body) and (deductions := deductions_in(parts.body)):
            yield from ((line, Parts("", body, "")) for body in deductions)
            continue
        is_turns = rounds and not (split_header(parts.body) or _key_with_colon(parts.body))
        *others, last = turns_in(parts.body, points_too=is_by_rounds) if is_turns else [parts.body]
        yield from ((line, Parts("", body, "")) for body in others)
        yield line, parts._replace(body=last)


class _Reader:
    """Until the end, a line is known by its place in the list, and not by its number."""

    def __init__(self, lines: list[tuple[int, str]], folder: str, edition: str | None) -> None:
        self.keys: dict[str, tuple[str, int]] = {}
        cut = list(_one_turn_each(lines))
        self._numbers = [0, *(number for number, _parts in cut)]
        self._bodies: list[tuple[int, str]] = []
        self._comments: list[tuple[int, str]] = []
        self._house_words = 0
        try:
            for place, (_number, parts) in enumerate(cut, 1):
                self._sort(parts, place)
            self.record = self._record(self._header(folder, edition))
        except ScrabbleError as error:
            if error.source is None and error.finding.line:
                error.finding = error.finding.at(self._numbers[error.finding.line])
            raise

    def _sort(self, parts: Parts, place: int) -> None:
        if parts.comment:
            self._comments.append((place, parts.comment))
        key, value = split_header(parts.body) or _key_with_colon(parts.body) or ("", "")
        try:
            if key and key not in HOUSE_KINDS:
                self._add_key(key, value, place)
            elif parts.body:
                self._bodies.append((place, parts.body))
                self._house_words += len(value.replace(",", " ").split())
            if self._house_words > MAX_HOUSE_WORDS:
                raise UnreadableError("limit/house", limit=MAX_HOUSE_WORDS)
            if len(self._bodies) > MAX_EVENTS:
                raise UnreadableError("limit/turns", limit=MAX_EVENTS)
        except ScrabbleError as error:
            raise error.located(line=place) from None

    def _add_key(self, key: str, value: str, place: int) -> None:
        if key in self.keys:
            is_late = any(is_readable(body) and "=" not in body for _place, body in self._bodies)
            raise UnreadableError("log/late-key" if is_late else "log/twice", name=key)
        if key == "format" and (version := number(value)) != FORMAT:
            newer = version is not None and version > FORMAT
            facts = {"name": key, "text": value, "known": FORMAT, "version": version}
            raise UnreadableError("newer-format" if newer else "log/value", **facts)
        self.keys[key] = value, place

    def _record(self, header: Header) -> Record:
        places = [place for _value, place in self.keys.values()]
        house = [place for place, body in self._bodies if split_header(body)]
        header_at = min(places + house, default=0)
        titles, events, totals, date = read_sheet(
            self._bodies, header.players, header.edition, header_at
        )
        self._check_order(events)
        notes = self._notes(events)
        title = header.title or " ".join(titles)
        header = header._replace(
            players=header.players or players_named_by(events),
            title=title,
            date=header.date or date,
            notes=tuple(notes.get(-1, ())),
            points_alone=any(event.is_points_alone for event in events),
        )
        header_end = max(places, default=0)
        seats = [
            seated(event, header)._replace(
                line=self._numbers[event.line or 0],
                notes=tuple(notes.get(index, ())),
                in_header=event.kind in HOUSE_KINDS and (event.line or 0) < header_end,
            )
            for index, event in enumerate(events)
        ]
        return Record(header, seats, tuple(self._footing(total, header) for total in totals))

    def _check_order(self, events: list[Event]) -> None:
        """On paper, the players and the occasion may be written last. Other keys may not."""
        played = [event for event in events if event.kind not in HOUSE_KINDS]
        for key, (_value, place) in self.keys.items():
            above = [event for event in played if (event.line or 0) < place]
            is_paper = all(event.square is None for event in above)
            if above and not (is_paper and key in _MAY_COME_LAST and above[0].kind == "play"):
                raise UnreadableError("log/late-key", name=key).located(line=place)
        for event in events:
            try:
                check_name(event.name)
            except ScrabbleError as error:
                raise error.located(line=event.line) from None

    def _notes(self, events: list[Event]) -> dict[int, list[str]]:
        """Each comment under the index of the event that it is on or after; -1 is the header."""
        lines = [event.line or 0 for event in events]
        start = next((event.line or 0 for event in events if event.kind not in HOUSE_KINDS), None)
        notes: dict[int, list[str]] = {}
        for place, comment in self._comments:
            owner = -1 if start is None or place < start else bisect.bisect(lines, place) - 1
            notes.setdefault(owner, []).append(comment)
        return notes

    def _footing(self, total: Total, header: Header) -> Footing:
        seat = total.place
        if total.name is not None:
            seat = seated(Event("pass", line=total.line, name=total.name), header).player
        if seat is not None and seat >= len(header.players):
            text = dict(self._bodies)[total.line]
            raise UnreadableError("log/numbers", text=text).located(line=total.line)
        # Where each player has a row, the totals still come after every row above them.
        return Footing(seat, total.total, max(self._numbers[: total.line + 1]))

    def _header(self, folder: str, default_edition: str | None) -> Header:
        values: dict[str, Any] = {}
        for key, (text, line) in sorted(self.keys.items()):  # the edition before its tiles
            try:
                if key == "tiles" and "edition" not in values:
                    values["edition"] = load_edition(default_edition or DEFAULT_EDITION)
                values[key] = _value(key, text, folder, values)
            except ScrabbleError as error:
                raise UnreadableError(error.finding).located(error.source, line) from None
        edition = values.get("tiles") or values.get("edition")
        rules = values.get("rules", RULES["box"])
        header = Header(
            edition=edition or load_edition(default_edition or DEFAULT_EDITION),
            players=values.get("players", ()),
            open_seats="players" not in values,
            rules=rules._replace(challenge=values.get("challenge", rules.challenge)),
            lexicon=values.get("lexicon"),
            recorded_ending=values.get("ending", False),
            box_changes=self.keys.get("tiles", ("", 0))[0],
            hints=values.get("hints"),
            clock=values.get("clock"),
            title=values.get("title") or "",
            date=values.get("date") or "",
            event=values.get("event") or "",
            round=values.get("round") or "",
        )
        if not (dealing := [self.keys[key][1] for key in DEALING_KEYS if key in self.keys]):
            return header
        try:
            return dealt(header, values.get("deal", ""), values.get("computer", []))
        except ScrabbleError as error:
            raise error.located(line=dealing[-1]) from None


def _key_with_colon(body: str) -> tuple[str, str] | None:
    """`Data: 2026-12-24`, unless it is a turn of a player by that name."""
    name, colon, value = body.partition(":")
    key = recognise(name.strip(), HEADER_KEYS) if colon else None
    if colon and plain(name.strip()) in ("zaidzia", "zaide"):
        key = "players"
    if key not in _MAY_COME_LAST or not value.strip():
        return None
    if is_readable(body):
        event = parse_line(body)
        if not (event.is_unplaced and not event.text.isupper() and (event.score or 0) > 999):
            return None  # but “Kalėdos 2026” is no move
    if key == "players" and len(names := typed_names(value)) == 1:
        value = ", ".join(split_teams(names))  # one team cannot play alone
    return key or "", value.strip()


def read_event(line: str, header: Header) -> Event:
    """One more line of a game whose players are known."""
    return seated(parse_entered(line), header)


def parse_setting(typed: str) -> Setting | None:
    """A typed `hints =`, `clock =` or `lexicon =`; None for any other line."""
    key, text = split_header(cut_line(one_line(typed)).body) or ("", "")
    if key == "hints":
        return Setting("hints", _value(key, text, "", {}))
    if key == "clock":
        is_off = text == "0" or recognise(text, VALUES) == "no"
        return Setting("clock", None if is_off else _value(key, text, "", {}))
    return Setting("lexicon", text or None) if key == "lexicon" else None


def _value(key: str, text: str, folder: str, values: dict[str, Any]) -> Any:
    if key in _CHOICES:
        choice = recognise(text, VALUES) or text.lower()
        if choice not in _CHOICES[key]:
            raise UnreadableError("log/value", name=key, text=text, known=", ".join(_CHOICES[key]))
        return _CHOICES[key][choice]
    if key == "clock":
        if not 0 < (minutes := number(text) or 0) < 1000:
            raise UnreadableError("log/value", name=key, text=text, known="1–999")
        return minutes
    if key == "date" and text:
        return parse_date(text)
    if key in DEALING_KEYS:
        return parse_seed(text) if key == "deal" else named_levels(text)
    if key == "edition":
        return load_edition(text, folder)
    if key == "tiles":
        return with_box_changes(values["edition"], text)
    return parse_players(text) if key == "players" else text or None


def _as_value(text: str) -> str:
    return " ".join(text.replace("#", " ").split())


def header_lines(header: Header, language: str = "en", **house: str) -> list[str]:
    """`players` comes last, which marks the house words above it as part of the header."""
    rules = header.rules
    choices = {
        "rules": rules.name if rules.name != "box" else "",
        "challenge": rules.challenge.name if rules != RULES[rules.name] else "",
        "ending": "recorded" if header.recorded_ending else "",
        "hints": {True: "yes", False: "no", None: ""}[header.hints],
    }
    values = {key: spelled(value, VALUES, language) for key, value in choices.items()}
    values |= house | {
        "format": str(FORMAT),
        "title": _as_value(header.title),
        "date": header.date,
        "event": _as_value(header.event),
        "round": _as_value(header.round),
        "edition": header.edition.code,
        "lexicon": header.lexicon or "",
        "tiles": header.box_changes,
        "clock": str(header.clock or ""),
        "deal": header.seed,
        "computer": computers_text(header, language),
        "players": ", ".join(header.players),
    }
    keys = [key for key in HEADER_KEYS if values.get(key)]
    return [f"{spelled(key, HEADER_KEYS, language)} = {values[key]}" for key in keys]


def write_log(record: Record, language: str = "en") -> str:
    header = record.header
    *keys, players = header_lines(header, language)
    agreed = [format_event(event, None, language) for event in record.events if event.in_header]
    lines = [*(f"# {note}" for note in header.notes), *keys, *agreed, players]
    for event in record.events[len(agreed) :]:
        name = None if event.player is None else header.players[event.player]
        first, *more = [f"# {note}" for note in event.notes] or [""]
        lines += [f"{format_event(event, name, language)}  {first}".rstrip(), *more]
    return "\n".join(lines) + "\n"
