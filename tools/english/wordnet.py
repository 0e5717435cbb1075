"""Read WordNet's database files: each one-word headword's meaning, labels and irregular forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from scrabble_cli.engine.events import LABELS, Label
from scrabble_cli.lexicon.meanings import Gloss, Meaning

from ..lexicon_parts.entries import Key

Reader = Callable[[str], str]
"""A reader returns the text of one of WordNet's files, given its name."""

_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_IN_SENSE_KEYS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
_DOMAINS: dict[str, Label] = {
    "slang": "slang",
    "archaism": "dated",
    "obscenity": "vulgar",
    "ethnic_slur": "vulgar",
}
_USES_A_COUNT = 100
"""WordNet's counts are from about a million words, and a gloss's are for a hundred million."""


class _Synset(NamedTuple):
    """One meaning. `domains` pairs a usage's synset with the number of a word, or 0 for all."""

    words: list[str]
    domains: list[tuple[str, int]]
    definition: str


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith(" ")]  # skips the licence


def _synsets(text: str) -> dict[str, _Synset]:
    synsets = {}
    for line in _lines(text):
        data, _, gloss = line.partition(" | ")
        offset, _file, _kind, count, *rest = data.split()
        words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
        domains = [(at, int(own, 16)) for at, own in re.findall(r";u (\d+) n (\w\w)", data)]
        synsets[offset] = _Synset(words, domains, _definition(gloss))
    return synsets


def _definition(gloss: str) -> str:
    """Return a gloss's first clause, without its examples. A bracket may hold a semicolon."""
    clause = re.match(r'(?:\([^)]*\)|[^;"])*', gloss)
    return (clause[0] if clause else gloss).strip(" :,")


def glosses(read: Reader) -> dict[Key, Gloss]:
    """Return each lower-case headword's commonest decent meaning, and the labels of all of them."""
    synsets = {kind: _synsets(read(f"data.{file}")) for kind, file in _FILES.items()}
    counts: Counter[Key] = Counter()
    for line in _lines(read("cntlist.rev")):
        sense, _number, count = line.split()
        lemma, _, kind = sense.partition("%")
        counts[lemma, _IN_SENSE_KEYS[kind[0]]] += int(count)

    def labels_of(lemma: str, synset: _Synset) -> set[Label]:
        own = (at for at, word in synset.domains if word in (0, synset.words.index(lemma) + 1))
        names = (synsets["noun"][at].words[0] for at in own)
        return {_DOMAINS[name] for name in names if name in _DOMAINS}

    found = {}
    for kind, file in _FILES.items():
        for line in _lines(read(f"index.{file}")):
            lemma, _kind, count, *rest = line.split()
            senses = [synsets[kind][offset] for offset in rest[-int(count) :]]
            if senses := [sense for sense in senses if lemma in sense.words and lemma.isalpha()]:
                labels = [labels_of(lemma, sense) for sense in senses]
                _own, shown = min(zip(labels, senses, strict=True), key=lambda s: "vulgar" in s[0])
                found[lemma, kind] = Gloss(
                    Meaning(shown.definition, source="wordnet"),
                    tuple(label for label in LABELS if all(label in own for own in labels)),
                    _USES_A_COUNT * counts[lemma, kind] + len(senses),
                )
    return found


def irregular_forms(read: Reader) -> dict[Key, list[str]]:
    forms = defaultdict(list)
    for kind, file in _FILES.items():
        for form, *lemmas in map(str.split, _lines(read(f"{file}.exc"))):
            for lemma in lemmas:
                if lemma != form:
                    forms[lemma, kind].append(form)
    return forms
