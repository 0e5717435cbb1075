"""Finds the layout with a column, or a group of columns, under each player's name."""

import itertools

from ...club.names import player_key
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..parts import parts_of, texts_of
from ..points import SURELY_A_GAME
from ..vocabulary import action_of
from .columns import Column
from .layouts import (
    TURN_ROLES,
    Side,
    TableLayout,
    finished_layout,
    headed_as,
    turn_role,
)
from .pairings import is_derived

_MOST_FOR_A_COUNTER = 3
_LEAST_FULL_BAG, _MOST_TILES_A_ROUND = 50, 28


def players_columns(columns: list[Column]) -> list[list[tuple[str, Column]]]:
    """Return the possible lists of players, each as a name with its first column.

    There are two lists if some columns may not be players: one with them, and one without.
    """
    bare = [(c.heading.text, c) for c in columns if _is_a_name(c) and _starts_turns(c, columns)]
    numeric = [column for _name, column in bare if column.content == "number"]
    bare = [(name, c) for name, c in bare if not _is_worked_out(c, numeric)]
    named: dict[str, tuple[str, Column]] = {}
    for column in headed_as(columns, "square", "word", "score", "total"):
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
    others = [column for _name, column in players]
    sure = [(name, column) for name, column in players if not _may_be_no_player(column, others)]
    return [players, sure] if MIN_PLAYERS <= len(sure) < len(players) else [players]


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


def _is_worked_out(column: Column, others: list[Column]) -> bool:
    """Return whether a column follows from the others in too many rows for that to be chance."""
    has_enough_rows = len(column.figures) > (1 if column.median >= SURELY_A_GAME else 2)
    return has_enough_rows and _follows_from(column, others)


def _follows_from(column: Column, others: list[Column]) -> bool:
    """Return whether a column is a running total of another, or a sum or a difference of others."""
    before = [other.figures for other in others if other.place < column.place]
    running = [list(itertools.accumulate(own)) for own in before if len(own) > 1]
    sums = [list(map(sum, zip(*before, strict=False)))] if len(before) > 1 else []
    is_a_total = bool(column.figures) and column.figures in running + sums
    return is_a_total or is_derived(column, others[: 2 * MAX_PLAYERS])


def _may_be_no_player(column: Column, players: list[Column]) -> bool:
    """Return whether a column looks like minutes, a count, a target or the tiles in the bag."""
    if column.content != "number":
        return False
    figures = column.figures
    games = [c.median for c in players if c.figures and c.figures[0] >= SURELY_A_GAME]
    is_too_small = 3 * column.median < max(games, default=0)
    is_a_count = column.median <= _MOST_FOR_A_COUNTER and len(figures) > 3
    is_constant = len(set(figures)) == 1 < len(figures) == len(column.texts)
    steps = [earlier - later for earlier, later in itertools.pairwise(figures)]
    counts_down = len(steps) > 1 and all(0 <= step <= _MOST_TILES_A_ROUND for step in steps)
    is_a_bag = counts_down and _LEAST_FULL_BAG <= figures[0] < SURELY_A_GAME
    heading = column.heading.text
    is_a_phrase = not heading.islower() and heading.rpartition(" ")[2].islower()
    is_unlike = is_too_small or is_a_count or is_constant or is_a_bag or is_a_phrase
    return is_unlike or _follows_from(column, players)


def layout_by_player(players: list[tuple[str, Column]], columns: list[Column]) -> TableLayout:
    """Give each player the columns that name them, and one of each kind that names nobody."""
    sides = [Side(name, [(_first_role(column), column)]) for name, column in players]
    firsts = [column.place for _name, column in players]
    by_key = {player_key(side.name or ""): side for side in sides}
    are_turns = any(not c.figures or c.figures[0] < SURELY_A_GAME for _name, c in players)
    shared = {}
    for role in TURN_ROLES if are_turns else ():
        free = []
        for column in (c for c in columns if turn_role(c) == role and c.place not in firsts):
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
        for column in (column for column in unheaded if column.content != "nothing"):
            has_points = any(own.content == "number" for own in side.with_role("score"))
            is_total = has_points and column.content == "number"
            side.columns.append(("total" if is_total else _first_role(column), column))
    if are_turns and (words := [c for c in headed_as(columns, "number") if c.content == "text"]):
        shared.setdefault("word", words[0])  # "Ėjimas" heads either numbers or words.
    return finished_layout(sides, columns, shared)


def _first_role(column: Column) -> str:
    if column.heading.role in TURN_ROLES:
        return column.heading.role
    return "word" if column.content == "text" else "score"
