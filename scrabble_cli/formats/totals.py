"""The totals that a sheet writes under its turns. They are audited, and never played."""

import re
from collections import Counter
from typing import NamedTuple

from ..engine.events import Event
from ..engine.findings import UnreadableError
from .jotting import in_capitals, parts_of
from .keywords import plain
from .line import number
from .players import name_key

_LABEL = (
    r"(?:(?:is ?)?viso|(?:bendra |galutine )?suma|(?:galutinis )?rezultatas|rezultatai|"
    r"(?:grand )?totals?|sum|final(?: scores?)?|results?|σ|∑)(?: tasku| points| score)?"
)
_STARTS = re.compile(_LABEL + r"(?!\w)")
_WINNER = re.compile(
    r"(laimejo|laimetoja[si]?|nugalejo|nugaletoja[si]?|winners?)\b(\W*$|\W+[^\W\d])|"
    r"(?!.*(challenge|ginc))[^\d:]+ (laimejo|wins|won)(\W*$| by [0-9]| [0-9]+ ?[:-] ?[0-9])|"
    r"[1-4](st|nd|rd|th)?\W*(vieta|place)\W+[^\W\d]|(pabaiga|the end|game over)\W*$"
)
_NEAR = 0.2
"""A bare figure within this share of a player's sum is a total, though perhaps a wrong one."""
_TURNS_FOR_NEAR = 4


class Total(NamedTuple):
    """`place` is its place among several totals that have no names."""

    name: str | None
    total: int
    line: int
    place: int | None = None


def starts_with_label(body: str) -> bool:
    return _STARTS.match(plain(body)) is not None


def is_label(text: str) -> bool:
    return re.fullmatch(_LABEL + r"\W*", plain(text).strip()) is not None


def is_deduction(label: str) -> bool:
    labels = r"(likuciai|likutis|liko|likusios( \w+)?|bauda|leftovers?|left|penalty)\W*"
    return re.fullmatch(labels, plain(label).strip()) is not None


def deduction(name: str, written: str) -> str:
    """As a line of the log. A figure is taken off unless it has a plus, and letters are tiles."""
    if (points := number(written)) is None:
        return f"{name}: leftover {written}"
    return f"{name}: adjust {points if written.startswith('+') else -abs(points):+}"


def deductions_in(body: str) -> list[str]:
    """“Likučiai: Ona -3, Jonas -5” as a line for each player; none for any other line."""
    label, _colon, rest = body.partition(":")
    pieces = [piece.strip().rpartition(" ") for piece in re.split("[,;]", rest)]
    if not is_deduction(label) or not all(name for name, _space, _written in pieces):
        return []
    return [deduction(name.rstrip(" :–-"), written) for name, _space, written in pieces]


def names_the_winner(body: str) -> bool:
    """Or the places, or that the game is over."""
    return _WINNER.match(plain(body)) is not None


def read_totals(body: str, line: int, names: list[str]) -> list[Total]:
    """Of a line that can be nothing else. `VISO 24` might be a move: see `closing_totals`."""
    keys = {name_key(name): name for name in names}
    words: list[str] = []
    totals, labelled, strangers = [], False, []
    for part in parts_of(body):
        name, label = _name_and_label(words, keys)
        if part.kind == "text" or name_key(" ".join([*words, part.text])) in keys:
            words.append(part.text)
            continue
        if part.kind == "square":
            return []
        if words and not (name or label):
            strangers.append(words)
        labelled |= label
        totals.append(Total(name, number(part.text) or 0, line))
        words = []
    named = {total.name for total in totals if total.name}
    is_one_word = len(totals) == 1 and not re.search(r"(?i)(viso|total|suma)\s*:|i[sš] viso", body)
    if strangers and starts_with_label(body) and ":" in body and len(totals) > 1:
        raise UnreadableError("log/name", name=strangers[0][-1], known=", ".join(names))
    if strangers or words or is_one_word or not (labelled or len(named) == len(totals) > 1):
        return []
    if len(totals) > 1 and not named:
        return [total._replace(place=place) for place, total in enumerate(totals)]
    return totals if len(named) == len(totals) or not named else []


def _name_and_label(words: list[str], keys: dict[str, str]) -> tuple[str | None, bool]:
    """The words before a number are a name, a label, or both in either order."""
    for cut in range(min(len(words), 6) + 1):
        for name, label in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            key = name_key(" ".join(name))
            if (not name or key in keys) and (not label or is_label(" ".join(label))):
                return keys.get(key), bool(label)
    return None, False


def closing_totals(events: list[Event]) -> int:
    """How many of the last lines are totals, although they read as turns."""
    count, seen = 0, set()
    for event in reversed(events):
        is_figure = event.is_points_alone or (event.is_unplaced and is_label(event.text))
        if not is_figure or event.total is not None or name_key(event.name or "") in seen:
            break
        seen.add(name_key(event.name or ""))
        count += 1
    turns, closing = events[: len(events) - count], events[len(events) - count :]
    if any(event.is_points_alone for event in turns):
        labelled = [event for event in closing if event.text]
        if labelled:
            return len(closing) - closing.index(labelled[0])
        is_sum = any(_adds_up(turns, event, 2) for event in closing)
        return count if count > 1 and is_sum and all(_adds_up(turns, e, 1) for e in closing) else 0
    while closing and not (_adds_up(turns, closing[0], 1) or _stands_out(turns, closing[0])):
        turns, closing = [*turns, closing[0]], closing[1:]
    return len(closing)


def _adds_up(turns: list[Event], event: Event, fewest: int) -> bool:
    sums: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for turn in turns:
        for key in {"", name_key(turn.name or "")}:
            sums[key] += turn.score or 0
            counts[key] += 1
    key = name_key(event.name or "")
    is_near = abs((event.score or 0) - sums[key]) <= _NEAR * sums[key]
    is_exact = event.score == sums[key] and counts[key] >= max(fewest, 1 if key else 2)
    return is_exact or (is_near and counts[key] >= _TURNS_FOR_NEAR)


def _stands_out(turns: list[Event], event: Event) -> bool:
    """Is the label written unlike every move above it?"""
    moves = [turn for turn in turns if turn.kind == "play"]

    def style(move: Event) -> tuple[bool, bool]:
        return move.name is None, in_capitals(move.text)

    return bool(moves and event.text) and style(event) not in map(style, moves)
