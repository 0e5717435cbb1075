"""Makes each change to a tournament's file, judged under the lock on the file as it then is."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..club.names import near_misses
from ..club.results import Participant
from ..engine.findings import Finding, IllegalError, ScrabbleError, UnreadableError, finding
from ..files.history import Cause
from ..files.text import decode, read_bytes
from ..formats.detection import identify
from ..tournament.event import Pairing, Scores, Settings, System, Tournament
from ..tournament.notation import format_player, format_scores, parse_scores
from ..tournament.reader import read_tournament, statements
from ..tournament.words import SETTINGS
from ..tournament.writer import line_of, opening_lines, round_lines
from .storage.draft import Draft
from .storage.kept_file import KeptFile

_LIKELY_SCORES = range(80, 750)


class Done(NamedTuple):
    """The tournament after a change, with the games, the player or the lines that it concerned."""

    event: Tournament
    warnings: list[Finding]
    games: tuple[Pairing, ...] = ()
    player: str = ""
    lines: tuple[str, ...] = ()


class Organiser(KeptFile):
    """One tournament's file. Keywords are written to it in `language`."""

    def __init__(self, path: str, language: str = "en") -> None:
        super().__init__(path)
        self.language = language
        self.data = b""
        """This is the file as it was last read or saved."""

    def _text(self) -> str:
        self.data = read_bytes(self.path)
        source = identify(self.path, self.data)
        if source.format != "tournament":
            raise UnreadableError("file/no-tournament")
        return source.text

    def read(self) -> Tournament:
        try:
            return read_tournament(self._text())
        except ScrabbleError as error:
            raise error.located(self.path) from None

    @contextlib.contextmanager
    def _latest(self) -> Iterator[Tournament]:
        read_bytes(self.path)  # A missing file is reported as such, and gets no lock.
        with self.lock():
            yield self.read()

    def _save(self, draft: Draft, cause: Cause) -> list[Finding]:
        data = decode(self.data).encode(draft.text)
        warnings, self.data = self.save_over(self.data, data, cause), data
        return warnings

    def _append(self, lines: list[str], cause: Cause = "play") -> list[Finding]:
        draft = Draft(decode(self.data).text)
        for line in lines:
            draft.insert(len(draft.lines), line)
        read_tournament(draft.text)  # Nothing is saved that could not be read again.
        return self._save(draft, cause)

    def create(self, settings: Settings, players: Iterable[tuple[int | None, Participant]]) -> Done:
        """Write a new file. Each player comes with their line in a roster, if they are from one."""
        event = Tournament(settings)
        for line, player in players:
            try:
                event.join(player)
            except ScrabbleError as error:
                raise UnreadableError(error.finding.at(line)) from None
        if len(event.players) < 2:
            raise UnreadableError("tournament/too-few")
        text = "\n".join([*opening_lines(event, self.language), ""])
        return Done(event, self.save_new(text.encode()) + _lone_players(event))

    def pair(self, system: System | None = None) -> Done:
        from ..tournament.pairing import next_round

        with self._latest() as event:
            games, warnings = next_round(event, system or event.settings.system)
            event.rounds.append(games)
            return Done(
                event, warnings + self._append(round_lines(games, self.language)), (*games,)
            )

    def enter(self, typed: str, number: int | None = None, *, replaces: bool = False) -> Done:
        """Record a typed result. The same result twice changes nothing."""
        with self._latest() as event:
            scores = parse_scores(typed, event.meant_by)
            game = event.game_of(list(scores), number)
            scores = {name: scores[name] for name in game.names if name in scores}
            if scores == game.scores:
                return Done(event, [finding("tournament/same-result")], (game,))
            if game.scores and not replaces:
                raise IllegalError("has-result", result=format_scores(game.scores, self.language))
            kind, text = (
                "correction" if game.scores else "result",
                format_scores(scores, self.language),
            )
            earlier = game.round if game.round < len(event.rounds) else None
            line = line_of(kind, text, self.language, earlier)
            warnings = self._append([line], "fix" if game.scores else "play")
            return Done(event, _unlikely(scores) + warnings, (event.record(game, scores),))

    def join(self, player: Participant) -> Done:
        """Add a late arrival, or take back a player who left, from the next round on."""
        with self._latest() as event:
            known = set(event.players)
            name = event.join(player).name
            if name in known and player[1:] not in (Participant("")[1:], event.players[name][1:]):
                raise UnreadableError("tournament/details-kept", name=name)
            text = name if name in known else format_player(event.players[name], self.language)
            alike = [pair for pair in near_misses(event.players) if name in pair]
            warnings = [finding("similar-names", player=one, other=other) for one, other in alike]
            warnings += _lone_players(event) + self._append([line_of("join", text, self.language)])
            return Done(event, warnings, player=name)

    def leave(self, typed: str) -> Done:
        with self._latest() as event:
            name = event.meant_by(typed)
            event.leave(name)
            out = [game for game in event.games_out if name in game.names]
            warnings = [finding("results-missing/leaver", game=str(game)) for game in out]
            warnings += self._append([line_of("leave", name, self.language)])
            return Done(event, warnings, player=name)

    def undo(self, seen: bytes | None = None) -> Done:
        """Take back the last line, even an unreadable one, or the whole of a round's pairings.

        Nothing is done if the file is no longer what a desk has `seen`.
        """
        with self.lock():
            draft = Draft(self._text())
            if seen is not None:
                self.require_content(seen)
            said = statements(draft.text)
            last = [said.pop()]
            while last[0].kind in ("table", "bye") and said[-1].kind in ("table", "bye", "round"):
                last.insert(0, said.pop())
            if last[0].kind == "player" or last[0].kind in SETTINGS:
                raise UnreadableError("log/nothing-to-undo").located(self.path)
            lines = [draft.lines.pop(own.line - 1).strip() for own in reversed(last)][::-1]
            while not draft.lines[-1].strip():
                draft.lines.pop()
            try:
                event = read_tournament(draft.text)
            except ScrabbleError as error:  # A good line must not be lost for a fault above it.
                raise error.located(self.path) from None
            return Done(event, self._save(draft, "undo"), lines=(*lines,))


def _unlikely(scores: Scores) -> list[Finding]:
    return [
        finding("unlikely-score", player=name, score=score)
        for name, score in scores.items()
        if score is not None and score not in _LIKELY_SCORES
    ]


def _lone_players(event: Tournament) -> list[Finding]:
    """Return a warning for each division that has only one player, as a mistyped one has."""
    divisions = [player.division for player in event.players.values()]
    lone = [name for name in event.divisions() if divisions.count(name) == 1]
    return [finding("tournament/lone", name=name) for name in lone]
