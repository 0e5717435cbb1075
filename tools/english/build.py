"""Build the bundled English lexicon from a word list, SCOWL's sizes and WordNet."""

from collections import Counter, defaultdict
from pathlib import Path

from scrabble_cli.engine.edition import Edition
from scrabble_cli.lexicon import container
from scrabble_cli.lexicon.build.automaton import NOTHING, Automaton
from scrabble_cli.lexicon.build.builder import sections_of
from scrabble_cli.lexicon.meanings import Gloss, pack_glossary

from ..lexicon_parts.entries import Entry, Key
from ..lexicon_parts.glossary import labelled_words, read_glossary, sections
from ..lexicon_parts.morphology import morphology_sections
from . import wordnet
from .inflection import entry_of

FOLDER = Path(__file__).resolve().parents[2] / "lexicons" / "en"
_GRAMMAR_WORD = 10**6
"""This is the frequency that our own headwords get if they are small words, such as “in”."""
_USUAL_SHARE = 5
"""A part of speech is a usual one for a spelling if it has a fifth of the commonest one's uses."""


def build(
    words: list[str], familiar: set[str], read: wordnet.Reader, edition: Edition, **about: str
) -> bytes:
    """Return the lexicon file. The `familiar` words are common, unless they are labelled."""
    playable = {word for word in words if len(word) > 1}
    entries, glosses = headwords(playable, read)
    readings = readings_of(entries)
    for word in sorted(_listed("unsuitable.txt", "vulgar")):
        if not any("vulgar" in glosses[key].labels for key in readings[word]):
            entries.append(entry_of((word, ""), [], playable, ()))
            glosses[word, ""] = Gloss(labels=("vulgar",))
            readings[word].append((word, ""))
    common = {
        word for word in familiar & playable if _is_decent([glosses[k] for k in readings[word]])
    }
    automaton = Automaton()

    def as_set(spellings: set[str]) -> int:
        return automaton.of_words(map(edition.alphabet.spell, spellings))

    every_word = as_set(playable)
    skipped = Counter(length=len(words) - len(playable))
    file = sections_of(automaton, (every_word, NOTHING, NOTHING), [], edition, skipped, about)
    file |= morphology_sections(entries, edition)
    labelled = labelled_words(
        automaton, entries, lambda entry: glosses[entry.key].labels, every_word, edition
    )
    vulgar = {w for w, keys in readings.items() if any("vulgar" in glosses[k].labels for k in keys)}
    unsuitable = vulgar | _listed("unsuitable.txt", "coarse")
    file["common"], file["labelled"] = automaton.pack(as_set(common)), automaton.pack(labelled)
    plain = {
        word
        for word in common - unsuitable
        if any(key[1] != "interjection" and not glosses[key].labels for key in readings[word])
    }
    file["plain"] = automaton.pack(as_set(plain))
    file["everyday"] = automaton.pack(as_set(_everyday(entries, glosses) & plain))
    file["coarse"] = automaton.pack(as_set(unsuitable))
    file["glossary"] = pack_glossary((" ".join(key), glosses[key]) for key in sorted(glosses))
    return container.pack(file)


def headwords(playable: set[str], read: wordnet.Reader) -> tuple[list[Entry], dict[Key, Gloss]]:
    """Return the entries that have a playable form, WordNet's and ours, with their glosses."""
    glosses, irregular = wordnet.glosses(read), wordnet.irregular_forms(read)
    for key, (gloss, tags) in read_glossary([FOLDER / "meanings.txt"]).items():
        glosses[key] = gloss._replace(frequency=_GRAMMAR_WORD if "child" in tags else 2)
    vulgar = _listed("unsuitable.txt", "vulgar")
    for key, gloss in glosses.items():
        if key[0] in vulgar and "vulgar" not in gloss.labels:
            glosses[key] = gloss._replace(labels=(*gloss.labels, "vulgar"))
    entries = [entry_of(key, irregular.get(key, []), playable, glosses) for key in sorted(glosses)]
    entries = [entry for entry in entries if entry.parts]
    return entries, {entry.key: glosses[entry.key] for entry in entries}


def readings_of(entries: list[Entry]) -> dict[str, list[Key]]:
    """Return the headwords of each form."""
    readings = defaultdict(list)
    for entry in entries:
        for form, _features in entry.forms():
            readings[form].append(entry.key)
    return readings


def _listed(name: str, heading: str) -> set[str]:
    return {
        word for own, line in sections(FOLDER / name) if own == heading for word in line.split()
    }


def _is_decent(glosses: list[Gloss]) -> bool:
    """Return whether a word has no vulgar reading, and is not labelled in every reading."""
    is_vulgar = any("vulgar" in gloss.labels for gloss in glosses)
    return not (is_vulgar or (glosses and all(gloss.labels for gloss in glosses)))


def _everyday(entries: list[Entry], glosses: dict[Key, Gloss]) -> set[str]:
    """Return the forms of the words that a child knows, in their usual parts of speech."""
    known = _listed("everyday.txt", "child")
    commonest: Counter[str] = Counter()
    for (lemma, _kind), gloss in glosses.items():
        commonest[lemma] = max(commonest[lemma], gloss.frequency)
    return {
        form
        for entry in entries
        if entry.lemma in known and entry.part_of_speech != "interjection"
        if _USUAL_SHARE * glosses[entry.key].frequency >= commonest[entry.lemma]
        for form, _features in entry.forms()
    }
