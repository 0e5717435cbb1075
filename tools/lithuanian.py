"""What the bundled Lithuanian lexicon adds to its source: whole patterns, then headwords.

The source's flags: D, I, K, M and V decline nouns; B, U and Q adjectives; T, E and P or Y
conjugate a verb's infinitive, present and past stems, and R and O their reflexives. N, X, S and
the lower-case flags are prefixes. Flags made here are words, so they cannot clash with those.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator

from scrabble_cli.lexicon.build.hunspell import Affix, Dictionary, Stem

_NEEDS_PREFIX = "needs-prefix"
_VERB = frozenset("TEPYRO")
_VERB_PREFIX = re.compile("ap|at|į|iš|nu|pa|per|pra|pri|su|už")
_ABSTRACT = re.compile(
    r"([iyu]mas|ybė|ystė|izmas|ija|[eė]l(is|ė|iai|ės)|uk(as|ė)|[uy]t(is|ė)|ait(is|ė)|toj(as|a))$"
)
_IRREGULAR_VERBS = {
    "būti": "esa būna buvo",
    "eiti": "ėjo",
    "ginti": "gynė",
    "irti": "yra",
    "kilti": "kyla",
    "lyti": "lyja",
    "mirti": "miršta",
    "privalėti": "privalo",
    "vaikščioti": "vaikšto",
    "verti": "veria vėrė",
    "virti": "verda",
}
_SUPPLETIVE = {stem: verb for verb, stems in _IRREGULAR_VERBS.items() for stem in stems.split()}
_DERIVATIONS = [
    (kind, re.compile(pattern), endings, flags)
    for kind, pattern, endings, flags in (
        ("adjective", r"(.{2,}[^i])(?:as|us)", "umas", "DN"),  # legitimus: legitimumas
        ("verb", r"(.{3,}(?:uo|au|y|in))ti", "tojas toja", "D"),  # buriuoti: buriuotojas
        ("noun", r"(.{2,}(?:toj|ėj))as", "a", "D"),  # sekėjas: sekėja
        ("noun", r"(.{2,}(?:inink|olog|ograf))as", "ė", "D"),  # etnologas: etnologė
        ("noun", r"(.{4,}ist)as", "ė", "D"),  # eseistas: eseistė
        ("noun", r"(.{3,}iet)is", "ė", "D"),  # maltietis: maltietė
        ("noun", r"(.{4,}(?:ac|kc|pc|olog))ija", "inis", "BNU"),  # inovacija: inovacinis
        ("noun", r"(.{3,}(?:olog|graf))ija", "iškas", "BNQ"),  # biologija: biologiškai
    )
]
_PARADIGMS = {
    "noun": "D",
    "noun-plural": "D",
    "adjective": "BNQ",
    "adjective-relative": "BNU",
    "adjective-plain": "B",
    "indeclinable": "",
}


def _endings(strip: str, endings: str, condition: str = "") -> list[Affix]:
    return [Affix(strip, ending, condition or strip) for ending in endings.split()]


def _pronominal() -> list[Affix]:
    """paskutinis: paskutinysis, paskutinioji, paskutiniųjų"""
    return _endings(
        "is",
        "ysis iojo iajam įjį iuoju iajame ieji iųjų iesiems iuosius iaisiais iuosiuose ioji iosios"
        " iajai iąją iąja iojoje iojoj iosioms iąsias iosiomis iosiose",
        "inis",
    )


def _new_suffixes() -> dict[str, list[Affix]]:
    illative = [("a", "on"), ("ė", "ėn"), ("as", "an"), ("us", "un"), ("ys", "in")]
    return {
        "pronominal": _pronominal(),
        # vieton, žemėn, miškan; pasauly, žmonėm. Not on roots of one or two letters.
        "noun-more": [
            *(Affix(strip, add, "..." + strip) for strip, add in illative),
            *_endings("is", "y", "...is"),
            *_endings("ės", "ėm"),
        ],
        # didelėm, įvairiom
        "adjective-short": [*_endings("is", "ėm"), *_endings("us", "iom", "[^djt]us")],
        # širdim, širdin
        "i-stem-short": _endings("is", "im in"),
        # džiaugiuos, tikiuos
        "reflexive-short": [
            *_endings("a", "uos"),
            *_endings("i", "iuos", "[^dt]i"),
            *_endings("o", "aus"),
        ],
    }


def _prefixes(source: dict[str, list[Affix]]) -> dict[str, list[Affix]]:
    """A prefixed verb takes nebe-, be-, te- and tebe- as a plain one does: nebepamenu."""
    prefixes = dict(source)
    for flag in filter(str.islower, source):
        plain = [rule for rule in source[flag] if not rule.add.startswith("ne")]
        prefixes[flag] = [
            rule._replace(add=front + rule.add, in_lemma=rule.add)
            for rule in plain
            for front in ("", "ne", "nebe", "be", "te", "tebe")
        ]
    prefixes["S"] = [*source["S"], Affix("", "tesi")]
    prefixes["reflexive"] = [rule for rule in prefixes["S"] if rule.add.endswith("si")]
    return prefixes


def _syllables(word: str) -> int:
    return len(re.findall("[aąeęėiįyouųū]+", word))


def diminutive(stem: Stem) -> str | None:
    """Nouns of two syllables take -elis or -elė, and those of three -ėlis or -ėlė."""
    match = re.fullmatch(r"(.+?)(i?as|is|ys|i?a|ė|(?<!i)us)", stem.text)
    syllables = _syllables(stem.text)
    if not match or syllables not in (2, 3) or _ABSTRACT.search(stem.text):
        return None
    root, ending = match.groups()
    if ending in ("ia", "ias"):
        root = re.sub("dž$", "d", re.sub("č$", "t", root))
    if root[-1] in "aąeęėiįyouųū":
        return None
    feminine = ending in ("a", "ia", "ė") or "M" in stem.flags
    return root + ("el" if syllables == 2 else "ėl") + ("ė" if feminine else "is")


def _part_of_speech(stem: Stem) -> str:
    if stem.flags & _VERB:
        return "verb"
    for flags, name in (("H", "numeral"), ("C", "pronoun"), ("B", "adjective"), ("DMV", "noun")):
        if not stem.flags.isdisjoint(flags):
            return name
    return ""


def _skeleton(text: str) -> str:
    """What a verb's three stems share: their consonants, but for those that come and go."""
    plain = text.replace("dž", "d").replace("č", "t")
    return plain[0] * (plain[0] not in "eėiįy") + re.sub("[aąeęėiįyouųūjvnmsštd]", "", plain[1:])


