"""Ranks turns by their chance of winning the game."""

import math
import time
from collections.abc import Sequence

from ...engine.findings import Finding, UnreadableError, finding
from ...engine.rules import MAX_PLAYERS
from ...files.processes import cores
from ..advice import Advice, Chance, Progress, Request, Unjudged
from ..moves.equity import exchanges, leave_mask, leave_worths
from ..moves.move import POINT
from ..searcher import Searcher
from ..situation import Situation
from .chances import share_of_the_win

_BY_EQUITY, _BY_SCORE = 12, 2
"""The candidates include this many of the best turns by equity, and of the best by score."""
_FOR_SIMULATION = 0.97
"""The search itself gets this share of the time allowed."""
_WORTH_A_PROCESS = 0.25
"""Worker processes are used only if more than this many seconds are left."""


def rank_by_chance(
    searcher: Searcher, situation: Situation, request: Request, progress: Progress
) -> list[Advice]:
    """Return the best turns, each with its chance of winning.

    An endgame is searched. With two players and one tile in the bag, each possible draw is tried,
    provided that there is a move. Any other situation is simulated.
    """
    if situation.opponents >= MAX_PLAYERS:
        raise UnreadableError("limit/players", most=MAX_PLAYERS)
    if not (situation.opponents and situation.unseen):
        raise UnreadableError("game-over/chances")
    if situation.is_endgame:
        turns = searcher.by_endgame(situation, request)
        return [turn._replace(chance=endgame_chance(searcher, situation, turn)) for turn in turns]
    if situation.has_one_tile_to_draw and searcher.moves(situation, 1):
        return _by_draws(searcher, situation, request, progress)
    return _by_simulation(searcher, situation, request, progress)


def assumptions(situation: Situation) -> list[Finding]:
    """Return a finding for each thing that must be assumed: level scores, or a short rack."""
    found = []
    if not any(situation.known_scores) and not situation.board.is_empty:
        found.append(finding("assumed/level"))
    if len(situation.rack) < situation.board.edition.rack_size and situation.undealt:
        found.append(finding("assumed/short-rack", count=len(situation.rack)))
    return found


def endgame_chance(searcher: Searcher, situation: Situation, turn: Advice) -> Chance:
    """Return a turn's chance from its endgame value: exact if proven, and otherwise estimated."""
    mine, theirs = situation.known_scores
    lead = mine + round(turn.equity or 0) - theirs
    if turn.proven:
        return Chance(share_of_the_win(lead), "endgame", proven=True)
    return Chance(round(searcher.chances.of_guessed_end(lead), 3), "endgame", proven=False)


def _by_draws(
    searcher: Searcher, situation: Situation, request: Request, progress: Progress
) -> list[Advice]:
    """Rank moves and a pass by searching the endgames for each tile that the bag could hold."""
    from ..endgame.last_tile import LastTile

    started, worth = time.monotonic(), leave_worths(situation, searcher.leaves)
    moves = searcher.moves(situation, 0, worth)
    seconds = request.search_seconds
    if not request.is_repeatable:
        seconds = max(0, _FOR_SIMULATION * seconds - (time.monotonic() - started))
    ranking = LastTile(
        searcher.endgame(request.is_repeatable),
        situation,
        lambda rack: searcher.moves(situation._replace(rack=rack), 0),
    ).rank(moves, request.top, seconds, progress)
    best, last = ranking.moves[0], ranking.moves[-1]
    is_settled = ranking.least == ranking.most
    lists_a_pass = is_settled or ranking.least > best.win
    is_outdone = len(ranking.moves) == request.top and ranking.most <= last.win
    may_exchange = bool(exchanges(situation, worth))
    unjudged = Unjudged(ranking.untried, may_exchange, not (lists_a_pass or is_outdone))
    drawn = Chance(0, "draws", best.tiles, unjudged=unjudged)
    turns = [
        Advice(
            tried.move,
            tried.move.leave,
            equity=tried.move.value / POINT,
            chance=drawn._replace(win=tried.win, proven=tried.proven),
        )
        for tried in ranking.moves
    ]
    if lists_a_pass:
        chance = drawn._replace(win=ranking.least, proven=is_settled and best.proven)
        place = sum(tried.win >= ranking.least for tried in ranking.moves)
        turns.insert(place, _pass(situation, worth)._replace(chance=chance))
    return turns[: request.top or None]


