"""The files of the tournament program tsh: a division's `.t` file, and an archive of several.

A player's line is a name, a rating and each round's opponent by number. After a `;` come each
round's score, and after further ones named fields, such as `penalty -100`.
"""

import itertools
import re

from ..engine.findings import UnreadableError, finding
from ..files.text import one_line, split_lines
from ..formats.dates import date_or_nothing
from ..formats.log.line import parse_number
from .crosstable import Entrant, Round, read_crosstable
from .results import FileNote, FileResults, Occasion

_RATING = re.compile(r"[0-9]+(\.[0-9]*)?(\+[0-9]+)?")
_NO_SCORE_YET = "00"
_SETTING = re.compile(r"""config (event_name|event_date) ?= ?["'](.*)["']""")

NumberedLines = list[tuple[int, str]]


def read_tsh(file: str, text: str) -> FileResults:
    """Read a `.t` file or an archive. An event's configuration file has no results of its own."""
    lines = list(enumerate(map(one_line, split_lines(text)), 1))
    if "#begin_file" in text:
        return _archive(file, lines)
    if any(re.fullmatch(r"division \S+ \S+\.t", body) for _line, body in lines):
        return FileResults([], [FileNote(file, finding("no-games/settings"))])
    if not (players := _player_lines(lines)):
        raise UnreadableError("file/empty")
    return _division(file, Occasion(), players)


def _player_lines(lines: NumberedLines) -> NumberedLines:
    return [(line, body) for line, body in lines if body and not body.startswith("#")]


def _archive(file: str, lines: NumberedLines) -> FileResults:
    """Read the `.t` files that stand between `#begin_file` and `#end_file`."""
    settings, divisions = {}, {}
    members: dict[str, NumberedLines] = {}
    member = None
    for line, body in lines:
        if begun := re.fullmatch(r"#begin_file name=(.+)", body):
            member = members.setdefault(begun[1], [])
        elif body.startswith("#end_file"):
            member = None
        elif member is not None:
            member.append((line, body))
        elif division := re.fullmatch(r"division (\S+) (\S+)", body):
            divisions[division[2]] = division[1]
        elif setting := _SETTING.fullmatch(body):
            settings[setting[1]] = setting[2]
    date = date_or_nothing(settings.get("event_date", ""))
    event = Occasion((date,) if date else (), settings.get("event_name", ""))
    batch = FileResults([], [])
    for name, own_lines in members.items():
        if name.endswith(".t"):
            occasion = event._replace(division=divisions.get(name, name.removesuffix(".t")))
            own = _division(file, occasion, _player_lines(own_lines))
            batch.results.extend(own.results)
            batch.notes.extend(own.notes)
    return batch


def _division(file: str, occasion: Occasion, lines: NumberedLines) -> FileResults:
    """Read one division. Its names may all end in a number, which only the pairings can show."""
    readings = [
        read_crosstable(file, occasion, [_entrant(*line, len(lines), in_name) for line in lines])
        for in_name in (0, 1)
    ]
    return max(readings, key=lambda batch: sum(not result.is_bye for result in batch.results))


def _entrant(line: int, body: str, players: int, figures_in_name: int) -> Entrant:
    """Parse a player's line, taking `figures_in_name` numbers after the name to be part of it."""
    pairing, _, rest = body.partition(";")
    scores, *fields = (field.split() for field in rest.partition("#")[0].split(";"))
    penalties = [points for field in fields if field[:1] == ["penalty"] for points in field[1:]]
    words = pairing.split()
    rating = max((n + 1 for n, word in enumerate(words) if not _RATING.fullmatch(word)), default=0)
    if not 0 < rating < len(words) or None in map(parse_number, scores + penalties):
        raise UnreadableError("unreadable/tsh", text=body).located(line=line)
    rating += figures_in_name
    following = parse_number(words[rating + 1]) if words[rating + 1 :] else 0
    if following is None or following > max(players, 99):
        rating += 1  # that is no opponent, so the figure before it was part of the name
    opponents = [parse_number(word) for word in words[rating + 1 :]]
    if None in opponents:
        raise UnreadableError("unreadable/tsh", text=body).located(line=line)
    entered = itertools.chain(scores, itertools.repeat(_NO_SCORE_YET))
    rounds = [
        Round(opponent or 0, None if score == _NO_SCORE_YET else parse_number(score))
        for opponent, score in zip(opponents, entered, strict=False)
    ]
    penalty = sum(parse_number(points) or 0 for points in penalties)
    return Entrant(line, " ".join(words[:rating]), rounds, penalty)
