"""Seeded games between two bots under the box rules, for learning and testing leave values."""

import random
from typing import NamedTuple

from scrabble_cli.engine.alphabet import lacking
from scrabble_cli.engine.board import Board
from scrabble_cli.engine.edition import Edition
from scrabble_cli.search.equity import exchanges, rack_burden
from scrabble_cli.search.leaves import LeaveValues
from scrabble_cli.search.move import FoundMove
from scrabble_cli.search.movegen import MoveGenerator
from scrabble_cli.search.situation import Situation


class Turn(NamedTuple):
    """`bag` counts the tiles left after the player drew."""

    seat: int
    score: int
    leave: bytes
    bag: int
    rack: bytes
    move: FoundMove | None


def play_game(
    generator: MoveGenerator,
    edition: Edition,
    bots: tuple[LeaveValues | None, LeaveValues | None],
    seed: int,
) -> tuple[list[int], list[Turn]]:
    """A bot with no leave values plays the highest score. Neither searches the endgame."""
    chance = random.Random(seed)
    bag = list(Board.empty(edition).unseen())
    chance.shuffle(bag)
    size = edition.layout.size
    cells = bytes(size * size)

    def refill(leave: bytes) -> bytes:
        drawn = [bag.pop() for _ in range(min(len(bag), edition.rack_size - len(leave)))]
        return bytes(sorted([*leave, *drawn]))

    racks, scores, turns = [refill(b""), refill(b"")], [0, 0], list[Turn]()
    seat = scoreless = 0
    while all(racks) and scoreless < 6:
        rack, bot, worth = racks[seat], bots[seat], None
        if bot:
            worth = bot.table(rack) if bag else rack_burden(edition, rack)
        generator.search(cells, rack, 1, worth)
        best = next(iter(generator.moves(1)), None)
        swaps = {}
        if not best or (worth and max(worth) > best.value):
            situation = Situation(Board(edition, cells), rack, bag=len(bag))
            swaps = exchanges(situation, worth or [0] * 2 ** len(rack))
        leave, score = max(swaps, key=swaps.__getitem__, default=rack), 0
        if best and swaps and swaps[leave] > best.value:
            best = None
        if best:
            score, leave = best.score, best.leave
            cells = best.laid_on(cells, size)
        racks[seat] = refill(leave)
        if not best:
            bag += lacking(rack, leave)
            chance.shuffle(bag)
        scores[seat] += score
        scoreless = 0 if score else scoreless + 1
        turns.append(Turn(seat, score, leave, len(bag), rack, best))
        seat = 1 - seat
    for seat, rack in enumerate(racks):
        scores[seat] += -edition.value(rack) if rack else edition.value(racks[1 - seat])
    return scores, turns
