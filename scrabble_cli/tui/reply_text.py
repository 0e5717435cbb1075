"""Puts a session's replies and questions into lines of text."""

from ..engine.events import Header
from ..engine.findings import Finding, ScrabbleError
from ..formats.log.deal_header import level_text
from ..formats.log.keywords import STEPS, TABLE_COMMANDS, spell_keyword
from ..lexicon.library import installed
from ..referee.computer import meaning_of
from ..referee.game import Ruling
from ..referee.setup import level_after
from ..referee.storage.corrections import Corrected
from ..referee.storage.logbook import Undone
from ..referee.storage.restore import Restored
from ..render.language import _, current_language
from ..render.messages.sentences import located_sentence, sentence
from ..render.style import paint
from ..render.text import changes
from ..render.text.advice import unseen_text
from ..render.text.grounds import credit_lines, meaning_lines
from ..render.text.moves import (
    best_word_lines,
    entry_lines,
    recorded_lines,
    setting_lines,
    standing_lines,
)
from ..render.text.report import sheet_table
from ..render.text.verdicts import ruling_lines, verdict_lines
from ..session.hints import Hint
from ..session.questions import TOPICS, Handover, SetupQuestion, Unchallenge
from ..session.racks import deduced_rack, unclaimed_tiles
from ..session.replies import (
    Changed,
    Explained,
    Finishing,
    Help,
    Judged,
    Notice,
    Recorded,
    Rematch,
    Reply,
    Reviewed,
    ScoreSheet,
    SettingChanged,
    StaleLine,
    Unconfirmed,
    Unseen,
    Versions,
)
from ..session.session import Session
from .help_page import help_lines
from .hint_text import hint_lines

_QUOTING_THE_LOG = Undone, Corrected, Restored, Versions, StaleLine


def is_page(reply: Reply) -> bool:
    """Return whether a reply is of a kind that is long enough to take the whole screen."""
    return isinstance(reply, ScoreSheet | Versions | Help | Explained | Reviewed)


def reply_warnings(reply: Reply) -> list[Finding]:
    if isinstance(reply, Recorded | Undone | Corrected | SettingChanged | Rematch):
        return reply.warnings
    return reply.advised.warnings if isinstance(reply, Hint) else []


def reply_lines(session: Session, reply: Reply) -> list[str]:
    """Put a reply into words. Where it quotes the log of a dealt game, the racks are hidden."""
    lines = _reply_lines(session, reply)
    return (
        changes.hide_dealt_racks(session.state, lines)
        if isinstance(reply, _QUOTING_THE_LOG)
        else lines
    )


def _reply_lines(session: Session, reply: Reply) -> list[str]:
    match reply:
        case Recorded():
            return _recorded_lines(session, reply)
        case Ruling():
            return _ruling_lines(reply)
        case Judged():
            return _judged_lines(session, reply)
        case Unconfirmed():
            return [*map(sentence, reply.suppositions), confirmation_line()]
        case Finishing():
            return result_lines(session) if session.interactive else question_lines(session)
        case Undone():
            return changes.undone_lines([reply.line, *reply.replies], reply.after_fix)
        case Corrected():
            return changes.corrected_lines(reply.before, reply.after, reply.reseated, reply.removed)
        case Restored():
            return changes.restored_lines(reply.version, reply.replaced, reply.change)
        case Versions():
            newest_first = (changes.version_line(*listed) for listed in reversed(reply.listed))
            return [changes.versions_footer(), *newest_first]
        case Hint():
            return hint_lines(reply, with_board=not session.previews)
        case SettingChanged():
            return [] if session.question else [_settings(session)[reply.key]]
        case Rematch():
            return [_("The rematch is in {file}.").format(file=reply.path)]
        case Unseen():
            return [unseen_text(session.state.header.edition, reply.tiles)]
        case Explained():
            return _explained_lines(reply)
        case Reviewed():
            from ..render.text.analysis import review_lines

            return review_lines(*reply)
        case StaleLine():
            again = _("So that line was not recorded. Enter it again if it still holds.")
            heading, *details = changed_lines(session, reply.by)
            return [heading, *details] if reply.was_answer else [heading, again, *details]
        case ScoreSheet():
            return sheet_table(reply.report).splitlines()
        case Help():
            return help_lines(session.state.header)
        case Notice():
            return [sentence(reply.finding)]
        case None:
            return []


