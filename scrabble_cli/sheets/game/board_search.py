"""Rebuilds a board from a paper score sheet, which has words and scores but no squares.

A beam search looks for the likeliest story, which is one reading of every line. A story may have a
wrong score, an unlisted cross word or an unmarked blank, each at a cost that `line_readings` sets.
"""

import contextlib
from typing import NamedTuple

from ...engine.audit.accents import typed_tiles
from ...engine.ending import leaders, outcome
from ...engine.events import Event, Record
from ...engine.findings import Finding, IllegalError, finding
from ...engine.fold import step
from ...engine.moves.placement import places
from ...engine.state import State
from ...lexicon.lexicon import Lexicon
from .line_readings import SLIP, UNLISTED_WORD, Handwriting, Option

BEAM = 40
MAX_BOARDS = 6000
"""After looking for words' places on this many boards, the search follows only one story."""
_MARGIN = 3 * SLIP
"""A story that costs this much more than the best is dropped."""
_TIE = 0.15
_BROKEN_RULE = UNLISTED_WORD
_WRONG_RACK = 1.5


class Rebuilt(NamedTuple):
    """A rebuilt game, with what was doubtful, what was assumed, and any word that did not fit.

    `record` has a square on every move that could be placed.
    """

    record: Record
    ambiguities: tuple[Finding, ...] = ()
    assumptions: tuple[Finding, ...] = ()
    dead_end: Finding | None = None


class _Story(NamedTuple):
    """One way to read the events so far, with its total cost and the state that it leads to.

    `options` has the reading of each event, or None for one that is taken as written.
    """

    cost: float
    oddness: float
    state: State
    options: tuple[Option | None, ...]


def rebuild(record: Record, lexicon: Lexicon | None) -> Rebuilt:
    """Find the likeliest square and spelling of each move, and return the rebuilt game."""
    hand = Handwriting(record, lexicon)
    stories, exhausted = _search(record, hand, margin=0)  # Most sheets need nothing supposed.
    if len(stories[0].options) < len(record.events) or stories[0].cost:
        stories, exhausted = _search(record, hand, _MARGIN)
    best = min(stories, key=lambda story: story.cost + (story.oddness if story.cost else 0))
    is_respelled = any(option and option.respelled for option in best.options)
    if not is_respelled and not any(event.is_unplaced for event in record.events):
        return Rebuilt(record)
    rivals = [story for story in stories if story.cost <= best.cost + _TIE]
    doubts = _doubts(record, best, rivals)
    if exhausted:
        doubts.append(finding("ambiguous/limit", limit=MAX_BOARDS).at(record.events[0].line))
    events = [entry.event for entry in best.state.entries()] + record.events[len(best.options) :]
    return Rebuilt(
        record._replace(events=events),
        tuple(doubts),
        tuple(_assumptions(record, best)),
        _dead_end(record, best),
    )


def _search(record: Record, hand: Handwriting, margin: float) -> tuple[list[_Story], bool]:
    """Return the stories that reach furthest, and whether the budget of boards was spent.

    With no margin, the search ends as soon as anything would have to be supposed.
    """
    stories, budget = [_Story(0, 0, State(record.header), ())], MAX_BOARDS
    for index, event in enumerate(record.events):
        if not hand.may_differ(event):
            stepped = [_with_event(story, event, None) for story in stories]
            further = [story for story in stepped if story]
        else:
            budget -= len(stories)
            withdrawn = any(later.won for later in record.events[index + 1 : index + 2])
            width = BEAM if budget > 0 else 1
            further = _extended(stories, event, hand, withdrawn, margin, width)
        if not further or (not margin and min(story.cost for story in further)):
            break
        stories = further
    return stories, budget <= 0


