"""Reading back what `replay --to csv` wrote, in either language."""

import re

from ..engine.events import RACK_POINTS, TURNS
from ..engine.findings import UnreadableError
from ..files.cells import Row
from .line import number
from .players import usable_name

COLUMNS = ("turn", "player", "kind", "move", "rack", "score", "total", "recorded", "note")
GAME_COLUMNS = ("edition", "rules")
"""These follow, and a file may lack them."""


def is_own(heading: Row) -> bool:
    return tuple(heading.cells[: len(COLUMNS)]) == COLUMNS


def own_lines(rows: list[Row]) -> list[tuple[int, str]]:
    """The challenge rule is not known, so a challenge's points come back as an adjustment."""
    blank = dict.fromkeys(COLUMNS + GAME_COLUMNS, "")
    turns = [
        (row.line, blank | dict(zip(rows[0].cells, row.cells, strict=False))) for row in rows[1:]
    ]
    players = list(dict.fromkeys(usable_name(cells["player"]) for _line, cells in turns))
    lines = [(rows[0].line, key) for key in _keys([cells for _line, cells in turns], players)]
    last = None
    for line, cells in turns:
        name = usable_name(cells["player"])
        try:
            texts = _restated(cells, players)
        except UnreadableError as error:
            raise error.located(line=line) from None
        if cells["kind"] in TURNS:
            skips = last is not None and players[(players.index(last) + 1) % len(players)] != name
            texts[0] += (f" rack={cells['rack']}" if cells["rack"] else "") + " anyway" * skips
            last = name
        if cells["note"]:
            texts[0] += f" # {cells['note']}"
        lines += [(line, text) for text in texts]
    return lines


def _keys(turns: list[dict[str, str]], players: list[str]) -> list[str]:
    keys = ["challenge = single"]
    said = {name: turns[0][name] for name in GAME_COLUMNS if turns and turns[0][name]}
    racks = [cells for cells in turns if cells["kind"] == "leftover" and _tiles(cells) != "-"]
    if "rules" not in said and racks and not any(number(cells["score"]) for cells in racks):
        said["rules"] = "naspa"  # only the player who went out got points
    keys += [f"{name} = {value}" for name, value in said.items()]
    if any(cells["kind"] in RACK_POINTS for cells in turns):
        keys.append("ending = recorded")
    if len(players) > 1:
        keys.append(f"players = {', '.join(players)}")
    return keys


def _tiles(cells: dict[str, str]) -> str:
    """Tiles end the cell, in capitals, whatever its language."""
    last = cells["move"].rpartition(" ")[2]
    return last if last and last == last.upper() else "-"


def _restated(cells: dict[str, str], players: list[str]) -> list[str]:
    name, move, points = usable_name(cells["player"]), cells["move"], number(cells["score"]) or 0
    adjustment = f"{name}: adjust {points:+}"
    match cells["kind"]:
        case "play":
            return [f"{name}: {move} {cells['recorded'] or cells['score']}"]
        case "pass" | "resign":
            return [f"{name}: {cells['kind']}"]
        case "exchange":
            return [f"{name}: exchange {_tiles(cells)}"]
        case "challenge":
            named = [
                player
                for player in players
                if re.search(rf"(by|užginčijo) {re.escape(player)}[,)]?( |$)", move)
            ]
            by = f"{max(named, key=len)}: " if named else ""
            if move.startswith(("challenged off", "nuimta")):
                return [f"{by}challenge won"]
            return [f"{by}challenge lost", *([adjustment] if points else [])]
        case "adjust":
            reason = re.sub(r"^(adjustment|pataisa)( \((.*)\))?$", r"\3", move)
            return [f"{adjustment} {reason}".replace("#", " ")]
        case "leftover":
            return [f"{name}: leftover {_tiles(cells)}"]
        case "out-bonus" | "rack-penalty":
            return [adjustment, f"{name}: leftover {_tiles(cells)}"]
    raise UnreadableError("log/line", text=" ".join(filter(None, cells.values())))
