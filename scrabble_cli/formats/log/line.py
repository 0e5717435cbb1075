"""One line of the game log: the same in a file, after `scrabble play`, and at the table."""

import functools
import re
from typing import NamedTuple, cast

from ...engine.events import HOUSE_KINDS, LEFTOVERS, OVERTIME, TURNS, Event, Kind
from ...engine.findings import UnreadableError
from ...engine.moves.notation import parse_square
from ...files.text import one_line, without_number
from .keywords import (
    ACTIONS,
    FIELDS,
    HEADER_KEYS,
    OUTCOMES,
    TABLE_COMMANDS,
    VALUES,
    plain,
    recognise,
    spell_keyword,
)

_MINUS = str.maketrans("\u2212\u2013\u2014", "---")
_ANYWAY = ("anyway", "vistiek")
_REASONS = (OVERTIME, LEFTOVERS)
"""The reasons for an adjustment that mean something to the engine."""
QUOTES = '"„“”'


class LineParts(NamedTuple):
    """A raw line, cut so that its body can be replaced and the user's layout kept."""

    lead: str
    body: str
    trail: str

    @property
    def comment(self) -> str:
        return self.trail.strip().removeprefix("#").strip()


def cut_line(raw: str) -> LineParts:
    """Cut a line into its indent and any number, its body, and its trailing space and comment."""
    content = raw.partition("#")[0].rstrip()
    body = without_number(content.lstrip())
    return LineParts(content[: len(content) - len(body)], body, raw[len(content) :])


def split_header(body: str) -> tuple[str, str] | None:
    """Return the English key and the value of a header line, or None for any other line."""
    name, equals, value = body.partition("=")
    key = recognise(name.strip(), HEADER_KEYS) if equals else None
    return (key, value.strip()) if key else None


def parse_number(text: str) -> int | None:
    """Parse an integer of up to six digits, with any sign, or return None if it is not one."""
    text = text if text.isascii() else text.translate(_MINUS)
    digits = text[1:] if text[:1] in "+-" else text
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) <= 6 else None


def split_name(body: str) -> tuple[str | None, str]:
    """Return the name before a line's colon, or None if it has none, and the rest of the line."""
    name, colon, rest = body.partition(":")
    if not colon or ("=" in name and name[-1:].isdigit() and rest[:2].isdigit()):
        return None, body  # that colon is in a clock's reading
    return " ".join(name.split()), rest


def name_prefix(name: str | None) -> str:
    return f"{name}: " if name else ""


def parse_line(body: str, line: int | None = None, *, word_alone: bool = False) -> Event:
    """Parse a line into an event, which has a `name` and no seat yet.

    With `word_alone`, a move may lack both its square and its score.
    """
    if (header := split_header(body)) and header[0] in HOUSE_KINDS:
        return Event(cast(Kind, header[0]), line=line, text=header[1].replace(";", ","))
    name, rest = split_name(body)
    words = rest.split()
    if words and recognise(words[0], ACTIONS) == "adjust":
        event = _adjustment(words[1:])
    else:
        event = _with_fields(rest, body, word_alone)
    if name is None and event.kind in ("adjust", "leftover", "resign", "rack"):
        raise UnreadableError("log/needs-name", text=body)
    return event._replace(line=line, name=name)


def parse_entered(typed: str, *, word_alone: bool = False) -> Event:
    """Parse a line that was typed to be added to a game, keeping its comment as a note."""
    parts = cut_line(one_line(typed))
    if (header := split_header(parts.body)) and header[0] not in HOUSE_KINDS:
        raise UnreadableError("log/late-key", name=header[0])
    event = parse_line(parts.body, word_alone=word_alone)
    if event.kind in HOUSE_KINDS and not event.text.strip(", "):
        raise UnreadableError("log/line", text=parts.body)
    return event._replace(notes=(parts.comment,)) if parts.comment else event


