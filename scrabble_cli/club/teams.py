"""Adds up the standings of each team's players."""

from collections import defaultdict
from typing import NamedTuple

from .standings import Season, half_wins


class TeamStanding(NamedTuple):
    """A team's row. Its figures are the sums of its players', over all divisions."""

    rank: int
    team: str
    players: int
    wins: int
    losses: int
    draws: int
    spread: int


def team_totals(season: Season) -> list[TeamStanding]:
    """Rank the teams as players are ranked: by wins, a draw being half of one, then by spread.

    There are no totals if a player is in different teams in different tournaments.
    """
    if season.has_changes_of_team:
        return []
    members = defaultdict(list)
    for row in season.table:
        if row.name in season.participants and (team := season.participants[row.name].team):
            members[team].append((row.wins, row.losses, row.draws, row.spread))
    teams = [
        TeamStanding(0, team, len(rows), *map(sum, zip(*rows, strict=True)))
        for team, rows in sorted(members.items())
    ]
    merits = [(half_wins(team.wins, team.draws), team.spread) for team in teams]
    ranks = [1 + sum(other > own for other in merits) for own in merits]
    return sorted(team._replace(rank=rank) for team, rank in zip(teams, ranks, strict=True))
