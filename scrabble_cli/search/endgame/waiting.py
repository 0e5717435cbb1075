"""Judges a pass when two are playing and one tile is in the bag.

The opponent is taken to know that tile, so the result is the least that a pass is worth, unless
they exchange, which is not tried. Either they move and draw it, which starts an endgame, or they
pass too. Then the player can make their best move after all, or go on passing until the game ends.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from ...engine.alphabet import tiles_not_in
from ..moves.move import FoundMove
from ..simulation.chances import share_of_the_win
from ..situation import Situation
from .driver import Endgame, Node
from .solver import TO_THE_END

Shares = dict[int, float]
"""For each tile that the bag may hold, this has 1 for a win, a half for a tie or 0 for a loss."""


class Waiting:
    """The proof of what a pass leads to, which can be taken up again as time allows."""

    def __init__(
        self,
        search: Endgame,
        situation: Situation,
        draws: Counter[int],
        moves_of: Callable[[bytes], Sequence[FoundMove]],
    ) -> None:
        self._search, self._situation, self._draws = search, situation, draws
        mine, theirs = situation.known_scores
        self._lead, value = mine - theirs, situation.board.edition.value
        racks = {tile: tiles_not_in(situation.unseen, bytes([tile])) for tile in draws}
        self._passed_out: Shares = {
            tile: share_of_the_win(self._lead + value(rack) - value(situation.rack))
            for tile, rack in racks.items()
        }
        may_reply = situation.passes_to_end > 1
        self._replies = {tile: moves_of(rack) if may_reply else () for tile, rack in racks.items()}
        self._tried = Counter[int]()
        self._worst: Shares = dict.fromkeys(draws, 1)

    def unsettled(self, after_moving: Shares) -> list[int]:
        """Return the tiles whose result a reply that is not yet proven could still change."""
        plans = self._plans(after_moving)
        return [
            tile
            for tile, replies in self._replies.items()
            if self._tried[tile] < len(replies) and any(plan[tile] for plan in plans)
        ]

    def prove(self, tile: int) -> None:
        """Search the opponent's replies, highest first, until one wins or the time runs out."""
        board, replies = self._situation.board, self._replies[tile]
        while self._tried[tile] < len(replies) and self._worst[tile]:
            reply = replies[self._tried[tile]]
            cells = reply.laid_on(board.cells, board.edition.layout.size)
            node = Node(cells, self._situation.rack, bytes(sorted([*reply.leave, tile])))
            needed = reply.score - self._lead
            gained = self._search.search(node, TO_THE_END, (needed - 1, needed + 1)).value
            self._worst[tile] = min(self._worst[tile], share_of_the_win(gained - needed))
            self._tried[tile] += 1

    def chances(self, after_moving: Shares) -> tuple[float, float]:
        """Return the least and the most chance that the proof so far leaves for a pass."""
        unsettled, plans = self.unsettled(after_moving), self._plans(after_moving)

        def best(tiles: set[int]) -> float:
            won = max(sum(self._draws[tile] * plan[tile] for tile in tiles) for plan in plans)
            return won / self._draws.total()

        return best(self._draws.keys() - set(unsettled)), best(set(self._draws))

    def _plans(self, after_moving: Shares) -> list[Shares]:
        """Return the results of each way to answer a pass, if the opponent chooses best."""
        can_still_move = self._situation.passes_to_end > 2
        plans = [self._passed_out, after_moving] if can_still_move else [self._passed_out]
        return [{tile: min(own, self._worst[tile]) for tile, own in plan.items()} for plan in plans]
