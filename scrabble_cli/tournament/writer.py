"""Writes the lines of a tournament's file, with the keywords of one language."""

from ..formats.log.keywords import spell_keyword
from .event import Pairing, Tournament
from .notation import format_player
from .reader import FORMAT
from .words import LINES, SETTINGS, SYSTEMS, TEAM_RULES


def line_of(kind: str, text: str, language: str, number: int | None = None) -> str:
    start = spell_keyword(kind, LINES, language) + (f" {number}" if number else "")
    return f"{start}: {text}" if text else start


def opening_lines(event: Tournament, language: str) -> list[str]:
    """Return the settings and the players that a new file starts with."""
    settings, players = event.settings, event.players.values()
    teams = spell_keyword("mixed" if settings.mixes_teams else "apart", TEAM_RULES, language)
    values = {
        "tournament format": FORMAT,
        "title": settings.title,
        "date": settings.date,
        "system": spell_keyword(settings.system, SYSTEMS, language),
        "rounds": settings.rounds,
        "cap": settings.cap,
        "teams": teams if any(player.team for player in players) or settings.mixes_teams else "",
    }
    lines = [f"{spell_keyword(key, SETTINGS, language)} = {v}" for key, v in values.items() if v]
    return [*lines, "", *(line_of("player", format_player(p, language), language) for p in players)]


def round_lines(games: list[Pairing], language: str) -> list[str]:
    lines = ["", line_of("round", "", language, games[0].round)]
    for game in games:
        if game.second:
            lines.append(line_of("table", ", ".join(game.names), language, game.table))
        else:
            lines.append(line_of("bye", game.first, language))
    return lines
