"""The best turns in a situation, from whichever search suits it."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..engine.alphabet import tiles_not_in
from ..engine.edition import Edition
from ..engine.events import House
from ..engine.findings import Finding, finding
from ..lexicon.lexicon import Lexicon
from .advice import Advice, Progress, Request
from .moves.equity import exchanges, leave_mask, leave_worths
from .moves.leaves import LeaveValues
from .moves.move import POINT, FoundMove
from .moves.movegen import IS_COMPILED, MoveGenerator
from .situation import Situation

if TYPE_CHECKING:
    from .endgame.driver import Endgame
    from .simulation.chances import Chances

_MORE_THAN_ANY_POSITION_HAS = 10**8


class Adviser:
    def __init__(
        self, lexicon: Lexicon, edition: Edition, house: House | None = None, common: bool = False
    ) -> None:
        """With `common`, every word that a move makes is a common one, or the table's own."""
        self.edition, self.is_common = edition, common
        graph = lexicon.searched(common)
        if house:
            from ..lexicon.graphs.overlay import with_house_words

            graph = with_house_words(graph, house)
        self.graph, self.generator = graph, MoveGenerator(graph, edition)
        self._endgame: Endgame | None = None

    def _use_bonus(self, bonus: int) -> None:
        """Each line of a batch may have a `bb` of its own."""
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

    def warnings(self, request: Request) -> list[Finding]:
        """What the edition lacks for a request."""
        found = []
        if request.sort != "score" and not self.leaves:
            found.append(finding("no-leaves", edition=self.edition.code))
        if request.sort == "win" and not self.chances.learned:
            found.append(finding("no-chances", edition=self.edition.code))
        return found

    def caveats(self, situation: Situation, request: Request) -> list[Finding]:
        """What the advice for one situation rests on."""
        found = []
        is_timed = request.sort == "win" or (request.sort == "equity" and situation.is_endgame)
        if is_timed and not IS_COMPILED:
            found.append(finding("not-compiled"))
        if request.sort == "win":
            from .simulation.ranking import assumptions

            found += assumptions(situation)
        return found

    def advise(
        self, situation: Situation, request: Request, progress: Progress = lambda _share: None
    ) -> list[Advice]:
        """Best first. The rack has passed `Situation.check_rack`."""
        request = request._replace(top=min(request.top, _MORE_THAN_ANY_POSITION_HAS))
        self._use_bonus(situation.board.edition.bonus)
        if request.sort == "score":
            return [Advice(move, move.leave) for move in self.moves(situation, request.top)]
        if request.sort == "win":
            from .simulation.ranking import rank_by_chance

            return rank_by_chance(self, situation, request, progress)
        if situation.is_endgame:
            return self.by_endgame(situation, request)
        return self.by_equity(situation, request.top)

    def moves(
        self, situation: Situation, top: int, worth: list[int] | None = None
    ) -> list[FoundMove]:
        self.generator.search(situation.board.cells, situation.rack, top, worth)
        return self.generator.moves(top)

    def equity_of(self, situation: Situation, turn: Advice, seconds: float) -> float:
        """The equity of any turn, as `advise` would give it."""
        if situation.is_endgame:
            from .endgame.driver import Node

            return self.endgame().value_of(Node.of(situation), turn.move, seconds).value
        worth = leave_worths(situation, self.leaves)
        return turn.score + worth[leave_mask(situation.rack, turn.leave)] / POINT

    def by_equity(self, situation: Situation, top: int) -> list[Advice]:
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
        """One search is kept, since what it proved holds for the game's later turns."""
        from .endgame.driver import Endgame

        if repeatable:
            self._endgame = None  # so that two tables are never in memory at once
            return Endgame(self.generator, repeatable)
        self._endgame = self._endgame or Endgame(self.generator)
        return self._endgame
