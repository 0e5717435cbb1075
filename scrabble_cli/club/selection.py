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
    last_round: int | None = None
    cap: int | None = None
    """This is the most spread that a game counts for. It outranks a tournament's own."""
    keeps_spreads: bool = False
    """With this no cap applies, since the games are wanted as they were played."""


class _Seen:
    """The games seen so far, by their players and scores.

    Two such games are the same unless their occasions say otherwise.
    """

    def __init__(self) -> None:
        self._files: dict[object, dict[Occasion, str]] = defaultdict(dict)

    @staticmethod
    def _keys(result: Result) -> list[object]:
        """Return a game's key. A forfeit has one for each side, as some files make it two byes."""
        if result.is_forfeit:
            return [(None, frozenset([(player_key(s.name), s.spread)])) for s in result.sides]
        return [(result.play, frozenset((player_key(s.name), s.score) for s in result.sides))]

    def add(self, result: Result) -> None:
        for play in {result.play, None}:  # a table's row may repeat a game whose moves are known
            keys = self._keys(result._replace(play=play))
            for key, occasion in itertools.product(keys, _vaguer(result.occasion)):
                self._files[key].setdefault(occasion, result.source)

    def file_of(self, result: Result) -> str | None:
        """Return the file in which this game was seen before, or None if it is new."""
        files = [self._files.get(key, {}).get(result.occasion) for key in self._keys(result)]
        return files[0] if all(files) else None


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
    notes = []
    if choice.last_round:
        unnumbered = Counter(r.file for r in results if r.occasion.round_number is None)
        notes = [FileNote(file, finding("no-round", count=n)) for file, n in unnumbered.items()]
        results = [r for r in results if r.occasion.round_number in range(choice.last_round + 1)]
    if not (choice.since or choice.until):
        return results, notes
    kept, undated = [], Counter[str]()
    for result in results:
        inside = {choice.since <= date <= (choice.until or date) for date in result.occasion.dates}
        if len(inside) != 1:
            undated[result.file] += 1
        elif inside.pop():
            kept.append(result)
    return kept, notes + [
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
