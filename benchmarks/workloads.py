"""Make seeded games and positions by self-play, so that the benchmark needs no outside data."""

import itertools
from collections.abc import Iterator

from scrabble_cli.engine.alphabet import tiles_not_in
from scrabble_cli.engine.audit.report import audit
from scrabble_cli.engine.events import Header, Record
from scrabble_cli.engine.fold import step
from scrabble_cli.engine.state import State
from scrabble_cli.formats.cgp import write_grid
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.formats.gcg.writer import write_gcg
from scrabble_cli.formats.log.reader import read_event
from scrabble_cli.search.moves.leave_file import load_leaves
from tools.selfplay import adviser_for, play_game, static_bot


def records(code: str) -> Iterator[Record]:
    """Yield an endless series of self-played games in an edition."""
    edition = load_edition(code)
    bot = static_bot(adviser_for(code), load_leaves(edition))
    header, text = Header(edition, ("A", "B")), edition.alphabet.text
    for seed in itertools.count():
        lines = []
        for turn in play_game(edition, (bot, bot), seed)[1]:
            swapped = text(tiles_not_in(turn.rack, turn.leave))
            line = f"exchange {swapped}" if swapped else "pass"
            if move := turn.move:
                line = f"{move.notation(edition)} {move.score}"
            lines.append(f"{line} rack={text(turn.rack)}")
        yield Record(header, [read_event(line, header) for line in lines])


def transcripts(code: str, count: int) -> list[str]:
    """Return `count` self-played games as GCG."""
    return [write_gcg(audit(record)) for record in itertools.islice(records(code), count)]


def positions(code: str, count: int) -> list[str]:
    """Return `count` CGP lines, one for every seventh turn of self-play.

    Two blanks on a rack are rare, so one position in twenty is given both.
    """

    def every_turn() -> Iterator[str]:
        for header, events, _footings in records(code):
            state = State(header)
            for event in events:
                yield f"{write_grid(state.board)} {event.rack}/ 0/0 0"
                state = step(state, event)

    lines = list(itertools.islice(every_turn(), 0, 7 * count, 7))
    unplayed = [n for n, line in enumerate(lines) if line.isupper() and "?" not in line]
    for index in unplayed[::5][: count // 20]:
        grid, rack, rest = lines[index].split(" ", 2)
        lines[index] = f"{grid} ??{rack[1:4]}{rack[5:]} {rest}"
    return lines


def endgames(code: str, count: int) -> list[str]:
    """Return `count` CGP lines, each a game's first position with an empty bag."""

    def first_of_each() -> Iterator[str]:
        for header, events, _footings in records(code):
            state = State(header)
            for event in events:
                if not state.bag:
                    yield f"{write_grid(state.board)} {event.rack}/ 0/0 0"
                    break
                state = step(state, event)

    return list(itertools.islice(first_of_each(), count))
