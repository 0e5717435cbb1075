"""A game log's header: the `key = value` lines above its first turn."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...engine.events import LABELS, Header, Label
from ...engine.findings import ScrabbleError, UnreadableError
from ...engine.rules import CHALLENGES, RULES
from ...engine.settings import Setting
from ...files.text import one_line
from ..dates import parse_date
from ..edition import DEFAULT_EDITION, load_edition, with_box_changes
from .deal_header import computers_text, named_levels, needs_format_2, parse_seed, with_deal
from .keywords import DEALING_KEYS, HEADER_KEYS, KINDS, VALUES, recognise, spell_keyword
from .line import cut_line, parse_number, split_header
from .players import parse_players

FORMAT, LATEST_FORMAT = 1, 2
_CHOICES: dict[str, Mapping[str, Any]] = {
    "rules": RULES,
    "challenge": CHALLENGES,
    "ending": {"recorded": True},
    "scoring": {"words": "words", "points": "points"},
    "hints": {"yes": True, "no": False},
}


class KeyValue(NamedTuple):
    """A header key's value as it was written, and the number of its line."""

    text: str
    line: int


Keys = dict[str, KeyValue]
"""A header's values, under their English keys."""


def read_header(keys: Keys, folder: str, default_edition: str | None) -> Header:
    """Return the header that the keys describe. Paths in them start at `folder`."""
    values: dict[str, Any] = {}
    for key, (text, line) in sorted(keys.items()):  # this puts the edition before its tiles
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
        box_changes=keys["tiles"].text if "tiles" in keys else "",
        hints=values.get("hints"),
        clock=values.get("clock"),
        excluded=values.get("exclude", ()),
        title=values.get("title") or "",
        date=values.get("date") or "",
        event=values.get("event") or "",
        round=values.get("round") or "",
    ).keeping_points(values.get("scoring") == "points")
    if not (dealing := [keys[key].line for key in DEALING_KEYS if key in keys]):
        return header
    try:
        return with_deal(header, values.get("deal", ""), values.get("computer", []))
    except ScrabbleError as error:
        raise error.located(line=dealing[-1]) from None


def parse_setting(typed: str) -> Setting | None:
    """Parse a typed line that sets one of the keys of `Setting`, or else return None."""
    key, text = split_header(cut_line(one_line(typed)).body) or ("", "")
    if key == "hints":
        return Setting("hints", _value(key, text, "", {}))
    if key == "scoring":
        return Setting("scoring", _value(key, text, "", {}))
    if key == "exclude":
        return Setting("exclude", parse_labels(text))
    if key == "clock":
        is_off = text == "0" or recognise(text, VALUES) == "no"
        return Setting("clock", None if is_off else _value(key, text, "", {}))
    return Setting("lexicon", text or None) if key == "lexicon" else None


def _value(key: str, text: str, folder: str, values: dict[str, Any]) -> Any:
    """Parse the value of one header key. `values` holds those that are parsed already."""
    if key in _CHOICES:
        choice = recognise(text, VALUES) or text.lower()
        if choice not in _CHOICES[key]:
            raise UnreadableError("log/value", name=key, text=text, known=", ".join(_CHOICES[key]))
        return _CHOICES[key][choice]
    if key == "clock":
        if not 0 < (minutes := parse_number(text) or 0) < 1000:
            raise UnreadableError("log/value", name=key, text=text, known="1–999")
        return minutes
    if key == "exclude":
        return parse_labels(text)
    if key == "date" and text:
        return parse_date(text)
    if key in DEALING_KEYS:
        return parse_seed(text) if key == "deal" else named_levels(text)
    if key == "edition":
        return load_edition(text, folder)
    if key == "tiles":
        return with_box_changes(values["edition"], text)
    return parse_players(text) if key == "players" else text or None


def parse_labels(text: str) -> tuple[Label, ...]:
    """Parse the kinds of word that a table excludes. Nothing, or `no`, excludes none."""
    words = [] if recognise(text, VALUES) == "no" else re.findall(r"[^\s,;]+", text)
    if unknown := [word for word in words if not recognise(word, KINDS)]:
        raise UnreadableError("log/value", name="exclude", text=unknown[0], known=", ".join(KINDS))
    named = {recognise(word, KINDS) for word in words}
    return tuple(label for label in LABELS if label in named)


def _as_value(text: str) -> str:
    """Return free text as a header's value: on one line, with no `#` to start a comment."""
    return " ".join(text.replace("#", " ").split())


def _format_of(header: Header) -> int:
    """Return the oldest format that can hold a header, so that release 1.1 reads most logs."""
    is_new = header.keeps_points or header.excluded or any(map(needs_format_2, header.levels))
    return LATEST_FORMAT if is_new else FORMAT


def header_lines(header: Header, language: str = "en", **house: str) -> list[str]:
    """Return a header's lines, with `players` last to mark the house words as part of it."""
    rules = header.rules
    choices = {
        "rules": rules.name if rules.name != "box" else "",
        "challenge": rules.challenge.name if rules != RULES[rules.name] else "",
        "ending": "recorded" if header.recorded_ending else "",
        "scoring": "points" if header.keeps_points else "",
        "hints": {True: "yes", False: "no", None: ""}[header.hints],
    }
    values = {key: spell_keyword(value, VALUES, language) for key, value in choices.items()}
    values |= house | {
        "format": str(_format_of(header)),
        "title": _as_value(header.title),
        "date": header.date,
        "event": _as_value(header.event),
        "round": _as_value(header.round),
        "edition": header.edition.code,
        "lexicon": header.lexicon or "",
        "exclude": ", ".join(spell_keyword(label, KINDS, language) for label in header.excluded),
        "tiles": header.box_changes,
        "clock": str(header.clock or ""),
        "deal": header.seed,
        "computer": computers_text(header, language),
        "players": ", ".join(header.players),
    }
    keys = [key for key in HEADER_KEYS if values.get(key)]
    return [f"{spell_keyword(key, HEADER_KEYS, language)} = {values[key]}" for key in keys]
