"""A session's replies as lines of text."""

from ..engine.findings import Finding
from ..referee.game import Advised, Ruling
from ..referee.logbook import Undone
from ..referee.mending import Mended
from ..referee.replies import Changed, Help, Notice, Overtaken, Recorded, Reply, Sheet, Versions
from ..referee.restoring import Restored
from ..referee.session import Session
from ..render import changes
from ..render.advice import advice_table
from ..render.language import _
from ..render.messages import located, sentence
from ..render.moves import entry_lines, recorded_lines
from ..render.report import sheet_table
from ..render.verdicts import ruling_lines
from .guide import help_lines


def is_page(reply: Reply) -> bool:
    """Is it long enough to take the whole screen?"""
    return isinstance(reply, Sheet | Versions | Help)


def reply_warnings(reply: Reply) -> list[Finding]:
    return reply.warnings if isinstance(reply, Recorded | Undone | Mended | Advised) else []


def reply_lines(session: Session, reply: Reply) -> list[str]:
    match reply:
        case Recorded():
            return _recorded_lines(session, reply)
        case Ruling():
            return _ruling_lines(reply)
        case Undone():
            return changes.undone_lines(reply.line, reply.after_fix)
        case Mended():
            return changes.mended_lines(reply.before, reply.after, reply.reseated, reply.removed)
        case Restored():
            return changes.restored_lines(reply.version, reply.replaced, reply.change)
        case Versions():
            newest_first = (changes.version_line(*listed) for listed in reversed(reply.listed))
            return [changes.versions_footer(), *newest_first]
        case Advised():
            return advice_table(session.state.header.edition, reply.turns).splitlines()
        case Overtaken():
            again = _("So that line was not recorded. Enter it again if it still holds.")
            heading, *details = changed_lines(reply.by)
            return [heading, *details] if reply.was_answer else [heading, again, *details]
        case Sheet():
            return sheet_table(reply.report).splitlines()
        case Help():
            return help_lines(session.state.header)
        case Notice():
            return [sentence(reply.finding)]
        case None:
            return []


def _ruling_lines(ruling: Ruling) -> list[str]:
    return ruling_lines(ruling.acceptable, ruling.lexicon, ruling.rests_on_formed)


def _recorded_lines(session: Session, recorded: Recorded) -> list[str]:
    """A screen shows the standing beside the board, until there is a result to announce."""
    state, ruling = recorded.state, recorded.ruling
    lines = _ruling_lines(ruling) if ruling else []
    announce = state.ending and session.awaited_rack is None
    if announce or not session.interactive:
        return lines + recorded_lines(state)
    return lines + entry_lines(state)


def changed_lines(changed: Changed) -> list[str]:
    lines = [_("The game's file was changed from outside this table.")]
    if changed.dropped_ruling:
        lines.append(_("The verdict is dropped, and the challenge is not recorded."))
    if changed.trouble:
        return [*lines, located(changed.trouble), _("“restore” takes that change back.")]
    return lines + changes.change_lines(changed.change)