@functools.lru_cache(maxsize=256)
def event_if_readable(body: str) -> Event | None:
    try:
        return parse_line(body)
    except UnreadableError:
        return None


def is_readable(body: str) -> bool:
    return event_if_readable(body) is not None


def exact_event(body: str) -> Event | None:
    """Return the event of a line in a file, or None unless it is cleanly in the log's syntax.

    Punctuation in a word, or a figure among tiles, shows a line that is written some other way.
    """
    name, rest = split_name(body)
    if name and rest.strip().isdigit() and (points := parse_number(rest.strip())) is not None:
        return Event("play", name=name, score=points)  # the game has points but no words
    event = event_if_readable(body)
    if event and event.is_a_bare_figure:
        return None  # Only a game that keeps points has other such lines.
    if event is None or event.kind in (*HOUSE_KINDS, "adjust"):
        return event
    if event.kind != "play":
        return None if re.search(r"\s[+-]?[0-9]", event.text) else event
    is_scored = event.square is not None or (event.score is not None and event.score >= 0)
    return event if is_scored and not re.search("[0-9,;:+=/|–—-]", event.text) else None


def in_capitals(word: str) -> bool:
    """Return whether the word is in capitals, apart from its blanks."""
    letters = re.sub(r"\W", "", word)
    return 2 * sum(map(str.isupper, letters)) > len(letters)


def _adjustment(words: list[str]) -> Event:
    points = parse_number(words[0]) if words else None
    if points is None:
        raise UnreadableError("log/adjust")
    reason = " ".join(words[1:])
    keyword = recognise(reason, VALUES)
    return Event("adjust", score=points, text=keyword if keyword in _REASONS else reason)


def split_fields(words: list[str]) -> tuple[list[str], list[str]]:
    """Split a turn into its own words, and the `rack=`, `clock=` and `anyway` that end it."""
    for index, word in enumerate(words):
        field, equals, _value = word.partition("=")
        is_field = recognise(field, FIELDS) and (equals or words[index + 1 : index + 2] == ["="])
        if is_field or _is_anyway(words, index):
            return words[:index], words[index:]
    return words, []


def _is_anyway(words: list[str], index: int) -> bool:
    """Return whether the words from `index` on say “anyway”. In `8D ANYWAY`, that is the move."""
    if index == 0 or len(words) - index > 2 or (index == 1 and parse_square(words[0])):
        return False
    return plain("".join(words[index:])) in _ANYWAY


def _with_fields(rest: str, body: str, word_alone: bool) -> Event:
    """Take `rack=`, `clock=` and `anyway` off a line, and read what remains."""
    words = "=".join(part.strip() for part in rest.split("=")).split()
    start = next((index for index in range(len(words)) if _is_anyway(words, index)), None)
    words, anyway = words[:start], start is not None
    fields: dict[str, str] = {}
    while words and "=" in words[-1]:
        name, _, value = words.pop().partition("=")
        if not (field := recognise(name, FIELDS)) or not value or field in fields:
            known = ", ".join(HEADER_KEYS)
            raise UnreadableError("log/line" if words else "log/key", text=body, known=known)
        fields[field] = value
    if not words and list(fields) == ["rack"]:
        return Event("rack", text=fields["rack"])
    event = _action(words, body, word_alone)
    if (fields or anyway) and event.kind not in TURNS:
        raise UnreadableError("log/line", text=body)
    seconds = None
    if "clock" in fields:
        if not (match := re.fullmatch(r"([0-9]{1,5}):([0-5][0-9])", fields["clock"])):
            raise UnreadableError("log/line", text=body)
        seconds = int(match[1]) * 60 + int(match[2])
    return event._replace(rack=fields.get("rack"), clock=seconds, anyway=anyway)


