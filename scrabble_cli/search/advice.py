"""The best moves in a position, by score or by equity."""

from functools import cached_property
from typing import NamedTuple

from ..engine.alphabet import BLANK, lacking
from ..engine.board import Board
from ..engine.edition import Edition
from ..engine.events import House
from ..engine.findings import UnreadableError
from ..engine.notation import format_line
from ..engine.placement import rack_faults
from ..engine.rules import BOX, Rules
from ..engine.state import State
from ..lexicon.lexicon import Lexicon
from .leaves import LeaveValues, subset_sums
from .movegen import Found, MoveGenerator

DEFAULT_SECONDS = 5.0


class Situation(NamedTuple):
    """What the player to move knows. `bag` is None where only the board can tell."""

    board: Board
    rack: bytes
    rules: Rules = BOX
    opponents: int = 1
    bag: int | None = None
    last_pass: bool = False
    """A pass now would end the game."""
    held_by_others: int | None = None

    @classmethod
    def in_game(cls, state: State, rack: bytes, seat: int | None = None) -> "Situation":
        seat = state.on_turn if seat is None else seat
        rules, others = state.header.rules, [s for s in state.present if s != seat]
        if rules.scoreless_limit:
            last = state.scoreless + 1 >= rules.scoreless_limit
        else:
            last = state.passes[seat] >= 1 and all(state.passes[s] >= 2 for s in others)
        held = sum(state.held[other] for other in others) if state.counted else None
        return cls(state.board, rack, rules, len(others), state.bag, last, held)

    @property
    def unseen(self) -> bytes:
        return self.board.unseen(self.rack)

    @property
    def in_bag(self) -> int:
        if self.bag is not None:
            return self.bag
        return max(0, len(self.unseen) - self.opponents * self.board.edition.rack_size)

    @property
    def is_endgame(self) -> bool:
        """Is the other rack known?"""
        if self.opponents != 1 or self.in_bag:
            return False
        count = len(self.unseen)
        return 0 < count <= self.board.edition.rack_size and self.held_by_others in (None, count)


class Suggestion(NamedTuple):
    """`move` is a line of the log. In an endgame, `equity` is the spread gained by `line`."""

    move: str
    score: int
    leave: str
    equity: float | None = None
    line: tuple[tuple[str, int], ...] = ()
    proven: bool | None = None


def check_rack(board: Board, rack: bytes) -> None:
    """Too many of a letter is only worth a warning, since boxes differ. The rest is an error."""
    if not rack:
        raise UnreadableError("rack/empty")
    edition = board.edition
    if len(rack) > edition.rack_size or rack.count(BLANK) > edition.counts[BLANK]:
        raise UnreadableError(rack_faults(board, rack)[0])


def rack_burden(edition: Edition, rack: bytes) -> list[int]:
    """With nothing to draw, a kept tile is worth only what it may cost at the end."""
    return subset_sums([-200 * edition.values[tile] for tile in rack])


class Adviser:
    def __init__(self, lexicon: Lexicon, edition: Edition, house: House | None = None) -> None:
        self.edition = edition
        graph = lexicon.words
        if house:
            from ..lexicon.overlay import with_house_words

            graph = with_house_words(graph, house)
        self.generator = MoveGenerator(graph, edition)

    @cached_property
    def leaves(self) -> LeaveValues | None:
        from .strategy import load_leaves

        return load_leaves(self.edition)

    def found(self, situation: Situation, top: int, worth: list[int] | None = None) -> list[Found]:
        self.generator.search(situation.board.cells, situation.rack, top, worth)
        return self.generator.moves(top)

    def name(self, move: Found | None) -> str:
        return format_line(self.edition, *move[2:5]) if move else "pass"

    def by_score(self, situation: Situation, top: int) -> list[Suggestion]:
        """The `top` moves, or all of them for 0."""
        text = self.edition.alphabet.text
        return [Suggestion(self.name(m), m[1], text(m[5])) for m in self.found(situation, top)]

    def worth(self, situation: Situation) -> list[int]:
        """The worth of each subset of the rack as a leave, in hundredths of a point."""
        if not situation.in_bag:
            return rack_burden(self.edition, situation.rack)
        return self.leaves.table(situation.rack) if self.leaves else [0] * 2 ** len(situation.rack)

    def by_equity(
        self, situation: Situation, top: int, seconds: float = DEFAULT_SECONDS
    ) -> list[Suggestion]:
        if situation.is_endgame:
            return self._endgame(situation, top, seconds)
        text, worth = self.edition.alphabet.text, self.worth(situation)
        ranked = [
            Suggestion(self.name(move), move[1], text(move[5]), move[0] / 100)
            for move in self.found(situation, top, worth)
        ]
        for leave, value in exchanges(situation, worth).items():
            swapped = text(lacking(situation.rack, leave))
            ranked.append(Suggestion(f"exchange {swapped}", 0, text(leave), value / 100))
        ranked.sort(key=lambda suggestion: -(suggestion.equity or 0))
        return ranked[: top or None]

    def _endgame(self, situation: Situation, top: int, seconds: float) -> list[Suggestion]:
        from .endgame import Endgame

        cells, rack, text = situation.board.cells, situation.rack, self.edition.alphabet.text
        search = Endgame(self.generator, self.edition)
        solved = search.solve(cells, rack, situation.unseen, situation.last_pass, top, seconds)
        return [
            Suggestion(
                self.name(move),
                move[1] if move else 0,
                text(move[5] if move else rack),
                float(solution.value),
                tuple((self.name(m), m[1] if m else 0) for m in solution.line),
                solution.proven,
            )
            for move, solution in solved
        ]


def exchanges(situation: Situation, worth: list[int]) -> dict[bytes, int]:
    """The leave of each exchange that the rules allow, with its worth."""
    rack, bag = situation.rack, situation.in_bag
    if situation.rules.exchange_needs_full_bag and bag < situation.board.edition.rack_size:
        return {}
    leaves = [b""]
    for tile in rack:
        leaves += [leave + bytes([tile]) for leave in leaves]
    pairs = zip(leaves, worth, strict=True)
    return {leave: value for leave, value in pairs if 0 < len(rack) - len(leave) <= bag}