def _extended(
    stories: list[_Story],
    event: Event,
    hand: Handwriting,
    withdrawn: bool,
    margin: float,
    width: int,
) -> list[_Story]:
    """Return the likeliest stories that go one move further. Ties stay in the board's order."""
    candidates: list[tuple[_Story, Option]] = []
    ceiling = float("inf") if margin else 0
    for story in sorted(stories, key=lambda story: story.cost):
        options = list(hand.options(story.state, event, withdrawn, ceiling - story.cost))
        if withdrawn:  # The move leaves no trace, so one place will do.
            options = sorted(options, key=lambda option: option.cost + option.oddness)[:1]
        candidates += [(story, option) for option in options]
        ceiling = min([ceiling, *(story.cost + option.cost + margin for option in options)])

    def weight(number: int) -> float:
        story, option = candidates[number]
        return story.cost + option.cost + story.oddness + option.oddness

    kept = [
        n for n, (story, option) in enumerate(candidates) if story.cost + option.cost <= ceiling
    ]
    chosen = (candidates[number] for number in sorted(sorted(kept, key=weight)[:width]))
    stepped = (_with_event(story, event, option) for story, option in chosen)
    return [story for story in stepped if story]


def _with_event(story: _Story, event: Event, option: Option | None) -> _Story | None:
    """Return the story with one more event, or None if that event cannot have happened."""
    cost, oddness = story.cost, story.oddness
    if option:
        cost, oddness = cost + option.cost, oddness + option.oddness
        if event.score == 0 and option.move.score and not option.cost:
            event = event._replace(score=None)  # The move came off, and was written as 0.
        if event.square is None or option.respelled or option.supposed_blanks:
            event = event.placed_as(story.state.header.edition, option.move)
    with contextlib.suppress(IllegalError):
        after = step(story.state, event)
        entry = after.latest()
        cost += _BROKEN_RULE * len(entry.problems)
        if event.kind == "leftover":
            cost += _WRONG_RACK * len(entry.warnings)
        return _Story(cost, oddness, after, (*story.options, option))
    return None


def _leaders(state: State) -> list[int]:
    return leaders(outcome(state).scores, state.present)


def _doubts(record: Record, best: _Story, rivals: list[_Story]) -> list[Finding]:
    """Return a finding for each move that an equally likely story places elsewhere.

    Each says whether the choice changes the winner.
    """
    others = [(story.state.entries(), _leaders(story.state)) for story in rivals]
    doubts = []
    for index, entry in enumerate(best.state.entries()):
        own = entry.event.square
        differing = [
            (e[index].event.square, won) for e, won in others if e[index].event.square != own
        ]
        if differing:
            squares = list(dict.fromkeys(map(str, [own, *(square for square, _won in differing)])))
            matters = any(won != _leaders(best.state) for _square, won in differing)
            found = finding("ambiguous", word=record.events[index].text, candidates=squares)
            doubts.append(found.adding(changes_winner=matters).at(entry.event.line, entry.turn))
    return doubts


def _assumptions(record: Record, story: _Story) -> list[Finding]:
    """Return a finding for each move with supposed blanks, and one for all the missing accents."""
    alphabet = record.header.edition.alphabet
    assumptions, respelled = [], []
    for option, entry in zip(story.options, story.state.entries(), strict=True):
        if option and option.supposed_blanks:
            letters = [alphabet.names[tile] for tile in option.supposed_blanks]
            found = finding("assumed/blank", word=entry.event.text, letters=letters)
            assumptions.append(found.at(entry.event.line, entry.turn))
        if option and option.respelled:
            respelled.append(entry.event)
    if respelled:
        found = finding("assumed/accents", words=[event.text for event in respelled])
        assumptions.append(found.at(respelled[0].line))
    return assumptions


def _dead_end(record: Record, story: _Story) -> Finding | None:
    """Return a finding if the story stops at a word that fits nowhere, or nowhere near its score.

    Otherwise return None: any other line's fault is named when the line is replayed.
    """
    for event in record.events[len(story.options) :][:1]:
        if event.is_unplaced and (tiles := typed_tiles(record.header.edition, event)):
            most = max((move.score for move in places(story.state.board, tiles)), default=None)
            key = "no-placement/nowhere" if most is None else "no-placement"
            found = finding(key, word=event.text, score=event.score, most=most)
            return found.at(event.line, story.state.turns + 1)
    return None
