"""Reads the rows that hold no turn, but say when and where the rows below them were played."""

import re

from ..club.results import Occasion
from ..formats.dates import date_or_nothing
from ..formats.log.keywords import HEADER_KEYS, STRICT_KEYS, recognise
from .model import Cells, filled
from .vocabulary import read_heading

KEYS_OF_A_SHEET = ("players", "title", "date", "event", "round")
"""On a sheet these header keys may take a colon, and may stand below the turns."""
_DIVISION = re.compile(
    r"(?i)\b(?:division|div\.?|group|section|grupė|divizionas|lyga):? (\w+)$|"
    r"(\w+) (?:division|group|section|grup[ėe]|divizionas|lyga):?$"
)


def key_in(row: Cells) -> tuple[str, str] | None:
    """Return the header key and value of a row such as "Data | 2026-12-24"."""
    first, *rest = [cell.text for cell in filled(row)]
    label, _colon, value = first.partition(":")
    key = recognise(label.strip(), HEADER_KEYS)
    values = [value.strip(), *rest] if value.strip() else rest
    if not key or key in STRICT_KEYS or not values:
        return None
    if key == "players":
        return key, ", ".join(values)
    return (key, " ".join(values)) if len(values) == 1 or key == "title" else None


def is_numbered(text: str, *roles: str) -> bool:
    """Return whether a text is one of these headings with a number, such as "Round 2"."""
    heading = read_heading(text)
    is_a_number = re.fullmatch(r"[IVX]*|\d*", heading.name) is not None
    return heading.role in roles and is_a_number and len(heading.side) + bool(heading.name) == 1


def occasion_after(text: str, above: Occasion) -> Occasion | None:
    """Return `above` updated by the date, round or division in a text, or None if it has none."""
    if date := date_or_nothing(text) or date_or_nothing(text.partition(" ")[2]):
        return above._replace(dates=(date,))
    if is_numbered(text, "round", "number"):
        heading = read_heading(text)
        return above._replace(round=heading.name or heading.side[0])
    if division := _DIVISION.search(text[:200]):
        return above._replace(division=division[1] or division[2])
    return None
