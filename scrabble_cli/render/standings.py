"""Lays out a season's standings, or one player's games, as tables for a terminal or a page."""

import itertools
import os
from typing import Any

from ..club.results import Result
from ..club.standings import Feat, Played, Records, Rivalry, Season, Standing
from ..club.teams import TeamStanding, team_totals
from ..engine.findings import UnreadableError
from .language import _, decimal, ngettext, points
from .style import paint
from .text.report import Table, table


def _figure(value: float | None) -> str:
    return "" if value is None else decimal(value) if isinstance(value, float) else str(value)


def _signed(value: int) -> str:
    return f"{value:+}" if value else "0"


def _wins_losses_draws(row: Standing | TeamStanding | Rivalry) -> str:
    return f"{row.wins}–{row.losses}–{row.draws}"


def standings_table(standings: list[Standing]) -> Table:
    """Return the table of standings. The last three columns appear only if bingos are known.

    Wins, losses and draws share a column, so that the table fits 80 columns and a phone.
    """
    headers = ["#", _("Player"), _("W–L–D"), _("Spread"), _("Average"), _("Best game")]
    headers += [_("Bingos"), _("Per turn"), _("Best move")]
    rows = [
        [
            row.rank,
            row.name + (" *" if row.flagged else ""),
            _wins_losses_draws(row),
            _signed(row.spread),
            *map(_figure, (row.average, row.best_game, row.bingos, row.points_per_turn)),
            _figure(row.best_move),
        ]
        for row in standings
    ]
    width = len(headers) if any(row.bingos is not None for row in standings) else 6
    headers = [header.replace(" ", "\n") if width > 6 else header for header in headers[:width]]
    return Table([row[:width] for row in rows], headers, "rlrrrrrrr"[:width])


def division_tables(standings: list[Standing]) -> list[tuple[str, Table]]:
    """Return a table for each division under its title, which is empty if there is only one."""
    divisions = itertools.groupby(standings, key=lambda row: row.division)
    tables = [(division, standings_table(list(rows))) for division, rows in divisions]
    untitled = _("Other games") if len(tables) > 1 else ""
    return [(_("Division {name}").format(name=name) if name else untitled, t) for name, t in tables]


def wall_tables(season: Season) -> list[tuple[str, Table]]:
    """Return each division's chart of players by rounds. Raises UnreadableError if it has none."""
    if (count := season.round_count()) is None:
        raise UnreadableError("export/rounds")
    charts = []
    divisions = itertools.groupby(season.table, key=lambda row: row.division)
    for (title, own), (_name, rows) in zip(division_tables(season.table), divisions, strict=True):
        places = {row.name: place for place, row in enumerate(rows, 1)}
        chart = []
        for (name, place), row in zip(places.items(), own.rows, strict=True):
            games = season.rounds_of(name)
            cells = [_wall_cell(games.get(number), places) for number in range(1, count + 1)]
            chart.append([place, name, *cells, *row[2:4]])
        headers = [*own.headers[:2], *map(str, range(1, count + 1)), *own.headers[2:4]]
        charts.append((title, Table(chart, headers, "rl" + "r" * (count + 2))))
    return charts


def _wall_cell(game: Played | None, places: dict[str, int]) -> str:
    if game is None:
        return ""
    opponents = ",".join(str(places.get(other.name, "?")) for other in game.others)
    return f"{_signed(game.side.spread)} ({opponents or '–'})"


def wall_footnote() -> str:
    return _("Each round has the spread and, in brackets, the opponent's number. A bye is (–).")


def teams_table(teams: list[TeamStanding]) -> Table:
    rows: list[list[Any]] = [
        [
            own.rank,
            own.team,
            own.players,
            _wins_losses_draws(own),
            _signed(own.spread),
        ]
        for own in teams
    ]
    return Table(rows, ["#", _("Team"), _("Players"), _("W–L–D"), _("Spread")], "rlrrr")


def wall_text(season: Season) -> str:
    blocks = [text for title, chart in wall_tables(season) for text in (title, table(*chart))]
    return "\n\n".join(filter(None, [*blocks, wall_footnote()]))


def footnotes(standings: list[Standing]) -> list[str]:
    lines = [_("W–L–D: wins, losses and draws.")]
    if any(row.flagged for row in standings):
        lines.append(_("* Some of the games have problems, and count by their computed scores."))
    return lines


def games_table(games: list[Played]) -> Table:
    """Return the table of one player's games, without any column that has nothing in it."""
    verdicts = {"win": _("won"), "loss": _("lost"), "draw": _("drew")}
    rows: list[list[Any]] = [
        [
            game.result.occasion.date or _file_of_one_game(game.result),
            verdicts[game.side.verdict] + (" *" if game.result.problems else ""),
            "" if game.result.is_bye else game.side.score,
            ", ".join(f"{other.name} {other.score}" for other in game.others) or _("bye"),
            _signed(game.side.spread),
            game.result.occasion.round,
        ]
        for game in games
    ]
    headers = [_("Game"), _("Result"), _("Points"), _("Against"), _("Spread"), _("Round")]
    used = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    kept = [[row[column] for column in used] for row in (*rows, headers)]
    return Table(kept[:-1], kept[-1], "".join("llrlrr"[column] for column in used))


def _file_of_one_game(result: Result) -> str:
    """Return the name of a result's file, or nothing if the result is one line of that file."""
    return os.path.basename(result.file) if result.line is None else ""


def rivals_table(season: Season, name: str) -> Table:
    rows: list[list[Any]] = [
        [rival.name, _wins_losses_draws(rival), _signed(rival.spread)]
        for rival in season.rivalries(name)
    ]
    return Table(rows, [_("Against"), _("W–L–D"), _("Spread")], "lrr")


def record_lines(records: Records) -> list[str]:
    def line(label: str, feat: Feat, size: str) -> str:
        parts = feat.played.side.name, feat.text, size, feat.played.result.occasion.date
        return f"{label}: {', '.join(filter(None, parts))}"

    game, move, word = records
    lines = [line(_("Best game"), game, points(game.size))] if game else []
    if move:
        lines.append(line(_("Best move"), move, points(move.size)))
    if word:
        length = ngettext("{n} letter", "{n} letters", word.size)
        lines.append(line(_("Longest word"), word, length))
    return lines


def season_extent(season: Season, player: Standing | None) -> str:
    """Say how many games the season or one player has, and their first and last dates."""
    results = [game.result for game in season.games[player.name]] if player else season.results
    dates = sorted({result.occasion.date for result in results} - {""})
    count = player.games if player else sum(not result.is_bye for result in results)
    span = " – ".join(dict.fromkeys(dates[:1] + dates[-1:]))
    return ", ".join(filter(None, [ngettext("{n} game", "{n} games", count), span]))


def season_text(season: Season, player: Standing | None) -> str:
    standings = [player] if player else season.table
    blocks = [paint(season_extent(season, player), "strong")]
    for title, division in division_tables(standings):
        blocks += [paint(title, "strong") if title else "", table(*division)]
    if player:
        blocks.append(table(*games_table(season.games[player.name])))
        blocks.append(table(*rivals_table(season, player.name)))
    elif teams := team_totals(season):
        blocks.append(table(*teams_table(teams)))
    records = record_lines(season.records(player.name if player else None))
    return "\n\n".join(filter(None, [*blocks, "\n".join(footnotes(standings)), "\n".join(records)]))
