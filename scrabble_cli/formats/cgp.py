"""Reads and writes CGP, which gives one position on one line."""

import re
from itertools import groupby
from typing import NamedTuple

from ..engine.alphabet import AS_BLANK, tiles_not_in
from ..engine.edition import Edition
from ..engine.ending import Outcome, counted_racks, outcome, passes_to_end
from ..engine.events import OVERTIME, Entry
from ..engine.findings import IllegalError, UnreadableError
from ..engine.moves.board import Board, Move
from ..engine.rules import BOX, RULES, Rules
from ..engine.state import State
from ..files.text import without_number
from .board import read_squares
from .edition_detection import board_name, public_names

_CHALLENGES = {"5-point": "5pt", "5-point-word": "5pt", "10-point": "10pt", "10-point-word": "10pt"}
_FIGURES = r"[-+]?[0-9]{1,12}(/[-+]?[0-9]{1,12})* [0-9]{1,4}"


class Position(NamedTuple):
    """A position read from CGP. `racks` and `scores` start with those of the player to move."""

    board: Board
    racks: tuple[bytes, ...] = (b"", b"")
    scoreless: int = 0
    rules: Rules = BOX
    scores: tuple[int, ...] = ()

    @property
    def passes_to_end(self) -> int:
        """Return how many more passes in a row would end the game.

        CGP has one count, so under the box rules it is taken to be a count of passes.
        """
        limit = self.rules.passes_to_end(max(2, len(self.racks)))
        return max(0, limit - self.scoreless)


def operations(line: str) -> dict[str, str]:
    """Return the operations that follow a line's four fields, such as `lex` and `ld`, by name."""
    tail = "".join(line.split(maxsplit=4)[4:])
    pairs = ([*operation.split(maxsplit=1), ""] for operation in tail.split(";"))
    return {pair[0]: pair[1].strip() for pair in pairs if pair[0]}


def with_bonus(edition: Edition, line: str) -> Edition:
    """Return the edition with the line's own bonus for playing a whole rack, if it has a `bb`."""
    said = operations(line).get("bb") if "bb" in line else None
    if said is None:
        return edition
    if not re.fullmatch("[0-9]{1,3}|1000", said):
        raise UnreadableError("cgp/bonus", text=said)
    return edition._replace(bonus=int(said))


def _rules(line: str) -> Rules:
    """Return the rules that a line's exchange limit (`etl`) and scoreless limit (`mcnz`) imply."""
    said = operations(line) if "etl" in line or "mcnz" in line else {}
    rules = BOX if said.get("etl") == "1" else RULES["naspa"]
    if "mcnz" not in said:
        return rules
    if not re.fullmatch("[1-9][0-9]{0,3}", said["mcnz"]):
        raise UnreadableError("cgp/limit", text=said["mcnz"])
    return rules._replace(scoreless_limit=int(said["mcnz"]))


class CgpReader:
    """A reader of CGP lines in one edition, which builds its tables once for all the lines."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        size = edition.layout.size
        self._long_runs = [(str(run), "\0" * run) for run in range(size, 9, -1)]
        self._quick: dict[int, str] = dict.fromkeys(range(1, 256), "\u0100")
        self._quick |= {ord(str(run)): "\0" * run for run in range(1, 10)} | {ord("/"): "\xff"}
        if edition.alphabet.widest == 1:
            self._quick |= {ord(c): chr(tile) for c, tile in edition.alphabet.codes.items()}

    def read(self, line: str) -> Position:
        """Parse a line into a position. The fields after the board may be left out."""
        fields = without_number(line).split(maxsplit=4)
        grid, racks, scores, scoreless = [*fields, *["/", "0/0", "0"][len(fields) - 1 :]][:4]
        if not re.fullmatch(_FIGURES, f"{scores} {scoreless}"):
            raise UnreadableError("cgp/fields")
        try:
            board = Board(with_bonus(self.edition, line), self._cells(grid))
            held = tuple(map(self.edition.alphabet.rack, racks.split("/")))
        except IllegalError as error:
            raise UnreadableError(error.finding) from None
        points = tuple(map(int, scores.split("/")))
        return Position(board, held, int(scoreless), _rules(line), points)

    def _cells(self, grid: str) -> bytes:
        """Parse the board's field, by one quick translation if it can, or else square by square."""
        size = self.edition.layout.size
        if len(grid) > 7 * size * size:
            raise UnreadableError("cgp/fields")
        expanded = grid
        for digits, run in self._long_runs:
            expanded = expanded.replace(digits, run)
        try:
            rows = expanded.translate(self._quick).encode("latin-1").split(b"\xff")
        except UnicodeEncodeError:
            rows = []
        if not rows or re.search(r"[0-9]{3}|1[6-9]|[2-9][0-9]", grid):
            spaced = re.sub(r"[0-9]{1,2}", lambda run: "." * int(run[0]), grid)
            rows = [read_squares(self.edition, row) for row in spaced.split("/")]
            if any(AS_BLANK in row for row in rows):
                raise IllegalError("unknown-letter", letter="?")
        if len(rows) != size:
            raise UnreadableError("board/rows", count=len(rows), size=size)
        for number, row in enumerate(rows, 1):
            if len(row) != size:
                raise UnreadableError("board/row", row=number, count=len(row), size=size)
        return b"".join(rows)


