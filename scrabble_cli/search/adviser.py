"""Finds the best turns in a situation, with whichever search suits the request."""

from ..engine.findings import Finding, finding
from .advice import Advice, Progress, Request
from .moves.movegen import IS_COMPILED
from .searcher import Searcher
from .situation import Situation

_MORE_THAN_ANY_POSITION_HAS = 10**8


class Adviser(Searcher):
    """Answers a request with the search that it calls for, and says what the answer rests on."""

    def warnings(self, request: Request) -> list[Finding]:
        """Return a warning if a request needs leave values or chances that the edition lacks."""
        found = []
        if request.sort != "score" and not self.leaves:
            found.append(finding("no-leaves", edition=self.edition.code))
        if request.sort == "win" and not self.chances.learned:
            found.append(finding("no-chances", edition=self.edition.code))
        return found

    def caveats(self, situation: Situation, request: Request) -> list[Finding]:
        """Return what the search must assume here, and a warning if it is timed but uncompiled."""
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
        """Return the best turns, best first. The rack must have passed `Situation.check_rack`."""
        request = request._replace(top=min(request.top, _MORE_THAN_ANY_POSITION_HAS))
        self.use_bonus(situation.board.edition.bonus)
        if request.sort == "score":
            return [Advice(move, move.leave) for move in self.moves(situation, request.top)]
        if request.sort == "win":
            from .simulation.ranking import rank_by_chance

            return rank_by_chance(self, situation, request, progress)
        if situation.is_endgame:
            return self.by_endgame(situation, request)
        return self.by_equity(situation, request.top)
