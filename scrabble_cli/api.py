"""The library's public face. Import it from `scrabble_cli`; `docs/api.md` is its manual."""

import datetime
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .club.standings import Standing as Standing
from .engine.audit.report import audit as audit_record
from .engine.edition import Edition as Edition
from .engine.events import TURNS, Header
from .engine.findings import (
    Finding,
    IllegalError as IllegalError,
    ScrabbleError as ScrabbleError,
    UnreadableError as UnreadableError,
)
from .engine.moves.board import Move
from .engine.moves.notation import format_move
from .engine.rules import RULES
from .engine.state import State
from .files.text import MAX_FILE
from .formats.board import write_board
from .formats.dates import parse_bound
from .formats.edition import load_edition as load_edition
from .formats.log.conversion import as_log
from .formats.log.deal_header import parse_level, parse_seed, with_deal
from .formats.log.header import parse_setting
from .formats.log.line import parse_entered
from .formats.log.players import check_players
from .formats.log.reader import write_log
from .lexicon import query
from .lexicon.lexicon import Lexicon as Lexicon, Verdict as Verdict
from .referee import game as referee
from .referee.computer import Computer
from .referee.equipment import Equipment
from .referee.game_files import open_bytes, open_game
from .referee.setup import new_seed
from .render.language import speaking
from .render.messages.sentences import error_text, sentence
from .search.advice import Advice, Request, Sort

if TYPE_CHECKING:
    from .sheets.model import Points


class ScoredMove(NamedTuple):
    """`words` pairs each word with its points, the main word first."""

    move: str
    score: int
    bingo: bool
    words: tuple[tuple[str, int], ...]


class Turn(NamedTuple):
    """`kind` is `play`, `pass` or `exchange`. A move that was challenged off scores 0."""

    number: int
    player: str
    kind: str
    move: ScoredMove | None
    score: int
    rack: str | None
    withdrawn: bool


class Ending(NamedTuple):
    """How a game ended. The figures are by player, and 0 until every rack is known."""

    reason: str
    winners: list[str]
    leftovers: dict[str, str]
    settlement: dict[str, int]
    overtime: dict[str, int]


class Suggestion(NamedTuple):
    """`move` is a line of the log. In an endgame, `equity` is the spread gained by `line`."""

    move: str
    score: int
    leave: str
    equity: float | None = None
    line: tuple[tuple[str, int], ...] = ()
    proven: bool | None = None
    win: float | None = None
    iterations: int | None = None
    margin: float | None = None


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
        computers: Mapping[str, str] | None = None,
    ) -> "Game":
        """With a `deal`'s seed, or with `computers` by name and level, the tiles are dealt."""
        if rules not in RULES:
            raise UnreadableError("log/value", name="rules", text=rules, known=", ".join(RULES))
        header = Header(edition, check_players(players), RULES[rules])
        if computers or deal is not None:
            levels = [(name, parse_level(level)) for name, level in (computers or {}).items()]
            header = with_deal(
                header, new_seed() if deal is None else parse_seed(str(deal)), levels
            )
        return cls(Computer().answer(referee.Game(State(header), Equipment())))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """A game log or a GCG file."""
        return cls(open_game(os.fspath(path), Equipment()).game())

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """The text of a game log or a GCG file. Its paths start from the working folder."""
        data = text.encode(errors="backslashreplace")
        if len(data) > MAX_FILE:
            raise UnreadableError("limit/file")
        return cls(open_bytes("", data, Equipment()).game())

    def _judged_by(self, lexicon: Lexicon | None) -> referee.Game:
        return self._game if lexicon is None else self._game.judged_by(lexicon)

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self._players, self._game.outcome().scores, strict=True))

    @property
    def next_player(self) -> str | None:
        state = self._game.state
        return None if state.ending else self._players[state.on_turn]

    @property
    def rack(self) -> str | None:
        """In a dealt game, the tiles of the person on turn."""
        rack = self._game.state.own_rack
        return None if rack is None else self._edition.alphabet.text(rack)

    @property
    def bag(self) -> int:
        return self._game.state.bag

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
                move=self._scored(entry.move) if entry.move else None,
                score=0 if withdrawn else entry.points,
                rack=self._edition.alphabet.text(entry.rack) if entry.rack else None,
                withdrawn=withdrawn,
            )
            for entry, withdrawn in audit_record(self._game.state.record()).turns()
        ]

    @property
    def board(self) -> dict[str, str]:
        """The tiles by their squares, such as `{"H8": "A"}`. A blank is in lower case."""
        name, tiles = self._edition.layout.name, self._edition.alphabet.names
        cells = enumerate(self._game.state.board.cells)
        return {name(square): tiles[tile] for square, tile in cells if tile}

    @property
    def ending(self) -> Ending | None:
        """None while play goes on."""
        state = self._game.state
        if not state.ending:
            return None
        report, text = audit_record(state.record()), self._edition.alphabet.text
        leftovers = {self._players[seat]: text(rack) for seat, rack in report.outcome.racks.items()}
        settlement, overtime = dict.fromkeys(self._players, 0), dict.fromkeys(self._players, 0)
        for extra in report.extras():
            player = self._players[extra.seat]
            if extra.kind == "leftover":
                leftovers[player] = text(extra.tiles or b"")
                settlement[player] += extra.points
            elif extra.kind == "overtime":
                overtime[player] += extra.points
        return Ending(state.ending, self.winners, leftovers, settlement, overtime)

    @property
    def warnings(self) -> list["Problem"]:
        """What `scrabble play` would warn of in the latest line."""
        if not self._game.state.history:
            return []
        return [_problem(warning) for warning in self._game.latest_warnings()]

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
        """Was the last move acceptable? And the game with that outcome recorded."""
        ruling = self._judged_by(lexicon).rule_on(" ".join(words).split(), by)
        return ruling.acceptable, Game(Computer().answer(self._game.enter(ruling.event)))

    def score(self, move: str) -> ScoredMove:
        """What a move would score. Its placement is checked, and its words are not."""
        return self._scored(self._game.score(move).move)

    def _scored(self, move: Move) -> ScoredMove:
        words = tuple((self._edition.alphabet.text(word.tiles), word.score) for word in move.words)
        return ScoredMove(format_move(self._edition, move), move.score, move.bingo, words)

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
        """The best moves, or all of them for `top=0`: by score, by `equity`, or by chance to `win`.

        `seconds` and `iterations` limit the search. `jobs=None` simulates on every core.
        """
        if (iterations is not None and iterations < 1) or (jobs is not None and jobs < 1):
            raise ValueError("iterations and jobs must be at least 1")
        sort: Sort = "win" if win else "equity" if equity else "score"
        request = Request(max(0, top), sort, seconds, common, iterations, seed, jobs)
        return list(map(self._suggestion, self._judged_by(lexicon).advise(rack, request).turns))

    def _suggestion(self, advice: Advice) -> Suggestion:
        suggestion = Suggestion(
            move=advice.log_line(self._edition),
            score=advice.score,
            leave=self._edition.alphabet.text(advice.leave),
            equity=advice.equity,
            line=tuple(advice.log_lines(self._edition)),
            proven=advice.proven,
        )
        if not (chance := advice.chance):
            return suggestion
        return suggestion._replace(
            win=chance.win, iterations=chance.iterations, margin=chance.margin, proven=chance.proven
        )

    def to_log(self) -> str:
        return write_log(as_log(audit_record(self._game.state.record())))

    def __str__(self) -> str:
        """The board, as a board file."""
        return write_board(self._game.state.board)


