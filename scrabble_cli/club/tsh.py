"""The `.t` file of the tournament program tsh, which has a line for each player.

A line is a name, a rating and each round's opponent by number; then `;` and each round's score.
"""

import re
from typing import NamedTuple

from ..engine.findings import UnreadableError, finding
from ..files.text import one_line, split_lines
from ..formats.line import number
from .result_table import ResultTable
from .results import Note, Occasion, Result, sides_of

_BYE = "Bye"


class _Player(NamedTuple):
    line: int
    name: str
    opponents: list[int]
    scores: list[int]


def _lines(text: str) -> list[tuple[int, str]]:
    bodies = enumerate((one_line(line.partition("#")[0]) for line in split_lines(text)), 1)
    return [(line, body) for line, body in bodies if body]


def is_tsh(text: str) -> bool:
    bodies = [body for _line, body in _lines(text[:20_000])[:5]]
    signs = (re.match(r"[^;:=]*[^\W\d][^;:=]*( \d+){2,} ?;[-\d ]*(;|$)", body) for body in bodies)
    return len(bodies) > 1 and all(signs)


def read_tsh(file: str, text: str) -> ResultTable:
    """A name may end in a number, so the reading whose pairings agree best is taken."""
    if not (lines := _lines(text)):
        raise UnreadableError("file/empty")
    readings = [
        _results(file, [_player(*line, len(lines), in_name) for line in lines])
        for in_name in (0, 1)
    ]
    return max(readings, key=lambda table: sum(not result.is_bye for result in table.results))


def _player(line: int, body: str, players: int, numbers_in_name: int) -> _Player:
    pairing, _, rest = body.partition(";")
    words = pairing.split()
    first_number = max((n + 1 for n, word in enumerate(words) if number(word) is None), default=0)
    scores = [number(word) for word in rest.partition(";")[0].split()]
    if not 0 < first_number < len(words) or None in scores:
        raise UnreadableError("unreadable/tsh", text=body).located(line=line)
    rating = first_number + numbers_in_name
    if words[rating + 1 :] and (number(words[rating + 1]) or 0) > max(players, 99):
        rating += 1  # that is no opponent, so the number before it was part of the name
    opponents = [number(word) or 0 for word in words[rating + 1 :]]
    return _Player(line, " ".join(words[:rating]), opponents, [score or 0 for score in scores])


def _results(file: str, players: list[_Player]) -> ResultTable:
    results, notes = [], []
    for seat, player in enumerate(players, 1):
        for round_, opponent in enumerate(player.opponents):
            other = players[opponent - 1] if 0 < opponent <= len(players) else None
            facts = {"player": player.name, "round": round_ + 1}
            if opponent in (0, seat):
                scores = [(player.name, sum(player.scores[round_ : round_ + 1])), (_BYE, 0)]
            elif not other or other.opponents[round_ : round_ + 1] != [seat]:
                notes.append(Note(file, finding("unreadable/pairing", **facts).at(player.line)))
                continue
            elif opponent < seat:
                continue  # it was counted on the other's line
            elif round_ >= min(len(player.scores), len(other.scores)):
                unplayed = finding("unfinished/round", other=other.name, **facts)
                notes.append(Note(file, unplayed.at(player.line)))
                continue
            else:
                scores = [(one.name, one.scores[round_]) for one in (player, other)]
            if sides := sides_of(scores):
                results.append(Result(file, player.line, Occasion(round=str(round_ + 1)), sides))
    return ResultTable(results, notes, is_certain=True)
