"""The best turns in a situation, from whichever search suits it."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..engine.alphabet import lacking
from ..engine.edition import Edition
from ..engine.events import House
from ..engine.findings import Finding, finding
from ..lexicon.lexicon import Lexicon
from .equity import exchanges, leave_mask, leave_worths
from .leaves import LeaveValues
from .move import POINT, FoundMove
from .movegen import MoveGenerator
from .situation import Situation

if TYPE_CHECKING:
    from .endgame import Endgame, Node

DEFAULT_SECONDS = 5.0
_MORE_THAN_ANY_POSITION_HAS = 10**8


class Request(NamedTuple):
    """`top` is 0 for every move. `seconds` limits the search of an endgame."""

    top: int = 10
    sort: Literal["score", "equity"] = "score"
    seconds: float = DEFAULT_SECONDS
    common: bool = False
    """Keep to common words. An `Adviser` is made for one choice or the other."""


class Advice(NamedTuple):
    """A move, an exchange, or with neither a pass.

    In an endgame, `equity` is the spread gained by `line`, where None is a pass.
    """

    move: FoundMove | None
    leave: bytes
    exchanged: bytes = b""
    equity: float | None = None
    line: tuple[FoundMove | None, ...] = ()
    proven: bool | None = None

    @property
    def score(self) -> int:
        return self.move.score if self.move else 0

    def log_line(self, edition: Edition) -> str:
        if self.exchanged:
            return f"exchange {edition.alphabet.text(self.exchanged)}"
        return self.move.notation(edition) if self.move else "pass"

    def log_lines(self, edition: Edition) -> list[tuple[str, int]]:
        """Each turn of the `line`, with its score."""
        return [(move.notation(edition), move.score) if move else ("pass", 0) for move in self.line]


class Adviser:
    def __init__(
        self, lexicon: Lexicon, edition: Edition, house: House | None = None, common: bool = False
    ) -> None:
        """With `common`, every word that a move makes is a common one, or the table's own."""
        self.edition = edition
        graph = lexicon.searched(common)
        if house:
            from ..lexicon.overlay import with_house_words

            graph = with_house_words(graph, house)
        self.graph, self.generator = graph, MoveGenerator(graph, edition)

    def _use_bonus(self, bonus: int) -> None:
        """Each line of a batch may have a `bb` of its own."""
        if bonus != self.edition.bonus:
            self.edition = self.edition._replace(bonus=bonus)
            self.generator = MoveGenerator(self.graph, self.edition)

    @cached_property
    def leaves(self) -> LeaveValues | None:
        from .leave_file import load_leaves

        return load_leaves(self.edition)

    def warnings(self, request: Request) -> list[Finding]:
        if request.sort == "equity" and not self.leaves:
            return [finding("no-leaves", edition=self.edition.code)]
        return []

    def advise(self, situation: Situation, request: Request) -> list[Advice]:
        """Best first. The rack has passed `Situation.check_rack`."""
        request = request._replace(top=min(request.top, _MORE_THAN_ANY_POSITION_HAS))
        self._use_bonus(situation.board.edition.bonus)
        if request.sort == "score":
            return [Advice(move, move.leave) for move in self.moves(situation, request.top)]
        if situation.is_endgame:
            return self._by_endgame(situation, request)
        return self._by_equity(situation, request.top)

    def moves(
        self, situation: Situation, top: int, worth: list[int] | None = None
    ) -> list[FoundMove]:
        self.generator.search(situation.board.cells, situation.rack, top, worth)
        return self.generator.moves(top)

    def equity_of(self, situation: Situation, turn: Advice, seconds: float) -> float:
        """The equity of any turn, as `advise` would give it."""
        if situation.is_endgame:
            search, root = self._endgame(situation)
            return search.value_of(root, turn.move, seconds).value
        worth = leave_worths(situation, self.leaves)
        return turn.score + worth[leave_mask(situation.rack, turn.leave)] / POINT

    def _by_equity(self, situation: Situation, top: int) -> list[Advice]:
        worth = leave_worths(situation, self.leaves)
        ranked = [
            Advice(move, move.leave, equity=move.value / POINT)
            for move in self.moves(situation, top, worth)
        ]
        for leave, value in exchanges(situation, worth).items():
            ranked.append(Advice(None, leave, lacking(situation.rack, leave), value / POINT))
        ranked.sort(key=lambda advice: -(advice.equity or 0))
        return ranked[: top or None]

    def _by_endgame(self, situation: Situation, request: Request) -> list[Advice]:
        search, root = self._endgame(situation)
        return [
            Advice(
                move,
                leave=move.leave if move else situation.rack,
                equity=float(solution.value),
                line=tuple(solution.line),
                proven=solution.proven,
            )
            for move, solution in search.solve(root, request.top, request.seconds)
        ]

    def _endgame(self, situation: Situation) -> "tuple[Endgame, Node]":
        from .endgame import Endgame, Node

        cells, passes = situation.board.cells, situation.passes_to_end
        root = Node(cells, situation.rack, situation.unseen, passes)
        return Endgame(self.generator, self.edition), root
