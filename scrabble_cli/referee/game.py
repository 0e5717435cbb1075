"""Holds a game at one moment, and answers every question that a front end may put to it.

The engine knows the rules but no words. A `Game` joins a state to its lexicon, so this is where
void challenges, rulings and advice are decided, once for the commands, the table and the API.
"""

import contextlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..engine.events import HOUSE_KINDS, TURNS, Event, Header, Record
from ..engine.findings import Finding, IllegalError, UnreadableError, finding
from ..engine.levels import is_for_a_child, points_a_turn
from ..engine.moves.board import Board, Move
from ..engine.moves.notation import split_move
from ..engine.moves.placement import (
    attempt,
    missing_from,
    position_faults,
    read_rack,
    supply_faults,
)
from ..engine.state import State
from .equipment import Equipment
from .storage.undo import undo_point

if TYPE_CHECKING:
    from ..engine.ending import Outcome
    from ..engine.settings import Setting
    from ..formats.cgp import Position
    from ..lexicon.grounds import Grounds
    from ..lexicon.lexicon import Lexicon, Verdict
    from ..real_board.seen import SeenBoard
    from ..search.advice import Advice, Progress, Request
    from ..search.adviser import Adviser
    from ..search.moves.move import FoundMove
    from ..search.situation import Situation


class Scored(NamedTuple):
    move: Move
    warnings: list[Finding]


class Ruling(NamedTuple):
    """The verdict on a challenge. `event` is the line that records it."""

    invalid: "list[Verdict]"
    event: Event
    lexicon: str
    rests_on_formed: bool
    """The move is acceptable, but one of its words is in no dictionary, so the table may decide."""

    @property
    def acceptable(self) -> bool:
        return not self.invalid


class Advised(NamedTuple):
    """The best turns, with what is wrong in the position and what the search had to assume."""

    situation: "Situation"
    turns: "list[Advice]"
    faults: list[Finding]
    caveats: list[Finding]

    @property
    def warnings(self) -> list[Finding]:
        return self.faults + self.caveats


