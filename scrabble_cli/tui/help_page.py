"""Provides the table's help page, and the words that its prompt completes."""

from ..engine.events import HOUSE_KINDS, Header
from ..formats.log.keywords import (
    ACTIONS,
    HEADER_KEYS,
    LEVELS,
    TABLE_COMMANDS,
    spell_keyword,
)
from ..render.language import _, current_language


def help_lines(header: Header) -> list[str]:
    """Return the help page, with the rows that suit this game's deal, hints and clock."""
    rows = [
        *(_points_rows() if header.keeps_points else _word_rows(header)),
        (_("undo"), _("take back the last line")),
        (_("restore, versions"), _("take back any change to the file; list them")),
        (_("finish"), _("end the game now, and count the racks")),
        (_("NAME: adjust -5"), _("a penalty or an agreed correction")),
        (_("NAME: resign"), _("leave while the others play on")),
        (_("allow = WORD, forbid = WORD"), _("house words")),
        (_("hints = yes, clock = 25"), _("what the table agrees on; also lexicon = NAME")),
        (_("sheet"), _("the score sheet so far")),
    ]
    if header.hints and not header.keeps_points:
        rows.append((_("hint TILES, unseen"), _("a nudge, then more; the tiles not yet played")))
    if header.clock:
        rows.append((_("pause"), _("stop or restart the clock")))
    rows.append((_("quit"), _("or Ctrl-D; every turn is saved already")))
    width = max(len(typed) for typed, _meaning in rows)
    note = _('To play a word that is also a command, put it in "quotes" or give its square.')
    lines = [f"{typed:{width}}  {meaning}" for typed, meaning in rows]
    return lines if header.keeps_points else [*lines, "", note]


def _points_rows() -> list[tuple[str, str]]:
    return [
        ("14", _("a turn's points")),
        (_("pass, exchange 3"), _("the other turns")),
        (_("challenge WORD"), _("judge one word or several")),
        (_("challenge won"), _("take the last turn's points off")),
        (_("fix 3 20"), _("correct turn 3 and keep the later ones")),
        (_("insert 3 pass, delete 3"), _("mend a forgotten or a doubled turn")),
    ]


def _word_rows(header: Header) -> list[tuple[str, str]]:
    return [
        (_("WORD, WORD 14"), _("offers its places, or those that score 14")),
        (_("8 WORD, WORD E"), _("only in row 8, or column E; or click a square")),
        (_("8D WORD, D8 WORD"), _("across, down; a lower-case letter is a blank")),
        (_("pass, exchange TILES") if header.seed else _("pass, exchange 3"), _("the other turns")),
        (_("challenge, explain"), _("judge the last move; then see the grounds")),
        (_("challenge won, challenge lost"), _("record what a paper dictionary said")),
        *(_dealt_rows() if header.seed else _own_bag_rows()),
    ]


def _own_bag_rows() -> list[tuple[str, str]]:
    return [
        (_("fix 3 WORD"), _("correct turn 3 and keep the later ones")),
        (_("insert 3 pass, delete 3"), _("mend a forgotten or a doubled turn")),
        (_("NAME: 8D WORD anyway"), _("a turn out of order, or against the count")),
    ]


def _dealt_rows() -> list[tuple[str, str]]:
    return [
        (_("shuffle, or the space bar"), _("put the rack in another order")),
        (_("explain"), _("the headword and grammar of the computer's word")),
        (_("review"), _("at the end, the turns where most was missed")),
    ]


def level_lines() -> list[str]:
    """Return a numbered menu of the computer's levels."""
    manners = (
        _("9 points a turn, in a child's words"),
        _("15 points a turn, in common words"),
        _("the best move, from the whole lexicon"),
        _("looks ahead, for two seconds a move"),
        _("keeps pace with you"),
    )
    names = [spell_keyword(level, LEVELS, current_language()) for level in LEVELS]
    width, rows = max(map(len, names)), enumerate(zip(names, manners, strict=True), 1)
    menu = [f"  {number}  {name:{width}}  {manner}" for number, (name, manner) in rows]
    return [*menu, _("Or type its points a turn, from 6 up, such as 22.")]


def completions(header: Header) -> list[str]:
    """Return the commands and names that Tab offers at the start of a line in this game."""
    words = ACTIONS | TABLE_COMMANDS
    words |= {
        key: HEADER_KEYS[key] for key in (*HOUSE_KINDS, "hints", "clock", "lexicon", "exclude")
    }
    unused = {"hint": not header.hints, "unseen": not header.hints, "pause": not header.clock}
    unused |= dict.fromkeys(("shuffle", "review"), not header.seed)
    keywords = [
        spell_keyword(word, words, current_language()) for word in words if not unused.get(word)
    ]
    if current_language() == "lt":
        keywords.append("užginčyti")  # This is the rules' own verb, and is read as “ginčas”.
    return [*keywords, *(f"{name}:" for name in header.players)]
