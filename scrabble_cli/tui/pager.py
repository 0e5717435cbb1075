"""Pages through a replayed game in the terminal."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..engine.audit.report import Report
from ..render.language import _
from ..render.messages.sentences import sentence
from ..render.score_sheet import ScoreRow, sheet_rows
from ..render.style import paint, say, use_colour
from ..render.text.board import board_lines
from ..render.text.moves import arithmetic

if TYPE_CHECKING:
    from ..search.analysis import Review


def frame(report: Report, row: ScoreRow, review: "Review | None" = None) -> str:
    """Return the page for a row of the score sheet: its board, totals, problems, sums and notes."""
    header, entry = report.state.header, row.entry
    move = entry.move if entry and row.turn else None
    lines = board_lines(entry.board if entry else report.state.board, move.placed if move else ())
    number = f"{row.turn}. " if row.turn else ""
    totals = ", ".join(
        f"{name} {total}" for name, total in zip(header.players, row.totals, strict=True)
    )
    what = paint(f"{number}{header.players[row.seat]}: {row.what}, {row.points:+}", "strong")
    lines.append(f"{what}   ({totals})")
    if review:
        from ..render.text.analysis import step_lines

        lines += step_lines(review)
    if entry:
        lines += [sentence(p) for p in report.problems if p.line == entry.event.line]
        lines += arithmetic(header.edition, move) if move else []
        lines += entry.event.notes
    return "\n".join(lines)


def step_through(report: Report, reviews: "Sequence[Review]" = ()) -> None:
    """Show a game one step at a time, or print every step in turn if there is no terminal."""
    by_turn = {review.turn: review for review in reviews}
    frames = [frame(report, row, by_turn.get(row.turn or 0)) for row in sheet_rows(report)]
    if frames and sys.stdout.isatty() and sys.stdin.isatty():
        _page(frames)
    else:
        for text in frames:
            say(text, "")


def _page(frames: list[str]) -> None:
    """Show the frames full screen. Space or Enter on the last one leaves."""
    from prompt_toolkit import ANSI, Application
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window
    from prompt_toolkit.output import ColorDepth

    index, keys = 0, KeyBindings()
    steps = {"left": -1, "up": -1, "right": 1, "down": 1, " ": 1, "c-m": 1}
    steps |= {"home": -len(frames), "end": len(frames)}

    def turn_page(event: KeyPressEvent) -> None:
        nonlocal index
        key = event.key_sequence[0].key
        if key in (" ", "c-m") and index == len(frames) - 1:
            event.app.exit()
        index = max(0, min(len(frames) - 1, index + steps[key]))

    for key in steps:
        keys.add(key)(turn_page)
    for key in ("q", "c-d", "escape"):
        keys.add(key)(lambda event: event.app.exit())
    keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
    help_line = _("← → step | Home, End | q quits")
    footer = FormattedTextControl(lambda: f" {index + 1}/{len(frames)} | {help_line}")
    body = Window(
        FormattedTextControl(lambda: ANSI(frames[index])), wrap_lines=True, always_hide_cursor=True
    )
    application: Application[None] = Application(
        Layout(HSplit([body, Window(footer, height=1, style="reverse")])),
        key_bindings=keys,
        full_screen=True,
        color_depth=None if use_colour() else ColorDepth.MONOCHROME,
    )
    application.run()