def write_grid(board: Board) -> str:
    """Return a board as CGP's first field: rows between slashes, with empty runs as numbers."""
    size, alphabet = board.edition.layout.size, board.edition.alphabet
    rows = []
    for start in range(0, size * size, size):
        runs = re.findall(rb"\0+|[^\0]+", board.cells[start : start + size])
        rows.append("".join(alphabet.text(r, brackets=True) if r[0] else str(len(r)) for r in runs))
    return "/".join(rows)


def write_cgp(state: State, upcoming: Entry | None = None) -> str:
    """Return the position as a line of CGP.

    `upcoming` is the turn that the record has next, which may show the mover's rack.
    """
    header, result = state.header, outcome(state)
    edition = header.edition
    mover = upcoming.seat if upcoming else state.on_turn
    seats = state.order_from(mover)
    known = dict(enumerate(state.known)) | counted_racks(state, result.racks)
    if state.deal:
        known = dict(enumerate(state.deal.shown)) | {mover: state.deal.racks[mover]}
    elif upcoming and upcoming.rack:  # it may be partial, and other tiles may be known already
        both = upcoming.rack + tiles_not_in(known.get(mover, b""), upcoming.rack)
        known[mover] = bytes(sorted(both)) if len(both) <= state.held[mover] else upcoming.rack
    racks = "/".join(edition.alphabet.text(known[seat], brackets=True) for seat in seats)
    scores = "/".join(
        str(result.scores[seat] - _time_penalty(state, result, seat)) for seat in seats
    )
    challenge = header.rules.challenge.name
    tile_set, lexicon = public_names(header)
    limit = header.rules.passes_to_end(len(seats))
    towards_the_end = limit - passes_to_end(state, state.on_turn)  # the box counts passes alone
    extra = {
        "ld": tile_set,
        "lex": lexicon,
        "bb": edition.bonus if edition.bonus != 50 else None,
        "bdn": board_name(edition),
        "cr": None if header.transcript else _CHALLENGES.get(challenge, challenge),
        "etl": None if header.rules.exchange_needs_full_bag else 1,
        "lm": _last_move(state),
        "mcnz": limit if limit != RULES["naspa"].scoreless_limit else None,
    }
    tail = "".join(f" {code} {value};" for code, value in extra.items() if value is not None)
    return f"{write_grid(state.board)} {racks} {scores} {towards_the_end}{tail}\n"


def _time_penalty(state: State, result: Outcome, seat: int) -> int:
    """Return the points in a player's score that are for overtime, which CGP leaves out."""
    adjusted = (e for e in state.entries() if e.event.kind == "adjust" and e.seat == seat)
    return result.overtime[seat] + sum(e.points for e in adjusted if e.event.text == OVERTIME)


def _played_word(edition: Edition, move: Move) -> str:
    """Return a move's main word, with the tiles played through in parentheses."""
    main, parts = move.words[0], []
    pairs = zip(main.squares, main.tiles, strict=True)
    for placed, run in groupby(pairs, key=lambda pair: pair[0] in move.placed):
        text = edition.alphabet.text(bytes(tile for _, tile in run), brackets=True)
        parts.append(text if placed else f"({text})")
    return "".join(parts)


def _last_move(state: State) -> str | None:
    """Return the last turn as the `lm` operation writes it, or None if there has been none."""
    edition = state.header.edition
    for entry in reversed(state.entries()):
        event = entry.event
        if entry.move and (event.kind == "play" or event.won):
            square = edition.layout.name(entry.move.start, entry.move.down)
            word = _played_word(edition, entry.move)
            return f"{'phony.' if event.won else ''}{square.lower()}.{word}"
        if event.kind == "pass" or entry.lost_turns:
            return "pass"
        if event.kind == "exchange":
            tiles = edition.alphabet.text(edition.alphabet.rack(event.text), brackets=True)
            return f"ex.{tiles or event.amount}"
    return None
