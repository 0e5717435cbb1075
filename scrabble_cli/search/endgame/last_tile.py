"""Ranks moves when two are playing and one tile is in the bag.

Each possible draw makes an endgame of its own. A move's chance is the share of draws that it wins,
a tie counting half. Shallow searches choose the likeliest moves, and the rest of the time goes to
proving who wins each of their draws. A pass is judged by `Waiting`, and an exchange not at all.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...engine.alphabet import tiles_not_in
from ..moves.move import FoundMove
from ..simulation.chances import share_of_the_win
from ..situation import Situation
from .driver import Endgame, Node
from .solver import TO_THE_END
from .waiting import Shares, Waiting

_FOR_CHOOSING = 0.4
"""This share of the time goes to choosing which moves to prove."""
_FIRST_PROOF = 0.004
"""The first try at each proof gets this many seconds. Each later sweep triples them."""
_RIVALS = 3
"""At least this many moves are proven, since a guess may put the best one second."""


class Draw(NamedTuple):
    """The endgame that follows a move if one letter is drawn. `tiles` counts its copies.

    `margin` is the final lead. Once it is proven, its sign is certain but not its size.
    """

    node: Node
    tiles: int
    margin: int
    proven: bool


class TriedMove(NamedTuple):
    """A move, with the result of each draw that could follow it."""

    move: FoundMove
    draws: list[Draw]

    @property
    def tiles(self) -> int:
        return sum(draw.tiles for draw in self.draws)

    @property
    def win(self) -> float:
        return _tiles_won(self.draws) / self.tiles

    @property
    def proven(self) -> bool:
        return all(draw.proven for draw in self.draws)

    def rank(self) -> tuple[float, int]:
        """Return a sort key that puts the likeliest win first, and then the larger margin."""
        return -self.win, -sum(draw.tiles * draw.margin for draw in self.draws)


class Ranking(NamedTuple):
    """The best moves, and how many there was no time to try.

    The chance of a pass is known to lie between `least` and `most`.
    """

    moves: list[TriedMove]
    untried: int
    least: float
    most: float


def _tiles_won(draws: Iterable[Draw]) -> float:
    return sum(draw.tiles * share_of_the_win(draw.margin) for draw in draws)


class LastTile:
    """The search of one situation that has a single tile left to draw."""

    def __init__(
        self,
        search: Endgame,
        situation: Situation,
        moves_of: Callable[[bytes], Sequence[FoundMove]],
    ) -> None:
        """Make a search. `moves_of` lists the moves of any rack on the situation's board."""
        self._search, self._situation = search, situation
        mine, theirs = situation.known_scores
        self._lead, self._unseen = mine - theirs, situation.unseen
        self._draws = Counter(tiles_not_in(self._unseen, situation.known_racks[0]))
        self._waiting = Waiting(search, situation, self._draws, moves_of)

    def rank(
        self,
        moves: Sequence[FoundMove],
        top: int,
        seconds: float,
        progress: Callable[[float], None],
    ) -> Ranking:
        """Return the `top` best (0: all) of the moves that there is time to try.

        `moves` must come with the likeliest first.
        """
        search, started = self._search, self._search.now()
        wanted, effort = max(top or len(moves), _RIVALS), _FIRST_PROOF

        def time_used() -> float:
            share = (search.now() - started) / seconds if seconds else 1
            progress(share)
            return share

        tried = [self._guessed(moves[0], 1, 0)]
        for move in moves[1:wanted]:
            if time_used() < 1:
                tried.append(self._guessed(move, 1, 0))
        untried = len(moves) - len(tried)
        with search.within(seconds * (_FOR_CHOOSING - time_used())):
            for index, shallow in enumerate(tried):
                tried[index] = self._guessed(shallow.move, 2, 0)
            for move in moves[wanted:]:
                tried.sort(key=TriedMove.rank)
                deeper = self._guessed(move, 2, _tiles_won(tried[wanted - 1].draws))
                if len(deeper.draws) == len(self._draws):
                    tried.append(deeper)
                untried -= 1
                time_used()
        tried.sort(key=TriedMove.rank)
        while time_used() < 1:
            unsettled = self._unsettled_passes(tried, top)
            if not unsettled and all(one.proven for one in tried[:wanted]):
                break
            for one in tried[:wanted]:
                for index, draw in enumerate(one.draws):
                    with search.within(min(effort, seconds * (1 - time_used()))):
                        one.draws[index] = self._proven(one.move, draw)
            for tile in unsettled:
                with search.within(min(_RIVALS * effort, seconds * (1 - time_used()))):
                    self._waiting.prove(tile)
            tried.sort(key=TriedMove.rank)
            effort *= 3
        return Ranking(
            tried[: top or None], untried, *self._waiting.chances(self._shares(tried[0]))
        )

    def _shares(self, tried: TriedMove) -> Shares:
        pairs = zip(self._draws, tried.draws, strict=True)
        return {tile: share_of_the_win(draw.margin) for tile, draw in pairs}

    def _unsettled_passes(self, tried: list[TriedMove], top: int) -> list[int]:
        """Return the draws to prove for a pass: none, once it cannot be among the `top` turns."""
        shares = self._shares(tried[0])
        if 0 < top <= len(tried) and self._waiting.chances(shares)[1] <= tried[top - 1].win:
            return []
        return self._waiting.unsettled(shares)

    def _guessed(self, move: FoundMove, depth: int, to_win: float) -> TriedMove:
        """Search each draw after a move to `depth`, stopping once it cannot win `to_win` tiles."""
        board, draws = self._situation.board, list[Draw]()
        cells, left = move.laid_on(board.cells, board.edition.layout.size), self._draws.total()
        for tile, count in self._draws.items():
            if _tiles_won(draws) + left < to_win:
                break
            theirs = tiles_not_in(self._unseen, bytes([tile]))
            node = Node(cells, theirs, bytes(sorted([*move.leave, tile])))
            reply = self._search.search(node, depth)
            draws.append(Draw(node, count, self._lead + move.score - reply.value, reply.proven))
            left -= count
        return TriedMove(move, draws)

    def _proven(self, move: FoundMove, draw: Draw) -> Draw:
        """Return the draw with its winner proven, by a search to the end of the game."""
        if draw.proven:
            return draw
        lead = self._lead + move.score
        margin = lead - self._search.search(draw.node, TO_THE_END, (lead - 1, lead + 1)).value
        if margin:  # it is only a bound, so a guess beyond it says more
            margin = max(margin, draw.margin) if margin > 0 else min(margin, draw.margin)
        return draw._replace(margin=margin, proven=True)
