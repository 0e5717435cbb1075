"""Words what `--explain` says: a word's headwords, its grammar in school terms, its meanings."""

from collections.abc import Iterable

from ...lexicon.grounds import GlossedReading, Grounds
from ...lexicon.lexicon import Verdict
from ...lexicon.meanings import Meaning
from ...lexicon.morphology import parse_grammar
from ..language import N_, _, current_language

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
_TERMS = {
    "Polarity=Neg": N_("negated"),
    "Degree=Cmp": N_("comparative"),
    "Degree=Sup": N_("superlative"),
    "NumType=Ord": N_("ordinal"),
    "VerbForm=Inf": N_("infinitive"),
    "VerbForm=Ger": N_("gerund"),
    "VerbForm=Conv": N_("half-participle"),
    "VerbForm=Manner": N_("adverbial of manner"),
    "Voice=Act": N_("active participle"),
    "Voice=Pass": N_("passive participle"),
    "Mood=Nec": N_("participle of necessity"),
    "Mood=Cnd": N_("conditional"),
    "Mood=Imp": N_("imperative"),
    "Tense=Pres": N_("present"),
    "Tense=Past": N_("past"),
    "Aspect=Hab": N_("habitual past"),
    "Tense=Fut": N_("future"),
    "Definite=Def": N_("pronominal"),
    "Person=1": N_("1st person"),
    "Person=2": N_("2nd person"),
    "Person=3": N_("3rd person"),
    "Gender=Masc": N_("masculine"),
    "Gender=Fem": N_("feminine"),
    "Gender=Neut": N_("neuter"),
    "Number=Sing": N_("singular"),
    "Number=Plur": N_("plural"),
    "Number=Dual": N_("dual"),
    "Case=Nom": N_("nominative"),
    "Case=Gen": N_("genitive"),
    "Case=Dat": N_("dative"),
    "Case=Acc": N_("accusative"),
    "Case=Ins": N_("instrumental"),
    "Case=Loc": N_("locative"),
    "Case=Voc": N_("vocative"),
    "Case=Ill": N_("illative"),
    "Variant=Short": N_("short form"),
}
"""The terms are listed in the order that they are said. What goes without saying has no term."""


_LABELS = {
    "slang": N_("slang"),
    "clipped": N_("clipped"),
    "dated": N_("dated"),
    "vulgar": N_("vulgar"),
}
_NAMES_SHOWN = 3


def grammar_terms(grammar: str) -> str:
    """Put a reading's grammatical features into the terms that schools use."""
    features = parse_grammar(grammar)
    if "Aspect" in features:
        features.pop("Tense", None)  # The term for the aspect names the tense too.
    if features.get("VerbForm") == "Conv" and "Gender" not in features:
        features["VerbForm"] = "Manner"
    held = {f"{name}={value}" for name, value in features.items()}
    return ", ".join(_(term) for feature, term in _TERMS.items() if feature in held)


def grounds_lines(verdict: Verdict, grounds: Grounds, knows_common: bool) -> list[str]:
    """Return how common a word is, its readings by headword, and any near spellings.

    A word is called uncommon only if the lexicon `knows_common` words.
    """
    lines = []
    if shared := _shared_labels(grounds.entries):
        lines.append(_("It is labelled: {labels}.").format(labels=_label_text(shared)))
    elif verdict.usage == "common":
        lines.append(_("A common word."))
    elif verdict.usage == "listed" and knows_common:
        lines.append(_("A listed word, but not a common one."))
    by_headword: dict[str, list[GlossedReading]] = {}
    for entry in grounds.entries:
        if not entry.reading.has_front:
            by_headword.setdefault(_headword(entry), []).append(entry)
    for headword, entries in by_headword.items():
        labels = [label for label in _shared_labels(entries) if label not in shared]
        marked = f"{headword}, {_label_text(labels)}" if labels else headword
        lines.append(_("From: {headwords}").format(headwords=marked))
        meanings = dict.fromkeys(entry.meaning for entry in entries)
        lines += [f"  {_quoted(meaning)}" for meaning in meanings if meaning]
        lines += [f"  {terms}" for terms in dict.fromkeys(map(_grammar, entries)) if terms]
    if grounds.names:
        exact = [name for name in grounds.names if name.upper() == verdict.word.upper()]
        also = _("It is also a form of the name {names}, but is allowed as an ordinary word.")
        lines.append(also.format(names=", ".join(exact or grounds.names[:_NAMES_SHOWN])))
    if grounds.near:
        lines.append(_("Did you mean {words}?").format(words=", ".join(grounds.near)))
    return [f"  {line}" for line in lines]


def _shared_labels(entries: list[GlossedReading]) -> list[str]:
    """Return the labels that every one of the readings has."""
    return [label for label in _LABELS if entries and all(label in e.labels for e in entries)]


def _label_text(labels: Iterable[str]) -> str:
    return ", ".join(_(_LABELS[label]) for label in labels)


def _grammar(entry: GlossedReading) -> str:
    """Return a reading's grammar, with the full form if it is clipped."""
    if not entry.full_form:
        return grammar_terms(entry.reading.grammar)
    terms = grammar_terms(entry.reading.grammar.replace("Variant=Short", ""))
    return ", ".join(filter(None, [terms, _("short for {word}").format(word=entry.full_form)]))


def _headword(entry: GlossedReading) -> str:
    lemma, tag = entry.reading.lemma, entry.reading.part_of_speech
    part = _(_PARTS_OF_SPEECH.get(tag.partition("_")[0], "")) or tag
    return f"{lemma} ({part})" if part else lemma


def _in_our_language(meaning: Meaning) -> str:
    return meaning.lithuanian if meaning.lithuanian and current_language() == "lt" else meaning.text


def _quoted(meaning: Meaning) -> str:
    """Return a meaning in quotes, unless it is a word list's own text."""
    text = _in_our_language(meaning)
    return text if meaning.source == "list" else _("“{meaning}”").format(meaning=text)


def short_meaning(word: str, entry: GlossedReading | None) -> str:
    """Say in one line what a word means, with its headword if that differs, and any labels."""
    if entry is None:
        return ""
    lemma = entry.reading.lemma if entry.reading.lemma.casefold() != word.casefold() else ""
    text = ": ".join(
        filter(None, [lemma, _in_our_language(entry.meaning) if entry.meaning else ""])
    )
    return f"{text} ({_label_text(entry.labels)})".strip() if entry.labels else text


def credit_lines(entries: Iterable[GlossedReading | None]) -> list[str]:
    """Return the one line that says who wrote these readings' meanings, if they are bundled."""
    sources = {entry.meaning.source for entry in entries if entry and entry.meaning}
    if {"model", "wordnet"} <= sources:
        return [_("The meanings are WordNet's, or else model-written.")]
    if "wordnet" in sources:
        return [_("The meanings are WordNet's.")]
    return [_("The meanings are model-written.")] if "model" in sources else []


def meaning_lines(played: tuple[str, GlossedReading] | None) -> list[str]:
    """Return a line that says what a word means and who says so, or no line if that is unknown."""
    if not (played and (text := short_meaning(*played))):
        return []
    meaning = played[1].meaning
    credit = (
        {"model": _("model-written"), "wordnet": "WordNet"}.get(meaning.source) if meaning else None
    )
    return [f"  {played[0]} – {text}" + (f" ({credit})" if credit else "")]
