"""Reads back the CSV that `replay --to csv` writes, in either language."""

import re

from ..engine.events import LEFTOVERS, OVERTIME, RACK_POINTS, TURNS, Event, Record
from ..engine.findings import UnreadableError
from ..files.cells import Row
from .log.header import Keys, KeyValue, read_header
from .log.keywords import VALUES, recognise
from .log.line import parse_line, parse_number
from .log.players import usable_name
from .log.reader import LogLines, make_record

COLUMNS = ("turn", "player", "kind", "move", "rack", "score", "total", "recorded", "note")
GAME_COLUMNS = ("edition", "rules", "scoring")
"""These follow the other columns, and a file may lack them. Only a game of points has the last."""

Fields = dict[str, str]


def has_own_headings(rows: list[Row]) -> bool:
    """Return whether a spreadsheet starts with the headings that we write."""
    return bool(rows) and tuple(rows[0].cells[: len(COLUMNS)]) == COLUMNS


def read_own_csv(rows: list[Row], folder: str, edition: str | None) -> Record:
    """Read a game back. Its challenge rule is not known, so challenge points are adjustments."""
    headings, *body = [row for row in rows if any(row.cells)]
    blank = dict.fromkeys(COLUMNS + GAME_COLUMNS, "")
    table = {row.line: blank | dict(zip(headings.cells, row.cells, strict=False)) for row in body}
    players = list(dict.fromkeys(usable_name(fields["player"]) for fields in table.values()))
    events: list[Event] = []
    on_turn = None
    for line, fields in table.items():
        try:
            first, *more = _events(fields, players)
        except UnreadableError as error:
            raise error.located(line=line) from None
        if first.kind in TURNS:
            seat = players.index(usable_name(fields["player"]))
            first = first._replace(rack=fields["rack"] or None, anyway=on_turn not in (None, seat))
            on_turn = (seat + 1) % len(players)
        first = first._replace(notes=(fields["note"],) if fields["note"] else ())
        events += [event._replace(line=line) for event in (first, *more)]
    keys = _keys(list(table.values()), players, headings.line)
    return make_record(read_header(keys, folder, edition), events, LogLines(keys, {}, {}))


def _keys(table: list[Fields], players: list[str], line: int) -> Keys:
    """Return the header keys that the rows state or imply."""
    values = {"challenge": "single"}
    values |= {name: table[0][name] for name in GAME_COLUMNS if table and table[0][name]}
    racks = [fields for fields in table if fields["kind"] == "leftover" and _tiles(fields)]
    if (
        "rules" not in values
        and racks
        and not any(parse_number(fields["score"]) for fields in racks)
    ):
        values["rules"] = "naspa"  # only the player who went out got points
    if any(fields["kind"] in RACK_POINTS or _reason(fields) == LEFTOVERS for fields in table):
        values["ending"] = "recorded"
    if len(players) > 1:
        values["players"] = ", ".join(players)
    return {key: KeyValue(text, line) for key, text in values.items()}


def _tiles(fields: Fields) -> str:
    """Return the tiles that end a row's description, where they are in capitals."""
    last = fields["move"].rpartition(" ")[2]
    return last if last == last.upper() and last != "-" else ""


def _reason(fields: Fields) -> str:
    """Return the reason that a row gives for an adjustment."""
    reason = re.sub(r"^(adjustment|pataisa)( \((.*)\))?$", r"\3", fields["move"])
    keyword = recognise(fields["move"], VALUES) if fields["kind"] == "adjust" else None
    return keyword if keyword in (OVERTIME, LEFTOVERS) else reason


def _events(fields: Fields, players: list[str]) -> list[Event]:
    """Return the one or two events that a row stands for."""
    name, move, tiles = usable_name(fields["player"]), fields["move"], _tiles(fields)
    adjustment = Event("adjust", name=name, score=parse_number(fields["score"]) or 0)
    leftover = Event("leftover", name=name, text=tiles)
    match fields["kind"]:
        case "play" if (score := parse_number(fields["recorded"] or fields["score"])) is not None:
            play = parse_line(move, word_alone=True) if move else Event("play")
            return [play._replace(name=name, score=score)]
        case "pass" | "resign" as kind:
            return [Event(kind, name=name)]
        case "exchange" if amount := parse_number(tiles):
            return [Event("exchange", name=name, amount=amount)]
        case "exchange" if tiles:
            return [Event("exchange", name=name, text=tiles)]
        case "challenge":
            won = move.startswith(("challenged off", "nuimta"))
            challenge = Event("challenge", name=_challenger(move, players), won=won)
            return [challenge, adjustment] if adjustment.score and not won else [challenge]
        case "adjust":
            return [adjustment._replace(text=_reason(fields).replace("#", " "))]
        case "leftover" if amount := parse_number(tiles):
            return [Event("leftover", name=name, amount=amount)]
        case "leftover":
            return [leftover]
        case "out-bonus" | "rack-penalty":
            return [adjustment, leftover]
    raise UnreadableError("log/line", text=" ".join(filter(None, fields.values())))


def _challenger(description: str, players: list[str]) -> str | None:
    """Return the player whom a challenge's description names as the challenger, or None."""
    named = [
        player
        for player in players
        if re.search(rf"(by|užginčijo) {re.escape(player)}[,)]?( |$)", description)
    ]
    return max(named, key=len, default=None)
