"""Puts verdicts on words into lines for the terminal."""

from typing import TYPE_CHECKING

from ...lexicon.lexicon import Lexicon, Verdict
from ..language import _
from ..messages.sentences import sentence
from ..style import paint

if TYPE_CHECKING:
    from ...lexicon.grounds import Grounds


def verdict_line(verdict: Verdict, lexicon: str) -> str:
    if verdict.refusal:
        return f"{paint('✗', 'bad')} {sentence(verdict.refusal)}"
    line = _("{word} is allowed (lexicon {lexicon}).").format(word=verdict.word, lexicon=lexicon)
    return f"{paint('✓', 'good')} {line}"


def verdict_lines(verdict: Verdict, lexicon: Lexicon, grounds: "Grounds | None") -> list[str]:
    """Return a word's verdict, how sure it is, and its grounds if they were asked for."""
    lines = [verdict_line(verdict, lexicon.name)]
    if verdict.usage == "formed":
        formed = _(
            "It is formed regularly from “{headwords}”, but is not listed. The table may decide."
        )
        lines.append("  " + formed.format(headwords=", ".join(lexicon.formed_from(verdict.word))))
    if grounds is not None:
        from .grounds import grounds_lines

        lines += grounds_lines(verdict, grounds, lexicon.common_words is not None)
    return lines


def ruling_lines(acceptable: bool, lexicon: str, rests_on_formed: bool) -> list[str]:
    """Return the word judge's verdict, which names no word."""
    if not acceptable:
        return [paint(_("✗ Not acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "bad")]
    verdict = paint(_("✓ Acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "good")
    return [verdict, formed_word_note()] if rests_on_formed else [verdict]


def formed_word_note() -> str:
    return _("One word is regularly formed, but is not listed. The table may decide.")
