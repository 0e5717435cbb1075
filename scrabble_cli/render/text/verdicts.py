"""Verdicts on words in the terminal."""

from ...lexicon.lexicon import Verdict
from ..language import _
from ..messages.sentences import sentence
from ..style import paint


def verdict_line(verdict: Verdict, lexicon: str) -> str:
    if verdict.refusal:
        return f"{paint('✗', 'bad')} {sentence(verdict.refusal)}"
    line = _("{word} is allowed (lexicon {lexicon}).").format(word=verdict.word, lexicon=lexicon)
    return f"{paint('✓', 'good')} {line}"


def formed_line(headwords: list[str]) -> str:
    line = _("It is formed regularly from “{headwords}”, but is not listed. The table may decide.")
    return "  " + line.format(headwords=", ".join(headwords))


def ruling_lines(acceptable: bool, lexicon: str, rests_on_formed: bool) -> list[str]:
    """The word judge's verdict, which names no word."""
    if not acceptable:
        return [paint(_("✗ Not acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "bad")]
    lines = [paint(_("✓ Acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "good")]
    if rests_on_formed:
        lines.append(_("One word is regularly formed, but is not listed. The table may decide."))
    return lines
