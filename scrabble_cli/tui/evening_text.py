"""Puts an evening's best word and the players' running tally into words."""

from ..referee.evening import Evening
from ..render.language import _, ngettext, points


def evening_lines(evening: Evening) -> list[str]:
    """Return a line for the best word or turn, if any scored, and one for the tally of wins."""
    best, tally, lines = evening.best, evening.tally, []
    if best and best.word:
        line = _("The evening's best word: {word}, {points} ({player}).")
        lines.append(line.format(word=best.word, points=points(best.points), player=best.player))
    elif best:
        line = _("The evening's best turn: {points} ({player}).")
        lines.append(line.format(points=points(best.points), player=best.player))
    games = ngettext("Wins in {n} game:", "Wins in {n} games:", len(tally.results))
    wins = ", ".join(f"{row.name} {row.wins}" for row in tally.table)
    shared = sum(any(side.verdict == "draw" for side in game.sides) for game in tally.results)
    draws = " " + _("Shared: {count}.").format(count=shared) if shared else ""
    return [*lines, f"{games} {wins}.{draws}"]
