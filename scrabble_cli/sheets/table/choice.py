"""Chooses a table's layout: the one that `--columns` gives, or the only one that fits."""

from ...engine.events import default_name
from ...engine.findings import UnreadableError
from ...engine.rules import MIN_PLAYERS
from ..model import Cells, Directions
from ..vocabulary import Heading, read_heading
from .by_player import layout_by_player, players_columns
from .columns import Column, Section, has_figures
from .entries import entry_of
from .layouts import (
    OCCASION_ROLES,
    TURN_ROLES,
    Side,
    TableLayout,
    finished_layout,
    headed_as,
    layout_by_turn,
    paired_layout,
)
from .pairings import Pairing, bind, find_pairings, halves, is_shared_by_neighbours, shares_players
from .unheaded import unheaded_layouts

_DIRECTIONS = ("player", "surname", "date", *TURN_ROLES, *OCCASION_ROLES)
_READINGS_SHOWN = 4


def only_layout(
    section: Section, columns: list[Column], directions: Directions
) -> TableLayout | None:
    """Return the layout of a section, and refuse to choose if it has several."""
    if not any(column.content != "nothing" for column in columns) or len(columns) < 2:
        return None
    if directions.columns:
        return directed_layout(columns, directions.columns)
    layouts = find_layouts(columns)
    if len(layouts) < 2:
        return layouts[0] if layouts else None
    row = next(filter(has_figures, section.rows))
    readings = [
        (f"--columns {_as_directions(layout, len(columns))}", _example(layout, row))
        for layout in layouts[:_READINGS_SHOWN]
    ]
    raise UnreadableError("sheet/which-columns", readings=readings).located(line=row[0].row)


def _as_directions(layout: TableLayout, width: int) -> str:
    """Return the value of `--columns` that would choose a layout."""
    roles = {column.place: role for role, column, _player in layout.roles() if role != "winner"}
    scores = [column.place for side in layout.sides for column in side.with_role("score")]
    for seat, side in enumerate(layout.sides if scores != sorted(scores) else (), 1):
        roles |= {column.place: f"{role}{seat}" for role, column in side.columns}
    return ",".join(roles.get(place, "-") for place in range(width))


def _example(layout: TableLayout, row: Cells) -> str:
    entries = [entry_of(side, row, layout, None) for side in layout.sides]
    return ", ".join(f"{entry.name} {entry.cell.text}" for entry in entries if entry.cell.text)


def find_layouts(columns: list[Column]) -> list[TableLayout]:
    """Return every layout that fits: none, one, or several that the user must choose from."""
    by_turn = layout_by_turn(columns)
    pairings = find_pairings(columns)
    if by_turn and _has_headed(by_turn, "player") and _has_headed(by_turn, "score"):
        pairings = [pairing for pairing in pairings if not _has_a_team_or_a_winner(pairing)]
    if any(is_shared_by_neighbours(column) and column.figures[0] == 1 for column in columns):
        pairings = [pairing for pairing in pairings if not _has_a_whole_games_figure(pairing)]
    paired = [paired_layout(pairing, columns) for pairing in pairings]
    if any(shares_players(p) or p[0].name.heading.is_known or _alternates(p) for p in pairings):
        return paired
    by_player = [layout_by_player(players, columns) for players in players_columns(columns)]
    if by_turn and _has_headed(by_turn, "player") and not paired:
        return [by_turn]
    layouts = paired + by_player or ([by_turn] if by_turn else unheaded_layouts(columns))
    lacks_names = len(headed_as(columns, "score")) > 1 and not headed_as(columns, "player", "side")
    if not layouts and lacks_names:
        raise UnreadableError("sheet/whose")
    return layouts


def _alternates(pairing: Pairing) -> bool:
    """Return whether the first score stands between the first two names."""
    return pairing[0].name.place < pairing[0].score.place < pairing[1].name.place


def _has_headed(layout: TableLayout, role: str) -> bool:
    return any(column.heading.is_known for column in layout.with_role(role))


def _has_a_team_or_a_winner(pairing: Pairing) -> bool:
    """Return whether a side is only the team or the winner of a row that is one player's."""
    headings = [pair.name.heading for pair in pairing]
    return any(heading.role == "team" or heading.side == ("winner",) for heading in headings)


def _has_a_whole_games_figure(pairing: Pairing) -> bool:
    """Return whether a supposed score is a sum or a time, repeated in each of a game's rows."""
    scores = [pair.score for pair in pairing if pair.score.heading.role != "score"]
    return any(map(is_shared_by_neighbours, scores))


def directed_layout(columns: list[Column], roles: tuple[str, ...]) -> TableLayout:
    """Return the layout that `--columns` gives. Columns past the end of its list are left out."""
    told = [_directed(column, role) for column, role in zip(columns, roles, strict=False)]
    names = headed_as(told, "player")
    scores = [
        part for c in headed_as(told, "score") or headed_as(told, "total") for part in halves(c)
    ]
    if not set(roles[len(columns) :]) <= {"-"} or not (scores or headed_as(told, "word")):
        raise UnreadableError("sheet/columns-count", count=len(columns))
    if len(names) == len(scores) and (pairing := bind(names, scores)):
        return paired_layout(pairing, told)
    if not names and len(scores) >= MIN_PLAYERS:
        headings = [columns[score.place].heading for score in scores]
        players = [h.owner or h.name or (h.side and h.text) or "" for h in headings]
        named = [(name or default_name(seat), scores[seat]) for seat, name in enumerate(players)]
        return layout_by_player(named, told)
    if len(names) <= 1 and len(scores) <= 1:
        own = [(str(c.heading.role), c) for c in told if c.heading.role in ("player", *TURN_ROLES)]
        return finished_layout([Side(None, own)], told)
    raise UnreadableError("sheet/columns-count", count=len(columns))


def _directed(column: Column, role: str) -> Column:
    """Return a column with the role that `--columns` gives it, and refuse an unknown role."""
    heading = Heading(role, "other") if role in ("-", "") else read_heading(role)
    if heading.role == "side":
        heading = heading._replace(role="score" if column.content == "number" else "player")
    if role not in ("-", "") and not (heading.is_known and heading.role in _DIRECTIONS):
        raise UnreadableError("sheet/columns-role", text=role, known=[*_DIRECTIONS, "-"])
    return column._replace(heading=heading)
