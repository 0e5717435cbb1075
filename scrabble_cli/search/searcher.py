"""Ranks the turns of a situation by score, by equity, or by searching an endgame."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..engine.alphabet import tiles_not_in
from ..engine.edition import Edition
from ..engine.events import House
from ..lexicon.graphs.graph import WordGraph
from ..lexicon.lexicon import Lexicon
from .advice import Advice, Request
from .moves.equity import exchanges, leave_mask, leave_worths
from .moves.leaves import LeaveValues
from .moves.move import POINT, FoundMove
from .moves.movegen import MoveGenerator
from .situation import Situation

if TYPE_CHECKING:
    from .endgame.driver import Endgame
    from .simulation.chances import Chances


class Searcher:
    """The searches of one lexicon and edition, with the tables that they load on first use."""

    def __init__(
        self,
        lexicon: Lexicon,
        edition: Edition,
        house: House | None = None,
        common: bool = False,
        graph: WordGraph | None = None,
    ) -> None:
        """Make a searcher. With `common`, its moves make only common words and house words.

        A `graph` of some of the lexicon's words is searched in place of the lexicon's own.
        """
        self.edition, self.is_common = edition, common
        graph = graph or lexicon.searched(common)
        if house:
            from ..lexicon.graphs.overlay import with_house_words

            graph = with_house_words(graph, house)
        self.graph, self.generator = graph, MoveGenerator(graph, edition)
        self._endgame: Endgame | None = None

    def use_bonus(self, bonus: int) -> None:
        """Set the bonus for playing a whole rack, which each CGP line may give with `bb`."""
        if bonus != self.edition.bonus:
            self.edition = self.edition._replace(bonus=bonus)
            self.generator, self._endgame = MoveGenerator(self.graph, self.edition), None

    @cached_property
    def leaves(self) -> LeaveValues | None:
        from .moves.leave_file import load_leaves

        return load_leaves(self.edition)

    @cached_property
    def chances(self) -> "Chances":
        from .simulation.chances import load_chances

        return load_chances(self.edition)

    def moves(
        self, situation: Situation, top: int, worth: Sequence[int] | None = None
    ) -> Sequence[FoundMove]:
        """Return the `top` best moves, or all for 0, by score plus any `worth` of the leave."""
        self.generator.search(situation.board.cells, situation.rack, top, worth)
        return self.generator.moves(top)

    def equity_of(self, situation: Situation, turn: Advice, seconds: float) -> float:
        """Return the equity of any turn. In an endgame, search for up to `seconds` to find it."""
        if situation.is_endgame:
            from .endgame.driver import Node

            return self.endgame().value_of(Node.of(situation), turn.move, seconds).value
        worth = leave_worths(situation, self.leaves)
        return turn.score + worth[leave_mask(situation.rack, turn.leave)] / POINT

    def by_equity(self, situation: Situation, top: int) -> list[Advice]:
        """Return the `top` moves and exchanges by equity, or all of them for 0."""
        worth = leave_worths(situation, self.leaves)
        ranked = [
            Advice(move, move.leave, equity=move.value / POINT)
            for move in self.moves(situation, top, worth)
        ]
        for leave, value in exchanges(situation, worth).items():
            ranked.append(Advice(None, leave, tiles_not_in(situation.rack, leave), value / POINT))
        ranked.sort(key=lambda advice: -(advice.equity or 0))
        return ranked[: top or None]

    def by_endgame(self, situation: Situation, request: Request) -> list[Advice]:
        """Return the best turns of an endgame, each with its expected line of play."""
        from .endgame.driver import Node

        search = self.endgame(request.is_repeatable)
        return [
            Advice(
                move=line[0],
                leave=line[0].leave if line[0] else situation.rack,
                equity=float(value),
                line=tuple(line),
                proven=proven,
            )
            for value, line, proven in search.solve(
                Node.of(situation), request.top, request.search_seconds
            )
        ]

    def endgame(self, repeatable: bool = False) -> "Endgame":
        """Return the endgame search, which is kept because its proofs hold for later turns.

        A `repeatable` search is made afresh each time, and is not kept.
        """
        from .endgame.driver import Endgame

        if repeatable:
            self._endgame = None  # Free the old table, so that two are never in memory at once.
            return Endgame(self.generator, repeatable)
        self._endgame = self._endgame or Endgame(self.generator)
        return self._endgame
