"""Play seeded games between bots under the box rules, for learning and for measuring strength."""

import functools
import math
import random
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scrabble_cli.engine.alphabet import tiles_not_in
from scrabble_cli.engine.edition import Edition
from scrabble_cli.engine.moves.board import Board
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.library import open_lexicon
from scrabble_cli.search.advice import Advice
from scrabble_cli.search.adviser import Adviser
from scrabble_cli.search.moves.equity import exchanges, leave_worths
from scrabble_cli.search.moves.leaves import LeaveValues
from scrabble_cli.search.moves.move import FoundMove
from scrabble_cli.search.simulation.chances import share_of_the_win
from scrabble_cli.search.situation import Situation

Bot = Callable[[Situation], Advice]
_SCORELESS_LIMIT = 6
"""This many scoreless turns end a game. Under the box rules, bots could exchange for ever."""


class Turn(NamedTuple):
    """One turn of a self-played game. `bag` counts the tiles left after the player drew."""

    seat: int
    score: int
    leave: bytes
    bag: int
    rack: bytes
    move: FoundMove | None


@functools.cache
def adviser_for(code: str) -> Adviser:
    edition = load_edition(code)
    return Adviser(open_lexicon(code, edition), edition)


def static_bot(adviser: Adviser, leaves: LeaveValues | None) -> Bot:
    """Return a bot that plays the best turn by equity, or the highest score if `leaves` is None.

    It does not search endgames.
    """

    def turn(situation: Situation) -> Advice:
        rack, worth = situation.rack, leave_worths(situation, leaves) if leaves else None
        best = next(iter(adviser.moves(situation, 1, worth)), None)
        swaps = {}
        if not best or (worth and max(worth) > best.value):
            swaps = exchanges(situation, worth or [0] * 2 ** len(rack))
        leave = max(swaps, key=swaps.__getitem__, default=rack)
        if best and not (swaps and swaps[leave] > best.value):
            return Advice(best, best.leave)
        return Advice(None, leave, tiles_not_in(rack, leave))

    return turn


def play_game(edition: Edition, bots: Sequence[Bot], seed: int) -> tuple[list[int], list[Turn]]:
    """Play one game, and return the final scores and the turns."""
    chance, board, seats = random.Random(seed), Board.empty(edition), len(bots)
    bag = list(board.unseen())
    chance.shuffle(bag)

    def refill(leave: bytes) -> bytes:
        drawn = [bag.pop() for _ in range(min(len(bag), edition.rack_size - len(leave)))]
        return bytes(sorted([*leave, *drawn]))

    racks, scores, turns = [refill(b"") for _ in bots], [0] * seats, list[Turn]()
    seat = scoreless = 0
    while all(racks) and scoreless < _SCORELESS_LIMIT:
        rack, order = racks[seat], [(seat + place) % seats for place in range(seats)]
        situation = Situation(
            board,
            rack,
            opponents=seats - 1,
            bag=len(bag),
            passes_to_end=_SCORELESS_LIMIT - scoreless,
            held=tuple(len(racks[other]) for other in order[1:]),
            scores=tuple(scores[other] for other in order),
        )
        advice = bots[seat](situation)
        racks[seat] = refill(advice.leave)
        if advice.move:
            board = Board(edition, advice.move.laid_on(board.cells, edition.layout.size))
        else:
            bag += advice.exchanged
            chance.shuffle(bag)
        scores[seat] += advice.score
        scoreless = 0 if advice.score else scoreless + 1
        turns.append(Turn(seat, advice.score, advice.leave, len(bag), rack, advice.move))
        seat = (seat + 1) % seats
    for seat, rack in enumerate(racks):
        scores[seat] += -edition.value(rack) if rack else edition.value(b"".join(racks))
    return scores, turns


class Pair(NamedTuple):
    """One bot's share of the wins and mean spread, in a deal played once from each seat."""

    wins: float
    spread: float

    @classmethod
    def of(cls, spreads: Sequence[int]) -> "Pair":
        """Return the result of games that the bot finished with these spreads."""
        wins = [share_of_the_win(spread) for spread in spreads]
        return cls(statistics.mean(wins), statistics.mean(spreads))


def play_pair(edition: Edition, bot: Bot, rival: Bot, seed: int) -> Pair:
    """Play a deal twice, with the seats swapped, and return the result for `bot`."""
    first = play_game(edition, (bot, rival), seed)[0]
    second = play_game(edition, (rival, bot), seed)[0]
    return Pair.of([first[0] - first[1], second[1] - second[0]])


def match_text(pairs: Sequence[Pair]) -> str:
    """Describe a match's result, with a 95% interval for the share of wins.

    Each deal is one sample, since its two games are not independent.
    """
    wins, spreads = zip(*pairs, strict=True)
    margin = 1.96 * statistics.stdev(wins) / math.sqrt(len(wins))
    return (
        f"won {statistics.mean(wins):.1%} ± {margin:.1%} (95%) of {2 * len(wins):,} games,"
        f" by {statistics.mean(spreads):+.1f} points a game"
    )
