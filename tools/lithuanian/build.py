"""Build the bundled Lithuanian lexicon from its source's words and a frequency list."""

from collections import Counter

from scrabble_cli.engine.edition import Edition
from scrabble_cli.lexicon import container
from scrabble_cli.lexicon.build.automaton import NOTHING, Automaton
from scrabble_cli.lexicon.build.builder import refusal_mark, sections_of
from scrabble_cli.lexicon.build.hunspell.dictionary import Stem
from scrabble_cli.lexicon.build.hunspell.exclusions import Exclusions, load_exclusions
from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.lexicon.meanings import Meaning, pack_meanings

from .compiling import FormSet, morphology_sections
from .entries import Entry
from .headwords import all_headwords, entries, listed_headwords
from .lists import FOLDER, sections
from .usage import Common, find_common, is_plain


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
    everyday = {
        (headword.text, headword.paradigm.partition("-")[0])
        for headword in listed_headwords("everyday-*.txt")
        if not headword.paradigm.startswith("+")
    }
    common = _common_set(
        automaton, every_entry, find_common(so_far, frequencies, everyday), edition
    )
    common = automaton.shared(common, playable)
    file["common"], file["formed"] = automaton.pack(common), automaton.pack(formed)
    file["meanings"] = pack_meanings(_meanings())
    return container.pack(file)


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
    automaton: Automaton, every_entry: list[Entry], common: Common, edition: Edition
) -> int:
    """Return the set of common words: the forms seen in use, and common headwords' plain forms."""
    plain, uncommon = FormSet(automaton, edition, is_plain), FormSet(automaton, edition)
    for entry in every_entry:
        if (entry.lemma, entry.part_of_speech) in common.headwords and not entry.refusal:
            usual = ("", "ne") if entry.part_of_speech == "verb" else ("",)
            plain.add(entry._replace(fronts=tuple(f for f in entry.fronts if f in usual)))
    for form in sorted(common.forms):
        plain.add_word(form)
    for form in sorted(common.uncommon):
        uncommon.add_word(form)
    return automaton.without(plain.root(), uncommon.root())


def _meanings() -> list[tuple[str, Meaning]]:
    """Read `meanings.txt`, whose lines are `headword | Lithuanian meaning | English meaning`."""
    meanings = []
    for part_of_speech, line in sections(FOLDER / "meanings.txt"):
        lemma, lithuanian, english = (field.strip() for field in line.split("|"))
        meanings.append((f"{lemma} {part_of_speech}", Meaning(english, lithuanian)))
    return meanings
