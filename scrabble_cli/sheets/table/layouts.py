"""The ways in which a table's columns can belong to players.

A table has pairs of a name and a score, or a group of columns under each player's name, or one
column that names the player of each row.
"""

import itertools
from typing import NamedTuple

from ...club.names import player_key
from ...engine.events import unnamed
from ...engine.findings import UnreadableError
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...formats.line import in_capitals
from ..model import Points
from ..parts import parts_of, texts_of
from ..points import SURELY_A_GAME
from ..vocabulary import Heading, action_of, read_heading
from .columns import Column
from .pairings import Pairing, bind, find_pairings, halves, is_derived, shares_players

TURN_ROLES = ("square", "way", "word", "score", "total", "rack", "note")
_OCCASION_ROLES = ("round", "game", "number", "event", "division")
_DIRECTIONS = ("player", "surname", "date", *TURN_ROLES, *_OCCASION_ROLES)
_MOST_FOR_A_COUNTER = 3


class Side(NamedTuple):
    """One player's columns with their roles. `name` is None if a `player` column gives it."""

    name: str | None
    columns: list[tuple[str, Column]]

    def with_role(self, *roles: str) -> list[Column]:
        return [column for role in roles for own, column in self.columns if own == role]


class Layout(NamedTuple):
    """`shared` has the columns that are about the whole row, by role."""

    sides: list[Side]
    shared: dict[str, Column]
    suggested: Points | None = None

    def roles(self) -> list[tuple[str, Column, str | None]]:
        """Return each column that is read, from the left, with its role and its player."""
        own = [(role, column, side.name) for side in self.sides for role, column in side.columns]
        shared = [(role, column, None) for role, column in self.shared.items()]
        return sorted({used[1].place: used for used in shared + own}.values(), key=_place)


def _place(used: tuple[str, Column, str | None]) -> int:
    return used[1].place


def find_layouts(columns: list[Column]) -> list[Layout]:
    """Return every layout that fits: none, one, or several that the user must choose from."""
    pairings = find_pairings(columns)
    paired = [_paired(pairing, columns) for pairing in pairings]
    if any(shares_players(p) or p[0].name.heading.is_known or _alternates(p) for p in pairings):
        return paired
    by_player = [_by_player(players, columns) for players in _players_columns(columns)]
    by_turn = _by_turn(columns)
    if by_turn and _has_headed_player(by_turn) and not paired:
        return [by_turn]
    layouts = paired + by_player or ([by_turn] if by_turn else [])
    if (
        not layouts
        and len(_headed(columns, "score")) > 1
        and not _headed(columns, "player", "side")
    ):
        raise UnreadableError("sheet/whose")
    return layouts


def _alternates(pairing: Pairing) -> bool:
    return pairing[0].name.place < pairing[0].score.place < pairing[1].name.place


def _has_headed_player(layout: Layout) -> bool:
    [side] = layout.sides
    return any(column.heading.is_known for column in side.with_role("player"))


def directed_layout(columns: list[Column], roles: tuple[str, ...]) -> Layout:
    """Return the layout that `--columns` gives. Columns past the end of its list are left out."""
    told = [_directed(column, role) for column, role in zip(columns, roles, strict=False)]
    names = _headed(told, "player")
    scores = [part for c in _headed(told, "score") or _headed(told, "total") for part in halves(c)]
    if not set(roles[len(columns) :]) <= {"-"} or not (scores or _headed(told, "word")):
        raise UnreadableError("sheet/columns-count", count=len(columns))
    if len(names) == len(scores) and (pairing := bind(names, scores)):
        return _paired(pairing, told)
    if not names and len(scores) >= MIN_PLAYERS:
        headings = [columns[score.place].heading for score in scores]
        players = [h.owner or h.name or (h.side and h.text) or "" for h in headings]
        named = [(name or unnamed(seat), scores[seat]) for seat, name in enumerate(players)]
        return _by_player(named, told)
    if len(names) <= 1 and len(scores) <= 1:
        own = [(str(c.heading.role), c) for c in told if c.heading.role in ("player", *TURN_ROLES)]
        return _finished([Side(None, own)], told)
    raise UnreadableError("sheet/columns-count", count=len(columns))


def _directed(column: Column, role: str) -> Column:
    heading = Heading(role, "other") if role in ("-", "") else read_heading(role)
    if heading.role == "side":
        heading = heading._replace(role="score" if column.content == "number" else "player")
    if role not in ("-", "") and not (heading.is_known and heading.role in _DIRECTIONS):
        raise UnreadableError("sheet/columns-role", text=role, known=[*_DIRECTIONS, "-"])
    return column._replace(heading=heading)


