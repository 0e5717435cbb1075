"""Gathers a season from files: games in any format, tables of results, and tsh and TOU files."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..club.checks import impossible_results
from ..club.results import FileNote, FileResults, capped, result_of
from ..club.selection import Choice, select_results, without_repeats
from ..club.standings import Season
from ..engine.audit.report import audit
from ..engine.events import default_name
from ..engine.findings import ScrabbleError, UnreadableError, finding
from ..files.listing import GAME_FILES
from ..files.processes import processes
from ..files.text import read_bytes
from ..formats.detection import identify
from ..sheets.model import Account, Directions
from .contents import Results, WrittenGame, contents_of, is_blank
from .equipment import Equipment
from .game_files import open_written

SEASON_FILES = (*GAME_FILES, ".t", ".tsh", ".tou")
_WORTH_PROCESSES, _A_BATCH = 200, 20
"""These count files: the fewest worth starting workers for, and how many each takes at once."""


class GatheredSeason(NamedTuple):
    """A season, with what went wrong in reading its files.

    `errors` are for the files that could not be read. `notes` name all else that was left out,
    assumed or doubted.
    """

    season: Season
    notes: list[FileNote]
    errors: list[ScrabbleError]
    sources: list[str]
    """These files must not be written over. Earlier standings are not among them."""
    accounts: list[tuple[str, Account]]
    """These say how each table was read, and give the path of its file."""


def gather(
    paths: list[str],
    equipment: Equipment,
    choice: Choice,
    directions: Directions = Directions(),
    jobs: int = 1,
    progress: Callable[[Iterable[Any], int], Iterable[Any]] = lambda items, _total: items,
) -> GatheredSeason:
    """Read the files, and rank the players of the games that count."""
    with contextlib.ExitStack() as stack:
        reader = functools.partial(_read_or_fail, equipment, directions)
        files: Iterable[list[Results] | ScrabbleError] = map(reader, paths)
        if jobs > 1 and len(paths) >= _WORTH_PROCESSES and "-" not in paths:
            files = stack.enter_context(processes(jobs)).map(reader, paths, chunksize=_A_BATCH)
        read = list(zip(paths, progress(files, len(paths)), strict=True))
    errors = [content for _path, content in read if isinstance(content, ScrabbleError)]
    tables = [(path, t) for path, own in read if not isinstance(own, ScrabbleError) for t in own]
    notes = [note for _path, table in tables for note in table.batch.notes]
    for _path, table in tables:
        notes += impossible_results(table.batch.results)
    results, repeats = without_repeats([table.batch.results for _path, table in tables])
    results, undated = select_results(results, choice)
    caps = {path: table.batch.cap for path, table in tables}
    if not choice.keeps_spreads:
        results = [capped(result, choice.cap or caps.get(result.file)) for result in results]
    counted = {result.file for result in results}
    is_everything = not (choice.since or choice.until or choice.event)
    chosen = [table for path, table in tables if is_everything or path in counted]
    season = Season(results, [player for table in chosen for player in table.batch.participants])
    notes = [note for note in notes if not _is_after(note, choice.last_round)]
    flagged = [
        FileNote(r.file, finding("flagged", count=r.problems)) for r in results if r.problems
    ]
    names = [FileNote("", doubt) for doubt in season.doubtful_names()]
    sources = [path for path, content in read if content]
    accounts = [(path, table.account) for path, table in tables if table.account]
    return GatheredSeason(
        season, notes + repeats + undated + flagged + names, errors, sources, accounts
    )


def _is_after(note: FileNote, last_round: int | None) -> bool:
    """Return whether a note is about an unfinished round that is later than those chosen."""
    found = note.finding
    return found.reason == "unfinished" and 0 < (last_round or 0) < found.facts.get("round", 0)


def _read_or_fail(
    equipment: Equipment, directions: Directions, path: str
) -> list[Results] | ScrabbleError:
    """Return a file's results, or the error that reading it raised, so that other files go on."""
    try:
        if os.path.isdir(path):
            raise UnreadableError("file/no-games")
        source = identify(path, read_bytes(path))
        if is_blank(source):
            raise UnreadableError("file/empty")
        return [
            part
            if isinstance(part, Results)
            else Results(_audited(path, part, equipment), part.account)
            for part in contents_of(path, source, equipment, directions)
        ]
    except ScrabbleError as error:
        return error.located(path).with_traceback(None)


def _audited(path: str, game: WrittenGame, equipment: Equipment) -> FileResults:
    """Return a game's result by its computed scores, or a note of why it has none."""
    header = game.record.header
    if header.is_points_sheet and not game.account and header.players[0] == default_name(0):
        raise UnreadableError("log/nameless-points")
    opened = open_written(path, game, equipment)
    report = audit(opened.record)
    if report.stopped:
        why = finding("unfinished/stopped", cause=opened.dead_end or report.stopped)
        return FileResults([], [FileNote(path, why.at(report.stopped.line))])
    if not report.outcome.finished:
        return FileResults([], [FileNote(path, finding("unfinished/game"))])
    doubts = [report.unsettled, *(a for a in opened.ambiguities if a.facts.get("changes_winner"))]
    report.problems.extend(filter(None, doubts))
    return FileResults(
        [result_of(path, report)], [FileNote(path, said) for said in game.assumptions]
    )
