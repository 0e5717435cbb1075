"""Suggested moves in the terminal."""

from ..engine.notation import parse_square
from ..engine.placement import attempt
from ..search.advice import Situation, Suggestion
from .board import board_text
from .language import _, tiles


def suggested_move(move: str) -> str:
    """A suggestion's move, with `pass` and `exchange` in the reader's language."""
    if move.startswith("exchange "):
        return _("exchange {tiles}").format(tiles=move.removeprefix("exchange "))
    return _("pass") if move == "pass" else move


def suggestions_text(suggestions: list[Suggestion]) -> str:
    """Set out by hand: importing tabulate would take longer than the rest of the command."""
    rows = [[_("Move"), _("Points"), _("Leave"), _("Equity")]]
    rows += [
        [suggested_move(s.move), str(s.score), s.leave or "-", f"{s.equity or 0:.1f}"]
        for s in suggestions
    ]
    columns = 3 if suggestions[0].equity is None else 4
    widths = [max(len(row[column]) for row in rows) for column in range(columns)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "  ".join(
            f"{c:{side}{w}}" for c, side, w in zip(row, "<><>", widths, strict=False)
        ).rstrip()
        for row in rows
    )


def endgame_text(best: Suggestion) -> str:
    line = " → ".join(f"{suggested_move(move)} ({score})" for move, score in best.line)
    verdict = (
        _("Proven: with best play on both sides the spread changes by {spread}.")
        if best.proven
        else _("Not proven in the time given: the spread changes by about {spread}. Try --time.")
    )
    spread = f"{best.equity or 0:+.0f}"
    return f"{_('Line of play: {line}').format(line=line)}\n{verdict.format(spread=spread)}"


def unseen_text(situation: Situation) -> str:
    unseen, names = situation.unseen, situation.board.edition.alphabet.names
    counts = ((names[tile], unseen.count(tile)) for tile in sorted(set(unseen)))
    listed = " ".join(name if count == 1 else f"{name}×{count}" for name, count in counts)
    return _("Unseen, {tiles}: {letters}").format(tiles=tiles(len(unseen)), letters=listed or "-")


def advice_text(situation: Situation, suggestions: list[Suggestion], show: bool) -> str:
    if not suggestions:
        return _("There is no move for this rack.")
    best, board = suggestions[0], situation.board
    blocks = [suggestions_text(suggestions)]
    square = parse_square(best.move.split()[0])
    if show and square:
        move = attempt(board, square, best.move.split()[1]).move
        blocks.insert(0, board_text(board.after(move), move.placed))
    if best.proven is not None:
        blocks.append(endgame_text(best))
    return "\n\n".join([*blocks, unseen_text(situation)])
