"""Gathering a season from files: games in any format, tables of results, and tsh files."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..club.names import player_key
from ..club.result_table import ResultTable, read_results
from ..club.results import Note, Result, result_of
from ..club.selection import Choice, chosen, without_repeats
from ..club.standings import Season, Standing
from ..club.tsh import is_tsh, read_tsh
from ..engine.audit import audit
from ..engine.events import unnamed
from ..engine.findings import ScrabbleError, UnreadableError, finding
from ..files.cells import Row, split_at, ways_to_split
from ..files.kinds import is_workbook
from ..files.listing import GAME_FILES, SPREADSHEETS
from ..files.processes import processes
from ..files.text import MAX_FILE, decode, read_bytes
from ..formats.own_csv import is_own
from ..formats.sniff import has_log_lines, is_transcript
from .equipment import Equipment
from .opening import open_bytes

SEASON_FILES = (*GAME_FILES, ".t")
_WORTH_PROCESSES, _A_BATCH = 200, 20
"""Numbers of files."""


class Gathered(NamedTuple):
    """`errors` are of the files that could not be read. `notes` name all else that was left out."""

    season: Season
    notes: list[Note]
    errors: list[ScrabbleError]
    sources: list[str]
    """The files that must not be written over: all but earlier standings."""


def gather(
    paths: list[str],
    equipment: Equipment,
    choice: Choice,
    jobs: int = 1,
    progress: Callable[[Iterable[Any], int], Iterable[Any]] = lambda items, _total: items,
) -> Gathered:
    files, notes, errors, sources = [], [], [], []
    with contextlib.ExitStack() as stack:
        reader = functools.partial(_read_or_fail, equipment)
        tables: Iterable[ResultTable | ScrabbleError] = map(reader, paths)
        if jobs > 1 and len(paths) >= _WORTH_PROCESSES and "-" not in paths:
            tables = stack.enter_context(processes(jobs)).map(reader, paths, chunksize=_A_BATCH)
        tables = list(progress(tables, len(paths)))
    for path, table in zip(paths, tables, strict=True):
        if isinstance(table, ScrabbleError):
            errors.append(table)
            sources.append(path)
            continue
        results, said, _ = table
        if results or said:
            sources.append(path)
        notes += said
        kept = []
        for result in results:
            if _has_a_name_twice(result):
                notes.append(Note(path, finding("unreadable/same-name").at(result.line)))
            else:
                kept.append(result)
        files.append(kept)
    results, repeats = without_repeats(files)
    results, undated = chosen(results, choice)
    season = Season(results)
    flagged = [Note(r.file, finding("flagged", count=r.problems)) for r in results if r.problems]
    names = [Note("", doubt) for doubt in season.doubtful_names()]
    return Gathered(season, notes + repeats + undated + flagged + names, errors, sources)


def _has_a_name_twice(result: Result) -> bool:
    return len({player_key(side.name) for side in result.sides}) < len(result.sides)


def _read_or_fail(equipment: Equipment, path: str) -> ResultTable | ScrabbleError:
    try:
        return _read(path, equipment)
    except ScrabbleError as error:
        return error.located(path).with_traceback(None)


def _read(path: str, equipment: Equipment) -> ResultTable:
    """Low scores beside names could be the turns of one game, so that reading is tried first."""
    if os.path.isdir(path):
        raise UnreadableError("file/no-games")
    data = read_bytes(path)
    table = as_results(path, data)
    if table and table.is_certain:
        return table
    try:
        game = _as_a_game(path, data, equipment)
    except ScrabbleError as error:
        if table:
            return table
        if error.reason == "log" and path.lower().endswith(SPREADSHEETS):
            error.finding = error.finding.adding(nor_results=True)
        raise
    is_stuck = any(note.finding.key == "unfinished/stopped" for note in game.notes)
    return table if table and is_stuck else game


def _as_a_game(path: str, data: bytes, equipment: Equipment) -> ResultTable:
    opened = open_bytes(path, data, equipment)
    if opened.is_empty:
        raise UnreadableError("file/empty")
    header = opened.record.header
    if header.points_alone and header.players[0] == unnamed(0):
        raise UnreadableError("log/nameless-points")
    report = audit(opened.record)
    if report.stopped:
        why = finding("unfinished/stopped", cause=opened.dead_end or report.stopped)
        return ResultTable([], [Note(path, why.at(report.stopped.line))], True)
    if not report.outcome.finished:
        return ResultTable([], [Note(path, finding("unfinished/game"))], True)
    doubts = [report.unsettled, *(a for a in opened.ambiguities if a.facts.get("changes_winner"))]
    report.problems.extend(filter(None, doubts))
    return ResultTable([result_of(path, report)], [], True)


def as_results(path: str, data: bytes) -> ResultTable | None:
    """None unless the file is a table of results, or has one on some of its sheets."""
    if is_workbook(data):
        from ..files.workbook import read_workbook

        tables = [t for rows in read_workbook(data).values() if (t := _of_rows(path, rows))]
        tables = [table for table in tables if table.is_certain] or tables
        results = [result for table in tables for result in table.results]
        notes = [note for table in tables for note in table.notes]
        return ResultTable(results, notes, tables[0].is_certain) if tables else None
    if is_transcript(data):
        return None
    text = decode(data).text
    if path.lower().endswith(".t") or is_tsh(text):
        return read_tsh(path, text)
    if has_log_lines(text):
        return None
    for rows in ways_to_split(text, most=MAX_FILE):
        if table := _of_rows(path, rows):
            return table
    return _of_rows(path, split_at(r"\s{2,}|(?<=\d) (?:[-–]|vs?\.?) (?=\D)", text))


def _of_rows(path: str, rows: list[Row]) -> ResultTable | None:
    if rows and tuple(rows[0].cells) == Standing._fields:
        return ResultTable([], [], True)  # the standings themselves, saved beside their games
    return None if not rows or is_own(rows[0]) else read_results(path, rows)
