"""The library's `Game`, which puts each question to the referee and returns plain values."""

import os
from collections.abc import Mapping, Sequence

from ..engine.audit.report import Report, audit
from ..engine.edition import Edition
from ..engine.events import TURNS, Header
from ..engine.findings import UnreadableError
from ..engine.rules import RULES
from ..engine.state import State
from ..files.text import MAX_FILE
from ..formats.board import write_board
from ..formats.log.conversion import as_log
from ..formats.log.deal_header import parse_level, parse_seed, with_deal
from ..formats.log.header import parse_setting
from ..formats.log.line import parse_entered
from ..formats.log.players import check_players
from ..formats.log.reader import write_log
from ..lexicon.lexicon import Lexicon
from ..referee import game as referee
from ..referee.computer import Computer
from ..referee.equipment import Equipment
from ..referee.game_files import open_bytes, open_game
from ..referee.setup import new_seed
from ..render.export.game import export
from ..search.advice import Request, Sort
from .analysis import Analysis, analyse_report
from .values import (
    Ending,
    Problem,
    ScoredMove,
    Suggestion,
    Turn,
    as_problem,
    as_scored_move,
    as_suggestion,
)


class Game:
    """A game at one moment. It never changes: `play`, `challenge` and `undo` return a new one."""

    def __init__(self, game: referee.Game) -> None:
        self._game = game
        self._edition, self._players = game.header.edition, game.header.players

    @classmethod
    def start(
        cls,
        edition: Edition,
        players: Sequence[str],
        rules: str = "box",
        *,
        deal: int | str | None = None,
        computers: Mapping[str, str | int] | None = None,
    ) -> "Game":
        """Start a game. A `deal`'s seed, or `computers` by name and level, make it a dealt one."""
        if isinstance(players, str):
            raise UnreadableError("log/one-text", text=players)
        if rules not in RULES:
            raise UnreadableError("log/value", name="rules", text=rules, known=", ".join(RULES))
        header = Header(edition, check_players(players), RULES[rules])
        if computers or deal is not None:
            levels = [(name, parse_level(str(level))) for name, level in (computers or {}).items()]
            header = with_deal(
                header, new_seed() if deal is None else parse_seed(str(deal)), levels
            )
        return cls(Computer().answer(referee.Game(State(header), Equipment())))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """Open a game log or a GCG file."""
        return cls(open_game(os.fspath(path), Equipment()).game())

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """Read the text of a game log or a GCG file. Its paths start from the working folder."""
        data = text.encode(errors="backslashreplace")
        if len(data) > MAX_FILE:
            raise UnreadableError("limit/file")
        return cls(open_bytes("", data, Equipment()).game())

    def _judged_by(self, lexicon: Lexicon | None) -> referee.Game:
        return self._game if lexicon is None else self._game.judged_by(lexicon)

    def _report(self) -> Report:
        return audit(self._game.state.record())

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self._players, self._game.outcome().scores, strict=True))

    @property
    def next_player(self) -> str | None:
        state = self._game.state
        return None if state.ending else self._players[state.on_turn]

    @property
    def rack(self) -> str | None:
        """Return the tiles of the person on turn in a dealt game, and otherwise None."""
        rack = self._game.state.own_rack
        return None if rack is None else self._edition.alphabet.text(rack)

    @property
    def bag(self) -> int | None:
        """Return how many tiles are in the bag, or None in a game that keeps points alone."""
        return None if self._game.header.keeps_points else self._game.state.bag

    @property
    def finished(self) -> bool:
        return self._game.outcome().finished

    @property
    def winners(self) -> list[str]:
        return [self._players[seat] for seat in self._game.outcome().winners]

    @property
    def turns(self) -> list[Turn]:
        return [
            Turn(
                number=entry.turn,
                player=self._players[entry.seat],
                kind=entry.event.kind,
                move=as_scored_move(self._edition, entry.move) if entry.move else None,
                score=0 if withdrawn else entry.points,
                rack=self._edition.alphabet.text(entry.rack) if entry.rack else None,
                withdrawn=withdrawn,
            )
            for entry, withdrawn in self._report().turns()
        ]

    @property
    def board(self) -> dict[str, str]:
        """Return the tiles by square, such as `{"H8": "A"}`. A blank is in lower case."""
        name, tiles = self._edition.layout.name, self._edition.alphabet.names
        cells = enumerate(self._game.state.board.cells)
        return {name(square): tiles[tile] for square, tile in cells if tile}

    @property
    def ending(self) -> Ending | None:
        """Return how the game ended, or None while play goes on."""
        state = self._game.state
        if not state.ending:
            return None
        report, text = self._report(), self._edition.alphabet.text
        leftovers = {self._players[seat]: text(rack) for seat, rack in report.outcome.racks.items()}
        settlement, overtime = dict.fromkeys(self._players, 0), dict.fromkeys(self._players, 0)
        for extra in report.extras():
            player = self._players[extra.seat]
            if extra.kind == "leftover":
                if extra.seat not in state.given_values:
                    leftovers[player] = text(extra.tiles or b"")
                settlement[player] += extra.points
            elif extra.kind == "overtime":
                overtime[player] += extra.points
        return Ending(state.ending, self.winners, leftovers, settlement, overtime)

    @property
    def warnings(self) -> list[Problem]:
        """Return what `scrabble play` would warn of in the latest line."""
        if not self._game.state.history:
            return []
        return [as_problem(warning) for warning in self._game.latest_warnings()]

    def play(self, line: str) -> "Game":
        """Add any line of the log, or set `hints =`, `clock =` or `lexicon =`.

        The computer's seats then reply.
        """
        if setting := parse_setting(line):
            return Game(self._game.with_setting(setting))
        event, computer = parse_entered(line), Computer()
        game = computer.answer(self._game) if event.kind in TURNS else self._game
        return Game(computer.answer(game.enter(event)))

    def undo(self) -> "Game":
        return Game(self._game.undo())

    def challenge(
        self, *words: str, lexicon: Lexicon | None = None, by: str | None = None
    ) -> tuple[bool, "Game"]:
        """Return whether the last move was acceptable, and the game with that outcome recorded."""
        ruling = self._judged_by(lexicon).rule_on(" ".join(words).split(), by)
        if self._game.header.points_alone:
            return ruling.acceptable, self
        return ruling.acceptable, Game(Computer().answer(self._game.enter(ruling.event)))

    def score(self, move: str) -> ScoredMove:
        """Return what a move would score. Its placement is checked, and its words are not."""
        return as_scored_move(self._edition, self._game.score(move).move)

    def suggest(
        self,
        rack: str,
        top: int = 10,
        *,
        equity: bool = False,
        seconds: float | None = None,
        lexicon: Lexicon | None = None,
        common: bool = False,
        win: bool = False,
        iterations: int | None = None,
        seed: int = 0,
        jobs: int | None = 1,
    ) -> list[Suggestion]:
        """Return the best moves by score, `equity` or chance to `win`. `top=0` gives them all.

        `seconds` and `iterations` limit the search. `jobs=None` simulates on every core.
        """
        if (iterations is not None and iterations < 1) or (jobs is not None and jobs < 1):
            raise ValueError("iterations and jobs must be at least 1")
        sort: Sort = "win" if win else "equity" if equity else "score"
        request = Request(max(0, top), sort, seconds, common, iterations, seed, jobs)
        advised = self._judged_by(lexicon).advise(rack, request)
        return [as_suggestion(self._edition, advice) for advice in advised.turns]

    def analyse(
        self, seconds: float = 5, *, common: bool = False, lexicon: Lexicon | None = None
    ) -> Analysis:
        """Compare each turn whose rack is known with the best. The endgame gets `seconds`."""
        return analyse_report(self._report(), self._judged_by(lexicon).lexicon(), seconds, common)

    def to_log(self) -> str:
        return write_log(as_log(self._report()))

    def to_gcg(self) -> str:
        """Return the game as a GCG file. `gcg_warnings` says what that would lose."""
        return export(self._report(), "gcg")

    @property
    def gcg_warnings(self) -> list[Problem]:
        """Return what another program, or this one, would not get back from `to_gcg`."""
        from ..formats.gcg.writer import gcg_warnings

        return [as_problem(warning) for warning in gcg_warnings(self._report())]

    def to_cgp(self) -> str:
        """Return the position as a line of CGP."""
        return export(self._report(), "cgp")

    def __str__(self) -> str:
        """Return the board as a board file."""
        return write_board(self._game.state.board)
