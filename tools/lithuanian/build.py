"""Build the bundled Lithuanian lexicon from its source's words and a frequency list."""

from collections import Counter

from scrabble_cli.engine.edition import Edition
from scrabble_cli.lexicon import container
from scrabble_cli.lexicon.build.automaton import NOTHING, Automaton
from scrabble_cli.lexicon.build.builder import refusal_mark, sections_of
from scrabble_cli.lexicon.build.hunspell.dictionary import Stem
from scrabble_cli.lexicon.build.hunspell.exclusions import Exclusions, load_exclusions
from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.lexicon.meanings import Gloss, pack_glossary

from ..lexicon_parts.entries import Entry, Key
from ..lexicon_parts.glossary import Listed, is_whole, labelled_words, read_glossary
from ..lexicon_parts.morphology import FormSet, morphology_sections
from .frequencies import headword_frequencies, owners_of
from .headwords import all_headwords, entries, listed_headwords
from .lists import FOLDER
from .usage import Common, find_common, is_a_state, is_everyday, is_plain

_WORDS = 10**8
"""A gloss gives its headword's uses in this many words."""
_LEAST_USES = {"child": 60, "known": 15, "rare": 2}
"""A headword that the frequency list lacks is ranked by how well known it is."""


def build(
    words: list[Stem], frequencies: dict[str, float], edition: Edition, **about: str
) -> bytes:
    """Return the lexicon file. `about` gives its source and its licence."""
    exclusions = load_exclusions(edition)
    headwords = all_headwords(words, exclusions, edition)
    every_entry = list(entries(headwords))
    automaton = Automaton()
    playable, formed, refused = _word_sets(automaton, every_entry, exclusions, edition)
    skipped = Counter(exceptions=sum(bool(headword.refusal) for headword in headwords))
    file = sections_of(automaton, (playable, refused, NOTHING), [], edition, skipped, about)
    file |= morphology_sections(every_entry, edition)
    so_far = Lexicon(container.Container(container.pack(file), ""), edition, "")
    listed = read_glossary((FOLDER / "meanings").glob("*.txt"))
    glosses = _glosses(every_entry, listed, headword_frequencies(so_far, frequencies))
    vulgar = _vulgar_set(automaton, every_entry, glosses, so_far, frequencies)
    usual = find_common(
        so_far, frequencies, _familiar(listed), _unusual(every_entry, listed, glosses)
    )
    common = automaton.shared(_common_set(automaton, every_entry, usual, listed, edition), playable)
    common = automaton.without(common, vulgar)
    everyday, plain = (
        automaton.shared(words, common)
        for words in _gentle_sets(automaton, every_entry, listed, frequencies, edition)
    )
    labelled = labelled_words(
        automaton, every_entry, lambda e: glosses.get(e.key, Gloss()).labels, playable, edition
    )
    graphs = {"common": common, "formed": formed, "everyday": everyday, "labelled": labelled}
    graphs["plain"] = plain
    graphs["coarse"] = automaton.shared(vulgar, playable)
    file |= {name: automaton.pack(graph) for name, graph in graphs.items()}
    file["glossary"] = pack_glossary((" ".join(key), glosses[key]) for key in sorted(glosses))
    return container.pack(file)


def _glosses(
    every_entry: list[Entry], listed: dict[Key, Listed], shares: dict[Key, float]
) -> dict[Key, Gloss]:
    """Return each gloss that says anything. A verbal noun or an adverb gets its origin's labels."""
    playable = [entry for entry in every_entry if not entry.refusal]
    if unknown := listed.keys() - {entry.key for entry in playable}:
        raise ValueError(f"meanings/ has words that are no headwords: {sorted(unknown)}")
    glosses = {}
    for entry in playable:
        gloss, tags = listed.get(entry.key, Listed())
        if entry.key not in listed:
            inherited = listed.get(entry.origin, Listed()).gloss.labels
            gloss = gloss._replace(labels=tuple(name for name in inherited if name != "clipped"))
        known = "child" if "child" in tags else "rare" if "rare" in tags else "known"
        least = _LEAST_USES[known] if gloss.meaning else 1
        gloss = gloss._replace(frequency=max(least, round(_WORDS * shares.get(entry.key, 0))))
        if gloss != Gloss():
            glosses[entry.key] = gloss
    return glosses


def _familiar(listed: dict[Key, Listed]) -> set[Key]:
    """Return the headwords that are common whatever the frequency list says."""
    everyday = {
        (headword.text, headword.paradigm.partition("-")[0])
        for headword in listed_headwords("everyday-*.txt")
        if not headword.paradigm.startswith("+")
    }
    return everyday | {key for key, (gloss, _tags) in listed.items() if gloss.meaning}


