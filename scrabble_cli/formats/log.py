"""The game log, format 1: a header of `key = value` lines, then a line for each event."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..engine.events import HOUSE_KINDS, Event, Header, Record
from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.notation import parse_square
from ..engine.rules import CHALLENGES, RULES
from ..engine.settings import Setting
from ..files.text import one_line, split_lines, tidy
from .edition import DEFAULT_EDITION, load_edition, with_box_changes
from .keywords import HEADER_KEYS, VALUES, recognise, spelled
from .line import (
    cut_line,
    format_event,
    is_readable,
    number,
    parse_entered,
    parse_line,
    split_header,
)
from .players import check_name, parse_players, players_named_by, seated

FORMAT = 1
MAX_HOUSE_WORDS = 2000
"""Each state keeps its own house words, so their cost grows with the square of their number."""
_CHOICES: dict[str, Mapping[str, Any]] = {
    "rules": RULES,
    "challenge": CHALLENGES,
    "ending": {"recorded": True},
    "hints": {"yes": True, "no": False},
}


def read_log(text: str, folder: str = "", edition: str | None = None) -> Record:
    """`folder` is where the log's paths start, and `edition` serves if the log names none."""
    return _Reader(text, folder, edition).record


class _Reader:
    def __init__(self, text: str, folder: str, edition: str | None) -> None:
        self.keys: dict[str, tuple[str, int]] = {}
        self._events: list[Event] = []
        self._notes: dict[int, list[str]] = {}
        self._titles: list[str] = []
        self._started = False
        self._house_words = 0
        parts = [cut_line(raw) for raw in split_lines(tidy(text))]
        bodies = [part.body for part in parts]
        first_key = next((n for n, body in enumerate(bodies, 1) if split_header(body)), 0)
        for line, part in enumerate(parts, 1):
            try:
                if part.body and line < first_key and _is_title(part.body, bodies[first_key - 1]):
                    self._titles.append(" ".join(part.body.split()))
                elif part.body:
                    self._read(part.body, line)
            except ScrabbleError as error:
                raise error.located(line=line) from None
            if part.comment:
                owner = len(self._events) - 1 if self._started else -1
                self._notes.setdefault(owner, []).append(part.comment)
        header = self._header(folder, edition)
        self.record = Record(header, list(self._seated(header)))

    def _read(self, body: str, line: int) -> None:
        key, value = split_header(body) or ("", "")
        if not key or key in HOUSE_KINDS:
            names_players = recognise(body.partition(":")[0], HEADER_KEYS) == "players"
            if names_players and not is_readable(body):  # else it is a player's own name
                raise UnreadableError("log/equals", text=body)
            event = parse_line(body, line)
            check_name(event.name)
            self._events.append(event)
            self._started |= not key
            self._house_words += len(value.replace(",", " ").split())
            if self._house_words > MAX_HOUSE_WORDS:
                raise UnreadableError("limit/house", limit=MAX_HOUSE_WORDS)
        elif self._started:
            raise UnreadableError("log/late-key", name=key)
        elif key in self.keys:
            raise UnreadableError("log/twice", name=key)
        else:
            if key == "format" and (version := number(value)) != FORMAT:
                newer = version is not None and version > FORMAT
                facts = {"name": key, "text": value, "known": FORMAT, "version": version}
                raise UnreadableError("newer-format" if newer else "log/value", **facts)
            self.keys[key] = value, line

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
        return Header(
            edition=edition or load_edition(default_edition or DEFAULT_EDITION),
            players=values.get("players") or players_named_by(self._events),
            open_seats="players" not in values,
            rules=rules._replace(challenge=values.get("challenge", rules.challenge)),
            lexicon=values.get("lexicon"),
            recorded_ending=values.get("ending", False),
            box_changes=self.keys.get("tiles", ("", 0))[0],
            hints=values.get("hints"),
            clock=values.get("clock"),
            title=values.get("title") or " ".join(self._titles),
            notes=tuple(self._notes.get(-1, ())),
        )

    def _seated(self, header: Header) -> Iterator[Event]:
        header_end = max((line for _value, line in self.keys.values()), default=0)
        for index, event in enumerate(self._events):
            yield seated(event, header)._replace(
                notes=tuple(self._notes.get(index, ())), in_header=(event.line or 0) < header_end
            )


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


def _is_title(body: str, key_below: str) -> bool:
    words = body.split()
    if "=" in body or ":" in body or re.fullmatch(r"(?i)\d+[a-z]|[a-z]\d+", words[0]):
        return False
    if any(map(parse_square, words)):
        return False
    if recognise(words[0], HEADER_KEYS) and (len(words) == 2 or "," in body):
        raise UnreadableError("log/equals", text=body)
    may_follow_turns = (split_header(key_below) or "_")[0] in HOUSE_KINDS
    return not (may_follow_turns and is_readable(body))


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
    if key == "edition":
        return load_edition(text, folder)
    if key == "tiles":
        return with_box_changes(values["edition"], text)
    return parse_players(text) if key == "players" else text or None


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
        "title": " ".join(header.title.replace("#", " ").split()),
        "edition": header.edition.code,
        "lexicon": header.lexicon or "",
        "tiles": header.box_changes,
        "clock": str(header.clock or ""),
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
