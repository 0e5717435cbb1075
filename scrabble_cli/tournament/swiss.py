"""Pairs a Swiss round as the matching of least cost, and looks ahead for repeats it would force."""

import itertools
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import networkx

from .past import Pair, Past

_STEP = 1 << 32
"""One unit of a cost outweighs any sum of the costs that come after it."""
_MOST_EXTRA_STARTS = 2
_ROUNDS_AHEAD, _TRIES_AHEAD, _SMALL_FIELD = 3, 60, 16
"""Only a small field soon runs short of new opponents, so only its pairing looks ahead."""


class Ranked(NamedTuple):
    """A player in the order of the standings. `half_wins` counts 2 for a win and 1 for a draw."""

    name: str
    half_wins: int
    team: str


class _Cost(NamedTuple):
    """What is wrong with one pair, the worst thing first."""

    second_byes: int = 0
    repeats: int = 0
    uneven_starts: int = 0
    places_below_the_bye: int = 0
    team_mates: int = 0
    record_gap: int = 0
    same_starts: int = 0
    place_gap: int = 0

    @property
    def weight(self) -> int:
        return sum(part * _STEP**power for power, part in enumerate(reversed(self)))


def swiss_pairs(players: list[Ranked], past: Past, rounds_left: int) -> list[Pair]:
    """Return the best pairs of a round. `rounds_left` are those that may follow it."""
    costs = _costs(players, past)
    best = _matching(costs)
    fresh = {pair: cost for pair, cost in costs.items() if not past.meetings(pair)}
    if len(players) > _SMALL_FIELD or not fresh.keys() >= set(best):
        return best
    for rounds in range(min(rounds_left, _ROUNDS_AHEAD, len(fresh) // len(best) - 1), 0, -1):
        for pairs in itertools.islice(_alternatives(fresh, len(best)), _TRIES_AHEAD):
            if _can_be_paired(set(fresh) - set(pairs), {*itertools.chain(*best)}, rounds):
                return pairs
    return best


def _costs(players: list[Ranked], past: Past) -> dict[Pair, _Cost]:
    """Price every pair. While nobody has played, the top half should meet the bottom half."""
    costs: dict[Pair, _Cost] = {}
    best_gap = 1 if past.starts else len(players) // 2
    for (high, one), (low, other) in itertools.combinations(enumerate(players), 2):
        starts = past.starts[one.name], past.starts[other.name]
        same_starts = min(map(abs, starts)) if starts[0] * starts[1] > 0 else 0
        costs[one.name, other.name] = _Cost(
            repeats=past.meetings((one.name, other.name)) ** 2,
            uneven_starts=max(0, same_starts + 1 - _MOST_EXTRA_STARTS),
            team_mates=bool(one.team) and one.team == other.team,
            record_gap=(one.half_wins - other.half_wins) ** 2,
            same_starts=same_starts,
            place_gap=(low - high - best_gap) ** 2,
        )
    for below, player in enumerate(reversed(players)) if len(players) % 2 else ():
        byes = past.meetings((player.name, None))
        costs[player.name, None] = _Cost(second_byes=byes, places_below_the_bye=below)
    return costs


def _matching(costs: dict[Pair, _Cost]) -> list[Pair]:
    """Return the cheapest of the largest sets of pairs that have no player twice."""
    numbers = {name: n for n, name in enumerate(dict.fromkeys(itertools.chain(*costs)))}
    graph, most = networkx.Graph(), _STEP ** (len(_Cost._fields) + 1)
    for pair, cost in costs.items():
        graph.add_edge(*map(numbers.get, pair), weight=most - cost.weight, pair=pair)
    edges = sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))
    return [graph.edges[edge]["pair"] for edge in edges]


def _alternatives(costs: dict[Pair, _Cost], size: int) -> Iterator[list[Pair]]:
    """Yield the best pairs, and then others that do without more and more of those yielded."""
    queue, seen = deque([frozenset[Pair]()]), set()
    while queue:
        barred = queue.popleft()
        pairs = _matching({pair: cost for pair, cost in costs.items() if pair not in barred})
        if len(pairs) == size and frozenset(pairs) not in seen:
            seen.add(frozenset(pairs))
            queue.extend(barred | {pair} for pair in reversed(pairs))
            yield pairs


def _can_be_paired(unmet: set[Pair], seats: set[str | None], rounds: int) -> bool:
    """Return whether so many more rounds can be made of pairs that have not met."""

    def search(free: set[str | None], left: set[Pair], rounds: int) -> bool:
        if not free:
            return rounds == 1 or search(seats, left, rounds - 1)
        open_pairs = [pair for pair in left if free.issuperset(pair)]
        hardest = min(([p for p in open_pairs if seat in p] for seat in free), key=len)
        return any(search(free - set(pair), left - {pair}, rounds) for pair in hardest)

    return search(seats, unmet, rounds)
