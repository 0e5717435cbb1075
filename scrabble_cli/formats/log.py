"""The game log, format 1: a header of `key = value` lines, then a line for each event."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.events import HOUSE_KINDS, TURNS, Event, Header, Record
from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.notation import parse_square
from ..engine.rules import CHALLENGES, MAX_PLAYERS, MIN_PLAYERS, RULES
from ..files.text import one_line, split_lines, tidy
from .edition import DEFAULT_EDITION, load_edition, with_box_changes
from .keywords import HEADER_KEYS, VALUES, plain, recognise, spelled
from .line import cut_line, format_event, is_readable, number, parse_line, split_header

FORMAT = 1
MAX_HOUSE_WORDS = 2000
"""Each state keeps its own house words, so their cost grows with the square of their number."""
_CHOICES: dict[str, Mapping[str, Any]] = {
    "rules": RULES,
    "challenge": CHALLENGES,
    "ending": {"recorded": True},
    "hints": {"yes": True, "no": False},
}


def unnamed(seat: int) -> str:
    return f"Player {seat + 1}"


def read_log(text: str, folder: str = "", edition: str | None = None) -> Record:
    """`folder` is where the log's paths start, and `edition` serves if the log names none."""
    return LogReader(text, folder, edition).record


class LogReader:
    def __init__(self, text: str, folder: str, edition: str | None) -> None:
        self.keys: dict[str, tuple[str, int]] = {}
        self._named: list[tuple[str | None, Event]] = []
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
                owner = len(self._named) - 1 if self._started else -1
                self._notes.setdefault(owner, []).append(part.comment)
        header = self._header(folder, edition)
        events = [self._seated(index, header) for index in range(len(self._named))]
        self.record = Record(header, events)

    def _read(self, body: str, line: int) -> None:
        key, value = split_header(body) or ("", "")
        if not key or key in HOUSE_KINDS:
            if not key and recognise(body.partition(":")[0], HEADER_KEYS) == "players":
                raise UnreadableError("log/equals", text=body)
            name, event = parse_line(body, line)
            if name is not None and name != usable_name(name):
                raise UnreadableError("log/bad-name", name=name)
            self._named.append((name, event))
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
            players=values.get("players") or self._players_from_turns(),
            rules=rules._replace(challenge=values.get("challenge", rules.challenge)),
            lexicon=values.get("lexicon"),
            recorded_ending=values.get("ending", False),
            box_changes=self.keys.get("tiles", ("", 0))[0],
            hints=values.get("hints"),
            clock=values.get("clock"),
            title=values.get("title") or " ".join(self._titles),
            notes=tuple(self._notes.get(-1, ())),
        )

    def _players_from_turns(self) -> tuple[str, ...]:
        """The names on the turns up to the first repeat, and if too few, on other lines."""
        turns: dict[str, str] = {}
        others: dict[str, str] = {}
        opened_unnamed = False
        for name, event in self._named:
            if name is None:
                if event.kind in TURNS and len(turns) >= MIN_PLAYERS:
                    break  # the first player's turn again
                opened_unnamed |= event.kind in TURNS and not turns
            elif event.kind not in TURNS:
                others.setdefault(name.casefold(), name)
            elif name.casefold() in turns or len(turns) == MAX_PLAYERS:
                break
            else:
                turns[name.casefold()] = name
        names = [*turns.values(), *(name for key, name in others.items() if key not in turns)]
        names = names[: max(MIN_PLAYERS, len(turns))]
        if len(names) < MIN_PLAYERS or all(re.fullmatch("(?i)player [12]", n) for n in names):
            own = [name for name in names if not re.fullmatch("(?i)player [12]", name)]
            if not own:
                return unnamed(0), unnamed(1)
            return (unnamed(0), *own) if opened_unnamed else (*own, unnamed(1))
        return tuple(names)

    def _seated(self, index: int, header: Header) -> Event:
        name, event = self._named[index]
        try:
            seat = None if name is None else seat_of(name, header)
        except ScrabbleError as error:
            raise error.located(line=event.line) from None
        return event._replace(player=seat, notes=tuple(self._notes.get(index, ())))


def seat_of(name: str, header: Header) -> int:
    """A name matches in any case, and without its accents if that leaves no doubt."""
    for simplified in (str.casefold, plain):
        names = [simplified(player) for player in header.players]
        if names.count(wanted := simplified(tidy(name))) == 1:
            return names.index(wanted)
    raise UnreadableError("log/name", name=name, known=", ".join(header.players))


def read_event(line: str, header: Header) -> Event:
    """One more line of a game whose players are known."""
    parts = cut_line(one_line(line))
    name, event = parse_line(parts.body)
    seat = None if name is None else seat_of(name, header)
    return event._replace(player=seat, notes=(parts.comment,) if parts.comment else ())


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


def parse_players(text: str) -> tuple[str, ...]:
    names = [" ".join(name.split()) for name in tidy(text).replace(";", ",").split(",")]
    return check_players(filter(None, names))


def check_players(players: Iterable[str]) -> tuple[str, ...]:
    names = tuple(players)
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise UnreadableError("log/players", count=len(names))
    for index, name in enumerate(names):
        if name != usable_name(name):
            raise UnreadableError("log/bad-name", name=name)
        if name.casefold() in (other.casefold() for other in names[:index]):
            raise UnreadableError("log/same-name", name=name)
    return names


def usable_name(name: str) -> str:
    """The nearest name that a log's line can start with."""
    name = " ".join(re.sub("[,;:#]", " ", name).split())
    name = re.sub(r"^([0-9]+)[.)]", r"\1 ", name).strip()
    return name.replace("=", " ").strip() if split_header(name) else name or "?"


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
    lines = [f"# {note}" for note in header.notes] + header_lines(header, language)
    for event in record.events:
        name = None if event.player is None else header.players[event.player]
        first, *more = [f"# {note}" for note in event.notes] or [""]
        lines += [f"{format_event(event, name, language)}  {first}".rstrip(), *more]
    return "\n".join(lines) + "\n"
