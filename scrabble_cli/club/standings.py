"""Adds up a season's results into standings, head-to-head figures and records."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..engine.findings import Finding, UnreadableError, finding
from .names import best_spellings, names_meant_by, near_misses, player_key
from .results import MOST_ROUNDS, Moves, Participant, PlayerResult, Result, ScoredWord

_MOST_NEAR_MISSES = 20


class Standing(NamedTuple):
    """A player's row in the standings.

    Byes and forfeits count in the games, wins, losses and spread, but not in averages or bests.
    `bingos` and the three after it are from the games whose moves are known, and None if there
    are none. `division` is None unless the games are of several divisions.
    """

    rank: int
    name: str
    games: int
    wins: int
    losses: int
    draws: int
    spread: int
    average: float | None
    best_game: int | None
    byes: int
    flagged: int
    bingos: int | None
    points_per_turn: float | None
    best_move: int | None
    best_word: str | None
    division: str | None = None


def half_wins(wins: int, draws: int) -> int:
    """Return twice the wins, a draw being half of one."""
    return 2 * wins + draws


class Played(NamedTuple):
    """A game from the side of one of its players."""

    result: Result
    side: PlayerResult

    @property
    def others(self) -> list[PlayerResult]:
        return [side for side in self.result.sides if side is not self.side]


class Rivalry(NamedTuple):
    """A player's results against one opponent, whose name is `name`.

    Among three or four players, a game is won against each whose score was lower.
    """

    name: str
    games: int
    wins: int
    losses: int
    draws: int
    spread: int


class Feat(NamedTuple):
    """A record score or word length, with its move or word and the game in which it was set."""

    size: int
    text: str
    played: Played


class Records(NamedTuple):
    """The highest game score, the highest-scoring move and the longest word."""

    game: Feat | None
    move: Feat | None
    word: Feat | None


class Season:
    """The results of many games, and the standings that they add up to.

    `results` are in order of date and round, and each player has one spelling in them. The
    `participants` of a tournament are ranked even if they have no game.
    """

    def __init__(self, results: Iterable[Result], participants: Iterable[Participant] = ()) -> None:
        in_order, entered = sorted(results, key=_when), list(participants)
        sides = (side for result in in_order for side in result.sides)
        names = best_spellings([*(side.name for side in sides), *(own.name for own in entered)])
        self.participants = {names[player_key(own.name)]: own for own in entered}
        teams = {(player_key(own.name), player_key(own.team)) for own in entered}
        self.has_changes_of_team = len(teams) > len(self.participants)
        self.results = [_respelled(result, names) for result in in_order]
        self.games: dict[str, list[Played]] = defaultdict(list)
        self.games |= {name: [] for name in self.participants}
        for result in self.results:
            for side in result.sides:
                self.games[side.name].append(Played(result, side))
        self.table = self._table()

    def _table(self) -> list[Standing]:
        """Rank the players, each division apart if there are several."""
        entered = [player.division for player in self.participants.values()]
        divisions = best_spellings([*(r.occasion.division for r in self.results), *entered])
        if sum(map(bool, divisions)) < 2:
            return _ranked(_standing(name, games) for name, games in self.games.items())
        played: dict[str, dict[str, list[Played]]] = defaultdict(lambda: defaultdict(list))
        for name, games in self.games.items():
            if not games:
                played[player_key(self.participants[name].division)][name] = []
            for game in games:
                played[player_key(game.result.occasion.division)][name].append(game)
        return [
            row._replace(division=divisions[key] or None)
            for key in sorted(played, key=lambda key: (not key, len(key) > 1, key))
            for row in _ranked(_standing(name, games) for name, games in played[key].items())
        ]

    def round_count(self) -> int | None:
        """Return the last round's number, or None unless every game has a place in a wall chart."""
        numbers = [result.occasion.round_number or 0 for result in self.results]
        has_clash = any(len(self.rounds_of(name)) < len(own) for name, own in self.games.items())
        if has_clash or not all(1 <= number <= MOST_ROUNDS for number in numbers):
            return None
        return max(numbers, default=0)

    def rounds_of(self, name: str) -> dict[int | None, Played]:
        return {game.result.occasion.round_number: game for game in self.games[name]}

    def standing_of(self, typed: str) -> Standing:
        """Find a player by their name or its start, and return their row over all divisions."""
        rows = {row.name: row for row in self.table}
        found = names_meant_by(typed, rows)
        if len(found) != 1:
            raise UnreadableError("season/player", name=typed, known=(found or list(rows))[:30])
        row = rows[found[0]]
        whole = _standing(row.name, self.games[row.name])
        return whole._replace(rank=row.rank, division=row.division)

    def rivalries(self, name: str) -> list[Rivalry]:
        """Return a player's results against each opponent, the most frequent opponent first."""
        meetings = defaultdict(list)
        for played in self.games[name]:
            for other in played.others:
                meetings[other.name].append((played.side, other))
        rivalries = (_rivalry(other, sides) for other, sides in meetings.items())
        return sorted(rivalries, key=lambda rivalry: (-rivalry.games, player_key(rivalry.name)))

    def records(self, name: str | None = None) -> Records:
        """Return everyone's records, or one player's. Of equal feats, the earliest stands."""
        every = (Played(result, side) for result in self.results for side in result.sides)
        games = [game for game in (self.games[name] if name else every) if game.result.is_played]
        return Records(
            _feat(games, lambda side: ScoredWord(side.score, "")),
            _feat(games, lambda side: side.moves.best if side.moves else None),
            _feat(games, lambda side: side.moves.longest if side.moves else None),
        )

    def doubtful_names(self) -> list[Finding]:
        """Return a warning for each pair of names that may be one player's, up to a limit.

        Players who have met each other are not one person.
        """
        opponents = {
            name: {other.name for game in games for other in game.others}
            for name, games in self.games.items()
        }
        pairs = (pair for pair in near_misses(self.games) if pair[1] not in opponents[pair[0]])
        return [
            finding("similar-names", player=one, other=other)
            for one, other in itertools.islice(pairs, _MOST_NEAR_MISSES)
        ]


