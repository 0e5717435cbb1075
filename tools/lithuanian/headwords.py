"""Gather the source's corrected headwords and our own, and expand them into entries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from scrabble_cli.engine.edition import Edition
from scrabble_cli.lexicon.build.hunspell.dictionary import Stem
from scrabble_cli.lexicon.build.hunspell.exclusions import Exclusions

from ..lexicon_parts.entries import Entry
from ..lexicon_parts.glossary import sections
from . import derivation, nominals, source, tables, verbs
from .entries import Headword, ListError, part
from .lists import FOLDER, read_headwords, read_verb

_UNINFLECTED_IN_THE_SOURCE = ("adverb", "interjection")


def irregular_headwords() -> list[Headword]:
    """Return the headwords that have a table of their own, named `[headword: part of speech]`."""
    return [Headword(name.partition(":")[0], "irregular") for name in tables.names() if ":" in name]


def listed_headwords(pattern: str = "*.txt") -> list[Headword]:
    """Return the headwords in the files of `lexicons/lt/headwords/` that match the pattern."""
    paths = sorted((FOLDER / "headwords").glob(pattern))
    return [headword for path in paths for headword in read_headwords(path)]


def _corrections() -> dict[str, list[str]]:
    corrections: dict[str, list[str]] = defaultdict(list)
    for heading, line in sections(FOLDER / "corrections.txt"):
        corrections[heading] += line.split()
    return corrections


def all_headwords(words: list[Stem], exclusions: Exclusions, edition: Edition) -> list[Headword]:
    """Return the source's headwords, corrected and marked if refused, together with our own."""
    corrections = _corrections()
    own = irregular_headwords() + listed_headwords()
    removed = set(corrections["remove"])
    unknown = removed - {word.text for word in words}
    derived = list(
        source.headwords(
            [word for word in words if word.text not in removed],
            [read_verb(text) for text in corrections["verb-stems"]],
        )
    )
    if unknown := unknown - {headword.text for headword in derived}:
        raise ListError(f"the source has no {', '.join(sorted(unknown))} to remove")
    explained = _spelled_by(own)
    kept = [
        headword
        for headword in derived
        if headword.text not in removed
        and not (headword.paradigm in _UNINFLECTED_IN_THE_SOURCE and headword.text in explained)
        and not (
            headword.paradigm.startswith("noun") and headword.text in derivation.IRREGULAR_STEMS
        )
    ]
    judged = [_judged(headword, exclusions, edition) for headword in kept]
    whole = with_prefixes_applied(judged + own)
    return sorted({variant for headword in whole for variant in verbs.variants(headword)})


def _spelled_by(own: list[Headword]) -> set[str]:
    """Return every form of our own headwords, apart from verbs.

    The source lists irregular forms one by one, as if they were words with no endings. This set
    lets those be dropped.
    """
    nominal = [h for h in own if h.paradigm != "verb" and not h.paradigm.startswith("+")]
    return {
        front + form
        for entry in entries(nominal, formed=False)
        for form, _features in entry.forms()
        for front in entry.fronts
    }


def _judged(headword: Headword, exclusions: Exclusions, edition: Edition) -> Headword:
    """Return the headword with the reason why the rules exclude it, if they do."""
    inflects = headword.paradigm not in _UNINFLECTED_IN_THE_SOURCE
    reason = exclusions.reason(Stem(headword.text, frozenset("*" if inflects else "")), edition)
    if reason and not inflects:
        paradigm = reason if reason in nominals.PARADIGMS else "noun-indeclinable"
        return Headword(headword.text, paradigm, refusal=reason)
    return headword._replace(refusal=reason)


def with_prefixes_applied(headwords: list[Headword]) -> Iterator[Headword]:
    """Yield the headwords, turning each whose paradigm is `+prefix` into the prefixed verb.

    The prefix goes on the verb with that infinitive. If only its reflexive is known, the prefix
    goes on that verb without its -si.
    """
    known = defaultdict(list)
    for verb in headwords:
        if verb.paradigm == "verb":
            known[verb.text].append(verb)
    for headword in headwords:
        if not headword.paradigm.startswith("+"):
            yield headword
            continue
        prefix = headword.paradigm[1:]
        bases = known[headword.text] or list(map(verbs.without_si, known[headword.text + "s"]))
        if not bases or prefix not in ("-si", *source.PREFIXES.values()):
            raise ListError(f"cannot put {prefix} on {headword.text}")
        yield from (source.with_prefix(base, prefix) for base in bases)


def entries(headwords: Iterable[Headword], formed: bool = True) -> Iterator[Entry]:
    """Yield the entries of the headwords, and if `formed` is true their regular derivatives too."""
    headwords = list(headwords)
    infinitives = {h.text.removesuffix("s") for h in headwords if h.paradigm == "verb"}
    not_formed = set(_corrections()["not-formed"])
    for headword in headwords:
        own = list(_own_entries(headword, infinitives))
        if formed:
            own += [e for e in derivation.formed_from(headword) if e.lemma not in not_formed]
        yield from (entry._replace(origin=own[0].key) for entry in own)


def _own_entries(headword: Headword, infinitives: set[str]) -> Iterator[Entry]:
    """Yield a headword's entry, and then those of its verbal noun or its adverb."""
    if headword.paradigm == "irregular":
        yield from _irregular(headword.text)
    elif headword.paradigm == "verb":
        for entry in verbs.entries(headword, infinitives):
            yield entry._replace(refusal=headword.refusal)
    elif headword.paradigm in nominals.PARADIGMS:
        yield from nominals.entries(headword)
    else:
        raise ListError(f"there is no paradigm [{headword.paradigm}]")


def _irregular(text: str) -> Iterator[Entry]:
    for name in tables.names():
        lemma, _, part_of_speech = name.partition(": ")
        if lemma == text:
            fronts = nominals.NEGATED if part_of_speech == "adjective" else ("",)
            yield Entry(lemma, part_of_speech, (part("", name),), fronts=fronts)
