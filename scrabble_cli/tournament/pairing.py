"""Pairs a tournament's next round, each division apart. The same file gives the same pairs."""

from typing import NamedTuple

from ..club.results import MOST_ROUNDS
from ..club.standings import half_wins
from ..engine.findings import Finding, IllegalError, finding
from .event import Pairing, System, Tournament
from .past import Pair, Past
from .swiss import Ranked, swiss_pairs


class PairedRound(NamedTuple):
    """A round's games in the order of their tables, byes last, and what could not be avoided."""

    games: list[Pairing]
    warnings: list[Finding]


def next_round(event: Tournament, system: System) -> PairedRound:
    """Pair the players who are present. Raises IllegalError if it is not the time for that."""
    if out := event.games_out:
        raise IllegalError("results-missing", round=out[0].round, games=[*map(str, out)])
    if not event.has_rounds_left:
        raise IllegalError("tournament/over", count=len(event.rounds))
    if len(event.present) < 2:
        raise IllegalError("tournament/too-few")
    past, number = Past(event), len(event.rounds) + 1
    rounds_left = (event.settings.rounds or MOST_ROUNDS) - number
    pairs: list[Pair] = []
    warnings: list[Finding] = []
    for players in _ranked_divisions(event):
        names = [player.name for player in players]
        own = _round_robin(event, names) if system == "round-robin" else None
        if system == "king":
            own = [past.starter_first(pair) for pair in _king(names, past)]
        elif own is None:
            own = [past.starter_first(pair) for pair in swiss_pairs(players, past, rounds_left)]
            warnings = [finding("schedule-broken")] if system == "round-robin" else warnings
        pairs += sorted(own, key=lambda pair: min(names.index(name) for name in pair if name))
    pairs.sort(key=lambda pair: pair[1] is None)
    games = [Pairing(number, table, *pair) for table, pair in enumerate(pairs, 1)]
    return PairedRound(games, warnings + _warnings(event, games, past, system))


def _ranked_divisions(event: Tournament) -> list[list[Ranked]]:
    """Return each division's present players by standing, then rating, then order of entry."""
    rows = {row.name: row for row in event.season().table}
    divisions: dict[str, list[Ranked]] = {}
    for player in sorted(event.present, key=lambda p: (rows[p.name].rank, -(p.rating or 0))):
        row, team = rows[player.name], "" if event.settings.mixes_teams else player.team
        ranked = Ranked(player.name, half_wins(row.wins, row.draws), team)
        divisions.setdefault(player.division, []).append(ranked)
    return [divisions[name] for name in sorted(divisions)]


def _king(names: list[str], past: Past) -> list[Pair]:
    """Pair first with second and so on, after a bye for the lowest of those who had fewest."""
    byes: list[Pair] = []
    if len(names) % 2:
        resting = min(reversed(names), key=lambda name: past.meetings((name, None)))
        byes, names = [(resting, None)], [name for name in names if name != resting]
    return [*zip(names[::2], names[1::2], strict=True), *byes]


def _round_robin(event: Tournament, present: list[str]) -> list[Pair] | None:
    """Return a division's next round by the schedule, or None if an earlier round departs from it.

    A player who left keeps their seat, so whoever would meet them has a bye.
    """
    division = event.players[present[0]].division
    names = [name for name, player in event.players.items() if player.division == division]
    for number, games in enumerate(event.rounds):
        played = {frozenset(game.names) for game in games if game.second and game.first in names}
        if not played <= {frozenset(pair) for pair in _circle(names, number)}:
            return None
    seated = ([n for n in pair if n in present] for pair in _circle(names, len(event.rounds)))
    pairs = [(own[0], own[1] if own[1:] else None) for own in seated if own]
    return pairs if any(second for _first, second in pairs) or len(present) == 1 else None


def _circle(names: list[str], number: int) -> list[tuple[str, str]]:
    """Return a round of the circle method, counted from 0. An empty name is the bye.

    One seat stays, and the others turn round it. Starts alternate, and swap in a second cycle.
    """
    *circle, still = [*names, ""] if len(names) % 2 else names
    cycles, turn = divmod(number, len(circle))
    pairs = [(still, circle[turn]) if turn % 2 else (circle[turn], still)]
    for step in range(1, len(circle) // 2 + 1):
        ahead, behind = circle[(turn + step) % len(circle)], circle[turn - step]
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return [(other, one) if cycles % 2 else (one, other) for one, other in pairs]


def _warnings(event: Tournament, games: list[Pairing], past: Past, system: System) -> list[Finding]:
    again = [game for game in games if past.meetings((game.first, game.second))]
    warnings = [finding("repeat/bye", name=game.first) for game in again if not game.second]
    if repeats := [str(game) for game in again if game.second]:
        warnings.append(finding("repeat/king" if system == "king" else "repeat", games=repeats))
    mates = [str(game) for game in games if _is_of_team_mates(event, game)]
    if mates and system == "swiss" and not event.settings.mixes_teams:
        warnings.append(finding("team-mates", games=mates))
    return warnings


def _is_of_team_mates(event: Tournament, game: Pairing) -> bool:
    team = event.players[game.first].team
    return bool(team and game.second and event.players[game.second].team == team)
