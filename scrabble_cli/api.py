"""The library's public face. Import it from `scrabble_cli`; `docs/api.md` is its manual."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from .engine.audit import audit as audit_record
from .engine.edition import Edition as Edition
from .engine.ending import outcome
from .engine.events import Header, Record
from .engine.findings import (
    IllegalError as IllegalError,
    ScrabbleError as ScrabbleError,
    UnreadableError as UnreadableError,
)
from .engine.fold import enter, replay
from .engine.notation import format_move
from .engine.placement import read_rack
from .engine.rules import RULES
from .engine.state import State
from .formats.board import write_board
from .formats.convert import as_log
from .formats.edition import load_edition as load_edition
from .formats.log import check_players, read_event, write_log
from .lexicon.lexicon import Lexicon as Lexicon, Verdict as Verdict
from .referee.games import audit_game, final_state, open_game
from .referee.judging import check_void, placed_move, rule_on
from .referee.settings import Settings
from .render.language import speaking
from .render.messages import error_text, sentence
from .search.advice import DEFAULT_SECONDS, Adviser, Situation, Suggestion as Suggestion, check_rack


class ScoredMove(NamedTuple):
    """`words` pairs each word with its points, the main word first."""

    move: str
    score: int
    bingo: bool
    words: tuple[tuple[str, int], ...]


class Game:
    """A game at one moment. It never changes: `play`, `challenge` and `undo` return a new one."""

    def __init__(self, state: State, settings: Settings, folder: str = "") -> None:
        self._state, self._settings, self._folder = state, settings, folder

    @classmethod
    def start(cls, edition: Edition, players: Sequence[str], rules: str = "box") -> "Game":
        if rules not in RULES:
            raise UnreadableError("log/value", name="rules", text=rules, known=", ".join(RULES))
        return cls(State(Header(edition, check_players(players), RULES[rules])), Settings())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """A game log or a GCG file."""
        game = open_game(os.fspath(path), settings := Settings())
        return cls(final_state(game), settings, game.folder)

    def _at(self, state: State) -> "Game":
        return Game(state, self._settings, self._folder)

    def _lexicon(self, lexicon: Lexicon | None) -> Lexicon:
        return lexicon or self._settings.lexicon(self._state.header, self._folder)

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self._state.header.players, outcome(self._state).scores, strict=True))

    @property
    def next_player(self) -> str | None:
        return None if self._state.ending else self._state.header.players[self._state.on_turn]

    @property
    def bag(self) -> int:
        return self._state.bag

    @property
    def finished(self) -> bool:
        return outcome(self._state).finished

    @property
    def winners(self) -> list[str]:
        return [self._state.header.players[seat] for seat in outcome(self._state).winners]

    def play(self, line: str) -> "Game":
        """Add any line of the log."""
        state = enter(self._state, read_event(line, self._state.header))
        check_void(state, self._settings, self._folder)
        return self._at(state)

    def undo(self) -> "Game":
        header, events = self._state.record()
        if not events:
            raise UnreadableError("log/nothing-to-undo")
        return self._at(replay(Record(header, events[:-1]))[0])

    def challenge(self, *words: str, lexicon: Lexicon | None = None) -> tuple[bool, "Game"]:
        """Was the last move acceptable? And the game with that outcome recorded."""
        ruling = rule_on(self._state, self._lexicon(lexicon), words=" ".join(words))
        return not ruling.invalid, self._at(enter(self._state, ruling.event))

    def score(self, move: str) -> ScoredMove:
        """What a move would score. Its placement is checked, and its words are not."""
        edition, scored = self._state.header.edition, placed_move(self._state, move)[0]
        words = tuple((edition.alphabet.text(word.tiles), word.score) for word in scored.words)
        return ScoredMove(format_move(edition, scored), scored.score, scored.bingo, words)

    def suggest(
        self,
        rack: str,
        top: int = 10,
        *,
        equity: bool = False,
        seconds: float = DEFAULT_SECONDS,
        lexicon: Lexicon | None = None,
    ) -> list[Suggestion]:
        """The best moves, or all of them for `top=0`. `seconds` limits an endgame's search."""
        state = self._state
        adviser = Adviser(self._lexicon(lexicon), state.header.edition, state.house)
        situation = Situation.in_game(state, read_rack(state.header.edition, rack))
        check_rack(state.board, situation.rack)
        if equity:
            return adviser.by_equity(situation, max(0, top), seconds)
        return adviser.by_score(situation, max(0, top))

    def to_log(self) -> str:
        return write_log(as_log(audit_record(self._state.record())))

    def __str__(self) -> str:
        """The board, as a board file."""
        return write_board(self._state.board)


class Problem(NamedTuple):
    line: int | None
    reason: str
    message: str
    recorded: int | None
    computed: int | None


class Audit(NamedTuple):
    """`game` is as far as the record could be replayed."""

    game: Game
    problems: list[Problem]


def audit(path: str | os.PathLike[str], *, strict: bool = False) -> Audit:
    """Rescore a game log or a GCG file. With `strict`, unlisted words are problems too."""
    game = open_game(os.fspath(path), settings := Settings())
    report = audit_game(game, settings, strict=strict)[0]
    problems = [
        Problem(p.line, p.reason, sentence(p), p.facts.get("recorded"), p.facts.get("computed"))
        for p in report.problems
    ]
    return Audit(Game(report.state, settings, game.folder), problems)


def load_lexicon(name: str | os.PathLike[str] = "lt", edition: Edition | None = None) -> Lexicon:
    """A lexicon by its name, or a word list or Hunspell `.dic` in the language of `edition`."""
    settings = Settings(lexicon=os.fspath(name))
    return settings.lexicon(Header(edition or settings.edition(), ()))


def describe(what: ScrabbleError | Verdict, language: str = "en") -> str:
    """An error, or the reason against a word, as a sentence in `en` or `lt`."""
    with speaking("lt" if language == "lt" else "en"):
        if isinstance(what, ScrabbleError):
            return error_text(what)
        return sentence(what.refusal) if what.refusal else ""
