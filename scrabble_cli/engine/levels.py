"""The strengths at which the computer plays: a name, or a number of points a turn."""

from typing import Literal

LevelName = Literal["beginner", "family", "club", "expert", "match"]
Level = LevelName | int
POINTS_A_TURN = range(5, 61)
"""A level may be any of these numbers."""

_NAMED_POINTS = {"beginner": 9, "family": 15}
_BEST_PACE = {"lt": 46, "en": 36}
_PLAIN_SHARE = 0.54
_CHILDS_PACE = 12
_STEP = 1.2


def points_a_turn(level: Level) -> int | None:
    """Return the points a turn that a level aims at, or None if it has no fixed aim."""
    return level if isinstance(level, int) else _NAMED_POINTS.get(level)


def plays_like_a_person(level: Level) -> bool:
    """Return whether a level keeps to a pace, where `club` and `expert` do their best."""
    return level not in ("club", "expert")


def is_for_a_child(pace: float | None) -> bool:
    """Return whether so many points a turn call for a child's words, and for no challenges."""
    return pace is not None and pace < _CHILDS_PACE


def best_pace(language: str) -> int:
    """Return about the most points a turn that the computer makes. English stands in for others."""
    return _BEST_PACE.get(language, _BEST_PACE["en"])


def best_plain_pace(language: str) -> float:
    """Return about the most points a turn that the computer makes with well-known words alone."""
    return _PLAIN_SHARE * best_pace(language)


def stepped(level: Level, is_up: bool, language: str) -> Level:
    """Return the next level up or down. At either end, and for `match`, it is the same level."""
    if level == "match":
        return level
    if level == "expert":
        return "expert" if is_up else "club"
    best = best_pace(language)
    if level == "club" and is_up:
        return "expert"
    points = min(points_a_turn(level) or best, best)
    if not is_up:
        return max(POINTS_A_TURN.start, round(points / _STEP))
    return round(points * _STEP) if round(points * _STEP) < best else "club"