def _infinitives(stems: list[Stem]) -> dict[Stem, str]:
    """The source lists a verb's three stems apart. Link each to its likeliest infinitive."""
    candidates = defaultdict(list)
    for stem in stems:
        if stem.flags & _VERB and stem.text.endswith("ti") and stem.flags.isdisjoint("EPYO"):
            candidates[_skeleton(stem.text)].append(stem)
    linked = {}
    for stem in stems:
        if stem.flags & _VERB and (rivals := candidates.get(_skeleton(stem.text))):
            best = max(rivals, key=lambda infinitive: _likeness(stem, infinitive))
            linked[stem] = stem.text if stem in rivals else best.text
        if stem.flags & _VERB and stem.text in _SUPPLETIVE:
            linked[stem] = _SUPPLETIVE[stem.text]
    return linked


def _is_past(stem: Stem) -> bool:
    return not stem.flags.isdisjoint("PY") or ("O" in stem.flags and not stem.text.endswith("i"))


def _regular_stems(infinitive: str, past: bool) -> set[str]:
    root = infinitive[:-2]
    stems = {root + e for e in (("o", "ė", "jo") if past else ("a", "ia", "ja", "sta"))}
    if root.endswith(("uo", "au")) and past:
        stems.add(root[:-2] + "avo")
    elif root.endswith("y"):
        stems.add(root[:-1] + ("ė" if past else "o"))
    elif root.endswith(("ė", "o")) and not past:
        stems |= {root[:-1] + ending for ending in ("ai" if root.endswith("ė") else "aio")}
    return stems


