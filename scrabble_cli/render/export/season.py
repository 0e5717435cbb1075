"""Writes a season as JSON objects, as CSV, and as one self-contained web page."""

import itertools
import math
from typing import Any

from ...club.standings import Played, Season, Standing
from ...club.teams import team_totals
from ..language import _, current_language
from ..objects import Json
from ..standings import (
    division_tables,
    footnotes,
    games_table,
    record_lines,
    rivals_table,
    season_extent,
    teams_table,
    wall_footnote,
    wall_tables,
)

_CHARTED, _MOST_POINTS = 8, 200
_WIDTH, _HEIGHT, _LEFT, _EDGE, _BOTTOM = 420, 240, 36, 10, 24


def _game_object(game: Played) -> Json:
    result, side = game
    return {
        "file": result.file,
        "line": result.line,
        "date": result.occasion.date or None,
        "event": result.occasion.event or None,
        "round": result.occasion.round or None,
        "result": side.verdict,
        "score": None if result.is_bye else side.score,
        "spread": side.spread,
        "flagged": result.problems > 0,
        "opponents": [{"name": other.name, "score": other.score} for other in game.others],
    }


def season_objects(season: Season, player: Standing | None) -> list[Json]:
    """Return an object for each player, or one for `player` with their games and opponents."""
    if player is None:
        return [row._asdict() for row in season.table]
    games = [_game_object(game) for game in season.games[player.name]]
    opponents = [rivalry._asdict() for rivalry in season.rivalries(player.name)]
    return [player._asdict() | {"results": games, "opponents": opponents}]


def wall_objects(season: Season) -> list[Json]:
    """Return each player's standing with their games."""
    games = {name: [*map(_game_object, own)] for name, own in season.games.items()}
    return [row._asdict() | {"results": games[row.name]} for row in season.table]


def wall_csv(season: Season) -> str:
    from .spreadsheet import csv_text

    charts = wall_tables(season)
    rows = [[*row, title] for title, chart in charts for row in chart.rows]
    return csv_text([*charts[0][1].headers, _("Division")], rows)


def season_csv(season: Season, player: Standing | None) -> str:
    """Return the standings as CSV, or the games of `player` if one is given."""
    from .spreadsheet import csv_text

    if player is None:
        return csv_text(Standing._fields, season.table)
    games = [
        _game_object(game) | {"opponents": ", ".join(other.name for other in game.others)}
        for game in season.games[player.name]
    ]
    return csv_text(list(games[0]) if games else [], [list(game.values()) for game in games])


def _chart(season: Season, standings: list[Standing]) -> dict[str, Any]:
    """Chart the wins of the first `_CHARTED` players after each of their games. A draw is half."""
    worth, series = {"win": 1, "draw": 0.5, "loss": 0}, {}
    for row in standings[:_CHARTED]:
        gains = (worth[game.side.verdict] for game in season.games[row.name])
        series[row.name] = [0, *itertools.accumulate(gains)]
    games = max(1, *(len(wins) - 1 for wins in series.values()))
    most = max(1, math.ceil(max(wins[-1] for wins in series.values())))

    def x(game: int) -> float:
        return round(_LEFT + game * (_WIDTH - _LEFT - 2 * _EDGE) / games, 1)

    def y(wins: float) -> float:
        return round(_HEIGHT - _BOTTOM - wins * (_HEIGHT - _BOTTOM - 2 * _EDGE) / most, 1)

    lines = []
    for place, (name, wins) in enumerate(series.items()):
        shown = sorted({*range(0, len(wins), math.ceil(games / _MOST_POINTS)), len(wins) - 1})
        # The lines are set slightly apart, or those of level players would hide each other.
        apart = (place - (len(series) - 1) / 2) * 1.5
        lines.append((name, " ".join(f"{x(n)},{y(wins[n]) + apart:.1f}" for n in shown)))
    return {
        "width": _WIDTH,
        "height": _HEIGHT,
        "left": _LEFT,
        "right": x(games),
        "lines": lines,
        "across": [(n, x(n)) for n in range(0, games + 1, _round_step(games))],
        "up": [(n, y(n)) for n in range(0, most + 1, _round_step(most))],
    }


def _round_step(most: int) -> int:
    """Return the least of 1, 2, 5, 10 and so on that reaches `most` within six steps."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(step for step in steps if most <= 6 * step))


def season_html(
    season: Season, player: Standing | None, notes: list[str], has_wall: bool = False
) -> str:
    """Return the page. A tournament's is in large type, and has its wall chart and any teams."""
    from .pages import page

    standings = [player] if player else season.table
    events = {result.occasion.event for result in season.results}
    title = events.pop() if len(events) == 1 else ""
    more = []
    if player:
        more.append((_("Opponents"), rivals_table(season, player.name)))
        more.append((_("Games"), games_table(season.games[player.name])))
    elif teams := team_totals(season):
        more.append((_("Teams"), teams_table(teams)))
    is_for_the_wall = has_wall or bool(season.participants and season.round_count() and not player)
    return page(
        "season.html",
        language=current_language(),
        title=player.name if player else title or _("Standings"),
        extent=season_extent(season, player),
        divisions=division_tables(standings),
        footnotes=footnotes(standings),
        chart=_chart(season, standings),
        more=more,
        wall=wall_tables(season) if is_for_the_wall else [],
        wall_footnote=wall_footnote(),
        records=record_lines(season.records(player.name if player else None)),
        notes=notes,
        words={
            "chart": _("Wins, by games played"),
            "records": _("Records"),
            "notes": _("Notes"),
            "wall": _("By rounds"),
        },
    )
