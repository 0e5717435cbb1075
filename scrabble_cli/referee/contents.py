"""Hands a file to the reader of its format, and returns the games or the results that it holds.

Each reader is imported only when a file needs it, to keep start-up quick.
"""

import os
from typing import TYPE_CHECKING, NamedTuple

from ..engine.events import Record
from ..engine.findings import Finding, UnreadableError, finding
from ..files.text import tidy
from ..formats.detection import Source, identify, text_format
from .equipment import Equipment

if TYPE_CHECKING:
    from ..club.results import FileResults
    from ..sheets.model import Account, Directions, Sheet


class WrittenGame(NamedTuple):
    """A game as its file has it. A sheet's also says how it was read, and what was assumed."""

    record: Record
    account: "Account | None" = None
    assumptions: tuple[Finding, ...] = ()


class Results(NamedTuple):
    """The results of many games, and how they were read if they are from a table."""

    batch: "FileResults"
    account: "Account | None" = None


FileContent = WrittenGame | Results


def is_blank(source: Source) -> bool:
    """Return whether a file has nothing in it but white space, commas, semicolons and quotes."""
    return source.format == "sheet" and not tidy(source.text).strip(' \t\r\n,;"')


def contents_of(
    path: str, source: Source, equipment: Equipment, directions: "Directions | None"
) -> list[FileContent]:
    """Return what a file holds: one thing, or for a workbook one for each sheet that counts."""
    folder, text = os.path.dirname(path), source.text
    match source.format:
        case "log":
            from ..formats.log.reader import read_log

            return [WrittenGame(read_log(text, folder, equipment.edition_name))]
        case "gcg":
            from ..formats.gcg.reader import read_gcg

            return [WrittenGame(read_gcg(text, equipment.edition_option))]
        case "own-csv":
            from ..files.cells import ways_to_split
            from ..formats.own_csv import read_own_csv

            rows = next(ways_to_split(text), [])
            return [WrittenGame(read_own_csv(rows, folder, equipment.edition_name))]
        case "own-standings":
            return []
        case "tournament":
            from ..tournament.reader import read_tournament_results

            return [Results(read_tournament_results(path, text))]
        case "tsh":
            from ..club.tsh import read_tsh

            return [Results(read_tsh(path, text))]
        case "tou":
            from ..club.tou import read_tou

            return [Results(read_tou(path, text))]
    from ..sheets.model import Directions
    from ..sheets.reader import read_text

    directions = directions or Directions()
    if source.format == "workbook":
        return _workbook(path, source.data, equipment, directions)
    sheet = read_text(text, directions, folder, equipment.edition_name)
    return [_interpreted(path, sheet, equipment, directions)]


def _interpreted(
    path: str, sheet: "Sheet", equipment: Equipment, directions: "Directions"
) -> FileContent:
    """Return a sheet as results if its points are for whole games, and otherwise as one game."""
    from ..sheets.game.record import game_of
    from ..sheets.points import decide_points

    points = decide_points(sheet, directions.points)
    if points == "game":
        from ..sheets.results import results_of

        return Results(*results_of(sheet, path))
    record, account, assumptions = game_of(
        sheet, points, os.path.dirname(path), equipment.edition_name
    )
    return WrittenGame(record, None if account.is_plain else account, assumptions)


def _workbook(
    path: str, data: bytes, equipment: Equipment, directions: "Directions"
) -> list[FileContent]:
    """Read each visible sheet. Leave out one that holds no games, but raise any other error."""
    from ..files.workbook import read_workbook
    from ..formats.own_csv import has_own_headings, read_own_csv
    from ..sheets.model import empty_account
    from ..sheets.reader import read_worksheet

    folder, edition = os.path.dirname(path), equipment.edition_name
    worksheets = read_workbook(data)
    contents: list[FileContent] = []
    left_out = [worksheet.name for worksheet in worksheets if worksheet.is_hidden]
    for name, rows, is_hidden in worksheets:
        label = name if len(worksheets) > 1 else ""
        try:
            if not is_hidden and has_own_headings(rows):
                contents.append(WrittenGame(read_own_csv(rows, folder, edition)))
            elif not is_hidden:
                sheet = read_worksheet(rows, label, directions, folder, edition)
                contents.append(_interpreted(path, sheet, equipment, directions))
        except UnreadableError as error:
            if not label:
                raise
            if error.reason != "no-games":
                place = error.finding.facts.get("at", label)
                raise UnreadableError(error.finding.adding(at=place)) from None
            left_out.append(name)
    if not contents:
        raise UnreadableError("no-games/table" if worksheets else "file/empty")
    if left_out:
        account = (contents[0].account or empty_account())._replace(sheets_left_out=left_out)
        contents[0] = contents[0]._replace(account=account)
    return contents


def only_game(
    path: str, source: Source, equipment: Equipment, directions: "Directions | None"
) -> WrittenGame:
    """Return the one game in a file, and refuse a file that has several or none.

    A table with just one result is read as a game in which each player took one turn.
    """
    contents = contents_of(path, source, equipment, directions)
    games = [content for content in contents if isinstance(content, WrittenGame)]
    results = [content for content in contents if isinstance(content, Results)]
    if len(games) > 1:
        names = [game.account.sheet_name for game in games[:6] if game.account]
        raise UnreadableError("file/sheets", sheets=names)
    if games:
        return games[0]
    is_a_table = len(results) == 1 and results[0].account is not None
    if is_a_table and len(results[0].batch.results) == 1 and not results[0].batch.notes:
        from ..sheets.model import Directions

        as_turns = (directions or Directions())._replace(points="turn")
        return only_game(path, source, equipment, as_turns)
    raise UnreadableError(finding("no-games/results"))


def read_log_text(path: str, text: str, equipment: Equipment) -> WrittenGame:
    """Read the text of a game that is being changed."""
    return only_game(path, Source(text_format(text), b"", text), equipment, None)


def require_writable_format(path: str, data: bytes) -> None:
    """Refuse a file that lines cannot be added to, because it is no log and no typed sheet."""
    source = identify(path, data)
    if source.format == "tournament":
        raise UnreadableError("file/tournament")
    if source.format in ("gcg", "tsh", "tou"):
        raise UnreadableError("file/transcript")
    if source.format == "sheet":
        from ..sheets.reader import is_a_table

        if not is_a_table(source.text):
            return
    if source.format != "log":
        raise UnreadableError("file/spreadsheet")