def _when(result: Result) -> tuple[str, int]:
    """Return a key that sorts results by date and then by round."""
    return result.occasion.date, result.occasion.round_number or 0


def _respelled(result: Result, names: dict[str, str]) -> Result:
    sides = tuple(side._replace(name=names[player_key(side.name)]) for side in result.sides)
    return result._replace(sides=sides)


def _feat(games: list[Played], measure: Callable[[PlayerResult], ScoredWord | None]) -> Feat | None:
    """Return the greatest feat in the games by this measure, or None if there is none."""
    feats = (Feat(*word, game) for game in games if (word := measure(game.side)))
    return max(feats, key=lambda feat: feat.size, default=None)


def _standing(name: str, games: list[Played]) -> Standing:
    verdicts = [game.side.verdict for game in games]
    scores = [game.side.score for game in games if game.result.is_played]
    moves: list[Moves] = [game.side.moves for game in games if game.side.moves]
    turns = sum(own.turns for own in moves)
    best = max((own.best for own in moves if own.best), key=lambda word: word.size, default=None)
    return Standing(
        rank=0,
        name=name,
        games=len(games),
        wins=verdicts.count("win"),
        losses=verdicts.count("loss"),
        draws=verdicts.count("draw"),
        spread=sum(game.side.spread for game in games),
        average=round(sum(scores) / len(scores), 1) if scores else None,
        best_game=max(scores, default=None),
        byes=sum(game.result.is_bye for game in games),
        flagged=sum(game.result.problems > 0 for game in games),
        bingos=sum(own.bingos for own in moves) if moves else None,
        points_per_turn=round(sum(own.points for own in moves) / turns, 1) if turns else None,
        best_move=best.size if best else None,
        best_word=best.text if best else None,
    )


def _ranked(standings: Iterable[Standing]) -> list[Standing]:
    """Rank the rows by wins, a draw being half of one, and then by spread. Equals share a rank."""

    def merit(row: Standing) -> tuple[int, int]:
        return -half_wins(row.wins, row.draws), -row.spread

    table: list[Standing] = []
    for place, row in enumerate(sorted(standings, key=lambda r: (merit(r), player_key(r.name))), 1):
        is_level = bool(table) and merit(table[-1]) == merit(row)
        table.append(row._replace(rank=table[-1].rank if is_level else place))
    return table


def _rivalry(name: str, meetings: list[tuple[PlayerResult, PlayerResult]]) -> Rivalry:
    """Add up a player's meetings with one opponent.

    The verdict outranks the score, since whoever resigns cannot win.
    """
    marks = [[(side.verdict != "loss", side.score) for side in sides] for sides in meetings]
    wins, losses = (
        sum(own > other for own, other in marks),
        sum(own < other for own, other in marks),
    )
    spread = sum(own.score - other.score for own, other in meetings)
    return Rivalry(name, len(meetings), wins, losses, len(meetings) - wins - losses, spread)
