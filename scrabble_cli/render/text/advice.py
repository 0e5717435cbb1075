"""Shows suggested turns in the terminal."""

from ...engine.edition import Edition
from ...engine.moves.board import Board
from ...search.advice import Advice, Chance
from ...search.moves.move import FoundMove
from ...search.situation import Situation
from ..language import _, decimal, ngettext, points, tiles
from .board import board_text
from .columns import columns_text


def _move_name(edition: Edition, move: FoundMove | None) -> str:
    return move.notation(edition) if move else _("pass")


def advice_name(edition: Edition, advice: Advice) -> str:
    """Name a suggested turn, with `pass` and `exchange` in the reader's language."""
    if advice.exchanged:
        return _("exchange {tiles}").format(tiles=edition.alphabet.text(advice.exchanged))
    return _move_name(edition, advice.move)


def _chance(chance: Chance) -> str:
    """Write a chance of winning with its margin if it has one, or else with ~ if it is unproven."""
    if chance.margin is not None:
        return f"{decimal(100 * chance.win)}% ± {decimal(100 * chance.margin)}"
    if chance.method == "draws":
        share = f"{decimal(chance.win * chance.iterations, 'g')}/{chance.iterations}"
        return f"{'' if chance.proven else '~'}{chance.win:.0%} ({share})"
    return f"{'' if chance.proven else '~'}{chance.win:.0%}"


def _method_text(chance: Chance) -> str:
    """Explain how the chances in the table were found."""
    if chance.method == "simulation":
        return ngettext(
            "Each move was played forward {n} time. ± is the 95% interval of that sample.",
            "Each move was played forward {n} times. ± is the 95% interval of that sample.",
            chance.iterations,
        )
    if chance.method == "draws":
        return _(
            "One tile is in the bag: the chance is the share of the possible draws that win, with"
            " best play. ~ marks one that is not proven in the time given."
        )
    return _("There was no time to play the moves forward, so these are estimates. Try --time.")


def _limits_text(turns: list[Advice], chance: Chance) -> list[str]:
    """Say which turns the search did not try, and on what terms it judged a pass."""
    moves, exchanges, passing = chance.unjudged
    kinds = [ngettext("{n} other move", "{n} other moves", moves)] if moves else []
    if exchanges:
        kinds.append(_("exchanges") if chance.method == "draws" else _("weaker exchanges"))
    if passing:
        kinds.append(_("a pass"))
    lines = [_("Not judged: {turns}.").format(turns=", ".join(kinds))] if kinds else []
    if chance.method == "draws" and not all(turn.move for turn in turns):
        lines.append(_("A pass is judged as if the opponent knew the tile in the bag."))
    return lines


def advice_table(edition: Edition, turns: list[Advice]) -> str:
    """Lay out the suggested turns, with equity and chances where the search gave them."""
    if not turns:
        return _("There is no move for this rack.")
    headers, rows = [_("Move"), _("Points"), _("Leave"), _("Equity"), _("Chance of winning")], []
    for turn in turns:
        leave = edition.alphabet.text(turn.leave) or "-"
        figures = decimal(turn.equity or 0), _chance(turn.chance) if turn.chance else ""
        rows.append([advice_name(edition, turn), str(turn.score), leave, *figures])
    columns = 5 if turns[0].chance else 3 if turns[0].equity is None else 4
    return columns_text(rows, headers, "lrlrr"[:columns])


def endgame_text(edition: Edition, best: Advice) -> str:
    """Describe an endgame's line of play, its change of spread, and whether that is proven."""
    line = " → ".join(f"{_move_name(edition, m)} ({m.score if m else 0})" for m in best.line)
    verdict = (
        _("Proven: with best play on both sides the spread changes by {spread}.")
        if best.proven
        else _("Not proven in the time given: the spread changes by about {spread}. Try --time.")
    )
    spread = f"{best.equity or 0:+.0f}"
    return f"{_('Line of play: {line}').format(line=line)}\n{verdict.format(spread=spread)}"


def unseen_text(edition: Edition, unseen: bytes) -> str:
    names = edition.alphabet.names
    counts = ((names[tile], unseen.count(tile)) for tile in sorted(set(unseen)))
    listed = " ".join(name if count == 1 else f"{name}×{count}" for name, count in counts)
    return _("Unseen, {tiles}: {letters}").format(tiles=tiles(len(unseen)), letters=listed or "-")


def draw_move(board: Board, move: FoundMove) -> str:
    """Draw the board with a move laid on it, and mark the new tiles."""
    cells = move.laid_on(board.cells, board.edition.layout.size)
    new = [square for square, tile in enumerate(cells) if tile != board.cells[square]]
    return board_text(Board(board.edition, cells), new)


def advice_text(
    situation: Situation, turns: list[Advice], show: bool, familiar: FoundMove | None = None
) -> str:
    """Return the table of turns, any note on the search, and the unseen tiles.

    With `show`, the board with the best move comes first. A `familiar` move follows the table.
    """
    edition = situation.board.edition
    blocks = [advice_table(edition, turns)]
    if not turns:
        return blocks[0]
    best = turns[0]
    if familiar:
        line = _("The best in common words: {move}, {points}.")
        blocks.append(line.format(move=familiar.notation(edition), points=points(familiar.score)))
    if show and best.move:
        blocks.insert(0, draw_move(situation.board, best.move))
    if best.proven is not None:
        blocks.append(endgame_text(edition, best))
    elif best.chance:
        blocks.append("\n".join([_method_text(best.chance), *_limits_text(turns, best.chance)]))
    return "\n\n".join([*blocks, unseen_text(edition, situation.unseen)])