def _headed(columns: list[Column], *roles: str) -> list[Column]:
    return [c for c in columns if c.heading.role in roles and c.content != "nothing"]


def _paired(pairing: Pairing, columns: list[Column]) -> Layout:
    sides = []
    for name, score in pairing:
        beside = [c for c in _headed(columns, "surname") if c.place == name.place + 1]
        surnames = [("surname", column) for column in beside]
        sides.append(Side(None, [("player", name), *surnames, ("score", score)]))
    return _finished(sides, columns)._replace(suggested="game")


def _players_columns(columns: list[Column]) -> list[list[tuple[str, Column]]]:
    """Return the players' names with their first columns; twice, if one may be no player."""
    bare = [(c.heading.text, c) for c in columns if _is_a_name(c) and _starts_turns(c, columns)]
    numeric = [column for _name, column in bare if column.content == "number"]
    bare = [(name, c) for name, c in bare if not (len(c.figures) > 2 and is_derived(c, numeric))]
    named: dict[str, tuple[str, Column]] = {}
    for column in _headed(columns, "square", "word", "score", "total"):
        if name := _owner(column):
            named.setdefault(player_key(name), (name, column))
    players = bare if len(bare) >= MIN_PLAYERS else list(named.values())
    keys = {player_key(name) for name, _column in players}
    is_a_crosstable = any(
        len(set(c.texts)) == len(c.texts) and keys <= set(map(player_key, c.texts))
        for c in columns
        if c.heading.role != "side"
    )
    if len(players) < MIN_PLAYERS or len(keys) < len(players) or is_a_crosstable:
        return []
    games = [c for _name, c in players if c.figures and c.figures[0] >= SURELY_A_GAME]
    largest = max((column.median for column in games), default=0)
    alike = [(name, column) for name, column in players if not _is_too_small(column, largest)]
    return [players, alike] if MIN_PLAYERS <= len(alike) < len(players) else [players]


def _owner(column: Column) -> str:
    """Return the player that a heading such as "Ona's points" or "Score 2" names, if any."""
    heading = column.heading
    is_marked = len(heading.side) == 1 and len(heading.side[0]) == 1
    return (
        heading.owner or heading.name or (f"Player {heading.side[0].upper()}" if is_marked else "")
    )


def _is_a_name(column: Column) -> bool:
    heading = column.heading
    is_a_side = heading.role in ("side", "player", "team") and bool(heading.side or heading.name)
    is_of_the_outcome = bool({"winner", "loser"} & set(heading.side))
    return bool(heading.text) and (heading.role is None or is_a_side) and not is_of_the_outcome


def _starts_turns(column: Column, columns: list[Column]) -> bool:
    """Return whether a column holds points or moves, or words whose points are in the next."""
    if column.content in ("number", "spoilt"):
        counts_rows = column.figures == list(range(1, max(3, len(column.texts) + 1)))
        return not counts_rows
    following = columns[column.place + 1 : column.place + 3]
    has_points = any(
        c.content == "number" and c.heading.role in (None, "score", "total") and not c.heading.name
        for c in itertools.takewhile(lambda c: not _is_a_name(c), following)
    )
    words = [texts_of(parts_of(text)) for text in column.texts if text]
    moves = [texts for texts in words if texts and not action_of(texts[0])]
    are_words = 2 * len({texts[0] for texts in moves if len(texts) < 2}) >= len(moves)
    is_game_sized = any(int(n) >= 2 * SURELY_A_GAME for n in _figures_among(column.texts[:1]))
    holds_moves = column.content == "turn" or (
        column.content == "text" and (has_points or not moves)
    )
    return holds_moves and are_words and not is_game_sized


def _figures_among(texts: list[str]) -> list[str]:
    return [figure[:6] for text in texts for figure in texts_of(parts_of(text), "number")]


def _is_too_small(column: Column, largest: float) -> bool:
    """Return whether a column's figures look like minutes or a count, beside the largest."""
    if column.content != "number":
        return False
    is_a_count = column.median <= _MOST_FOR_A_COUNTER and len(column.figures) > 3
    return is_a_count or 3 * column.median < largest


