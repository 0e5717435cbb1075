"""Selects the results that count: each game once, and only of the dates and event asked for."""

import itertools
import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.findings import Finding, finding
from .names import player_key
from .results import FileNote, Occasion, Result


class Choice(NamedTuple):
    """The dates and the event to select. Dates are as 2026-12-24, and both ends are included."""

    since: str = ""
    until: str = ""
    event: str = ""


class _Seen:
    """The games seen so far, by their players and scores.

    Two such games are the same unless their occasions say otherwise.
    """

    def __init__(self) -> None:
        self._files: dict[object, dict[Occasion, str]] = defaultdict(dict)

    @staticmethod
    def _key(result: Result) -> object:
        return result.play, frozenset((player_key(s.name), s.score) for s in result.sides)

    def add(self, result: Result) -> None:
        for play in {result.play, None}:  # a table's row may repeat a game whose moves are known
            for occasion in _vaguer(result.occasion):
                self._files[self._key(result._replace(play=play))].setdefault(
                    occasion, result.source
                )

    def file_of(self, result: Result) -> str | None:
        """Return the file in which this game was seen before, or None if it is new."""
        return self._files.get(self._key(result), {}).get(result.occasion)


def _vaguer(occasion: Occasion) -> Iterable[Occasion]:
    """Return the occasion with each choice of its parts left blank."""
    parts = zip(occasion, Occasion(), strict=True)
    return {Occasion._make(vague) for vague in itertools.product(*parts)}


def without_repeats(files: list[list[Result]]) -> tuple[list[Result], list[FileNote]]:
    """Return each game once, from the record that says the most, and notes about the repeats.

    A table's rows repeat another table's only if most of them do, since scores can coincide.
    """

    def detail(results: list[Result]) -> tuple[bool, bool, int]:
        first = results[0]
        return first.play is not None, first.line is None, sum(map(bool, first.occasion))

    games, rows, repeats, notes = _Seen(), _Seen(), set[int](), []
    for results in sorted(filter(None, files), key=detail, reverse=True):
        sources = [games.file_of(_as_any_row(result)) for result in results]
        in_tables = [rows.file_of(result) for result in results]
        if 2 * sum(map(bool, in_tables)) > len(results):
            sources = [game or row for game, row in zip(sources, in_tables, strict=True)]
        for result, source in zip(results, sources, strict=True):
            if source:
                repeats.add(id(result))
            else:
                (games if result.line is None else rows).add(result)
        counts = Counter(filter(None, sources))
        if len(results) == 1 == len(counts):
            notes.append(_note(results[0], finding("repeated/game", other=sources[0])))
        elif counts:
            facts = {"count": counts.total(), "other": counts.most_common(1)[0][0]}
            notes.append(_note(results[0], finding("repeated/games", **facts)))
    return [result for results in files for result in results if id(result) not in repeats], notes


def _note(result: Result, found: Finding) -> FileNote:
    """Return a note about the whole file or sheet that a result is in."""
    return FileNote(result.file, result.located(found).at(None))


def _as_any_row(result: Result) -> Result:
    """Return a result with its occasion cleared, if it is a table's row.

    A form's timestamp and title need not be those of the game's own record.
    """
    return result if result.line is None else result._replace(occasion=Occasion())


def select_results(results: list[Result], choice: Choice) -> tuple[list[Result], list[FileNote]]:
    """Return the results of the chosen dates and event, and notes about undated games.

    A game whose date does not show whether it belongs is left out, and a note names its file.
    """
    if choice.event:
        results = _of_the_event(results, player_key(choice.event))
    if not (choice.since or choice.until):
        return results, []
    kept, undated = [], Counter[str]()
    for result in results:
        inside = {choice.since <= date <= (choice.until or date) for date in result.occasion.dates}
        if len(inside) != 1:
            undated[result.file] += 1
        elif inside.pop():
            kept.append(result)
    return kept, [
        FileNote(file, finding("undated", count=count)) for file, count in undated.items()
    ]


def _of_the_event(results: list[Result], wanted: str) -> list[Result]:
    """Return the results whose event has this name or, failing any, has it within its name.

    A result that names no event goes by the name of its file.
    """

    def name(result: Result) -> str:
        return player_key(result.occasion.event or os.path.basename(result.file))

    exact = [result for result in results if name(result) == wanted]
    return exact or [result for result in results if wanted in name(result)]
