"""Parses and writes a player and a game's result, as the file and the desk both have them."""

import re
from collections.abc import Callable

from ..club.results import Participant
from ..engine.findings import UnreadableError
from ..formats.log.keywords import spell_keyword
from ..formats.log.line import parse_number
from .event import Scores
from .words import DETAILS, FORFEIT, keyword

_MOST_POINTS = 9999


def parse_player(text: str) -> Participant:
    """Parse a name with any details after it, as in `Ona, rating 1500, team Kaunas`."""
    name, *parts = (" ".join(part.split()) for part in text.split(","))
    details: dict[str, str] = {}
    for part in filter(None, parts):
        word, _space, value = part.partition(" ")
        detail = keyword(word, DETAILS)
        if not (detail and value) or detail in details:
            raise UnreadableError("tournament/detail", text=part)
        details[detail] = value
    rating = parse_rating(details.get("rating", ""))
    return Participant(name, rating, details.get("team", ""), details.get("division", ""))


def parse_rating(text: str) -> int | None:
    """Parse a rating, of which any decimals are dropped. A dash, or nothing, is no rating."""
    if text.lower() in ("", "-", "–", "n/a", "unrated", "nėra"):
        return None
    if not (whole := re.fullmatch(r"([0-9]{1,4})([.,][0-9]{1,2}|\.[0-9]{4,})?", text)):
        raise UnreadableError("tournament/rating", text=text)
    return int(whole[1])


def format_player(player: Participant, language: str) -> str:
    details = {detail: getattr(player, detail) for detail in DETAILS}
    given = (
        f"{spell_keyword(detail, DETAILS, language)} {value}"
        for detail, value in details.items()
        if value not in (None, "")
    )
    return ", ".join([player.name, *given])


def parse_scores(text: str, find: Callable[[str], str]) -> Scores:
    """Parse `Ona 400, Jonas 335` or `Jonas forfeit`. `find` gives the player that a name means.

    The comma is needed only where a name that ends in a number would leave two readings.
    """
    readings, failure = [], UnreadableError("tournament/result", text=text)
    for parts in _ways_to_part(text):
        sides = [side for part in parts if (side := _side(part))]
        forfeits = sum(score is None for _name, score in sides)
        if len(sides) == len(parts) and (
            forfeits == len(sides) or (len(sides), forfeits) == (2, 0)
        ):
            try:
                readings.append([(find(name), score) for name, score in sides])
            except UnreadableError as error:
                failure = error
    if len(readings) != 1:
        raise UnreadableError("tournament/result", text=text) if readings else failure
    if len(dict(readings[0])) != len(readings[0]):
        raise UnreadableError("tournament/one-player", name=readings[0][0][0])
    return dict(readings[0])


def _ways_to_part(text: str) -> list[list[str]]:
    """Return the text whole, and cut into two sides at each place where it could be."""
    parts = [part for part in re.split("[,;]", text) if part.strip()]
    if len(parts) != 1:
        return [parts] if len(parts) == 2 else []
    words, ways = parts[0].split(), [parts]
    for cut in range(2, min(len(words) - 1, 20)):
        second = words[cut + 1 :] if words[cut] in ("-", "–", ":") else words[cut:]
        ways.append([" ".join(words[:cut]), " ".join(second)])
    return ways


def _side(text: str) -> tuple[str, int | None] | None:
    """Return a name with its score, which is None for a forfeit, or None if the text is neither."""
    *name, last = text.split()
    score = parse_number(last)
    if name and (keyword(last, FORFEIT) or (score is not None and abs(score) <= _MOST_POINTS)):
        return " ".join(name), score
    return None


def format_scores(scores: Scores, language: str) -> str:
    forfeit = spell_keyword("forfeit", FORFEIT, language)
    return ", ".join(f"{name} {forfeit if own is None else own}" for name, own in scores.items())
