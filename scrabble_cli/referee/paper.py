"""Rebuild a board from a paper score sheet, which has words and scores but no squares.

Readings of the sheet are tried in order of how many unlisted words they leave on the board, so
a board of good words is found before any other. The search is bounded.
"""

import contextlib
import heapq
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.audit import Listed
from ..engine.board import Move
from ..engine.events import Event, Record
from ..engine.findings import Finding, IllegalError, finding
from ..engine.fold import step
from ..engine.notation import THROUGH, parse_word
from ..engine.placement import places
from ..engine.state import State

MAX_BOARDS = 1200
"""How many boards the search may look for a word's places on, before it settles for one reading."""
_SUSPECTS = 3


class Rebuilt(NamedTuple):
    """`record` has a square on every move that could be placed."""

    record: Record
    ambiguities: list[Finding]
    dead_end: Finding | None


class _Reach(NamedTuple):
    """The best readings of a sheet's first `depth` events."""

    depth: int
    states: list[State]


def rebuild(record: Record, listed: Listed | None) -> Rebuilt:
    reach, stalls, exhausted = _search(record, listed, MAX_BOARDS)
    if reach.depth < len(record.events):
        # A misscored line may fit somewhere among nonsense, and the search then fails later.
        # It is the one at fault if the sheet reads further without its score.
        for stall in stalls[:_SUSPECTS]:
            if stall.depth < reach.depth and record.events[stall.depth].is_unplaced:
                further = _search(record, listed, MAX_BOARDS // 6, unscored=stall.depth)[0]
                if further.depth > reach.depth:
                    reach = stall
                    break
    return _summary(record, reach.states, reach.depth, exhausted)


def _search(
    record: Record, listed: Listed | None, budget: int, unscored: int = -1
) -> tuple[_Reach, list[_Reach], bool]:
    """The furthest readings; those at which a worse board had to be tried; was the budget spent?"""
    events, tick = record.events, itertools.count()
    queue = [(0, 0, next(tick), State(record.header))]
    reach, least = _Reach(-1, []), 0
    stalls: list[_Reach] = []
    while queue:
        cost, minus_depth, _, state = heapq.heappop(queue)
        depth = -minus_depth
        if cost > least:
            if reach.depth == len(events):
                break
            if not stalls or stalls[-1] is not reach:
                stalls.append(reach)
        if depth > reach.depth:
            reach, least = _Reach(depth, [state]), cost
        elif depth == reach.depth and cost == least:
            reach.states.append(state)
        if depth == len(events):
            continue
        if events[depth].is_unplaced and (budget := budget - 1) < 0 and depth < reach.depth:
            continue
        for extra, after in _readings(state, events, depth, listed, depth == unscored):
            heapq.heappush(queue, (cost + extra, -depth - 1, next(tick), after))
    return reach, stalls, budget < 0


def _readings(
    state: State, events: list[Event], index: int, listed: Listed | None, any_score: bool
) -> Iterator[tuple[int, State]]:
    """Each way to apply an event, with how much it counts against the reading."""
    event = events[index]
    withdrawn = any(later.won for later in events[index + 1 : index + 2])
    options = [event]
    if event.is_unplaced:
        moves = [move for move in _fitting(state, event) if any_score or move.score == event.score]
        options = [event.placed_as(state.header.edition, move) for move in moves]
    for option in options:
        with contextlib.suppress(IllegalError):
            after = step(state, option)
            entry = after.latest()
            cost = len(entry.problems)
            if entry.move and event.kind == "play":
                cost += event.score not in (None, entry.points) and not any_score
                if listed and not withdrawn:
                    cost += sum(not listed(word.letters, state.house) for word in entry.move.words)
            yield cost, after


def _fitting(state: State, event: Event) -> list[Move]:
    try:
        tiles = parse_word(state.header.edition.alphabet, event.text).tiles
    except IllegalError:
        return []
    return list(places(state.board, tiles)) if tiles.strip(bytes([THROUGH])) else []


def _summary(record: Record, states: list[State], depth: int, exhausted: bool) -> Rebuilt:
    readings = [state.entries() for state in states]
    ambiguities = []
    for index, entry in enumerate(readings[0]):
        squares = list(dict.fromkeys(str(reading[index].event.square) for reading in readings))
        if len(squares) > 1:
            found = finding("ambiguous", word=record.events[index].text, candidates=squares)
            ambiguities.append(found.at(entry.event.line, entry.turn))
    if exhausted:
        first = next(event for event in record.events if event.is_unplaced)
        ambiguities.append(finding("ambiguous/limit", limit=MAX_BOARDS).at(first.line))
    events = [entry.event for entry in readings[0]] + record.events[depth:]
    dead_end = None
    if depth < len(events) and (event := events[depth]).is_unplaced:
        scores = sorted({move.score for state in states[:20] for move in _fitting(state, event)})
        nearest = sorted(sorted(scores, key=lambda score: abs(score - (event.score or 0)))[:5])
        key = "no-placement" if scores else "no-placement/nowhere"
        found = finding(
            key, word=event.text, score=event.score, scores=", ".join(map(str, nearest))
        )
        dead_end = found.at(event.line, states[0].turns + 1)
    return Rebuilt(record._replace(events=events), ambiguities, dead_end)
