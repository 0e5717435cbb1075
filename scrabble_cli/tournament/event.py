"""Holds a tournament's players, rounds and results, and refuses a change that cannot be right."""

import difflib
import re
from typing import Literal, NamedTuple

from ..club.names import is_bye, names_meant_by, player_key
from ..club.results import (
    MOST_ROUNDS,
    UNPLAYED_POINTS,
    Occasion,
    Participant,
    Result,
    capped,
    result_of_scores,
)
from ..club.standings import Season
from ..engine.findings import IllegalError, UnreadableError
from ..formats.log.players import check_name

System = Literal["swiss", "round-robin", "king"]
MOST_PLAYERS, LONGEST_NAME = 300, 60
Scores = dict[str, int | None]
"""This has each player's score in a game, or None for a player who forfeited it."""


class Settings(NamedTuple):
    """What the top of a tournament's file says. `cap` is the most spread that a game can give."""

    title: str = ""
    date: str = ""
    system: System = "swiss"
    rounds: int | None = None
    cap: int | None = None
    mixes_teams: bool = False


class Pairing(NamedTuple):
    """One game of a round, which `first` starts. A bye has no `second`."""

    round: int
    table: int
    first: str
    second: str | None
    scores: Scores | None = None
    line: int | None = None

    @property
    def names(self) -> list[str]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def is_out(self) -> bool:
        """Return whether the game still lacks its result."""
        return self.second is not None and self.scores is None

    def __str__(self) -> str:
        return " – ".join(self.names)


