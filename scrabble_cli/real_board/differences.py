"""Compares a log's board with the real one, and finds the move that would mend each difference."""

from ..engine.alphabet import AS_BLANK, LETTER
from ..engine.events import Entry, standing_moves
from ..engine.findings import Finding, finding
from ..engine.moves.board import Board, Move
from ..engine.moves.notation import format_move
from ..engine.state import State
from .layings import Laying, Layings, bits_of
from .seen import SeenBoard


def differing_squares(logged: Board, seen: SeenBoard) -> tuple[set[int], set[int]]:
    """Return the squares that clearly differ, and the doubtful ones that cannot be as logged."""
    mask = 0xFF if seen.marks_blanks else LETTER
    pairs = enumerate(zip(logged.cells, seen.board.cells, strict=True))
    differing = {at for at, (own, real) in pairs if (own ^ real) & mask}
    differing -= {
        at for at in differing if logged.cells[at] & AS_BLANK and seen.is_unnamed_blank(at)
    }
    unsure = {
        at for at in differing & seen.doubts.keys() if logged.cells[at] not in seen.doubts[at]
    }
    return differing - seen.doubts.keys(), unsure


def compare(state: State, seen: SeenBoard, file: str) -> tuple[list[Finding], list[Finding]]:
    """Return a problem for each turn that the real board contradicts, and warnings of the rest."""
    differing, unsure = differing_squares(state.board, seen)
    if len(differing_squares(_mirrored(state.board), seen)[0]) < len(differing) / 2:
        problems, warnings = compare(state, _mirrored_sight(seen), file)
        return problems, [finding("assumed/mirrored"), *warnings]
    pairs = enumerate(zip(state.board.cells, seen.board.cells, strict=True))
    cells = bytes(real if at in differing else logged for at, (logged, real) in pairs)
    problems = _problems(state, seen.board._replace(cells=cells), differing, file)
    return problems, [seen.doubt("assumed/unread", unsure)] if unsure else []


def _problems(state: State, real: Board, differing: set[int], file: str) -> list[Finding]:
    """Lay the real board turn by turn as the log does, and name the turns that cannot be right."""
    layings, filled, problems = Layings(real), 0, []
    unlaid = bits_of(at for at in differing if real.cells[at])
    too_short: dict[int, tuple[Entry, Move]] = {}
    for entry, move in standing_moves(state.entries()):
        own = bits_of(move.placed)
        options = [o for o in layings.after(filled) if not o.squares & ~(own | unlaid)]
        too_short |= {o.squares ^ own: (entry, o.move) for o in options if not own & ~o.squares}
        mended = max(options, key=lambda option: _likeness(option, move), default=None)
        wrong = set(move.placed) & differing
        if mended and _is_the_same_move(mended, move, is_wrong=bool(wrong)):
            wrong |= set(mended.move.placed) & differing
            fix, own = _fix(file, entry, real, mended.move), mended.squares
        else:
            fix, own = _fix(file, entry, real, None), own & layings.all_squares
        filled, unlaid = filled | own, unlaid & ~own
        if wrong:
            found = finding("board-differs", squares=_described(state.board, real, wrong), fix=fix)
            problems.append(found.at(entry.event.line, entry.turn))
    return problems + _unlogged(layings, filled, unlaid, too_short, file)


def _fix(file: str, entry: Entry, real: Board, move: Move | None) -> str:
    """Return the command that gives a turn another move, or deletes it."""
    change = f'"{format_move(real.edition, move)}"' if move else "--delete"
    return f"scrabble fix {file} {entry.turn} {change}"


def _likeness(option: Laying, logged: Move) -> tuple[bool, bool, int]:
    """Return a key that is greatest for the real move that a logged one most resembles."""
    word, real = logged.words[0], option.move.words[0]
    in_line = option.move.down == logged.down and bool(set(word.squares) & set(real.squares))
    return word.letters == real.letters, in_line, option.squares.bit_count()


def _is_the_same_move(option: Laying, logged: Move, is_wrong: bool) -> bool:
    """Return whether a real move is a logged one, mistyped or else typed too short."""
    is_same_word, in_line, _tiles = _likeness(option, logged)
    if is_wrong:
        return is_same_word or in_line
    return in_line and not bits_of(logged.placed) & ~option.squares


def _unlogged(
    layings: Layings, filled: int, unlaid: int, too_short: dict[int, tuple[Entry, Move]], file: str
) -> list[Finding]:
    """Return a problem for each move that only the real board has, and one for stray tiles.

    `too_short` has the sets of squares that a logged turn could have filled as well as its own.
    """
    problems, edition = [], layings.last.edition
    while options := [option for option in layings.after(filled) if not option.squares & ~unlaid]:
        squares, move = max(options, key=lambda option: option.squares.bit_count())
        filled, unlaid, text = filled | squares, unlaid & ~squares, format_move(edition, move)
        play = f'scrabble play {file} "{text}"'
        if squares in too_short:
            entry, longer = too_short[squares]
            fix = _fix(file, entry, layings.last, longer)
            found = finding("board-differs/longer", move=text, fix=fix, play=play)
            problems.append(found.at(entry.event.line, entry.turn))
        else:
            problems.append(finding("board-differs/missing", move=text, fix=play))
    if stray := [
        edition.layout.name(at) for at in range(len(layings.last.cells)) if unlaid >> at & 1
    ]:
        problems.append(finding("board-differs/stray", squares=stray))
    return problems


def _described(logged: Board, real: Board, squares: set[int]) -> list[str]:
    """Return each square as `E12 I → S`, from the logged tile to the real one."""
    names, name = logged.edition.alphabet.names | {0: "·"}, logged.edition.layout.name
    return [
        f"{name(at)} {names[logged.cells[at]]} → {names[real.cells[at]]}" for at in sorted(squares)
    ]


def _mirrored(board: Board) -> Board:
    size = board.edition.layout.size
    return board._replace(cells=b"".join(board.cells[column::size] for column in range(size)))


def _mirrored_sight(seen: SeenBoard) -> SeenBoard:
    size = seen.board.edition.layout.size
    doubts = {at % size * size + at // size: tiles for at, tiles in seen.doubts.items()}
    return seen._replace(board=_mirrored(seen.board), doubts=doubts)