def _pass(situation: Situation, worth: Sequence[int]) -> Advice:
    return Advice(None, situation.rack, equity=min(0, worth[-1]) / POINT)


def _left_out(searcher: Searcher, situation: Situation, candidates: list[Advice]) -> Unjudged:
    """Return the turns that are not among the candidates."""
    allowed = exchanges(situation, leave_worths(situation, searcher.leaves))
    return Unjudged(
        len(searcher.moves(situation, 0)) - sum(bool(turn.move) for turn in candidates),
        len(allowed) > sum(bool(turn.exchanged) for turn in candidates),
        all(turn.move or turn.exchanged for turn in candidates),
    )


def _by_simulation(
    searcher: Searcher, situation: Situation, request: Request, progress: Progress
) -> list[Advice]:
    """Rank the candidates by playing them forward, or by estimates if time runs out first."""
    from .rounds import Limits, simulate
    from .workers import Candidate, Task

    started, candidates = time.monotonic(), _candidates(searcher, situation, request.top)
    unjudged = _left_out(searcher, situation, candidates)
    turns = [Candidate(c.move, c.leave, c.exchanged, _leave_worth(c)) for c in candidates]
    seconds = math.inf if request.is_repeatable else _FOR_SIMULATION * request.search_seconds
    seconds -= time.monotonic() - started
    jobs = (request.jobs or cores()) if seconds > _WORTH_A_PROCESS else 1
    task = Task(searcher.generator, situation, turns)
    limits = Limits(seconds, request.iterations, request.seed, jobs)
    ranked = [
        candidates[tally.index]._replace(
            chance=Chance(tally.win, "simulation", tally.rounds, tally.margin, unjudged=unjudged)
        )
        for tally in simulate(task, request.top or len(turns), limits, progress)
    ]
    if not ranked:
        ranked = [
            turn._replace(chance=_estimate(searcher, situation, turn, unjudged))
            for turn in candidates
        ]
        ranked.sort(key=lambda turn: -turn.chance.win if turn.chance else 0)
    return ranked[: request.top or None]


def _leave_worth(turn: Advice) -> int:
    """Return the part of a turn's equity that is not its score, in hundredths of a point."""
    return round(POINT * ((turn.equity or 0) - turn.score))


def _candidates(searcher: Searcher, situation: Situation, top: int) -> list[Advice]:
    """Return the turns to simulate: the best by equity and by score, and perhaps a pass.

    A pass is added if the game is near its end, or if there is no other turn.
    """
    turns = searcher.by_equity(situation, top and max(top, _BY_EQUITY))
    worth = leave_worths(situation, searcher.leaves)
    listed = {turn.move[1:] for turn in turns if turn.move}
    for move in searcher.moves(situation, _BY_SCORE):
        if move[1:] not in listed:
            equity = move.score + worth[leave_mask(situation.rack, move.leave)] / POINT
            turns.append(Advice(move, move.leave, equity=equity))
    is_late = situation.in_bag < situation.board.edition.rack_size or situation.passes_to_end <= 2
    if is_late or not turns:
        turns.append(_pass(situation, worth))
    return turns


def _estimate(searcher: Searcher, situation: Situation, turn: Advice, unjudged: Unjudged) -> Chance:
    """Estimate a turn's chance from its equity, for when there is no time to play it forward."""
    own, *others = (POINT * score for score in situation.known_scores)
    scores = [*others, own + round(POINT * (turn.equity or 0))]
    drawn = len(situation.rack) - len(turn.leave) if turn.move else 0
    win = searcher.chances.of(len(others), scores, max(0, situation.in_bag - drawn))
    return Chance(round(win, 3), "estimate", unjudged=unjudged)
