"""Draws a board as SVG, and a game as one self-contained web page."""

from typing import TYPE_CHECKING, Any

from ...engine.alphabet import AS_BLANK, LETTER
from ...engine.audit.report import Report
from ...engine.edition import PREMIUMS, STAR
from ...engine.moves.board import Board
from ..language import _, current_language
from ..messages.sentences import located_sentence
from ..score_sheet import ScoreRow, sheet_rows
from ..text.moves import word_sum
from ..text.report import audit_lines, last_placed, problem_count, report_result
from .pages import page

if TYPE_CHECKING:
    from ...search.analysis import Analysis, Review

CELL, MARGIN = 40, 24
_CHART_WIDTH, _CHART_HEIGHT, _CHART_EDGE = 480, 170, 14


def _corner(board: Board, square: int) -> dict[str, int]:
    """Return the coordinates of a square's top left corner."""
    row, column = divmod(square, board.edition.layout.size)
    return {"x": MARGIN + column * CELL, "y": MARGIN + row * CELL}


def _tile(board: Board, square: int, tile: int) -> dict[str, Any]:
    edition = board.edition
    face = {"letter": edition.alphabet.names[tile & LETTER], "value": edition.values[tile]}
    return _corner(board, square) | face | {"blank": bool(tile & AS_BLANK)}


def _grid(board: Board) -> dict[str, Any]:
    """Return the values from which a template draws the empty board."""
    layout = board.edition.layout
    squares = []
    for square, symbol in enumerate(layout.symbols):
        letter, word = PREMIUMS[symbol]
        kind = f"w{word}" if word > 1 else f"l{letter}"
        label = "" if symbol in (".", STAR) else _("word") if word > 1 else _("letter")
        star = square == layout.centre
        squares.append(
            _corner(board, square)
            | {"kind": kind, "label": label, "times": letter * word, "star": star}
        )
    side = MARGIN + layout.size * CELL + 6
    return {"squares": squares, "size": layout.size, "side": side, "cell": CELL, "margin": MARGIN}


def write_svg(report: Report) -> str:
    board, marked, title = report.state.board, last_placed(report.entries), _title(report)
    tiles = [
        _tile(board, square, tile) | {"new": square in marked}
        for square, tile in enumerate(board.cells)
        if tile
    ]
    return page("board.svg", **_grid(board), tiles=tiles, title=title)


def _tiles_by_step(report: Report, rows: list[ScoreRow]) -> list[dict[str, Any]]:
    """Return every tile ever laid, with the step that lays it and any step that takes it off."""
    board, newest = report.state.board, last_placed(report.entries)
    taken_off = {
        row.entry.turn: n for n, row in enumerate(rows, 1) if row.entry and row.entry.event.won
    }
    return [
        _tile(board, square, tile)
        | {"step": step, "until": taken_off.get(row.turn), "new": row.entry.move.placed == newest}
        for step, row in enumerate(rows, 1)
        if row.turn and row.entry and row.entry.move
        for square, tile in row.entry.move.placed.items()
    ]


def _chart(series: list[dict[int, float]], steps: int, labels: list[str]) -> dict[str, Any]:
    """Return the values from which a template draws a line for each series.

    Each series maps steps to heights from -1 to 1. The labels run down from the top.
    """
    middle, left = _CHART_HEIGHT / 2, 3 * _CHART_EDGE
    stride, scale = (_CHART_WIDTH - left - _CHART_EDGE) / max(1, steps), middle - _CHART_EDGE
    lines = [
        " ".join(f"{left + n * stride:.1f},{middle - y * scale:.1f}" for n, y in own.items())
        for own in series
    ]
    frame = {"width": _CHART_WIDTH, "height": _CHART_HEIGHT, "edge": _CHART_EDGE, "left": left}
    return frame | {"lines": lines, "labels": labels, "stride": stride}


def _lead_chart(rows: list[ScoreRow], seats: int) -> dict[str, Any]:
    """Chart each player's lead over the best of the others, step by step."""
    history = [(0,) * seats, *(row.totals for row in rows)]
    leads = [[t[s] - max(t[:s] + t[s + 1 :]) for t in history] for s in range(seats)]
    reach = max(10, *(abs(lead) for own in leads for lead in own))
    series = [{step: lead / reach for step, lead in enumerate(own)} for own in leads]
    return _chart(series, len(rows), [f"+{reach}", "0", f"−{reach}"])


