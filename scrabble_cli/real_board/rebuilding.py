"""Gives a sheet of points, or of words with no squares, its moves from the game's last board."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.alphabet import AS_BLANK, BLANK
from ..engine.audit.accents import typed_tiles
from ..engine.ending import outcome
from ..engine.events import LEFTOVERS, TURNS, Event, Record
from ..engine.findings import Finding, finding
from ..engine.fold import replay
from ..engine.moves.board import Board, Move
from ..engine.moves.notation import format_move
from ..engine.moves.placement import places
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..lexicon.lexicon import Lexicon
from .seen import SeenBoard
from .stories import TWO_SLIPS, Clue, Story, StorySearch, named_words, spelling_cost

_MOST_CHANGES = 6


class Checked(NamedTuple):
    """A record beside its board: the record with its moves, what is wrong, and what is in doubt."""

    record: Record
    problems: list[Finding]
    warnings: list[Finding]


def with_moves(record: Record, seen: SeenBoard, lexicon: Lexicon | None) -> Checked | None:
    """Return the record with a square and a word for each move, or None if no story fits."""
    if record.header.points_alone:
        record = _as_a_game_of_words(record)
    edition, events = record.header.edition, _with_lost_turns_as_passes(record.events)
    plays = [n for n, event in enumerate(events) if event.kind == "play"]
    stayed = [n for n in plays if not _is_withdrawn(events, n)]
    clues = [Clue(events[n].score, typed_tiles(edition, events[n])) for n in stayed]
    seen, story, warnings = _settled(seen, clues, lexicon)
    if story is None:
        return None
    problems, board, unchecked = [], Board.empty(edition), {}
    for n in plays:
        event, turn = events[n], sum(e.kind in TURNS for e in events[: n + 1])
        if n not in stayed:
            events[n] = _withdrawn(board, event)
            continue
        move, rivals = story.moves[stayed.index(n)], story.rivals[stayed.index(n)]
        events[n], board = event.placed_as(edition, move), board.after(move)
        found = list(_faults(seen, event, move, rivals))
        if found and (doubtful := _doubtful_squares(seen, move)):
            found = []
            warnings.append(seen.doubt("assumed/unchecked", doubtful).at(event.line, turn))
            unchecked[n] = move.score if event.score is None else event.score
        problems += [fault.at(event.line, turn) for fault in found if fault.reason != "wrong-score"]
    warnings += _doubts_of_order(story, [events[n] for n in stayed])
    scores = dict(zip(stayed, (move.score for move in story.moves), strict=True))
    events = [
        own for n, e in enumerate(events) for own in _as_written(e, unchecked.get(n), scores.get(n))
    ]
    return Checked(_with_turns_as_taken(record._replace(events=events)), problems, warnings)


def as_one_round_of_points(record: Record) -> Record | None:
    """Return a sheet such as “Ona 14, Jonas 10” with its words taken for names, if they can be."""
    names = tuple(event.text for event in record.events)
    are_bare = all(event.is_unplaced and event.player is None for event in record.events)
    are_names = all(map(str.istitle, names)) and len(set(names)) == len(names)
    if not (are_bare and are_names and MIN_PLAYERS <= len(names) <= MAX_PLAYERS):
        return None
    events = [event._replace(player=seat, text="") for seat, event in enumerate(record.events)]
    return record._replace(header=record.header._replace(players=names), events=events)


def _is_withdrawn(events: list[Event], index: int) -> bool:
    return any(event.won for event in events[index + 1 : index + 2])


def _with_lost_turns_as_passes(events: list[Event]) -> list[Event]:
    """Take a word with no square and no points for one that did not stay on the board."""
    return [
        event._replace(kind="pass", text="", score=None)
        if event.is_unplaced and event.score == 0 and not _is_withdrawn(events, n)
        else event
        for n, event in enumerate(events)
    ]


def _withdrawn(board: Board, event: Event) -> Event:
    """Give a word that was challenged off any place with its score, since it left no trace."""
    if event.square:
        return event
    fits = places(board, typed_tiles(board.edition, event))
    move = min(fits, key=lambda move: abs(move.score - (event.score or 0)), default=None)
    return (
        event.placed_as(board.edition, move)._replace(score=event.score or None) if move else event
    )


def _as_a_game_of_words(record: Record) -> Record:
    """Return a record of points with the header and the lines that a game of words can have.

    A turn of no points, or one that was challenged off, becomes a pass. Unless the last racks are
    known tile by tile, the ending is kept as it was written.
    """
    state, events = replay(record)[0], []
    result, header = outcome(state), record.header.keeping_points(False)
    has_racks = bool(state.given_racks) and not state.given_values
    for n, event in enumerate(record.events):
        if event.kind == "play" and (not event.score or _is_withdrawn(record.events, n)):
            total = None if event.score else event.total
            events.append(event._replace(kind="pass", score=None, total=total))
        elif not event.won and (has_racks or event.kind != "leftover"):
            events.append(event)
    if result.finished and not has_racks:
        header = header._replace(recorded_ending=True)
        settled = [(seat, points) for seat, points in enumerate(result.settlement) if points]
        if not (settled or any(event.text == LEFTOVERS for event in events)):
            settled = [(0, 0)]
        events += [Event("adjust", seat, score=points, text=LEFTOVERS) for seat, points in settled]
    return record._replace(header=header, events=events)


def _with_turns_as_taken(record: Record) -> Record:
    """Let a turn stand out of order in a sheet that only listed each player's points."""
    entries, events = replay(record)[0].entries(), list(record.events)
    for n, entry in enumerate(entries if record.header.recorded_ending else ()):
        if any(problem.reason == "out-of-turn" for problem in entry.problems):
            events[n] = events[n]._replace(anyway=True)
    return record._replace(events=events)