def _ruling_lines(ruling: Ruling) -> list[str]:
    return ruling_lines(ruling.acceptable, ruling.lexicon, ruling.rests_on_formed)


def _judged_lines(session: Session, judged: Judged) -> list[str]:
    """Give the verdict with the words that it is about, since no board shows them."""
    words = " ".join(map(session.state.header.edition.alphabet.text, judged.words))
    verdict, *notes = _ruling_lines(judged.ruling)
    if not judged.ruling.acceptable:
        notes.append(
            _("If its points are written, “challenge won” takes them off. If not, “pass”.")
        )
    return [f"{words}: {verdict}", *notes]


def confirmation_line() -> str:
    return _("Nothing is done yet. Press Enter again if that is right, or change the line.")


def _recorded_lines(session: Session, recorded: Recorded) -> list[str]:
    """Describe the line that was just recorded, and the standing where that is needed.

    An interactive table shows the standing with the board, so it gets it here only when there is a
    result to announce.
    """
    state, ruling = recorded.state, recorded.ruling
    lines = _ruling_lines(ruling) if ruling else []
    meaning = meaning_lines(meaning_of(session.game, state.latest()))
    if session.computer_is_due:
        return lines + entry_lines(state, meaning=meaning)
    if not session.interactive:
        return lines + recorded_lines(state, meaning)
    if state.ending and session.awaited_rack is None:
        return lines + recorded_lines(state, meaning) + _farewell(session)
    lines += entry_lines(state, meaning=meaning)
    if state.latest().event.kind == "challenge" and not state.header.points_alone:
        lines.append(_("“explain” gives the grounds."))
    return lines


def result_lines(session: Session) -> list[str]:
    """Return the final result, or no lines until the game is over and every rack is known."""
    if not session.state.ending or session.awaited_rack is not None:
        return []
    return standing_lines(session.state) + _farewell(session)


def _farewell(session: Session) -> list[str]:
    """Return the honours, and the commands that can follow a finished game."""
    if session.state.header.seed:
        offer = _("“review” shows where most was missed, “rematch” plays again, and “quit” leaves.")
    else:
        offer = _("“rematch” starts the next game, and “quit” leaves.")
    return [*honours(session), offer, *_steps(session.state.header)]


def _steps(header: Header) -> list[str]:
    """Offer a rematch with the computer a step up or down, as far as there is such a step."""
    if not header.computers or len(header.computers) == len(header.players):
        return []
    (_name, level), language, offers = header.computers[0], current_language(), []
    for step in STEPS:
        if (other := level_after(header, level, step)) != level:
            words = (
                spell_keyword("rematch", TABLE_COMMANDS, language),
                spell_keyword(step, STEPS, language),
            )
            typed = " ".join(words)
            offers.append(
                _("“{command}” (level {level})").format(
                    command=typed, level=level_text(other, language)
                )
            )
    return [_("Or try {offers}.").format(offers=", ".join(offers))] if offers else []


def honours(session: Session) -> list[str]:
    """Return each player's best word in a finished game, the evening's best, and their tally."""
    from ..referee.evening import evening_of
    from ..referee.shelf import KeptGame
    from .evening_text import evening_lines

    if not session.game.outcome().finished:
        return []
    evening = evening_of(KeptGame(session.book.path, session.game))
    return [*best_word_lines(session.state), *evening_lines(evening)]


def _explained_lines(explained: Explained) -> list[str]:
    lines = []
    for verdict, grounds in explained.words:
        lines += verdict_lines(verdict, explained.lexicon, grounds)
    return lines + credit_lines(e for _verdict, grounds in explained.words for e in grounds.entries)