def _chance_chart(rows: list[ScoreRow], chances: list[tuple[float, ...]]) -> dict[str, Any]:
    """Chart each player's chance of winning. A turn's is drawn at the last step before the next."""
    steps = [*(step for step, row in enumerate(rows) if row.turn), len(rows)]
    series = [
        {step: 2 * chance - 1 for step, chance in zip(steps, own, strict=True)}
        for own in zip(*chances, strict=True)
    ]
    return _chart(series, len(rows), ["100%", "50%", "0%"])


def _better_move(review: "Review") -> list[dict[str, Any]]:
    """Return the tiles of a reviewed turn's board, with those of the best move marked as new."""
    board, move = review.situation.board, review.best.move
    cells = move.laid_on(board.cells, board.edition.layout.size) if move else board.cells
    return [
        _tile(board, square, tile) | {"new": not board.cells[square]}
        for square, tile in enumerate(cells)
        if tile
    ]


def _analysis(report: Report, analysis: "Analysis", rows: list[ScoreRow]) -> dict[str, Any]:
    from ..text.analysis import explanations, lessons, players_table, reviewed_seats, turns_table

    tables = [("", players_table(report, analysis))]
    for seat in reviewed_seats(analysis):
        tables.append((report.state.header.players[seat], turns_table(report, analysis, seat)))
    return {
        "chart": _chance_chart(rows, analysis.chances) if analysis.chances else None,
        "tables": tables if analysis.reviews else [],
        "notes": explanations(report, analysis),
        "lessons": [
            {"heading": lesson.heading, "text": lesson.text, "tiles": _better_move(lesson.review)}
            for seat in range(len(report.state.totals))
            for lesson in lessons(report, analysis, seat)
        ],
    }


def _details(report: Report, row: ScoreRow) -> list[str]:
    """Return the sums of a row's move, and any notes on its line."""
    if not row.entry:
        return []
    edition, move = report.state.header.edition, row.entry.move
    sums = []
    if move and row.turn:
        text = edition.alphabet.text
        sums = [f"{text(w.tiles)} {w.score} = {word_sum(edition, move, w)}" for w in move.words]
        if move.bingo:
            sums.append(f"{_('bonus')} {edition.bonus}")
    return [*sums, *row.entry.event.notes]


def _title(report: Report) -> str:
    header = report.state.header
    return header.title or " – ".join(header.players)


def write_html(report: Report, lexicon: str | None, analysis: "Analysis | None") -> str:
    state, rows = report.state, sheet_rows(report)
    players = state.header.players
    faulty = {problem.line for problem in report.problems}
    steps = [
        {
            "row": row,
            "details": _details(report, row),
            "faulty": bool(row.entry and row.entry.event.line in faulty),
        }
        for row in rows
    ]
    words = {
        "sheet": _("Score sheet"),
        "lead": _("The lead"),
        "chances": _("The chance of winning"),
        "costliest": _("The costliest turns"),
        "audit": _("Audit"),
        "analysis": _("Analysis"),
        "player": _("Player"),
        "move": _("Move"),
        "points": _("Points"),
        "total": _("Total"),
        "first": _("Start"),
        "back": _("Back"),
        "forward": _("Forward"),
        "last": _("End"),
    }
    warnings = [located_sentence(warning) for warning in report.warnings]
    findings = list(dict.fromkeys(audit_lines(report, lexicon) + warnings))
    return page(
        "game.html",
        **_grid(state.board),
        tiles=_tiles_by_step(report, rows),
        title=_title(report),
        language=current_language(),
        words=words,
        players=players,
        scores=report.outcome.scores,
        result=report_result(report),
        notes=state.header.notes,
        steps=steps,
        chart=_lead_chart(rows, len(players)),
        verdict=problem_count(report),
        findings=findings,
        analysis=_analysis(report, analysis, rows) if analysis else None,
    )
