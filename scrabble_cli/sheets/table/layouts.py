"""Describes the ways in which a table's columns can belong to players.

A table has pairs of a name and a score, or a group of columns under each player's name, or one
column that names the player of each row.
"""

from typing import NamedTuple

from ...club.names import player_key
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...formats.log.line import in_capitals
from ..model import Points
from ..vocabulary import outcome_of, read_heading
from .columns import Column
from .pairings import Pairing, is_shared_by_neighbours

TURN_ROLES = ("square", "way", "word", "score", "total", "rack", "note")
OCCASION_ROLES = ("round", "game", "number", "event", "division")


class Side(NamedTuple):
    """One player's columns with their roles. `name` is None if a `player` column gives it."""

    name: str | None
    columns: list[tuple[str, Column]]

    def with_role(self, *roles: str) -> list[Column]:
        return [column for role in roles for own, column in self.columns if own == role]


class TableLayout(NamedTuple):
    """A table's columns, by player. `shared` has those that are about the whole row, by role."""

    sides: list[Side]
    shared: dict[str, Column]
    suggested: Points | None = None

    def with_role(self, *roles: str) -> list[Column]:
        return [column for side in self.sides for column in side.with_role(*roles)]

    def roles(self) -> list[tuple[str, Column, str | None]]:
        """Return each column that is read, from the left, with its role and its player."""
        own = [(role, column, side.name) for side in self.sides for role, column in side.columns]
        shared = [(role, column, None) for role, column in self.shared.items()]
        return sorted({used[1].place: used for used in shared + own}.values(), key=_place)


def _place(used: tuple[str, Column, str | None]) -> int:
    return used[1].place


def headed_as(columns: list[Column], *roles: str) -> list[Column]:
    """Return the columns that are headed with one of these roles and are not empty."""
    return [c for c in columns if c.heading.role in roles and c.content != "nothing"]


def paired_layout(pairing: Pairing, columns: list[Column]) -> TableLayout:
    """Return the layout with a row for each game, from its pairs of a name and a score."""
    sides = []
    for name, score in pairing:
        beside = [c for c in headed_as(columns, "surname") if c.place == name.place + 1]
        surnames = [("surname", column) for column in beside]
        sides.append(Side(None, [("player", name), *surnames, ("score", score)]))
    return finished_layout(sides, columns)._replace(suggested="game")


def turn_role(column: Column) -> str | None:
    """Return the part of a turn that a column is headed as, unless its cells say otherwise."""
    role = column.heading.role
    is_a_place = role == "square" and column.content in ("text", "number")  # It is a town or rank.
    is_a_verdict = role in ("score", "total") and column.content in ("text", "other")
    return role if role in TURN_ROLES and not (is_a_place or is_a_verdict) else None


def layout_by_turn(columns: list[Column]) -> TableLayout | None:
    """Return the layout with a row for each turn, if two of its headings are known."""
    if sum(column.heading.is_known for column in columns) < 2 or headed_as(columns, "standing"):
        return None
    found: dict[str, list[Column]] = {}
    for column in sorted(columns, key=lambda column: not column.heading.is_known):
        role = _role_in_a_turn(column)
        if role and column.content != "nothing" and (column.heading.is_known or role not in found):
            found.setdefault(role, []).append(column)
    players = [column for column in found.get("player", []) if column.heading.role != "team"]
    if players:
        found["player"] = players
    if any(map(is_shared_by_neighbours, found.get("total", []))) and "score" in found:
        del found["total"]  # It is a game's sum, and not a player's running total.
    is_whole = found.keys() & {"word", "score", "total"}
    if not is_whole or any(found.get(role, [])[1:] for role in ("player", "word", "score")):
        return None
    return finished_layout([Side(None, [(role, own[0]) for role, own in found.items()])], columns)


def _role_in_a_turn(column: Column) -> str | None:
    """Return a column's role in a table with a row for each turn, by its heading or its cells."""
    role, texts = column.heading.role, list(filter(None, column.texts))
    if role in TURN_ROLES or column.content not in ("text", "turn"):
        return turn_role(column)
    if column.heading.side == ("winner",):
        return None
    names = len(set(map(player_key, texts)))
    if role in ("player", "side") or (role in (None, "team") and MIN_PLAYERS <= names < len(texts)):
        return "player" if role in ("player", "side") or names <= MAX_PLAYERS else None
    are_words = role == "number" or (role is None and all(map(in_capitals, texts[:2])))
    return "word" if are_words and not read_heading(texts[0]).is_known else None


def finished_layout(
    sides: list[Side], columns: list[Column], shared: dict[str, Column] | None = None
) -> TableLayout:
    """Add the columns about the whole row. A player's total stands in for a missing score."""
    shared = dict(shared or {})
    taken = {column.place for side in sides for _role, column in side.columns}
    taken |= {column.place for column in shared.values()}
    free = [column for column in columns if column.place not in taken]
    for role in OCCASION_ROLES:
        if found := headed_as(free, role):
            shared.setdefault(role, found[0])
    holding_dates = [column for column in free if column.content == "date"]
    dates = headed_as(free, "date") + holding_dates + headed_as(free, "timestamp")
    if dates := [column for column in dates if column.content != "text"]:
        shared["date"] = dates[0]
    names = headed_as(columns, "side", "player")
    winners = [column for column in names if column.heading.side == ("winner",)]
    outcomes = [c for c in free if c.content == "text" and any(map(outcome_of, c.texts[:5]))]
    if winners or (outcomes and len(sides) == MIN_PLAYERS and sides[0].name is None):
        shared["winner"] = (winners + outcomes)[0]
    if any(side.with_role("score") or not side.with_role("total") for side in sides):
        return TableLayout(sides, shared)
    return TableLayout([_with_total_as_score(side) for side in sides], shared, "running")


def _with_total_as_score(side: Side) -> Side:
    columns = [("score" if role == "total" else role, column) for role, column in side.columns]
    return side._replace(columns=columns)
