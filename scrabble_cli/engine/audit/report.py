"""Replays a record, and compares what was written down with what the tiles give."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..ending import Outcome, leaders, outcome
from ..events import (
    OVERTIME,
    RACK_POINTS,
    TURNS,
    Entry,
    Event,
    House,
    Record,
    standing_moves,
    withdrawn_turns,
)
from ..findings import Finding, IllegalError, finding
from ..fold import challenged_words, replay, step
from ..state import State
from .ledger import Ledger
from .unsettled_ending import unsettled_ending

WordCheck = Callable[[bytes, House], bool]
"""Such a function returns whether a word is allowed, given the table's house words."""


class Unlisted(NamedTuple):
    """A word that is not allowed, but that was played and never challenged off."""

    line: int | None
    turn: int
    word: str


class Extra(NamedTuple):
    """Points that are no turn's score. `line` is None for what the rules add at the end."""

    kind: Literal["challenge", "adjust", "leftover", "overtime"]
    seat: int
    points: int
    line: int | None = None
    tiles: bytes | None = None
    """For a `leftover`, this is the player's own rack, which is empty if they went out."""


class Report(NamedTuple):
    """The audit of a record: what each event did, how the game came out, and what is wrong."""

    state: State
    entries: list[Entry]
    outcome: Outcome
    withdrawn: set[int]
    """These are the numbers of the turns that were challenged off."""
    recorded: list[int | None]
    """This has each player's total by the record's own figures, or None where it has none."""
    recorded_winners: list[int]
    problems: list[Finding]
    warnings: list[Finding]
    unlisted: list[Unlisted]
    stopped: Finding | None
    """This is the problem that the replay could not get past, if there was one."""
    upcoming: Entry | None = None
    """This is the next turn, if the replay was told to stop short."""

    @property
    def unsettled(self) -> Finding | None:
        """Return the warning, if any, that the record's ending falls short of the rules.

        Its `changes_winner` fact says whether that changes the winner, and is None if not known.
        """
        doubts = (w for w in self.warnings if w.reason == "wrong-ending")
        return next((doubt for doubt in doubts if "changes_winner" in doubt.facts), None)

    @property
    def first_seat(self) -> int:
        """Return the seat that took the first turn, or 0 if there was none."""
        return next((entry.seat for entry in self.entries if entry.event.kind in TURNS), 0)

    @property
    def winner_changes(self) -> bool:
        """Return whether the record's own figures give other winners than the tiles do."""
        return self.recorded_winners != self.outcome.winners

    def turns(self) -> list[tuple[Entry, bool]]:
        """Return each turn's entry, with whether it was challenged off."""
        return [(e, e.turn in self.withdrawn) for e in self.entries if e.event.kind in TURNS]

    def extras(self) -> list[Extra]:
        """Return the points that, with the turns that stand, add up to the final scores."""
        extras = []
        for entry in self.entries:
            event, figure = entry.event, (entry.payee, entry.points, entry.event.line)
            if event.kind == "challenge" and not event.won and entry.points:
                extras.append(Extra("challenge", *figure))
            elif event.kind == "adjust":
                extras.append(Extra("overtime" if event.text == OVERTIME else "adjust", *figure))
            elif event.kind in RACK_POINTS:
                own_rack = b"" if event.kind == "out-bonus" else entry.rack
                extras.append(Extra("leftover", *figure, own_rack))
        result = self.outcome
        if result.finished and not self.state.header.transcript:
            for seat in sorted(result.values):
                rack = result.racks.get(seat)
                extras.append(Extra("leftover", seat, result.settlement[seat], tiles=rack))
        for seat, penalty in enumerate(result.overtime):
            if penalty:
                extras.append(Extra("overtime", seat, penalty))
        return extras


def audit(record: Record, listed: WordCheck | None = None, last_turn: int | None = None) -> Report:
    """Replay a record, to `last_turn` if that is given, and report on its figures and rules.

    Words and the results of challenges are checked only if `listed` is given.
    """
    state, stopped = replay(record, last_turn)
    entries, result = state.entries(), outcome(state)
    ledger = Ledger(state)
    written_totals = sorted(record.written_totals, key=lambda total: -total.line)
    problems: list[Finding] = []
    warnings: list[Finding] = []
    for entry in entries:
        while written_totals and written_totals[-1].line < (entry.event.line or 0):
            problems += ledger.check_total(written_totals.pop(), None)
        for problem in entry.problems:
            if not (problems and problems[-1].key == problem.key == "game-over"):
                problems.append(_as_audited(problem))
        problems += ledger.check(entry)
        warnings += entry.warnings
    if len(entries) == len(record.events):
        for total in sorted(written_totals, key=lambda total: (total.line, total.seat or 0)):
            problems += ledger.check_total(total, result)
        if record.header.transcript and (unsettled := unsettled_ending(state)):
            warnings.append(unsettled)
    withdrawn = withdrawn_turns(entries)
    recorded = ledger.totals(result)
    claimed = [
        score if own is None else own for own, score in zip(recorded, result.scores, strict=True)
    ]
    claimed_winners = leaders(claimed, state.present) if result.finished else []
    problems = [_with_effect(problem, state, result) for problem in problems]
    if stopped:
        problems.append(stopped)
    unlisted: list[Unlisted] = []
    if listed:
        unlisted = _unlisted(state, entries, listed)
        warnings += _rulings(state, entries, listed)
    return Report(
        state,
        entries,
        result,
        withdrawn,
        recorded,
        claimed_winners,
        problems,
        warnings,
        unlisted,
        stopped,
        _upcoming(state, record.events[len(entries) :]),
    )


def _upcoming(state: State, later: list[Event]) -> Entry | None:
    """Return the entry that the first of the later events would make, if it can be applied."""
    try:
        return step(state, later[0]).latest() if later else None
    except IllegalError:
        return None


def _as_audited(problem: Finding) -> Finding:
    """Blame the rack for tiles that it lacks, since in a record they were really played."""
    return problem._replace(key="wrong-rack/missing") if problem.key == "not-in-rack" else problem


def _with_effect(problem: Finding, state: State, result: Outcome) -> Finding:
    """Note whether this one wrong figure is enough to change the winner."""
    facts = problem.facts
    if "seat" not in facts or not result.finished:
        return problem
    scores = list(result.scores)
    scores[facts["seat"]] += facts["recorded"] - facts["computed"]
    return problem.adding(changes_winner=leaders(scores, state.present) != result.winners)


def _unlisted(state: State, entries: list[Entry], listed: WordCheck) -> list[Unlisted]:
    """Return the disallowed words of the moves that stand, unless the table allowed them later."""
    text = state.header.edition.alphabet.text
    return [
        Unlisted(entry.event.line, entry.turn, text(letters))
        for entry, move in standing_moves(entries)
        for word in move.words
        if not listed(letters := word.letters, entry.house) and not state.house.get(letters)
    ]


def _rulings(state: State, entries: list[Entry], listed: WordCheck) -> list[Finding]:
    """Return a warning for each challenge whose recorded result the lexicon disagrees with."""
    differing = []
    for entry in entries:
        if entry.move and entry.event.kind == "challenge":
            words = challenged_words(state, entry.move, entry.event.text)
            if all(listed(word, entry.house) for word in words) == entry.event.won:
                key = "ruling-differs/won" if entry.event.won else "ruling-differs/lost"
                differing.append(finding(key).at(entry.event.line, entry.turn))
    return differing
