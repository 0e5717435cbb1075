"""Derive headwords from the pinned spelling dictionary, ispell-lt.

Only its words and flags are used, never its endings. D declines a noun by its ending; M and V are
the feminine and masculine i-stems, with I for a genitive plural in -ių and K for one in -ų. B is an
adjective, graded with Q. T, E and P or Y mark a verb's infinitive, present and past, R and O their
reflexives, and S its forms in nesi-. The lower-case flags are a verb's prefixes.
"""

import re
from collections.abc import Iterable, Iterator

from scrabble_cli.lexicon.build.hunspell.dictionary import Stem as SourceWord

from .entries import Headword, ListError
from .nominals import stem_and_table
from .sounds import prefixed
from .verb_stems import Linked, Stem, link

_PLAIN_PREFIXES = ["ap", "at", "į", "iš", "nu", "pa", "par", "per", "pra", "pri", "su", "už"]
PREFIXES = dict(
    zip(
        "abcdefghijklmnopqrstuvwx",
        _PLAIN_PREFIXES + [f"{p}si" for p in _PLAIN_PREFIXES],
        strict=True,
    )
)
_PLAIN, _REFLEXIVE = "-", "R"
_SUDDEN = re.compile(".*[^aąeęėiįyouųū]t(?<!kart)(?<!nakt)")
"""This matches words such as bakst and šmurkšt, which picture a sudden act."""


def headwords(words: list[SourceWord], given: list[Headword]) -> Iterator[Headword]:
    """Yield the source's headwords. The verbs in `given` override the stems found in the source."""
    for word in words:
        for paradigm in _paradigms(word):
            yield Headword(word.text, paradigm)
        if "N" in word.flags and word.flags & set("DMV") and "B" not in word.flags:
            yield from (Headword("ne" + word.text, paradigm) for paradigm in _paradigms(word))
    for verb in _linked(words, given):
        yield from _with_prefixes(verb)


def _paradigms(word: SourceWord) -> Iterator[str]:
    """Yield the paradigms that a word's flags and ending allow.

    Pronouns and numerals (flags C and H) are left to our own lists.
    """
    flags, text = word.flags, word.text
    if not flags - {"N"}:
        yield "interjection" if _SUDDEN.fullmatch(text) else "adverb"
    candidates = []
    if "D" in flags and "C" not in flags:
        candidates += ["noun", "noun-plural"]
    if flags & set("MV") and text.endswith("uo"):
        candidates.append("noun")
    for gender, name in (("M", ""), ("V", "-masculine")):
        for plural, ending in (("I", "ių"), ("K", "ų")):
            if gender in flags and plural in flags:
                candidates.append(f"noun-ies-{ending}{name}")
    if "Q" in flags:
        candidates.append("adjective")
    elif "B" in flags:
        candidates.append("adjective-definite" if "W" in flags else "adjective-relative")
    for paradigm in candidates:
        try:
            stem_and_table(text, paradigm)
        except ListError:
            continue
        yield paradigm


def _stems(words: Iterable[SourceWord], own_flags: str, endings: tuple[str, ...]) -> list[Stem]:
    """Return the verb stems that have one of `own_flags` and one of the endings.

    A word with only reflexive flags does not say which stem it is, so it counts as any stem that
    its ending allows.
    """
    stems: dict[str, set[str]] = {}
    for text, flags, *_ in words:
        plain, reflexive = bool(flags & set(own_flags)), bool(flags & set("ROS"))
        if text.endswith(endings) and (plain or (reflexive and not flags & set("TEPY"))):
            marks = stems.setdefault(text, set())
            marks.update(flag for flag in flags if flag in PREFIXES)
            if plain:
                marks.add(_PLAIN)
            if reflexive:
                marks.add(_REFLEXIVE)
    return [Stem(text, frozenset(marks)) for text, marks in stems.items()]


def _linked(words: list[SourceWord], given: list[Headword]) -> Iterator[Linked]:
    """Yield each of the source's verbs with its stems, taking those from `given` if it is there."""
    infinitives = _stems(words, "T", ("ti",))
    presents, pasts = _stems(words, "E", ("a", "i", "o")), _stems(words, "PY", ("o", "ė"))
    corrected = {verb.text: verb for verb in given}
    yield from (v for v in link(infinitives, presents, pasts) if v.infinitive.text not in corrected)
    for infinitive in infinitives:
        if verb := corrected.pop(infinitive.text, None):
            own = (
                [Stem(s, infinitive.marks) for s in stems] for stems in (verb.presents, verb.pasts)
            )
            yield Linked(infinitive, *own)
    if corrected:
        raise ListError(f"the source has no verb {', '.join(corrected)}")


def _with_prefixes(verb: Linked) -> Iterator[Headword]:
    """Yield a headword for each plain, reflexive or prefixed verb that the flags allow.

    Where one infinitive stands for two verbs, each prefix goes only on the stems flagged for it.
    """
    for mark in sorted(verb.infinitive.marks):
        presents, pasts = (
            tuple(s.text for s in [s for s in stems if mark in s.marks] or stems)
            for stems in (verb.presents, verb.pasts)
        )
        plain = Headword(verb.infinitive.text, "verb", presents, pasts)
        if mark == _PLAIN:
            yield plain
        else:
            yield with_prefix(plain, "-si" if mark == _REFLEXIVE else PREFIXES[mark])


def with_prefix(verb: Headword, prefix: str) -> Headword:
    """Return the verb with a prefix on all its stems. The prefix `-si` makes the reflexive."""
    if prefix == "-si":
        presents, pasts = (tuple(s + "si" for s in stems) for stems in (verb.presents, verb.pasts))
        return Headword(verb.text + "s", "verb", presents, pasts)
    presents, pasts = (
        tuple(prefixed(prefix, stem) for stem in stems) for stems in (verb.presents, verb.pasts)
    )
    return Headword(prefixed(prefix, verb.text), "verb", presents, pasts)
