"""TOU, the results file of AUPAIR, which Woogles writes too.

`*M` starts the line with the date and the event, and `*` a division. A player's line has a name,
and for each round a score and an opponent's number. A score has 2 before it for a win and 1 for a
draw, and the opponent has + before it if the player started.
"""

import re

from ..engine.findings import UnreadableError
from ..files.text import split_lines, tidy
from ..formats.dates import date_or_nothing
from .crosstable import BYE, Entrant, Round, read_crosstable
from .results import UNPLAYED_POINTS, FileResults, Occasion

NAME_WIDTH = 20
_ALIGNED_ROUND = r" ([12 ])(\d{3}|[ -]\d\d| [ -]\d) {1,4}\+?(\d{1,3})"
_SPACED_ROUND = r" +([12](?=\d{3})|)(-?\d{1,3}) +\+?(\d{1,3})"
_WOOGLES_BYE = 50
"""Woogles writes a bye as this score with no mark of a win, and a forfeit lost as 100."""


def read_tou(file: str, text: str) -> FileResults:
    """Read every division of a TOU file."""
    divisions: list[tuple[Occasion, list[Entrant]]] = []
    event = Occasion()
    for line, raw in enumerate(split_lines(tidy(text)), 1):
        body = raw.expandtabs().rstrip()
        if body.startswith("*** END OF FILE"):
            break
        if heading := re.fullmatch(
            r"\s*\*M(?!\d{1,3}\b[^./-]*$)(\d\S*) *(.*)", body
        ):  # M12 is a division
            date = date_or_nothing(heading[1])
            event = Occasion((date,) if date else (), heading[2])
        elif body.startswith("*"):
            divisions.append((event._replace(division=body[1:].strip()), []))
        elif divisions and not divisions[-1][1] and re.fullmatch(r"\D*\d+", body):
            continue  # this line is the division's best word and its score
        elif body and divisions:
            entrants = divisions[-1][1]
            entrants.append(_entrant(line, body, len(entrants) + 1))
        elif body:
            raise UnreadableError("unreadable/tou", text=body).located(line=line)
    batches = [read_crosstable(file, occasion, entrants) for occasion, entrants in divisions]
    results = [result for batch in batches for result in batch.results]
    return FileResults(results, [note for batch in batches for note in batch.notes])


def _entrant(line: int, body: str, seat: int) -> Entrant:
    """Read a line in fixed columns, where a name may end in a figure, or else by its spaces."""
    name, games, pattern = body[:NAME_WIDTH], body[NAME_WIDTH:], _ALIGNED_ROUND
    if re.search(r"\d{3} ", name) or not re.fullmatch(f"({pattern})+", games):
        name = re.sub(r"(?<=\S) [-+\d ]*$", "", body[:200]) if re.match(r"\s*\S", body) else ""
        games, pattern = body[len(name) :], _SPACED_ROUND
    if not re.search(r"[^\W\d]", name) or not re.fullmatch(f"({pattern})*", games):
        raise UnreadableError("unreadable/tou", text=body).located(line=line)
    rounds = [
        _round(mark.strip(), int(score), int(opponent), seat)
        for mark, score, opponent in re.findall(pattern, games)
    ]
    return Entrant(line, " ".join(name.split()), rounds)


def _round(mark: str, score: int, opponent: int, seat: int) -> Round:
    """Return a round. A player who is their own opponent had a bye, whose score is a token."""
    if opponent not in (BYE, seat):
        return Round(opponent, score, won=mark == "2")
    if mark == "2" or (not mark and score == _WOOGLES_BYE):
        return Round(BYE, UNPLAYED_POINTS)
    return Round(BYE, 0 if mark == "1" or not score else -UNPLAYED_POINTS)
