"""Writes a tournament's results as TOU and tsh files, which rating programs take."""

import re
from collections import defaultdict
from typing import NamedTuple

from ..engine.findings import Finding, UnreadableError, finding
from ..formats.dates import today
from .crosstable import BYE
from .standings import Played, Season
from .tou import NAME_WIDTH

_TOU_UNPLAYED = {"win": "2150", "loss": " 100", None: "   0"}
"""Woogles writes these for a game that was won, lost or missed without being played."""


class Written(NamedTuple):
    text: str
    warnings: list[Finding]


class _Round(NamedTuple):
    """One player's round. A bye, a forfeit and a missed round have `BYE` for an opponent."""

    opponent: int = BYE
    score: int = 0
    verdict: str | None = None
    starts: bool | None = None


class _Line(NamedTuple):
    name: str
    rating: int
    rounds: list[_Round]


def write_tou(season: Season) -> Written:
    """Write every division in AUPAIR's columns. An unplayed game is one against oneself."""
    title, date = _title_and_date(season)
    divisions, warnings = _crosstables(season)
    if not date:
        warnings.append(finding("export/no-date"))
    lines = [f"*M{'.'.join(reversed((date or today()).split('-')))} {title}"]
    for division, players in divisions.items():
        lines += [f"*{division}", f"{0:39}"]
        width = 4 if len(players) > 99 else 3
        for seat, (name, _rating, rounds) in enumerate(players, 1):
            games = (f" {_tou_score(name, o)} {_tou_opponent(o, seat):>{width}}" for o in rounds)
            lines.append(name.ljust(NAME_WIDTH) + "".join(games))
    names = [player.name for players in divisions.values() for player in players]
    if long_names := [name for name in names if len(name) > NAME_WIDTH]:
        warnings.append(finding("export/long-names", names=long_names, limit=NAME_WIDTH))
    return Written("\r\n".join([*lines, "*** END OF FILE ***", ""]), warnings)


def _tou_opponent(own: _Round, seat: int) -> str:
    return f"+{own.opponent}" if own.starts else str(own.opponent or seat)


def _tou_score(name: str, own: _Round) -> str:
    if own.opponent == BYE:
        return _TOU_UNPLAYED[own.verdict]
    if not 0 <= own.score <= 999:
        raise UnreadableError("export/score", player=name, score=own.score)
    mark = {"win": "2", "draw": "1"}.get(own.verdict or "")
    return f"{mark}{own.score:03}" if mark else f"{own.score:4}"


def write_tsh(season: Season) -> Written:
    """Write one division as a `.t` file, or several as an archive of such files."""
    title, date = _title_and_date(season)
    divisions, warnings = _crosstables(season)
    files = [[*map(_tsh_line, players)] for players in divisions.values()]
    if len(files) == 1:
        return Written("\n".join([*files[0], ""]), warnings)
    labels = [re.sub(r"\W", "", name) for name in divisions]
    if len(set(filter(None, labels))) < len(labels):
        labels = [f"{label}{number}" for number, label in enumerate(labels, 1)]
    # tsh runs its settings as Perl, so a title loses whatever could end its quotes.
    settings = {"event_name": re.sub(r"['\\]", "", title), "event_date": date}
    lines = [f"division {label} {label}.t" for label in labels]
    lines += [f"config {key} = '{value}'" for key, value in settings.items() if value]
    for label, own in zip(labels, files, strict=True):
        lines += [f"#begin_file name={label}.t", *own, f"#end_file name={label}.t"]
    return Written("\n".join([*lines, ""]), warnings)


def _tsh_line(line: _Line) -> str:
    opponents = "".join(f" {own.opponent}" for own in line.rounds)
    scores = "".join(f" {own.score}" for own in line.rounds)
    starts = "".join({True: " 1", False: " 2", None: " 0"}[own.starts] for own in line.rounds)
    return f"{line.name} {line.rating}{opponents};{scores}; p12{starts}"


def _title_and_date(season: Season) -> tuple[str, str]:
    events = {result.occasion.event for result in season.results} - {""}
    if len(events) > 1:
        raise UnreadableError("export/events", known=sorted(events)[:5])
    date = max((result.occasion.date for result in season.results), default="")
    return events.pop() if events else "Scrabble", date


def _crosstables(season: Season) -> tuple[dict[str, list[_Line]], list[Finding]]:
    """Return each division's lines, and a warning of the names that other programs may misread."""
    count, members = season.round_count(), defaultdict(list)
    if not count:
        raise UnreadableError("export/rounds")
    for row in season.table:
        members[row.division or "A"].append(row.name)
    divisions: dict[str, list[_Line]] = {}
    for division, names in members.items():
        seats = {name: seat for seat, name in enumerate(names, 1)}
        lines = divisions.setdefault(division.lstrip("* ") or "A", [])
        for name in names:
            by_round = season.rounds_of(name)
            rounds = [_round(by_round.get(number), seats) for number in range(1, count + 1)]
            rating = season.participants[name].rating if name in season.participants else None
            lines.append(_Line(_as_text(name), rating or 0, rounds))
    odd = [
        name
        for name in season.games
        if _as_text(name) != name or not all(re.search("[A-Za-z]", word) for word in name.split())
    ]
    return divisions, [finding("export/odd-names", names=odd)] if odd else []


def _as_text(name: str) -> str:
    """Return a name without the marks that start a division, a comment or a field."""
    return " ".join(re.sub(r"^[*\s]+|[;#]", " ", name).split())


def _round(game: Played | None, seats: dict[str, int]) -> _Round:
    if game is None:
        return _Round()
    result, side = game
    if not result.is_played:
        return _Round(BYE, side.spread, side.verdict if side.spread else None)
    other, *more = game.others
    if more or other.name not in seats or (side.verdict == "win") != (side.score > other.score):
        raise UnreadableError("export/game", players=[own.name for own in result.sides])
    starts = side is result.sides[0] if result.has_starter else None
    return _Round(seats[other.name], side.score, side.verdict, starts)