class Problem(NamedTuple):
    line: int | None
    reason: str
    message: str
    recorded: int | None
    computed: int | None


class _AuditPair(NamedTuple):
    game: Game
    problems: list[Problem]


class Audit(_AuditPair):
    """The game, as far as its record could be replayed, and the record's problems.

    `warnings` holds what is in doubt. It is not in the tuple, which programs unpack into two names.
    """

    warnings: Sequence[Problem] = ()


def audit(
    path: str | os.PathLike[str],
    *,
    strict: bool = False,
    columns: str | None = None,
    points: "Points | None" = None,
) -> Audit:
    """Rescore a game. With `strict`, unlisted words are problems too.

    `columns` and `points` settle how a sheet is read, as the options of `replay` do.
    """
    from .sheets.model import Directions

    opened = open_game(os.fspath(path), Equipment(), Directions.parse(columns, points))
    report = opened.audit(strict=strict)[0]
    game = referee.Game(report.state, opened.equipment, opened.folder, opened.ambiguities)
    result = Audit(Game(game), [_problem(problem) for problem in report.problems])
    result.warnings = [_problem(warning) for warning in report.warnings]
    return result


class Standings(NamedTuple):
    """`notes` pairs a file's name, which may be empty, with what was left out or is in doubt."""

    players: list[Standing]
    notes: list[tuple[str, Problem]]


def standings(
    *paths: str | os.PathLike[str],
    since: str | datetime.date | None = None,
    until: str | datetime.date | None = None,
    event: str = "",
    columns: str | None = None,
    points: "Points | None" = None,
) -> Standings:
    """Rank the players of these files and folders. An unreadable file is a note, not an error."""
    from .club.selection import Choice
    from .files.listing import expand
    from .referee.season import SEASON_FILES, gather
    from .sheets.model import Directions

    first, last = (str(date or "") for date in (since, until))
    choice = Choice(parse_bound(first), parse_bound(last, is_end=True), event)
    files = expand([os.fspath(path) for path in paths], SEASON_FILES)
    gathered = gather(files, Equipment(), choice, Directions.parse(columns, points))
    unread = [
        (error.source or "", _problem(error.finding)._replace(reason="unreadable"))
        for error in gathered.errors
    ]
    notes = [(file, _problem(note)) for file, note in gathered.notes]
    return Standings(gathered.season.table, unread + notes)


def _problem(found: Finding) -> Problem:
    recorded, computed = found.facts.get("recorded"), found.facts.get("computed")
    return Problem(found.line, found.reason, sentence(found), recorded, computed)


def load_lexicon(name: str | os.PathLike[str] = "lt", edition: Edition | None = None) -> Lexicon:
    """A lexicon by its name, or a word list or Hunspell `.dic` in the language of `edition`."""
    equipment = Equipment(lexicon=os.fspath(name))
    return equipment.lexicon(Header(edition or equipment.edition(), ()))


def find_words(
    lexicon: Lexicon,
    *,
    anagram: str | None = None,
    from_tiles: str | None = None,
    match: str | None = None,
    length: int | range | None = None,
    hooks: str | None = None,
    common: bool = False,
) -> Iterator[str]:
    """The words that meet every condition given, in alphabet order, as they are found."""
    lengths = range(length, length + 1) if isinstance(length, int) else length
    wanted = query.WordFilter(anagram, from_tiles, match, lengths, hooks, common)
    return map(lexicon.edition.alphabet.text, query.search(lexicon, wanted))


def describe(what: ScrabbleError | Verdict, language: str = "en") -> str:
    """An error, or the reason against a word, as a sentence in `en` or `lt`."""
    with speaking("lt" if language == "lt" else "en"):
        if isinstance(what, ScrabbleError):
            return error_text(what)
        return sentence(what.refusal) if what.refusal else ""
