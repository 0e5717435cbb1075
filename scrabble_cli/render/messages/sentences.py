"""Puts findings into sentences. Each says what is at fault and, if there is one, the way out."""

from typing import Any

from ...engine.findings import Finding, ScrabbleError
from ..language import _, current_language
from .boards import BOARD_MESSAGES
from .files import FILE_MESSAGES
from .play import OVERRULINGS, PLAY_MESSAGES
from .table import TABLE_MESSAGES
from .tournaments import TOURNAMENT_MESSAGES

MESSAGES = PLAY_MESSAGES | FILE_MESSAGES | TABLE_MESSAGES | BOARD_MESSAGES | TOURNAMENT_MESSAGES


_ABOUT_KEYS = ("log/key", "log/late-key", "log/twice", "log/value", "deal/level", "forbidden/kind")


def _with_keywords_translated(facts: dict[str, Any]) -> dict[str, str]:
    """Return the facts `name` and `known`, with the log's keywords in the current language."""
    from ...formats.log.keywords import HEADER_KEYS, KINDS, LEVELS, VALUES, spell_keyword

    def translated(words: object) -> str:
        each = (
            spell_keyword(w, HEADER_KEYS | VALUES | LEVELS | KINDS, current_language())
            for w in str(words).split(", ")
        )
        return ", ".join(each)

    return {name: translated(facts[name]) for name in ("name", "known") if name in facts}


def _commands_translated(facts: dict[str, Any]) -> dict[str, str]:
    """Return the fact `command` in the current language. It may have a name and tiles."""
    from ...formats.log.keywords import ACTIONS, TABLE_COMMANDS, spell_keyword

    name, colon, line = facts["command"].rpartition(": ")
    word, space, rest = line.partition(" ")
    word = spell_keyword(word, ACTIONS | TABLE_COMMANDS, current_language())
    return {"command": name + colon + word + space + rest}


def sentence(found: Finding) -> str:
    """Put a finding into words in the current language, with any advice that its facts call for.

    Typed text of more than 200 characters is quoted by its first 60.
    """
    facts = {
        k: ", ".join(map(str, v)) if isinstance(v, list) else v for k, v in found.facts.items()
    }
    for name in ("text", "word", "name", "rack"):
        if len(typed := str(facts.get(name, ""))) > 200:
            facts[name] = typed[:60] + "…"
    if found.key in _ABOUT_KEYS:
        facts |= _with_keywords_translated(facts)
    if found.reason == "supposed" and "command" in facts:
        facts |= _commands_translated(facts)
    parts = [_(MESSAGES[found.key]).format(**facts)]
    if found.key in OVERRULINGS and not facts.get("is_final"):
        parts.append(_(OVERRULINGS[found.key]))
    if "at" in facts:
        parts.insert(0, f"{facts['at']}:")
    if "other_way" in facts:
        parts.append(_("It fits the other way: {move}.").format(move=facts["other_way"]))
    for owner, tiles in found.facts.get("owners", {}).items():
        parts.append(_("{player} holds {tiles}.").format(player=owner, tiles=tiles))
    if facts.get("owners"):
        parts.append(_("Check whose turn it is."))
    if isinstance(cause := facts.get("cause"), Finding):
        parts.append(sentence(cause))
    if found.reason == "ambiguous" and "changes_winner" in facts:
        depends = _("The winner depends on it.")
        parts.append(depends if facts["changes_winner"] else _("The winner does not depend on it."))
    elif facts.get("changes_winner"):
        parts.append(_("This changes the winner."))
    parts += [f"\n  {option}  →  {outcome}" for option, outcome in found.facts.get("readings", ())]
    if facts.get("try_again"):
        parts.append(_("No turn is lost: try another word. “explain WORD” at the table says more."))
    if facts.get("after_fix"):
        parts.append(_("With that change this line would not fit, so nothing was changed."))
    return " ".join(parts).replace(" \n", "\n")


def located_sentence(found: Finding, source: str | None = None) -> str:
    """Return a finding's sentence after the file and the line that it is about, where known."""
    place = [_("standard input") if source == "-" else source] if source else []
    if found.line:
        place.append(_("line {line}").format(line=found.line))
    return f"{', '.join(place)}: {sentence(found)}" if place else sentence(found)


def error_text(error: ScrabbleError) -> str:
    return located_sentence(error.finding, error.source)


def overrule_hint(word: str | None = None) -> str:
    """Tell how a table can allow a word that the lexicon refuses."""
    return _(
        "No list is complete. A table that disagrees adds “allow = {word}” to its game."
    ).format(word=word or _("WORD"))
