"""Make a verb's forms and its verbal noun from its three stems."""

import re
from collections.abc import Iterator

from ..lexicon_parts.entries import Entry, Part
from .entries import Headword, ListError, part
from .nominals import NEGATED
from .sounds import future_stem, hardened, imperative_stem

FRONTS = ("", "ne", "nebe", "be", "te", "tebe")
_REFLEXIVE = "Reflex=Yes"
_MERGING = ("būti", "eiti")
_PREFIX = re.compile("api?|ati?|į|iš|nu|par?|per|pra|pri|su|už")
_PREFIX_WITH_SI = re.compile("(ap|at|į|iš|nu|par?|per|pra|pri|su|už)si(?=.*[aąeęėiįyouųū].*ti$)")


def variants(verb: Headword) -> Iterator[Headword]:
    """Yield the headword, or both variants of a momentary verb.

    A momentary verb has two infinitives (šoktelėti, šoktelti) and two presents (šokteli,
    šoktelėja).
    """
    match = re.fullmatch("(.{3,}tel)ė?ti", verb.text)
    if not (match and verb.paradigm == "verb" and verb.pasts == (f"{match[1]}ėjo",)):
        yield verb
        return
    stem = match[1]
    yield verb._replace(text=f"{stem}ėti", presents=(f"{stem}i", f"{stem}ėja"))
    yield verb._replace(text=f"{stem}ti", presents=(f"{stem}i",))


def entries(verb: Headword, root_verbs: set[str]) -> Iterator[Entry]:
    """Yield the entries of a verb and of its verbal nouns.

    `root_verbs` are the known infinitives, which tell a real prefix from the start of a root.
    """
    reflexive = verb.text.endswith("tis")
    if reflexive:
        verb = without_si(verb)
    if not verb.text.endswith("ti"):
        raise ListError(f"{verb.text} is not an infinitive")
    plain = _parts(verb, "")
    if reflexive:
        lemma, after_si = verb.text + "s", tuple(Part("si" + p.trunk, p.endings) for p in plain)
        yield Entry(lemma, "verb", _parts(verb, "reflexive-"), _REFLEXIVE)
        yield Entry(lemma, "verb", after_si, _REFLEXIVE, FRONTS[1:], "si" + verb.text)
    else:
        with_si = _PREFIX_WITH_SI.match(verb.text)
        is_reflexive = with_si and verb.text[with_si.end() :] in root_verbs
        fronts = tuple(f for f in FRONTS if f != "ne") if verb.text == "eiti" else FRONTS
        yield Entry(verb.text, "verb", plain, _REFLEXIVE if is_reflexive else "", fronts)
        if not _has_prefix(verb.text, root_verbs):
            yield Entry(verb.text, "verb", (part(verb.text[:-2], "manner"),))
    yield from _verbal_nouns(verb, reflexive)
    if verb.text in _MERGING and not reflexive:
        yield from _merged_with_fronts(verb.text, plain)


def _merged_with_fronts(infinitive: str, plain: tuple[Part, ...]) -> Iterator[Entry]:
    """Yield the forms of būti or eiti that absorb a front's last e: neina, nėjo, nesu, nebėra."""
    stems = (
        plain if infinitive == "eiti" else (part("es", "būti-present"), part("ėr", "būti-third"))
    )
    for front in FRONTS[1:]:
        parts = tuple(Part(front[:-1] + trunk, endings) for trunk, endings in stems)
        negative = front.startswith("ne")
        features = "Polarity=Neg" if negative else ""
        yield Entry(infinitive, "verb", parts, features)
        if negative:
            lemma = front[:-1] + infinitive if infinitive == "eiti" else front + infinitive
            yield Entry(lemma, "verb", parts, features)


def without_si(verb: Headword) -> Headword:
    """Return a reflexive verb with the reflexive ending taken off all its stems."""
    if not all(stem.endswith("si") for stem in verb.presents + verb.pasts):
        raise ListError(f"the stems of {verb.text} must end in -si")
    presents, pasts = (tuple(s[:-2] for s in stems) for stems in (verb.presents, verb.pasts))
    return verb._replace(text=verb.text[:-1], presents=presents, pasts=pasts)


def _has_prefix(infinitive: str, root_verbs: set[str]) -> bool:
    rests = (infinitive[n:] for n in range(1, 4) if _PREFIX.fullmatch(infinitive[:n]))
    return any(rest in root_verbs or rest.removeprefix("si") in root_verbs for rest in rests)


def _parts(verb: Headword, kind: str) -> tuple[Part, ...]:
    """Return each of a verb's stems with its table. `kind` is a prefix for the tables' names."""
    root = verb.text[:-2]
    stems = [
        (root, "infinitive"),
        (future_stem(root), "future"),
        (_third_person_future(root, verb.presents), "future-third"),
        (imperative_stem(root), "imperative"),
        *map(_present, verb.presents),
        *(_past(verb.text, past) for past in verb.pasts),
    ]
    return tuple(part(stem, kind + table) for stem, table in stems)


def _third_person_future(root: str, presents: tuple[str, ...]) -> str:
    """Return the third person of the future.

    A final y or ū is shortened if the present has it too: lyja, lis; but veja, vys.
    """
    short = {"y": "i", "ū": "u"}.get(root[-1])
    if short and any(present.startswith(root) for present in presents):
        return f"{root[:-1]}{short}s"
    return future_stem(root)


def _present(present: str) -> tuple[str, str]:
    """Return the stem of a present form, and the name of its table."""
    if present.endswith("ia"):
        return hardened(present[:-2]), "present-ia"
    if present[-1] not in "aio":
        raise ListError(f"{present} is not a third person of the present")
    return present[:-1], f"present-{present[-1]}"


def _past(infinitive: str, past: str) -> tuple[str, str]:
    """Return the stem of a past form, and the name of its table."""
    if past[-1] not in "oė":
        raise ListError(f"{past} is not a third person of the past")
    return past[:-1], "past-ė-of-yti" if _keeps_y(infinitive, past) else f"past-{past[-1]}"


def _keeps_y(infinitive: str, past: str) -> bool:
    """Return whether a verb is like matyti (matymas, mačiusi), not žaisti (žaidimas, žaidusi)."""
    return infinitive.endswith("yti") and past.endswith("ė")


def _verbal_nouns(verb: Headword, reflexive: bool) -> Iterator[Entry]:
    """Yield the verb's verbal nouns, which take ne- but not be- or te-."""
    for past in verb.pasts:
        stem = past[:-1] + ("ym" if _keeps_y(verb.text, past) else "im")
        if not reflexive:
            yield Entry(stem + "as", "noun", (part(stem, "noun-as"),), fronts=NEGATED)
            continue
        lemma, after_si = stem + "asis", (part("si" + stem, "noun-as"),)
        yield Entry(lemma, "noun", (part(stem, "verbal-noun-reflexive"),), _REFLEXIVE)
        yield Entry(lemma, "noun", after_si, _REFLEXIVE, ("ne",), f"si{stem}as")
