"""Reads a tournament's file, which must be right on every line."""

import re
from typing import NamedTuple, cast

from ..club.results import MOST_ROUNDS, FileNote, FileResults
from ..engine.findings import ScrabbleError, UnreadableError, finding
from ..files.text import one_line, split_lines
from ..formats.dates import parse_date
from .event import Pairing, Settings, System, Tournament
from .notation import parse_player, parse_scores
from .words import LINES, SETTINGS, SYSTEMS, TEAM_RULES, keyword

FORMAT = 1
_AFTER_A_ROUND = ("table", "bye", None)
"""A round starts with a game. An unreadable line there gets its own error."""


class Statement(NamedTuple):
    """One line, as in `result 2: Ona 400, Jonas 335`. `kind` is None if it is no keyword."""

    line: int
    kind: str | None
    number: int | None
    text: str


def statements(text: str) -> list[Statement]:
    """Return the lines that say something. A `#` starts a comment."""
    found = []
    for line, raw in enumerate(split_lines(text), 1):
        body = one_line(raw.partition("#")[0])
        key, equals, value = body.partition("=")
        parts = re.fullmatch(r"([^\W\d]+) ?([0-9]{1,4})? ?(?::(.*))?", body)
        if equals and (setting := keyword(key, SETTINGS)):
            found.append(Statement(line, setting, None, value.strip()))
        elif parts and (kind := keyword(parts[1], LINES)):
            number = int(parts[2]) if parts[2] else None
            found.append(Statement(line, kind, number, (parts[3] or "").strip()))
        elif body:
            found.append(Statement(line, None, None, body))
    return found


def read_tournament(text: str) -> Tournament:
    """Return the tournament that a text records. Raises UnreadableError at its first bad line."""
    event, given = Tournament(Settings()), set()
    said = statements(text)
    for statement, following in zip(said, [*said[1:], None], strict=False):
        try:
            if statement.kind in given:
                raise UnreadableError("tournament/twice", text=statement.text)
            if statement.kind in SETTINGS:
                given.add(statement.kind)
                event.settings = _with_setting(event.settings, statement)
            else:
                _apply(event, statement)
            if statement.kind == "round" and not (following and following.kind in _AFTER_A_ROUND):
                raise UnreadableError("tournament/empty-round")
        except ScrabbleError as error:
            raise UnreadableError(error.finding.at(statement.line)) from None
    return event


def read_tournament_results(file: str, text: str) -> FileResults:
    """Return a tournament's results and players, with a note of the games that are still out."""
    event = read_tournament(text)
    out = event.games_out
    notes = (
        [FileNote(file, finding("unfinished/games", round=out[0].round, count=len(out)))]
        if out
        else []
    )
    players = tuple(event.players.values())
    return FileResults(event.results(file), notes, players, event.settings.cap)


def _with_setting(settings: Settings, statement: Statement) -> Settings:
    text = statement.text
    match statement.kind:
        case "title":
            return settings._replace(title=text)
        case "date":
            return settings._replace(date=parse_date(text))
        case "system":
            return settings._replace(system=cast(System, _chosen(text, SYSTEMS)))
        case "teams":
            return settings._replace(mixes_teams=_chosen(text, TEAM_RULES) == "mixed")
        case "rounds":
            return settings._replace(rounds=_count(text, MOST_ROUNDS))
        case "cap":
            return settings._replace(cap=_count(text, 9999))
    if _count(text, 9999) > FORMAT:
        raise UnreadableError("tournament/newer", text=text)
    return settings


def _chosen(text: str, table: dict[str, str]) -> str:
    if not (word := keyword(text, table)):
        raise UnreadableError("tournament/value", text=text, known=[*table, *table.values()])
    return word


def _count(text: str, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,4}", text) and 1 <= int(text) <= most):
        raise UnreadableError("tournament/value", text=text, known=f"1–{most}")
    return int(text)


def _apply(event: Tournament, statement: Statement) -> None:
    line, kind, number, text = statement
    if kind in ("player", "join"):
        event.join(parse_player(text))
    elif kind == "leave":
        event.leave(event.named(text))
    elif kind == "round" and not text:
        if number != len(event.rounds) + 1 or number > MOST_ROUNDS:
            raise UnreadableError(
                "tournament/round", round=len(event.rounds) + 1, limit=MOST_ROUNDS
            )
        event.rounds.append([])
    elif kind in ("table", "bye"):
        event.seat(_pairing(event, statement))
    elif kind in ("result", "correction"):
        scores = parse_scores(text, event.named)
        game = event.game_of(list(scores), number)
        if kind == "result" and game.scores:
            raise UnreadableError("tournament/second-result", first=game.line)
        event.record(game, scores, line)
    else:
        raise UnreadableError("tournament/line", text=text)


def _pairing(event: Tournament, statement: Statement) -> Pairing:
    """Return the game or bye of a line. With no number, it takes the one after the highest."""
    games = event.round_numbered(None)
    names = [event.named(name.strip()) for name in statement.text.split(",")]
    if len(names) != (2 if statement.kind == "table" else 1):
        raise UnreadableError("tournament/line", text=statement.text)
    table = statement.number or max((game.table for game in games), default=0) + 1
    second = names[1] if names[1:] else None
    return Pairing(len(event.rounds), table, names[0], second, line=statement.line)
