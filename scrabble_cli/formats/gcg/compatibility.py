"""Fits a game's lines to other programs, so that they arrive at its spread and its winner.

They know one way to play: six scoreless turns end the game, going out gains twice the other rack,
and points come only from a move or from a challenge of it.
"""

from dataclasses import replace
from itertools import pairwise

from ...engine.events import RACK_POINTS, TURNS
from .lines import GcgLine, line_without_rack
from .notes import SHARED_BONUS
from .racks import stand_in_tiles
from .spelling import gcg_tiles

SCORELESS_LIMIT = 6


def make_compatible(lines: list[GcgLine], players: int) -> list[GcgLine]:
    """Return the lines as other programs need them. The given lines may be changed in place."""
    lines = _with_penalties_last(lines)
    if players == 2:
        _double_the_bonus(lines)
        _shorten_scoreless_runs(lines)
        if is_passed_out(lines):
            _pass_out(lines)
    _name_exchanged_tiles(lines)
    _credit_adjustments(lines, players)
    return lines


def shown_lines(lines: list[GcgLine], *kinds: str) -> list[GcgLine]:
    """Return the lines of these kinds that other programs will see."""
    return [line for line in lines if line.shown and line.kind in kinds]


def is_passed_out(lines: list[GcgLine]) -> bool:
    """Return whether the game ended with racks deducted and nobody going out."""
    return bool(shown_lines(lines, "rack-penalty")) and not shown_lines(lines, "out-bonus")


def scoreless_runs(lines: list[GcgLine]) -> list[list[GcgLine]]:
    """Return the runs of turns between the moves that stand. The last run ends the game."""
    runs: list[list[GcgLine]] = [[]]
    for line in shown_lines(lines, *TURNS):
        if line.kind == "play" and not line.withdrawn:
            runs.append([])
        else:
            runs[-1].append(line)
    return runs


def _stand_in_for(lines: list[GcgLine], line: GcgLine, other: GcgLine) -> None:
    """Insert `other` for other programs to read, and move `line` into a note for our own reader."""
    other.played, line.shown = False, False
    lines.insert(lines.index(line), other)


def _with_penalties_last(lines: list[GcgLine]) -> list[GcgLine]:
    """Return the lines with each player's last time penalty at the end, if the racks are settled.

    MAGPIE takes one `(time)` for each player, after the racks. Any other becomes an adjustment.
    """
    ended = bool(shown_lines(lines, *RACK_POINTS))
    last = {line.seat: line for line in shown_lines(lines, "time")} if ended else {}
    body: list[GcgLine] = []
    tail: list[GcgLine] = []
    part = body
    for line in lines:
        if line.kind != "remark":  # a remark stays with the line before it
            part = tail if last.get(line.seat) is line else body
        if line.kind == "time" and part is body:
            line.kind, line.text, line.shown = "adjust", "overtime", False
        part.append(line)
    return body + tail


def _double_the_bonus(lines: list[GcgLine]) -> None:
    """Replace a rack's penalty and the matching bonus for going out with one doubled bonus.

    The box rules take a rack from one score and add it to the other, which gives the same spread.
    """
    penalties, bonuses = shown_lines(lines, "rack-penalty"), shown_lines(lines, "out-bonus")
    if len(penalties) == len(bonuses) == 1:
        [penalty], [bonus] = penalties, bonuses
        same = penalty.rack == bonus.rack and penalty.points == -bonus.points
        if same and penalty.seat != bonus.seat:
            lines.remove(penalty)
            bonus.points *= 2
            bonus.notes.append(SHARED_BONUS)


def _shorten_scoreless_runs(lines: list[GcgLine]) -> None:
    """Move pairs of scoreless turns into a note, wherever play went on after six of them."""
    runs = scoreless_runs(lines)
    for run in runs:
        ends_game = run is runs[-1] and is_passed_out(lines)
        excess = len(run) - (SCORELESS_LIMIT if ends_game else SCORELESS_LIMIT - 1)
        for pair in pairwise(run):
            if excess > 0 and all(line.shown and line.kind != "play" for line in pair):
                pair[0].shown = pair[1].shown = False
                excess -= 2


def _pass_out(lines: list[GcgLine]) -> None:
    """Make a game that was passed out end in six scoreless turns that show the final racks.

    After six such turns Quackle itself deducts the racks that it last saw.
    """
    penalties, turns = shown_lines(lines, "rack-penalty"), shown_lines(lines, *TURNS)
    racks = {line.seat: line.rack for line in penalties}
    if len(racks) < 2 or not turns:
        return
    board, seat = turns[-1].board, turns[-1].seat
    run = scoreless_runs(lines)[-1]
    for _ in range(SCORELESS_LIMIT - len(run)):
        seat = 1 - seat
        run.append(GcgLine(seat, "pass", board, racks[seat], played=False))
        lines.insert(lines.index(penalties[0]), run[-1])
    for line in run[-2:]:
        if line.kind != "play" and (line.kind == "exchange" or line.rack != racks[line.seat]):
            _stand_in_for(lines, line, GcgLine(line.seat, "pass", line.board, racks[line.seat]))


def _name_exchanged_tiles(lines: list[GcgLine]) -> None:
    """Replace an exchange that MAGPIE would refuse with one of named tiles, or with a pass.

    MAGPIE refuses a mere number of tiles, and any exchange from a bag of under seven.
    """
    for line in shown_lines(lines, "exchange"):
        size, board = line.board.edition.rack_size, line.board
        if len(board.unseen()) < 3 * size:
            _stand_in_for(lines, line, GcgLine(line.seat, "pass", board, line.rack))
        elif line.text.isdigit():
            count = min(int(line.text), size)
            rack = line.rack if line.rack_recorded else b""
            rack += stand_in_tiles(board, max(0, count - len(rack)), rack)
            tiles = gcg_tiles(board.edition.alphabet, rack[:count])
            _stand_in_for(lines, line, GcgLine(line.seat, "exchange", board, rack, tiles))


def _credit_adjustments(lines: list[GcgLine], players: int) -> None:
    """Turn each adjustment into a bonus on a move: the player's, or if negative the opponent's."""
    owed: dict[GcgLine, int] = {}
    plays = [line for line in shown_lines(lines, "play") if not line.withdrawn]
    latest = {line.seat: line for line in reversed(plays)}
    for line in lines:
        if line.kind == "play" and not line.withdrawn:
            latest[line.seat] = line
        elif line.kind == "adjust" and line.points and (line.points > 0 or players == 2):
            play = latest.get(line.seat if line.points > 0 else 1 - line.seat)
            if play:
                owed[play] = owed.get(play, 0) + abs(line.points)
    for play, points in owed.items():
        after = lines.index(play) + 1
        following = next((line for line in lines[after:] if line.shown), None)
        if following and following.kind == "challenge":  # Quackle keeps one bonus for a move
            _stand_in_for(lines, following, replace(following, points=following.points + points))
            continue
        while after < len(lines) and lines[after].kind == "remark":
            after += 1
        bonus = line_without_rack(play.seat, "challenge", play.board, play.kept, points)
        lines.insert(after, replace(bonus, played=False))
