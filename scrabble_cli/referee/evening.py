"""Sums up the games that one set of players has finished: this evening's, and all of them."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from ..club.names import player_key
from ..club.results import result_of
from ..club.selection import without_repeats
from ..club.standings import Season
from ..engine.audit.report import Report, audit
from ..engine.events import Header
from .shelf import KeptGame, kept_games


class BestTurn(NamedTuple):
    """The turn that scored most. `word` is empty where only points were kept."""

    player: str
    word: str
    points: int


class Evening(NamedTuple):
    """The best turn of the players' games of one date, and the season of all their games."""

    best: BestTurn | None
    tally: Season


def evening_of(last: KeptGame) -> Evening:
    """Sum up a finished game with the other finished games of exactly the same players."""
    header, own_file = last.game.header, os.path.normcase(os.path.realpath(last.path))
    others = [
        kept
        for kept in kept_games(last.game.equipment, unreadable=[])
        if kept.path != own_file and _players(kept.game.header) == _players(header)
    ]
    reports = _finished([last, *others])
    turns = [
        turn
        for path, report in reports.items()
        if path == last.path or (header.date and report.state.header.date == header.date)
        for turn in _scoring_turns(report)
    ]
    words = [turn for turn in turns if turn.word]
    best = max(words or turns, key=lambda turn: turn.points, default=None)
    return Evening(best, _season(reports))


def season_of(games: Iterable[KeptGame]) -> Season:
    """Return the season of those games that are finished."""
    return _season(_finished(games))


def _players(header: Header) -> set[str]:
    return set(map(player_key, header.players))


def _finished(games: Iterable[KeptGame]) -> dict[str, Report]:
    """Audit each finished game, and return the reports by path."""
    return {path: audit(game.state.record()) for path, game in games if game.outcome().finished}


def _season(reports: dict[str, Report]) -> Season:
    """Return the games' season, in which a copy of a game counts once."""
    results, _repeats = without_repeats([[result_of(*pair)] for pair in reports.items()])
    return Season(results)


def _scoring_turns(report: Report) -> list[BestTurn]:
    """Return the game's plays that were not challenged off."""
    header = report.state.header
    return [
        BestTurn(
            header.players[entry.seat],
            header.edition.alphabet.text(entry.move.words[0].letters) if entry.move else "",
            entry.points,
        )
        for entry, withdrawn in report.turns()
        if entry.event.kind == "play" and not withdrawn
    ]