class Game(NamedTuple):
    """A state with its lexicon. A game never changes: `enter` and `undo` return a new one."""

    state: State
    equipment: Equipment
    folder: str = ""
    """The paths in the header are relative to this folder."""
    ambiguities: tuple[Finding, ...] = ()
    """These warn of moves on a paper sheet whose squares were guessed."""
    seen: "SeenBoard | None" = None
    """This has the doubtful squares of a board that was photographed, or typed with a `?`."""
    position: "Position | None" = None
    """This holds all that is known when there is a board but no record of play."""

    @property
    def header(self) -> Header:
        return self.state.header

    def lexicon(self) -> "Lexicon":
        return self.equipment.lexicon(self.header, self.folder)

    def lexicon_warnings(self) -> list[Finding]:
        missing = self.equipment.find_lexicon(self.header, self.folder)[1]
        return [missing] if missing else []

    def on_board(self, board: Board) -> "Game":
        """Return a position with another board."""
        state, position = self.state.copy(), self.position and self.position._replace(board=board)
        state.board = board
        return self._replace(state=state, position=position)

    def judged_by(self, lexicon: "Lexicon") -> "Game":
        return self._replace(equipment=self.equipment.with_lexicon(lexicon))

    def outcome(self) -> "Outcome":
        from ..engine.ending import outcome

        return outcome(self.state)

    def enter(self, event: Event) -> "Game":
        """Return the game with one more event. Raises IllegalError if the rules refuse it."""
        after = self.rehearse(event)
        after.check_void()
        after._spare_a_beginner()
        return after

    @property
    def _is_against_beginners(self) -> bool:
        paces = [points_a_turn(level) for level in self.header.levels]
        return bool(paces) and all(map(is_for_a_child, paces))

    def _spare_a_beginner(self) -> None:
        """Refuse a move with an unlisted word if all the computer's seats are beginners.

        The player is told why and may try again, so the word costs no turn.
        """
        entry = self.state.latest()
        if self._is_against_beginners and entry.move and entry.event.kind == "play":
            try:
                self._require_words(entry.move)
            except IllegalError as error:
                raise IllegalError(error.finding.adding(try_again=True)) from None

    def rehearse(self, event: Event) -> "Game":
        """Do what `enter` does without looking up any word, so that a preview gives no hint."""
        from ..engine import fold
        from ..formats.log.players import with_seat
        from ..formats.log.reader import check_scoring

        if self.header.seed and not self.state.deal:
            raise UnreadableError(self.broken_deal())
        check_scoring(self.header, event)
        if event.kind == "challenge" and event.text:
            with contextlib.suppress(UnreadableError):  # the fold says what is wrong with it
                event = event._replace(text=self._challenged(event.text.split()))
        state = self._with_seat_for(event) if self.header.open_seats else self.state
        return self._replace(state=fold.enter(state, with_seat(event, state.header)))

    def broken_deal(self) -> Finding:
        """Return the finding that a dealt game's racks are unknown, at the line that broke it."""
        problems = (problem for entry in self.state.entries() for problem in entry.problems)
        line = next((p.line for p in problems if "breaks_deal" in p.facts), None)
        return finding("deal/broken").at(line)

    def _with_seat_for(self, event: Event) -> State:
        """Return the state with a seat for any new player that an event names.

        This is for a log that lists no players. If the players change, the game is replayed.
        """
        from ..formats.log.players import check_name, players_named_by, with_seat

        check_name(event.name)
        header, events = self.header, self.state.record().events
        named = [
            old if old.player is None else old._replace(name=header.players[old.player])
            for old in events
        ]
        players = players_named_by([*named, event])
        if players == header.players:
            return self.state
        header = header._replace(players=players)
        return state_after(Record(header, [with_seat(old, header) for old in named]))

    def check_void(self) -> None:
        """Under the void rule, refuse a latest line that is a challenge or has an unlisted word."""
        if not self.header.rules.challenge.is_void:
            return
        entry = self.state.latest()
        if entry.event.kind == "challenge":
            raise IllegalError("nothing-to-challenge/void")
        if entry.move:
            self._require_words(entry.move)

    def latest_warnings(self) -> list[Finding]:
        """Return the warnings about the latest line, and about any squares that were guessed.

        A wrong score is one of them, since it stays in the log as it was announced.
        """
        from ..engine.audit.report import audit

        entry = self.state.latest()
        found = entry.warnings
        if entry.event.score not in (None, entry.points):
            problems = audit(self.state.record()).problems
            found = found + [p for p in problems if p.reason == "wrong-score"][-1:]
        return [*self.ambiguities, *(warning.at(None) for warning in found)]

    def with_setting(self, setting: "Setting") -> "Game":
        """Return the game with a new setting, and refuse a lexicon that cannot be opened."""
        header, events = self.header, self.state.record().events
        if setting.key == "scoring":
            self._require_free_choice_of_scoring(setting.applied_to(header))
        game = self._replace(state=state_after(Record(setting.applied_to(header), events)))
        if setting.key == "lexicon" and setting.value:
            self.equipment.require_lexicon(str(setting.value), header.edition, self.folder)
        return game

    def _require_free_choice_of_scoring(self, wanted: Header) -> None:
        has_begun = any(entry.event.kind not in HOUSE_KINDS for entry in self.state.entries())
        if wanted != self.header and has_begun:
            raise UnreadableError("table/late-scoring")
        if wanted.keeps_points and wanted.seed:
            raise UnreadableError("deal/points")

    def require_board(self) -> None:
        """Refuse a question about the board where only points were written down."""
        if self.header.points_alone:
            raise UnreadableError("file/no-moves")

    def undo(self) -> "Game":
        header, events = self.header, self.state.record().events
        kept = events[: undo_point(Record(header, events))]
        return self._replace(state=state_after(Record(header, kept)))

    def rule_on(self, words: Iterable[str] = (), by: str | None = None) -> Ruling:
        """Judge a challenge to the named words of the last move, or to all if none are named.

        Raises UnreadableError if the rules allow no such challenge, since there is then no verdict.
        """
        from ..engine.fold import challenged_words

        typed = list(words)
        if self.header.points_alone:
            return self._judge_unseen(typed)
        event = Event("challenge", name=by, text=self._challenged(typed) if typed else "")
        try:
            move = self.enter(event).state.latest().move
        except IllegalError as error:
            raise UnreadableError(error.finding) from None
        judged = challenged_words(self.state, move, event.text) if move else []
        ruling = self.judge(judged)
        return ruling._replace(event=event._replace(won=not ruling.acceptable))

    def _judge_unseen(self, typed: list[str]) -> Ruling:
        """Judge words in a game of points alone. Their turn is unknown, so nothing is recorded."""
        from ..formats.log.challenge_words import parse_challenged_words

        if not typed:
            raise UnreadableError("challenge/which-words")
        return self.judge(parse_challenged_words(self.header.edition, typed))

    def _challenged(self, typed: list[str]) -> str:
        """Return typed words as the text of a challenge event, in the edition's own spelling."""
        from ..formats.log.challenge_words import parse_challenged_words

        edition = self.header.edition
        return " ".join(map(edition.alphabet.text, parse_challenged_words(edition, typed)))

    def judge(self, words: Iterable[bytes], first_only: bool = False) -> Ruling:
        """Return one ruling on all the words together.

        With `first_only`, only the first invalid word is kept, so memory stays constant however
        many words there are.
        """
        lexicon, house = self.lexicon(), self.state.house
        refused: dict[bytes, Verdict] = {}
        formed = False
        for word in words:
            if refused and first_only:
                continue  # the rest are still read, since an unreadable one means no verdict
            if not lexicon.allows(word, house):
                refused[word] = lexicon.judge(word, house)
            elif word not in house and lexicon.usage(word) == "formed":
                formed = True
        event = Event("challenge", won=bool(refused))
        return Ruling(list(refused.values()), event, lexicon.name, formed and not refused)

    def score(self, text: str, rack: bytes | None = None) -> Scored:
        """Score a typed move without looking up its words.

        Raises IllegalError if it does not fit the board, or `rack` if that is given. With no rack,
        tiles that the player on turn cannot hold only earn a warning.
        """
        self.require_board()
        edition = self.header.edition
        square, word = split_move(text)
        if square is None:
            edition.alphabet.spell(word.replace("?", ""))  # a run-in square is a clearer fault
            raise UnreadableError("log/no-square", word=word, name="")
        move, faults, warnings = attempt(self.state.board, square, word)
        if rack is None:
            warnings = self._holding_faults(move.from_rack) + warnings
        else:
            faults += missing_from(edition, rack, move.from_rack)
        if faults:
            raise IllegalError(faults[0])
        return Scored(move, warnings)

    def validate(self, text: str, rack: bytes | None = None) -> Scored:
        """Score a typed move. Raises IllegalError unless its squares, tiles and words are legal."""
        scored = self.score(text, rack)
        for warning in scored.warnings:
            if warning.reason in ("not-in-set", "not-in-rack", "too-many-tiles"):
                raise IllegalError(warning)
        self._require_words(scored.move)
        return scored

    def _holding_faults(self, tiles: bytes) -> list[Finding]:
        """Return the reason why the player on turn cannot hold these tiles, if there is one."""
        state, seat = self.state, self.state.on_turn
        if state.ending or not state.counted or not (state.turns or any(state.known) or state.deal):
            return []
        from ..engine.held_tiles import holding_fault

        if state.held[seat] < len(tiles) <= self.header.edition.rack_size:
            facts = {"count": len(tiles), "held": state.held[seat]}
            return [finding("too-many-tiles/held", player=self.header.players[seat], **facts)]
        fault = holding_fault(state, seat, tiles)
        return [fault] if fault else []

    def _require_words(self, move: Move) -> None:
        """Raise IllegalError for the first word of a move that is not allowed."""
        for verdict in self.judge(word.letters for word in move.words).invalid:
            if verdict.refusal:
                raise IllegalError(verdict.refusal)

    def position_faults(self) -> list[Finding]:
        """Return whatever makes the board impossible, and each word on it that is not allowed."""
        self.require_board()
        board, lexicon = self.state.board, self.lexicon()
        faults = position_faults(board)
        for word in board.words():
            if refusal := lexicon.judge(word.letters, self.state.house).refusal:
                place = board.edition.layout.name(word.squares.start, word.squares.step > 1)
                faults.append(refusal.adding(at=place))
        return faults

    def explain(
        self, typed: list[str], judged: Iterable[bytes] = ()
    ) -> "list[tuple[Verdict, Grounds]]":
        """Return a verdict and its grounds for each typed word, or else for the latest words.

        The latest words are those last challenged or played by the computer, or any that were
        `judged` off the record. Asking about any other is an aid, which needs hints to be allowed
        or the game to be over.
        """
        from ..lexicon.grounds import grounds

        lexicon, state = self.lexicon(), self.state
        words = list(judged) or _words_to_explain(state)
        is_aid = any(self.header.edition.alphabet.try_spell(word) not in words for word in typed)
        if is_aid and not self._is_against_beginners:  # against them, any word may be tried freely
            require_hints(state)
        if typed:
            verdicts = [lexicon.verdict(word, state.house) for word in typed]
        elif words:
            verdicts = [lexicon.judge(word, state.house) for word in words]
        else:
            raise UnreadableError("table/no-challenge")
        return [(verdict, grounds(lexicon, verdict)) for verdict in verdicts]

    def adviser(self, common: bool = False) -> "Adviser":
        from ..search.adviser import Adviser

        return Adviser(self.lexicon(), self.header.edition, self.state.house, common)

    def best_common_move(self, situation: "Situation") -> "FoundMove | None":
        """Return the move that scores most with common words, if the lexicon knows of any."""
        if self.lexicon().common_words is None:
            return None
        return next(iter(self.adviser(common=True).moves(situation, 1)), None)

    def advise(
        self,
        rack: str,
        request: "Request",
        progress: "Progress" = lambda _share: None,
        adviser: "Adviser | None" = None,
    ) -> Advised:
        """Return the best turns for a rack, or for the rack that the game knows of.

        A batch of positions passes one `adviser` to them all, since it is slow to make.
        """
        from ..engine.ending import counted_racks
        from ..search.situation import Situation
        from .positions import opposing_rack_faults, situation_at

        self.require_board()
        state, tiles = self.state, read_rack(self.header.edition, rack)
        if request.sort == "win" and state.ending:
            raise UnreadableError("game-over/chances")
        if self.position:
            situation = situation_at(self.position, tiles)
            faults = opposing_rack_faults(self.position, situation)
        else:
            faults = self._holding_faults(tiles)
            tiles = tiles or state.own_rack or counted_racks(state, {}).get(state.on_turn, b"")
            situation = Situation.in_game(state, tiles)
        situation.check_rack()
        adviser = adviser or self.adviser(request.common)
        faults += supply_faults(situation.board, situation.rack)
        caveats = adviser.warnings(request) + adviser.caveats(situation, request)
        return Advised(situation, adviser.advise(situation, request, progress), faults, caveats)