def _by_player(players: list[tuple[str, Column]], columns: list[Column]) -> Layout:
    """Give each player the columns that name them, and one of each kind that names nobody."""
    sides = [Side(name, [(_first_role(column), column)]) for name, column in players]
    firsts = [column.place for _name, column in players]
    by_key = {player_key(side.name or ""): side for side in sides}
    are_turns = any(not c.figures or c.figures[0] < SURELY_A_GAME for _name, c in players)
    shared = {}
    for role in TURN_ROLES if are_turns else ():
        free = []
        for column in (c for c in columns if _turn_role(c) == role and c.place not in firsts):
            if side := by_key.get(player_key(_owner(column))):
                side.columns.append((role, column))
            else:
                free.append(column)
        for side, column in zip(sides, free if len(free) == len(sides) else (), strict=False):
            side.columns.append((role, column))
        if len(free) == 1 and role in ("word", "square"):
            shared[role] = free[0]
    for side, first in zip(sides, firsts, strict=True):
        under_the_name = columns[first + 1 : first + firsts[1] - firsts[0]]
        unheaded = itertools.takewhile(lambda column: not column.heading.text, under_the_name)
        side.columns.extend((_first_role(c), c) for c in unheaded if c.content != "nothing")
    if are_turns and (words := [c for c in _headed(columns, "number") if c.content == "text"]):
        shared.setdefault("word", words[0])  # "Ėjimas" heads either numbers or words
    return _finished(sides, columns, shared)


def _turn_role(column: Column) -> str | None:
    """Return the part of a turn that a column is headed as, unless its cells say otherwise."""
    role = column.heading.role
    is_a_place = role == "square" and column.content in ("text", "number")  # a town or a rank
    is_a_verdict = role in ("score", "total") and column.content in ("text", "other")
    return role if role in TURN_ROLES and not (is_a_place or is_a_verdict) else None


def _first_role(column: Column) -> str:
    if column.heading.role in TURN_ROLES:
        return column.heading.role
    return "word" if column.content == "text" else "score"


def _by_turn(columns: list[Column]) -> Layout | None:
    """Return the layout with a row for each turn, if two of its headings are known."""
    if sum(column.heading.is_known for column in columns) < 2 or _headed(columns, "standing"):
        return None
    found: dict[str, list[Column]] = {}
    for column in sorted(columns, key=lambda column: not column.heading.is_known):
        role = _role_in_a_turn(column)
        if role and column.content != "nothing" and (column.heading.is_known or role not in found):
            found.setdefault(role, []).append(column)
    is_whole = found.keys() & {"word", "score", "total"}
    if not is_whole or any(found.get(role, [])[1:] for role in ("player", "word", "score")):
        return None
    return _finished([Side(None, [(role, own[0]) for role, own in found.items()])], columns)


def _role_in_a_turn(column: Column) -> str | None:
    role, texts = column.heading.role, list(filter(None, column.texts))
    if role in TURN_ROLES or column.content not in ("text", "turn"):
        return _turn_role(column)
    names = len(set(map(player_key, texts)))
    if role in ("player", "side") or (role in (None, "team") and MIN_PLAYERS <= names < len(texts)):
        return "player" if role in ("player", "side") or names <= MAX_PLAYERS else None
    are_words = role == "number" or (role is None and all(map(in_capitals, texts[:2])))
    return "word" if are_words and not read_heading(texts[0]).is_known else None


def _finished(
    sides: list[Side], columns: list[Column], shared: dict[str, Column] | None = None
) -> Layout:
    """Add the columns about the whole row. A player's total stands in for a missing score."""
    shared = dict(shared or {})
    taken = {c.place for side in sides for _, c in side.columns} | {
        c.place for c in shared.values()
    }
    free = [column for column in columns if column.place not in taken]
    for role in _OCCASION_ROLES:
        if found := _headed(free, role):
            shared.setdefault(role, found[0])
    dates = (
        _headed(free, "date")
        + [c for c in free if c.content == "date"]
        + _headed(free, "timestamp")
    )
    if dates := [column for column in dates if column.content != "text"]:
        shared["date"] = dates[0]
    if winners := [c for c in _headed(columns, "side", "player") if c.heading.side == ("winner",)]:
        shared["winner"] = winners[0]
    if any(side.with_role("score") or not side.with_role("total") for side in sides):
        return Layout(sides, shared)
    sides = [
        side._replace(
            columns=[("score" if role == "total" else role, c) for role, c in side.columns]
        )
        for side in sides
    ]
    return Layout(sides, shared, "running")