def _likeness(stem: Stem, infinitive: Stem) -> tuple[int, int]:
    """A verb's stems take the same prefixes, and most are formed regularly."""
    differing = sum(flag.islower() or flag == "S" for flag in stem.flags ^ infinitive.flags)
    tenses = {_is_past(stem), _is_past(stem) and "E" not in stem.flags}
    formed = any(stem.text in _regular_stems(infinitive.text, past) for past in tenses)
    same_length = _syllables(stem.text) == _syllables(infinitive.text)
    shared = len(os.path.commonprefix([stem.text, infinitive.text]))
    return 4 * formed + same_length + shared - differing, shared


def _verb(entry: str, reflexive: bool) -> Iterator[Stem]:
    infinitive, present, past = entry.split(",")
    long_future = re.search("[ūy]ti$", infinitive) and _syllables(infinitive) > 2
    flags = ["NTXW" if long_future else "NTX", "ENX", "NXY" if long_future else "NPX"]
    for text, own in zip((infinitive, present, past), "RRO" if reflexive else flags, strict=True):
        yield Stem(text, frozenset(own), "verb", infinitive)


def read_additions(path: str) -> Iterator[Stem]:
    section = ""
    with open(path, encoding="utf-8") as file:
        lines = [text for line in file if (text := line.partition("#")[0].strip())]
    for line in lines:
        if line.startswith("["):
            section = line.strip("[]")
        elif section == "irregular":
            lemma, _, forms = line.partition(":")
            yield from (Stem(form, lemma=lemma) for form in (lemma, *forms.split()))
        elif section.startswith("verb"):
            yield from _verb(line, section == "verb-reflexive")
        else:
            yield from (Stem(word, frozenset(_PARADIGMS[section])) for word in line.split())


def _derived(stem: Stem) -> Iterator[Stem]:
    """Words that the language makes freely from any headword of their kind."""
    for kind, pattern, endings, flags in _DERIVATIONS:
        fits = stem.part_of_speech == kind and stem.text.islower()
        if (
            fits
            and (kind != "adjective" or "Q" in stem.flags)
            and (match := pattern.fullmatch(stem.text))
        ):
            for ending in endings.split():
                made = Stem(match[1] + ending, frozenset(flags))
                yield made._replace(part_of_speech=_part_of_speech(made))


def _with_patterns(stem: Stem) -> Iterator[Stem]:
    flags, kind = set(stem.flags), stem.part_of_speech
    common = stem.text.islower()
    if kind == "noun":
        flags.add("noun-more" if "D" in flags else "i-stem-short")
        if common and not flags & set("KV") and (small := diminutive(stem)):
            yield Stem(small, frozenset(["D", "noun-more"]), kind)
    elif kind == "adjective":
        flags.update(["adjective-short", "pronominal"] if "U" in flags else ["adjective-short"])
    elif kind == "verb" and flags & set("RO"):
        infinitive = stem.text == stem.lemma
        if not (infinitive or stem.text.endswith("ė")):
            flags.add("reflexive-short")
        if "S" not in flags and not _VERB_PREFIX.match(stem.text):  # nesijaudinkite
            past = _is_past(stem) or stem.text.endswith("ė")
            plain = {"P"} if past else {"T"} if infinitive else {"E"}
            if past and stem.lemma.endswith("yti") and stem.text.endswith("ė"):
                plain = {"Y"}
            yield stem._replace(flags=frozenset({*plain, "reflexive", _NEEDS_PREFIX}))
    yield stem._replace(flags=frozenset(flags))


def extend(source: Dictionary, additions: str) -> Dictionary:
    lemmas = _infinitives(source.stems)
    stems = [stem._replace(lemma=lemmas.get(stem, "")) for stem in source.stems]
    stems += read_additions(additions)
    tagged = [stem._replace(part_of_speech=_part_of_speech(stem)) for stem in stems]
    tagged += [made for stem in tagged for made in _derived(stem)]
    return source._replace(
        stems=[stem for entry in tagged for stem in _with_patterns(entry)],
        prefixes=_prefixes(source.prefixes),
        suffixes=source.suffixes | _new_suffixes(),
        need_prefix=_NEEDS_PREFIX,
    )