def _settings(session: Session) -> dict[str, str]:
    try:
        lexicon = session.game.lexicon().name
    except ScrabbleError:
        lexicon = None
    return setting_lines(session.state.header, lexicon)


def question_lines(session: Session) -> list[str]:
    """Return what the table is waiting for, or no lines if that is a person's turn."""
    match session.question:
        case Ruling():
            return [
                _("Enter accepts this verdict, “no” overrules it, and “undo” drops the challenge.")
            ]
        case Unchallenge(turn):
            asked = _(
                "Turn {turn} was challenged off. Enter drops that challenge, and “no” keeps it."
            )
            return [asked.format(turn=turn)]
        case SetupQuestion(topic):
            return _setup_lines(session, topic)
        case Handover(next_seat):
            asked = _("{player} is next. The others look away, and Enter shows the tiles.")
            return [asked.format(player=session.state.header.players[next_seat])]
    if session.computer_is_due:
        return [paint(_("The computer is thinking…"), "faint")]
    seat = session.awaited_rack
    return [] if seat is None else _rack_question(session, seat)


def _rack_question(session: Session, seat: int) -> list[str]:
    """Ask for a player's last rack, and offer it if it can be deduced."""
    state, rack = session.state, deduced_rack(session.state, seat)
    if rack:
        asked = _("The game is over. {player} should hold {tiles}: press Enter, or type the tiles.")
    elif state.header.keeps_points:
        asked = _("The game is over. Type the tiles that {player} holds or their sum; 0 for none.")
    else:
        asked = _("The game is over. Type the tiles that {player} holds, or - for none.")
    lines = [asked.format(player=state.header.players[seat], tiles=rack)]
    if state.counted and not state.bag and not rack:
        unplayed = state.header.edition.alphabet.text(unclaimed_tiles(state))
        lines.append(_("These tiles are not on the board: {tiles}.").format(tiles=unplayed))
    if session.is_about_to_finish:
        lines.append(_("“undo” goes back to the game."))
    elif state.last and not state.header.keeps_points:
        lines.append(_("The last move can still be challenged."))
    return lines


def _setup_lines(session: Session, topic: str | None) -> list[str]:
    """Return the question about one of a new game's choices, or the menu of them all."""
    header = session.state.header
    if topic == "draw":
        asked = _("Each draws a tile, and the nearest to A starts. Type the tiles of {players}.")
        return [asked.format(players=", ".join(header.players))]
    if topic == "lexicon":
        asked = _("Which dictionary decides? Type its name or its file. Installed: {names}.")
        equipment, own = session.game.equipment, (header.edition.code, header.edition.language)
        names = [name for name in installed() if equipment.edition_of(name) in own]
        return [asked.format(names=", ".join(names) or "-")]
    if topic == "clock":
        return [_("How many minutes for each player? 0 is no clock.")]
    settings = _settings(session)
    settings["draw"] = settings["players"]
    choices = (f"  {n}  {settings[topic]}" for n, topic in enumerate(TOPICS, 1))
    return [_("Enter starts the game. To change one of these first, type its number."), *choices]


def changed_lines(session: Session, changed: Changed) -> list[str]:
    """Describe a change that was made to the file from outside the table."""
    lines = [_("The game's file was changed from outside this table.")]
    if changed.dropped_ruling:
        lines.append(_("The question about the challenge is dropped, and nothing is recorded."))
    if changed.trouble:
        return [*lines, located_sentence(changed.trouble), _("“restore” takes that change back.")]
    return lines + changes.hide_dealt_racks(session.state, changes.change_lines(changed.change))


def news_lines(session: Session, since: int) -> list[str]:
    """Describe the entries from index `since` on, in a line each, and the last one in full."""
    state, lines = session.state, []
    for entry in state.entries()[since:-1]:
        headline = entry_lines(state, entry)[0]
        lines.append(
            f"{headline}. {_('“explain” gives the grounds.')}" if entry.event.won else headline
        )
        lines += meaning_lines(meaning_of(session.game, entry))
    return lines + _recorded_lines(session, Recorded(state, []))
