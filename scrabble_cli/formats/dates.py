"""Parses dates as Lithuanians and spreadsheets write them."""

import datetime
import re
from collections.abc import Iterable

from ..engine.findings import UnreadableError
from .log.keywords import plain

_MONTHS = (
    "saus jan",
    "vas feb",
    "kov mar",
    "bal apr",
    "geg may",
    "birz jun",
    "liep jul",
    "rugp aug",
    "rugs sep",
    "spal oct",
    "lapk nov",
    "gruod dec",
)
_TIME = re.compile(r"[ t,]+[0-9]{1,2}:[0-9]{2}[0-9:.z+ -]*([ap]m)? ?([a-z]{3,4}([+-][0-9:]+)?)?$")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def parse_date(text: str) -> str:
    """Parse a date, and return it written as 2026-12-24.

    Raises UnreadableError if it is no date or could be several, as when a day and a month between
    slashes could be swapped.
    """
    dates = set(_possible(text)) - {""}
    if len(dates) > 1:
        raise UnreadableError("log/two-dates", text=text, dates=sorted(dates))
    if not dates:
        raise UnreadableError("log/date", text=text)
    return dates.pop()


def _possible(text: str) -> list[str]:
    """Return the dates that a text could be, in the order of `_readings`; empty where invalid."""
    bare = _TIME.sub("", plain(text.strip()))
    if re.fullmatch("[3-7][0-9]{4}([.,][0-9]+)?", bare):
        return [str(_SPREADSHEET_EPOCH + datetime.timedelta(int(bare[:5])))]
    dates = []
    for year, month, day in _readings(bare):
        try:
            dates.append(str(datetime.date(year, month, day)))
        except (ValueError, OverflowError):
            dates.append("")
    return dates


def dates_in_a_column(cells: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Return the dates that each cell could be.

    A cell that can be read only one way settles the order of day, month and year for the others.
    """
    readings = {cell: _possible(cell) for cell in set(cells)}
    doubtful = [dates for dates in readings.values() if len(dates) > 1 and any(dates)]
    ruled_out = {order for dates in doubtful for order, date in enumerate(dates) if not date}
    settled = {}
    for cell, dates in readings.items():
        left = {date for order, date in enumerate(dates) if date and order not in ruled_out}
        settled[cell] = tuple(sorted(left or set(dates) - {""}))
    return settled


def parse_bound(text: str | None, *, is_end: bool = False) -> str:
    """Parse a year, a month such as 2026-09 or a day, and return its first or its last day.

    The last day of any month is given as the 31st. With no text, the result is empty.
    """
    if not text:
        return ""
    if not (period := re.fullmatch(r"([12][0-9]{3})(?:[-./](0?[1-9]|1[0-2]))?", text.strip())):
        return parse_date(text)
    month = int(period[2] or (12 if is_end else 1))
    return f"{period[1]}-{month:02}-{'31' if is_end else '01'}"


def today() -> str:
    return str(datetime.date.today())


def date_or_nothing(text: str) -> str:
    """Parse a date, or return an empty string if the text is not clearly one.

    The text could be anything, so it must have a year in full.
    """
    if text.isdigit() or not re.search(r"(?<![0-9])(19|20)[0-9]{2}(?![0-9])", text):
        return ""
    try:
        return parse_date(text)
    except UnreadableError:
        return ""


def _readings(text: str) -> list[tuple[int, int, int]]:
    """Return each (year, month, day) that a text could mean, whether or not that date exists."""
    if compact := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", text):
        text = " ".join(compact.groups())
    digits = re.findall("[0-9]+", text)
    if any(len(number) > 4 for number in digits):
        return []
    numbers = [int(number) for number in digits]
    named = [
        month
        for word in re.findall("[a-z]+", text)
        for month, starts in enumerate(_MONTHS, 1)
        if word.startswith(tuple(starts.split()))
    ]
    if len(named) == 1 and len(numbers) == 2:
        year, day = numbers if len(digits[0]) == 4 else numbers[::-1]
        return [(_century(year), named[0], day)]
    if named or len(numbers) != 3 or re.search("[a-z]{2}", text):
        return []
    first, second, third = numbers
    if len(digits[0]) == 4:
        return [(first, second, third)]
    readings = [(_century(third), second, first)]
    if "." not in text:
        readings.append((_century(third), first, second))
    if len(digits[2]) < 4 and "/" not in text:
        readings.append((_century(first), second, third))
    return readings


def _century(year: int) -> int:
    """Return a year in full, taking one of two digits to be in the 2000s."""
    return year + 2000 if year < 100 else year
