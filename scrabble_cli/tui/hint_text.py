"""Puts each stage of a hint into words."""

from ..engine.moves.board import Board
from ..render.language import _, points
from ..render.text.advice import advice_table, draw_move
from ..search.moves.move import FoundMove
from ..session.hints import FIRST_LETTER, WHOLE_MOVE, Hint


def hint_lines(hint: Hint, with_board: bool) -> list[str]:
    """Return what this stage tells. The last also lists the best turns in the whole lexicon."""
    board, move = hint.advised.situation.board, hint.move
    edition = board.edition
    if move is None:
        return advice_table(edition, hint.advised.turns).splitlines()
    if hint.stage == WHOLE_MOVE:
        drawn = draw_move(board, move).splitlines() if with_board else []
        told = _("The move: {move}, {points}.")
        lines = [*drawn, told.format(move=move.notation(edition), points=points(move.score))]
        return lines + advice_table(edition, hint.advised.turns).splitlines()
    lines = [_nudge(board, move)]
    if hint.stage == FIRST_LETTER:
        square = edition.layout.name(move.start)
        starts = _("The word starts on {square}, with {letter}.")
        lines.append(starts.format(square=square, letter=edition.alphabet.letters[move.letters[0]]))
    return [*lines, _("“hint” again tells more.")]


def _nudge(board: Board, move: FoundMove) -> str:
    row, column = divmod(move.start, board.edition.layout.size)
    if move.down:
        nudge = _("Look down column {line}: a word there makes {points}.")
    else:
        nudge = _("Look along row {line}: a word there makes {points}.")
    return nudge.format(line=chr(65 + column) if move.down else row + 1, points=points(move.score))
