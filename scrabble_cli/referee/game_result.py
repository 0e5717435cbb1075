"""Audits one game's log or sheet, and gives its result to a tournament only if it is sound."""

from typing import NamedTuple

from ..club.selection import Choice
from ..engine.findings import Finding, IllegalError, UnreadableError
from ..sheets.model import Account, Directions
from ..tournament.notation import format_scores
from .equipment import Equipment
from .season import gather


class AuditedGame(NamedTuple):
    """A game's result as it would be typed, its own round, and how its file was read."""

    typed: str
    round: int | None
    warnings: list[Finding]
    accounts: list[tuple[str, Account]]


def audited_game(path: str, equipment: Equipment, directions: Directions) -> AuditedGame:
    gathered = gather([path], equipment, Choice(), directions)
    results, notes = gathered.season.results, [note.finding for note in gathered.notes]
    if gathered.errors:
        raise gathered.errors[0]
    if len(results) != 1 or len(results[0].sides) != 2:
        raise IllegalError("tournament/not-a-game").located(path)
    [result] = results
    typed = format_scores({side.name: side.score for side in result.sides}, "en")
    if result.problems:
        raise IllegalError("tournament/flagged", count=result.problems, result=typed).located(path)
    if any((side.verdict == "win") != (side.spread > 0) for side in result.sides):
        raise UnreadableError("tournament/resigned").located(path)
    return AuditedGame(typed, result.occasion.round_number, notes, gathered.accounts)