def _settled(
    seen: SeenBoard, clues: list[Clue], lexicon: Lexicon | None
) -> tuple[SeenBoard, Story | None, list[Finding]]:
    """Return the likeliest story, after settling each doubtful square that makes one likelier.

    On a board that marks too few blanks, a tile is taken for one if that alone explains the scores.
    """
    story, warnings = StorySearch(seen.board, lexicon).likeliest(clues), []
    for _change in range(_MOST_CHANGES):
        cost = story.cost if story else math.inf
        for square, tile in _changes(seen, story, clues) if cost else ():
            other = seen.with_tile(square, tile)
            better = StorySearch(other.board, lexicon).likeliest(clues, min(cost - 0.5, TWO_SLIPS))
            if better and better.cost < cost:
                name, layout = seen.board.edition.alphabet.names[tile], seen.board.edition.layout
                warnings.append(
                    finding(
                        "assumed/square", square=layout.name(square), tile=name if tile else "."
                    )
                )
                seen, story = other, better
                break
        else:
            break
    return seen, story, warnings


def _changes(seen: SeenBoard, story: Story | None, clues: list[Clue]) -> Iterator[tuple[int, int]]:
    """Yield the other readings of the squares that may have spoiled a story, as square and tile."""
    cells, edition = seen.board.cells, seen.board.edition
    pairs = zip(story.moves, clues, strict=True) if story else ()
    wrong = [(move, clue) for move, clue in pairs if clue.score not in (None, move.score)]
    near = {at for move, _clue in wrong for at in _doubtful_squares(seen, move)}
    for square in sorted(near if story else seen.doubts):
        by_value = {
            (tile and edition.values[tile], bool(tile)): tile for tile in seen.doubts[square][::-1]
        }
        del by_value[cells[square] and edition.values[cells[square]], bool(cells[square])]
        yield from ((square, tile) for tile in by_value.values())
    if not seen.marks_blanks and seen.board.tiles().count(BLANK) < edition.counts[BLANK]:
        for move, clue in wrong:
            if (clue.score or 0) < move.score:
                yield from ((at, tile | AS_BLANK) for at, tile in move.placed.items())


def _doubtful_squares(seen: SeenBoard, move: Move) -> set[int]:
    """Return the squares in or beside a move's words whose doubt could change its score."""
    layout, values = seen.board.edition.layout, seen.board.edition.values
    own = {at for word in move.words for at in word.squares}
    beside = {other for at in own for other in layout.neighbours(at)} - own
    return {
        at
        for at, tiles in seen.doubts.items()
        if (0 in tiles and at in own | beside)
        or (at in own and len({values[t] for t in tiles}) > 1)
    }


def _faults(seen: SeenBoard, event: Event, move: Move, rivals: list[Move]) -> Iterator[Finding]:
    """Yield what is wrong with a turn, or is in doubt about its score."""
    edition, typed = seen.board.edition, typed_tiles(seen.board.edition, event)
    if typed and all(spelling_cost(edition, word.letters, typed) for word in named_words(move)):
        yield finding("board-differs/word", word=event.text, move=format_move(edition, move))
    if event.score not in (None, move.score):
        yield finding("wrong-score")
    if others := [rival for rival in rivals if rival.score != move.score]:
        moves = dict.fromkeys(f"{format_move(edition, own)} {own.score}" for own in [move, *others])
        yield finding("ambiguous/score", candidates=list(moves))


def _as_written(event: Event, written: int | None, computed: int | None) -> list[Event]:
    """Return a turn, and if it could not be checked, a line that keeps its written points."""
    if written is None or computed is None or written == computed:
        return [event]
    kept = Event("adjust", event.player, event.line, score=written - computed, total=event.total)
    return [event._replace(score=None, total=None), kept]


def _doubts_of_order(story: Story, events: list[Event]) -> list[Finding]:
    """Return a warning of the lines whose moves could be others of the same score."""
    lines = [
        event.line
        for event, move, rivals in zip(events, story.moves, story.rivals, strict=True)
        if rivals and all(rival.score == move.score for rival in rivals)
    ]
    return (
        [finding("assumed/order", lines=list(dict.fromkeys(lines))).at(lines[0])] if lines else []
    )
