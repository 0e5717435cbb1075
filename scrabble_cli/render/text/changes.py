"""Describes changes to a game's file: corrections, lines undone, and its versions."""

import time

from ...engine.ending import outcome
from ...engine.state import State
from ...files.changes import Change
from ...files.history import Version
from ...formats.log.deal_header import without_racks
from ..language import N_, _, ngettext

_SHOWN = 4
"""This many removed lines are quoted, and as many added ones. The rest are counted."""
_WIDEST = 70
_CAUSES = {
    "found": N_("as found"),
    "new": N_("new game"),
    "play": N_("a line added"),
    "reply": N_("the computer"),
    "undo": N_("a line undone"),
    "fix": N_("a correction"),
    "setting": N_("a setting"),
    "restore": N_("restored"),
}


def _cut(line: str, width: int) -> str:
    return line if len(line) <= width else line[: width - 1] + "…"


def hide_dealt_racks(state: State | None, lines: list[str]) -> list[str]:
    """Remove the racks from lines that may quote the log, if the game is dealt."""
    return list(map(without_racks, lines)) if state and state.header.seed else lines


def change_lines(change: Change) -> list[str]:
    """Quote the first lines that a change removed and added, and count the rest."""
    if not change.removed and not change.added:
        return ["  " + _("Only the layout differs.")]
    lines = []
    for sign, quoted in (("-", change.removed), ("+", change.added)):
        lines += [f"  {sign} {_cut(line, _WIDEST)}" for line in quoted[:_SHOWN]]
        if (more := len(quoted) - _SHOWN) > 0:
            lines.append(
                f"  {sign} " + ngettext("… and {n} more line", "… and {n} more lines", more)
            )
    return lines


def undone_lines(undone: list[str], after_fix: bool) -> list[str]:
    lines = [_("Taken back: {line}").format(line=line) for line in undone]
    if after_fix:
        lines.append(_("That was the last line. To take back the correction, use “restore” twice."))
    return lines


def corrected_lines(
    before: State | None, after: State | None, reseated: int, removed: list[str]
) -> list[str]:
    """Say what a correction removed, and how it changed the totals and whose turns are whose."""
    lines = [_("Removed: {line}").format(line=line) for line in removed]
    if after is None:
        return [*lines, _("That line is mended, but a later one cannot be read yet.")]
    lines.append(_("Corrected. {totals}").format(totals=_totals(before, after)))
    if reseated:
        lines.append(
            _("Later turns that now fall to another player: {count}.").format(count=reseated)
        )
    return lines


def _totals(before: State | None, after: State) -> str:
    """List each player's total, with the old total and the difference where it has changed."""
    new = outcome(after).scores
    old = outcome(before).scores if before and len(before.totals) == len(new) else new
    changes = zip(after.header.players, old, new, strict=True)
    return ", ".join(f"{p} {n}" if o == n else f"{p} {o} → {n} ({n - o:+})" for p, o, n in changes)


def outlook_lines(before: State | None, after: State | None, removed: list[str]) -> list[str]:
    """Say what a correction or an undo would remove, and what the totals would then be."""
    lines = [_("Enter removes: {line}").format(line=line) for line in removed]
    if after:
        lines.append(_("The totals would be: {totals}").format(totals=_totals(before, after)))
    return lines


def restored_lines(version: Version, replaced: int | None, change: Change) -> list[str]:
    if replaced is None:
        return [_("The missing file is back, as version {number}.").format(number=version.number)]
    if replaced == version.number:
        return [_("The file is version {number} already.").format(number=replaced)]
    heading = _("Version {number} is back. What it replaced is kept as version {replaced}.")
    return [heading.format(number=version.number, replaced=replaced), *change_lines(change)]


def version_line(version: Version, is_current: bool, change: Change | None) -> str:
    """Describe a version in one line, which quotes the first line that it added or removed."""
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(version.time))
    what = ""
    if change and change.added:
        what = f"+ {change.added[0]}"
    elif change and change.removed:
        what = f"- {change.removed[0]}"
    if change and max(len(change.added), len(change.removed)) > 1:
        what += " …"
    width = max(len(_(cause)) for cause in _CAUSES.values())
    mark, cause = ">" if is_current else " ", _(_CAUSES[version.cause])
    return _cut(f"{mark} {version.number:3}  {when}  {cause:{width}}  {what}".rstrip(), 80)


def versions_footer() -> str:
    return _("> is the file as it is now. “restore” with a number brings that version back.")
