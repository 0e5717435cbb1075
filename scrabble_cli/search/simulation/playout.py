"""Plays a turn forward against sampled racks. Compiled by Cython, with `playout.pxd`.

Every player replies once with the best turn by equity, the first mover last. If that empties the
bag, the game is played to its end. All candidates meet the same `deal`, and the first mover draws
from one end of the bag and the others from the other, so that luck hardly favours any candidate.
"""

from collections.abc import Sequence

from ...engine.alphabet import tiles_not_in
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.best_move import BestMove
from ..moves.facts import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.leaves import LeaveValues
from ..moves.live_board import LiveBoard, mixed
from ..moves.move import FoundMove
from ..moves.movegen import MoveGenerator
from ..situation import Situation
from .chances import Chances

_NOT_GOING_OUT = 1000
"""With an empty bag, giving the others another turn is guessed to cost this many hundredths."""


class Seat:
    """One player's rack and score in a playout.

    `best` keeps what it has worked out for the rack `valued`, from one playout to the next.
    """

    def __init__(self, best: BestMove, score: int, known: bytes, held: int) -> None:
        self.best, self.known, self.held, self.first_score = best, known, held, score
        self.rack = self.dealt = self.valued = b""
        self.score = self.leave_worth = 0


class Playout:
    """Plays candidate turns forward from one situation: `deal` once, then `run` each of them.

    Seats are in the order of play, and the first has the turn that is being judged.
    """

    def __init__(
        self,
        generator: MoveGenerator,
        situation: Situation,
        leaves: LeaveValues | None,
        chances: Chances,
    ) -> None:
        self.generator, self.chances = generator, chances
        self.edition, self.rules = situation.board.edition, situation.rules
        self.leaves = leaves or LeaveValues({}, {}, {}, ())
        self.rack_size, self.first_passes = self.edition.rack_size, max(1, situation.passes_to_end)
        self.most_passes = self.rules.passes_to_end(situation.opponents + 1)
        self.board = LiveBoard(self.generator.lines)
        self.board.load(situation.board.cells, self.generator.graph.alphabet)
        known = situation.rack, *situation.known_racks
        held = len(situation.rack), *situation.tiles_held
        self.pool = tiles_not_in(situation.unseen, b"".join(known[1:]))
        seats = zip(situation.known_scores, known, held, strict=True)
        self.seats = [Seat(BestMove(self.generator.twin(), self.board), *seat) for seat in seats]

    def deal(self, seed: int) -> None:
        """Shuffle the unseen tiles, and fill the other racks from them."""
        self.luck, bag = mixed(seed), bytearray(self.pool)
        for index in range(1, len(bag)):
            other = self._random(index + 1)
            bag[index], bag[other] = bag[other], bag[index]
        for seat in self.seats:
            count = seat.held - len(seat.known)
            seat.dealt = bytes(sorted(seat.known + bag[:count]))
            seat.valued = b""  # or ties between moves would depend on the round before
            del bag[:count]
        self.dealt_bag, self.dealt_luck = bag, self.luck

    def run(
        self, move: FoundMove | None, leave: bytes, exchanged: bytes, leave_worth: int
    ) -> tuple[float, int]:
        """Play out a turn. Return the first seat's chance to win, and its lead in hundredths."""
        self.bag, self.luck, self.passes = self.dealt_bag[:], self.dealt_luck, self.first_passes
        for seat in self.seats:
            seat.rack, seat.score, seat.leave_worth = seat.dealt, seat.first_score, 0
        first = self.seats[0]
        if move:
            self._lay(move)
            first.score += move.score
        first.leave_worth = leave_worth
        self._draw(first, leave, exchanged, bool(move))
        turns, seat = 0, first
        while seat.rack and self.passes and (turns < len(self.seats) or not self.bag):
            turns += 1
            seat = self.seats[turns % len(self.seats)]
            self._reply(seat)
        self.board.unmake(0)
        return self._judged() if seat.rack and self.passes else self._ended()

    def _lay(self, move: FoundMove) -> None:
        lines = self.board.lines
        start = 1 + move.start + move.start // lines.size
        start, tiles = lines.mate[start] if move.down else start, 0
        word = move.word
        for offset in range(len(word) - 1, -1, -1):
            if not lines.cell[start + offset]:
                tiles = tiles << 7 | word[offset]
        self.board.make(start, start + len(word), tiles)

    def _reply(self, seat: Seat) -> None:
        """Play a seat's best turn by equity: a move, an exchange or a pass."""
        best, generator = seat.best, seat.best.generator
        self.board.check_last_move()
        self._value_rack(seat)
        kept = self._best_exchange(generator)
        if best.find() and (kept < 0 or best.value >= generator.worth[kept]):
            facts = best.facts
            self.board.make(start_of(facts), end_of(facts), best.tiles)
            seat.score += score_of(facts)
            seat.leave_worth = generator.worth[rest_of(facts)]
            self._draw(seat, generator.rack.part(rest_of(facts)), b"", True)
        else:
            kept = generator.rack.full if kept < 0 else kept
            seat.leave_worth = generator.worth[kept]
            returned = generator.rack.part(generator.rack.full ^ kept)
            self._draw(seat, generator.rack.part(kept), returned, False)

    def _value_rack(self, seat: Seat) -> None:
        """Load a seat's rack and its leaves' worth into its generator, unless they are there."""
        generator = seat.best.generator
        if self.bag and seat.valued == seat.rack:
            return
        seat.valued = seat.rack if self.bag else b""
        if self.bag:
            self.leaves.fill(seat.rack, generator.worth)
        else:
            generator.worth[0] = 0
            for rest in range(1, 1 << len(seat.rack)):
                value = generator.lines.values[seat.rack[lowest_bit(rest)] & 63]
                generator.worth[rest] = generator.worth[rest & rest - 1] - 200 * value
            generator.worth[0] = _NOT_GOING_OUT
            for other in self.seats:
                generator.worth[0] += 0 if other is seat else 200 * self._points(other.rack)
        generator.hold(seat.rack)
        seat.best.forget()

    def _best_exchange(self, generator: MoveGenerator) -> int:
        """Return the mask of the best tiles to keep, or -1 if the rules allow no exchange."""
        in_bag, best = len(self.bag), -1
        if not in_bag or (in_bag < self.rack_size and self.rules.exchange_needs_full_bag):
            return best
        for rest in range(generator.rack.full):
            if best < 0 or generator.worth[rest] > generator.worth[best]:
                best = rest if generator.rack.held - popcount(rest) <= in_bag else best
        return best

    def _draw(self, seat: Seat, leave: bytes, returned: bytes, moved: bool) -> None:
        """End a turn: refill the rack, put the `returned` tiles in the bag, and count any pass."""
        count = min(self.rack_size - len(leave), len(self.bag))
        first = len(self.bag) - count if seat is self.seats[0] else 0
        rack = bytearray(leave) + self.bag[first : first + count]
        del self.bag[first : first + count]
        for index in range(len(leave), len(rack)):  # an insertion sort, of the new tiles alone
            place = index
            while place and rack[place - 1] > rack[place]:
                rack[place - 1], rack[place] = rack[place], rack[place - 1]
                place -= 1
        seat.rack = bytes(rack)
        for tile in returned:
            self.bag.insert(self._random(len(self.bag) + 1), tile)
        if moved or (returned and self.rules.scoreless_limit is None):
            self.passes = self.most_passes
        else:
            self.passes -= 1

    def _judged(self) -> tuple[float, int]:
        """Return the first seat's estimated chance and its lead, with the second seat on turn."""
        scores = []
        for seat in self.seats:
            scores.append(100 * seat.score + seat.leave_worth)
        own = scores.pop(0)
        lead = own - max(scores)
        scores.append(own)
        return self.chances.of(len(scores) - 1, scores, len(self.bag)), lead

    def _ended(self) -> tuple[float, int]:
        """Settle the leftover racks, and return the first seat's share of the win and its lead."""
        left = [self._points(seat.rack) for seat in self.seats]
        went_out = not all([seat.rack for seat in self.seats])  # noqa: C419 (a closure is slower)
        doubled = went_out and self.rules.doubles_leftovers
        scores = []
        for index, seat in enumerate(self.seats):
            if seat.rack:
                scores.append(seat.score - (0 if doubled else left[index]))
            else:
                scores.append(seat.score + sum(left) * (2 if doubled else 1))
        lead = scores[0] - max(scores[1:])
        return (1.0 / scores.count(scores[0]) if lead >= 0 else 0.0), 100 * lead

    def _points(self, rack: Sequence[int]) -> int:
        points = 0
        for tile in rack:
            points += self.board.lines.values[tile & 63]
        return points

    def _random(self, limit: int) -> int:
        self.luck = mixed(self.luck + 1)
        return self.luck % limit