def _action(words: list[str], body: str, word_alone: bool) -> Event:
    """Parse the words of a move or another action, once the line's name and fields are removed."""
    first, *rest = words or [""]
    match recognise(first, ACTIONS), rest:
        case "pass", [] | ["0" | "+0"]:
            return Event("pass")
        case "resign", []:
            return Event("resign")
        case "exchange", [count] if (amount := parse_number(count)) and amount > 0:
            return Event("exchange", amount=amount)
        case "exchange", _:
            if not "".join(rest).strip(",") or parse_number(rest[0]) is not None:
                raise UnreadableError("log/exchange")
            return Event("exchange", text=" ".join(rest))
        case "leftover", [value] if (amount := parse_number(value)) is not None:
            return Event("leftover", amount=abs(amount))
        case "leftover", [_, *_]:
            tiles = " ".join(rest).translate(_MINUS)
            return Event("leftover", text="" if tiles == "-" else tiles)
        case "leftover", _:
            raise UnreadableError("log/leftover")
        case "challenge", _:
            if not (outcome := recognise(rest[0], OUTCOMES) if rest else None):
                raise UnreadableError("log/challenge")
            return Event("challenge", won=outcome == "won", text=" ".join(rest[1:]))
        case None, [word, *score] if (square := parse_square(first)) and len(score) <= 1:
            points = parse_number(score[0]) if score else None
            if points is not None or not score:
                return Event("play", square=square, text=word.strip(QUOTES), score=points)
        case None, [score_text] if (points := parse_number(score_text)) is not None:
            return Event("play", text=first.strip(QUOTES), score=points)
        case None, [] if (points := parse_number(first)) is not None and points >= 0:
            return Event("play", score=points)
        case None, [] if word_alone and first:
            return Event("play", text=first.strip(QUOTES))
        case None, [] if re.match(r"(?i)([0-9]{1,2}[a-z]|[a-z][0-9]{1,2})[^\W\d]", first):
            return Event("play", text=first)  # the engine reports a square run into its word
        case None, [] if first.isalpha():
            name = name_prefix(split_name(body)[0])
            if recognise(first, TABLE_COMMANDS):
                raise UnreadableError("table/command", word=first)
            raise UnreadableError("log/no-square", word=first, name=name)
    raise UnreadableError("log/line", text=body)


def clock_text(seconds: int) -> str:
    """Return a number of seconds as minutes and seconds, such as `12:05`."""
    sign = "-" if seconds < 0 else ""
    return f"{sign}{abs(seconds) // 60}:{abs(seconds) % 60:02}"


def format_event(event: Event, name: str | None, language: str = "en") -> str:
    """Return an event as the body of a line, without its notes."""
    kind = event.kind
    if kind in HOUSE_KINDS:
        return f"{spell_keyword(kind, HEADER_KEYS, language)} = {event.text}"
    words = [f"{name}:"] if name else []
    if kind == "play":
        quote = '"' if not event.square and recognise(event.text, ACTIONS) else ""
        words += [str(event.square or ""), quote + event.text + quote]
        words.append("" if event.score is None else str(event.score))
    elif kind == "rack":
        words.append(f"{spell_keyword('rack', FIELDS, language)}={event.text}")
    else:
        words.append(spell_keyword(kind, ACTIONS, language))
        if kind == "challenge":
            words.append(spell_keyword("won" if event.won else "lost", OUTCOMES, language))
        elif kind == "adjust":
            words.append(f"{event.score:+}")
        if kind == "adjust" and event.text in _REASONS:
            words.append(spell_keyword(event.text, VALUES, language))
        elif event.text or event.amount:
            words.append(event.text or str(event.amount))
        elif kind == "leftover":
            words.append("-")
    if event.rack:
        words.append(f"{spell_keyword('rack', FIELDS, language)}={event.rack}")
    if event.clock is not None:
        words.append(f"{spell_keyword('clock', FIELDS, language)}={clock_text(event.clock)}")
    if event.anyway:
        words.append(spell_keyword("anyway", VALUES, language))
    return " ".join(filter(None, words))
