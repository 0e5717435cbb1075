"""Verdicts on words in the terminal."""

from ..lexicon.lexicon import Headword, Verdict
from .language import N_, _
from .messages import sentence
from .style import paint

_PARTS_OF_SPEECH = {
    "noun": N_("noun"),
    "verb": N_("verb"),
    "adjective": N_("adjective"),
    "adverb": N_("adverb"),
    "pronoun": N_("pronoun"),
    "numeral": N_("numeral"),
    "particle": N_("particle"),
    "preposition": N_("preposition"),
    "conjunction": N_("conjunction"),
    "interjection": N_("interjection"),
    "onomatopoeic": N_("interjection"),
    "abbreviation": N_("abbreviation"),
    "acronym": N_("abbreviation"),
}


def verdict_line(verdict: Verdict, lexicon: str) -> str:
    if verdict.refusal:
        return f"{paint('✗', 'bad')} {sentence(verdict.refusal)}"
    line = _("{word} is allowed (lexicon {lexicon}).").format(word=verdict.word, lexicon=lexicon)
    return f"{paint('✓', 'good')} {line}"


def grounds_lines(headwords: list[Headword], near: list[str]) -> list[str]:
    """The lines that `--explain` puts under a verdict."""
    entries = []
    for lemma, tag, _refusal in headwords:
        part = _(_PARTS_OF_SPEECH.get(tag.partition("_")[0], "")) or tag
        entries.append(f"{lemma} ({part})" if part else lemma)
    lines = []
    if entries:
        lines.append(_("From: {headwords}").format(headwords=", ".join(dict.fromkeys(entries))))
    if near:
        lines.append(_("Did you mean {words}?").format(words=", ".join(near)))
    return [f"  {line}" for line in lines]


def ruling_line(acceptable: bool, lexicon: str) -> str:
    """The word judge's verdict, which names no word."""
    if acceptable:
        return paint(_("✓ Acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "good")
    return paint(_("✗ Not acceptable (lexicon {lexicon}).").format(lexicon=lexicon), "bad")