def _words_to_explain(state: State) -> list[bytes]:
    """Return the words of the latest challenge or computer move.

    Earlier challenges and computer moves count too, back to the person's turn before it.
    """
    from ..engine.fold import challenged_words

    words: list[bytes] = []
    for entry in reversed(state.entries()):
        is_challenge = entry.event.kind == "challenge"
        if entry.move and (is_challenge or state.header.level_of(entry.seat)):
            named = entry.event.text if is_challenge else ""
            words = challenged_words(state, entry.move, named) + words
        elif words and entry.event.kind in TURNS and not state.header.level_of(entry.seat):
            break
    return list(dict.fromkeys(words))


def hint_reminder(state: State) -> Finding | None:
    """Return a reminder that the rules forbid aids in play, unless the table allows them.

    A finished game or a transcript gets no reminder. Raises UnreadableError if the header of any
    other game says `hints = no`.
    """
    if state.ending or state.header.transcript or state.header.hints:
        return None
    if state.header.hints is False:
        raise UnreadableError("hints/refused")
    return finding("hints/unagreed")


def require_hints(state: State) -> None:
    """Refuse an aid unless the table has agreed to hints or the game is over."""
    if not (state.header.hints or state.ending):
        raise UnreadableError("hints/unagreed")


def state_after(record: Record) -> State:
    """Replay a record and return its last state.

    Raises UnreadableError at an event that cannot be applied, since nothing can follow it.
    """
    from ..engine.fold import replay

    state, stopped = replay(record)
    if stopped:
        raise UnreadableError(stopped)
    return state