class Tournament:
    """A tournament as its file has it so far."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.players: dict[str, Participant] = {}
        self.absent: set[str] = set()
        self.rounds: list[list[Pairing]] = []
        self._names: dict[str, str] = {}

    @property
    def present(self) -> list[Participant]:
        return [player for player in self.players.values() if player.name not in self.absent]

    @property
    def games_out(self) -> list[Pairing]:
        return [game for games in self.rounds for game in games if game.is_out]

    @property
    def has_rounds_left(self) -> bool:
        return len(self.rounds) < (self.settings.rounds or MOST_ROUNDS)

    def named(self, text: str) -> str:
        """Return the player who has this whole name, in any case and with or without accents."""
        key = player_key(text)
        if key not in self._names:
            nearest = [self._names[near] for near in difflib.get_close_matches(key, self._names)]
            nearest = nearest or self._with_a_near_first_name(key)
            what = "unknown-player/nearest" if nearest else "unknown-player"
            raise UnreadableError(what, name=text, nearest=nearest)
        return self._names[key]

    def _with_a_near_first_name(self, key: str) -> list[str]:
        firsts = {name: player_key(name.split()[0]) for name in self.players}
        near = difflib.get_close_matches(key, set(firsts.values()))
        return [name for name, first in firsts.items() if first in near][:3]

    def meant_by(self, typed: str) -> str:
        """Return the one player whose name, or failing that whose surname, starts like this."""
        found = names_meant_by(typed, self.players)
        if len(found) > 1:
            raise UnreadableError("unknown-player/several", name=typed, known=found[:12])
        return found[0] if found else self.named(typed)

    def join(self, player: Participant) -> Participant:
        """Add a player, or take back one who left. Returns the player as they are recorded."""
        known = self._names.get(player_key(player.name))
        if known in self.absent:
            self.absent.remove(known)
            return self.players[known]
        if known:
            raise IllegalError("tournament/same-name", name=player.name, other=known)
        check_name(player.name)
        has_a_letter = re.search(r"[^\W\d_]", player.name)
        if is_bye(player.name) or len(player.name) > LONGEST_NAME or not has_a_letter:
            raise UnreadableError("tournament/bad-name", name=player.name, limit=LONGEST_NAME)
        if len(self.players) == MOST_PLAYERS:
            raise UnreadableError("limit/entrants", limit=MOST_PLAYERS)
        if self.players and bool(player.division) != bool(self.divisions()):
            known_divisions = self.divisions() or [player.division]
            raise UnreadableError("tournament/division", name=player.name, known=known_divisions)
        teams = [other.team for other in self.players.values()]
        player = player._replace(
            team=_as_spelled_before(player.team, teams),
            division=_as_spelled_before(player.division, self.divisions()),
        )
        self.players[player.name], self._names[player_key(player.name)] = player, player.name
        return player

    def divisions(self) -> list[str]:
        return sorted({player.division for player in self.players.values()} - {""})

    def leave(self, name: str) -> None:
        if name in self.absent:
            raise IllegalError("tournament/has-left", name=name)
        self.absent.add(name)

    def seat(self, game: Pairing) -> None:
        """Add a game or a bye to the latest round."""
        games = self.rounds[-1]
        seated = [name for other in games for name in other.names] + game.names
        if twice := [name for name in game.names if seated.count(name) > 1]:
            raise UnreadableError("tournament/seated-twice", name=twice[0], round=game.round)
        if game.second and any(other.table == game.table and other.second for other in games):
            raise UnreadableError("tournament/same-table", table=game.table, round=game.round)
        if len({self.players[name].division for name in game.names}) > 1:
            raise UnreadableError("tournament/across-divisions", game=str(game))
        games.append(game)

    def round_numbered(self, number: int | None) -> list[Pairing]:
        """Return the games of a round, which by default is the latest."""
        if not self.rounds:
            raise IllegalError("not-paired/yet")
        if number is not None and not 1 <= number <= len(self.rounds):
            raise IllegalError("not-paired/round", round=number, count=len(self.rounds))
        return self.rounds[(number or len(self.rounds)) - 1]

    def game_of(self, names: list[str], number: int | None) -> Pairing:
        """Return the game of a round that has these players. Raises IllegalError if none has."""
        games = self.round_numbered(number)

        def has_them(game: Pairing) -> bool:
            return bool(game.second) and len(set(names) & set(game.names)) == len(names)

        if game := next(filter(has_them, games), None):
            return game
        facts = {"players": " – ".join(names), "round": number or len(self.rounds)}
        if others := [game.round for own in self.rounds for game in own if has_them(game)]:
            raise IllegalError("not-paired/other-round", other=others[-1], **facts)
        theirs = [str(game) for game in games if game.second and set(names) & set(game.names)]
        raise IllegalError("not-paired" if theirs else "not-paired/no-game", games=theirs, **facts)

    def record(self, game: Pairing, scores: Scores, line: int | None = None) -> Pairing:
        """Give a game its result, in place of any that it had."""
        games, scored = self.rounds[game.round - 1], game._replace(scores=scores, line=line)
        games[games.index(game)] = scored
        return scored

    def results(self, file: str = "") -> list[Result]:
        """Return the result of every finished game and bye, with the spread as it was played."""
        settings, results = self.settings, []
        for game in (game for games in self.rounds for game in games):
            dates, division = (
                (settings.date,) * bool(settings.date),
                self.players[game.first].division,
            )
            occasion = Occasion(dates, settings.title, str(game.round), division)
            for scores in _counted_scores(game):
                if result := result_of_scores(file, game.line or 0, occasion, scores):
                    is_forfeit = not result.is_bye and None in (game.scores or {}).values()
                    results.append(result._replace(has_starter=True, is_forfeit=is_forfeit))
        return results

    def season(self) -> Season:
        results = [capped(result, self.settings.cap) for result in self.results()]
        return Season(results, self.players.values())


def _as_spelled_before(text: str, earlier: list[str]) -> str:
    return next((other for other in earlier if player_key(other) == player_key(text)), text)


def _counted_scores(game: Pairing) -> list[list[tuple[str, int]]]:
    """Return a game as names and scores. If both players forfeit, each loses a game alone."""
    if game.second is None:
        return [[(game.first, UNPLAYED_POINTS)]]
    if game.scores is None:
        return []
    absent = [name for name, score in game.scores.items() if score is None]
    if len(absent) == 2:
        return [[(name, -UNPLAYED_POINTS)] for name in absent]
    if absent:
        return [[(name, 0 if name in absent else UNPLAYED_POINTS) for name in game.names]]
    return [[(name, game.scores[name] or 0) for name in game.names]]