def _unusual(
    every_entry: list[Entry], listed: dict[Key, Listed], glosses: dict[Key, Gloss]
) -> set[Key]:
    """Return the headwords that are rare, slang, dated or vulgar, and so are never common."""
    labelled = {key for key, gloss in glosses.items() if set(gloss.labels) - {"clipped"}}
    rare = {key for key, (_gloss, tags) in listed.items() if "rare" in tags}
    derived = {e.key for e in every_entry if e.origin in rare and e.key not in listed}
    return labelled | rare | derived


def _vulgar_set(
    automaton: Automaton,
    every_entry: list[Entry],
    glosses: dict[Key, Gloss],
    lexicon: Lexicon,
    frequencies: dict[str, float],
) -> int:
    """Return the forms of vulgar headwords, but for those that are far likelier innocent."""
    forms, innocent = FormSet(automaton, lexicon.edition), FormSet(automaton, lexicon.edition)
    vulgar = {key for key, gloss in glosses.items() if "vulgar" in gloss.labels}
    for entry in every_entry:
        if entry.key in vulgar and not entry.refusal:
            forms.add(entry)
    for form in frequencies:
        owners = owners_of(lexicon, form)
        uses = {key: weight * glosses.get(key, Gloss()).frequency for key, weight in owners.items()}
        if 10 * sum(uses[key] for key in vulgar & uses.keys()) < sum(uses.values()):
            innocent.add_word(form)
    return automaton.without(forms.root(), innocent.root())


def _gentle_sets(
    automaton: Automaton,
    every_entry: list[Entry],
    listed: dict[Key, Listed],
    frequencies: dict[str, float],
    edition: Edition,
) -> tuple[int, int]:
    """Return the plainest forms of a child's words, and the whole forms of all well-known words.

    Each has a meaning, and none is labelled or is an interjection. A child's future, imperative or
    conditional must be seen in use.
    """
    everyday, plain = (
        FormSet(automaton, edition, is_everyday),
        FormSet(automaton, edition, is_whole),
    )
    for entry in every_entry:
        gloss, tags = listed.get(entry.key, Listed())
        is_odd = {"interjection", "rare"} & {entry.part_of_speech, *tags} or gloss.labels
        if gloss.meaning and not (is_odd or entry.refusal):
            plain.add(entry)
            if "child" in tags and "" in entry.fronts:
                everyday.add(entry._replace(fronts=("",)))
                for form, features in entry.forms():
                    is_old = features.get("Mood") == "Imp" and form.endswith("ki")
                    if form in frequencies and is_plain(features) and not is_old:
                        everyday.add_word(form)
    return everyday.root(), plain.root()


def _word_sets(
    automaton: Automaton, every_entry: list[Entry], exclusions: Exclusions, edition: Edition
) -> tuple[int, int, int]:
    """Return the sets of playable words, of those that are formed but unlisted, and of refusals."""
    listed, formed, refused, non_words = (FormSet(automaton, edition) for _ in range(4))
    for entry in every_entry:
        if entry.refusal:
            refused.add(entry._replace(fronts=("",)), refusal_mark(entry.refusal))
        elif entry.formed_from:
            formed.add(entry)
        else:
            listed.add(entry)
    for word, reason in exclusions.entries.items():
        refused.add_word(word, refusal_mark(reason))
    for word in (*exclusions.non_words, *edition.alphabet.letters):
        non_words.add_word(word)
    in_lists = listed.root()
    playable = automaton.without(automaton.union(in_lists, formed.root()), non_words.root())
    return playable, automaton.without(playable, in_lists), refused.root()


def _common_set(
    automaton: Automaton,
    every_entry: list[Entry],
    common: Common,
    listed: dict[Key, Listed],
    edition: Edition,
) -> int:
    """Return the set of common words: the forms seen in use, and common headwords' plain forms."""
    plain, uncommon = FormSet(automaton, edition, is_plain), FormSet(automaton, edition)
    states = FormSet(automaton, edition, is_a_state)
    for entry in every_entry:
        if (entry.lemma, entry.part_of_speech) in common.headwords and not entry.refusal:
            usual = ("", "ne") if entry.part_of_speech == "verb" else ("",)
            plain.add(entry._replace(fronts=tuple(f for f in entry.fronts if f in usual)))
            if "child" in listed.get(entry.key, Listed()).tags and "" in entry.fronts:
                states.add(entry._replace(fronts=("",)))
    for form in sorted(common.forms):
        plain.add_word(form)
    for form in sorted(common.uncommon):
        uncommon.add_word(form)
    return automaton.without(automaton.union(plain.root(), states.root()), uncommon.root())
