"""Compile a Hunspell dictionary into the bytes of a lexicon file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ....engine.edition import MAX_BOARD, Edition
from ....engine.findings import UnreadableError
from ....engine.sequences import common_start
from ... import container
from ...lexicon import Lexicon
from ...morphology import NOTE_BASE, NOTE_DIGITS, note_symbols
from ..automaton import END, NOTHING, Automaton
from ..builder import ProgressBar, SkippedWords, no_progress, refusal_mark, sections_of
from .affix_file import NO_FLAGS, Flags
from .conversion import Respelling
from .dictionary import Dictionary, Stem
from .exclusions import Case, Exclusions, case_of
from .expander import Endings, Expander, Forms

_LONGEST_ENTRY = 2 * MAX_BOARD
_EXAMPLES: dict[Case, str] = {"lower": "a", "capital": "A", "inner-capital": "aA"}
_ByCase = dict[Case, dict[bytes, int]]
"""Trunks and their endings are kept apart by case: forbidding `essen` does not forbid `Essen`."""


def compile_dictionary(
    dictionary: Dictionary,
    edition: Edition,
    exclusions: Exclusions,
    progress: ProgressBar = no_progress,
    known: Lexicon | None = None,
    **about: str,
) -> bytes:
    """Compile a Hunspell dictionary, and return the bytes of the lexicon file.

    `known` is the edition's bundled lexicon, for a second opinion on the dictionary's tags.
    """
    compiler = _DictionaryCompiler(dictionary, edition, exclusions)
    listed = [Stem(entry) for entry in exclusions.entries if not entry.endswith("*")]
    for stem in progress(dictionary.stems, len(dictionary.stems)):
        compiler.add(stem)
    for stem in listed:
        compiler.add_refused(stem)
    graphs, notes = compiler.finish(known), list(compiler.notes)
    compiler.tally.check_language()
    unexpanded = dictionary.unexpanded
    if any(map(edition.alphabet.try_spell, dictionary.ignored)):  # Hunspell takes them anywhere
        unexpanded += ("IGNORE",)
    described = {"unexpanded": unexpanded, **about}
    skipped = compiler.tally.skipped
    return container.pack(
        sections_of(compiler.automaton, graphs, notes, edition, skipped, described)
    )


class _DictionaryCompiler:
    """Sorts the forms of each stem into playable, refused and forbidden sets."""

    def __init__(self, dictionary: Dictionary, edition: Edition, exclusions: Exclusions) -> None:
        self.dictionary, self.edition, self.exclusions = dictionary, edition, exclusions
        self.alphabet = edition.alphabet
        self.automaton, self.tally = Automaton(), SkippedWords(edition)
        self.expander = Expander(dictionary)
        self.respelling = Respelling(dictionary, self.alphabet)
        self.words: _ByCase = defaultdict(dict)
        self.refused: dict[bytes, int] = {}
        self.tagged: dict[bytes, int] = {}
        """These are the forms of the refused entries that have a part of speech."""
        self.forbidden: _ByCase = defaultdict(dict)
        self.listed: _ByCase = defaultdict(dict)
        """These entries are words as they stand, even if a forbidden stem has them as forms."""
        self._forbidding = any(map(dictionary.forbids, dictionary.stems))
        self._settled: set[str] = set()
        """Of several entries with one spelling, the first decides."""
        self._allowed_flags: dict[str, Flags] = {}
        self._cases: dict[tuple[str, int], tuple[Endings, dict[Case, Endings]]] = {}
        self.stems: dict[bytes, int] = {}
        self.notes: dict[tuple[Any, ...], bytes] = {}
        self._sets: dict[tuple[str, int], tuple[Endings, int]] = {}
        self._joining = {c for letter in self.alphabet.letters for c in letter[:-1]}

    def add(self, stem: Stem) -> None:
        bare = stem._replace(text=stem.text.rstrip("."))
        self._count(bare.text)
        if self.exclusions.drops(stem):
            return
        if self._forbidding:
            self._settle(stem)
        if self.dictionary.forbids(stem):
            self._forbid(stem)
            return
        reasons: dict[Case, str] = {}
        for case, forms, trunk, endings in self._spelled(self.expander.forms(bare)):
            if case not in reasons:
                reasons[case] = self.exclusions.reason(stem, self.edition, case)
            if reason := reasons[case]:
                self._join(self.refused, refusal_mark(reason) + trunk, endings)
                if stem.part_of_speech:
                    self._join(self.tagged, trunk, endings)
            else:
                self._join(self.words[case], trunk, endings)
            note = self._note(trunk, forms, stem.part_of_speech, reason)
            self._join(self.stems, trunk + note, endings)
        if any(reasons.values()):
            self.tally.skipped["exceptions"] += 1

    def _count(self, text: str) -> None:
        """Count an entry in the tally that detects a wrong language or encoding."""
        spellings = self.respelling.spellings(text)
        if len(spellings) > 1:
            spellings = list(filter(self.alphabet.try_spell, spellings))
        self.tally.spell(spellings[0] if spellings else text)

    def _settle(self, stem: Stem) -> None:
        """Record whether an entry's own spelling is listed or forbidden.

        That outranks any affixed form, since Hunspell looks a word up as it stands before it tries
        any affix.
        """
        d, text = self.dictionary, stem.text
        if not d.forbids(stem):
            earlier = self._allowed_flags.get(text)
            self._allowed_flags[text] = earlier | stem.flags if earlier else stem.flags
        stands_alone = d.need_affix not in stem.flags and d.only_in_compound not in stem.flags
        if text not in self._settled and (stands_alone or d.forbidden in stem.flags):
            self._settled.add(text)
            found = self.forbidden if d.forbids(stem) else self.listed
            for case, _, trunk, endings in self._spelled([Forms(text, ("",), text)]):
                self._join(found[case], trunk, endings)

    def _forbid(self, stem: Stem) -> None:
        """Forbid a stem's affixed forms, except those that an earlier entry spelled alike gives."""
        flags = stem.flags - self._allowed_flags.get(stem.text, NO_FLAGS)
        for forms in self.expander.forms(stem._replace(flags=flags)):
            affixed = tuple(end for end in forms.endings if forms.trunk + end != stem.text)
            for case, _, trunk, endings in self._spelled([forms._replace(endings=affixed)]):
                self._join(self.forbidden[case], trunk, endings)

    def _spelled(self, stored: Iterable[Forms]) -> Iterator[tuple[Case, Forms, bytes, int]]:
        """Yield the forms that tiles can spell, split by case, with their trunk and endings."""
        for group in stored:
            for typed in self.respelling(group):
                for case, forms in self._by_case(typed):
                    trunk, endings = self._spell(forms)
                    if endings != NOTHING:
                        yield case, forms, trunk, endings

    def _by_case(self, forms: Forms) -> Iterator[tuple[Case, Forms]]:
        """Split forms by their own letter case, since an affix may add or remove a capital."""
        like = forms.trunk and _EXAMPLES[case_of(forms.trunk)]
        key = (like, id(forms.endings))  # the stored tuple keeps its id from being reused
        if key not in self._cases:
            parts: dict[Case, list[str]] = defaultdict(list)
            for ending in forms.endings:
                parts[case_of(like + ending)].append(ending)
            self._cases[key] = forms.endings, {case: tuple(part) for case, part in parts.items()}
        for case, endings in self._cases[key][1].items():
            yield case, Forms(forms.trunk, endings, forms.lemma, forms.front)

    def add_refused(self, stem: Stem) -> None:
        """Give a listed exception its reason, whether or not the dictionary has it."""
        mark = refusal_mark(self.exclusions.entries[stem.text])
        if letters := self.alphabet.try_spell(stem.text):
            self._join(self.refused, mark + letters, END)

    def _join(self, stems: dict[bytes, int], key: bytes, endings: int) -> None:
        """Add a set of endings to those that `stems` has under a key."""
        stems[key] = self.automaton.union(stems.get(key, NOTHING), endings)

    def _spell(self, forms: Forms) -> tuple[bytes, int]:
        """Return the trunk as tiles and the endings as a set, never split inside a tile like CH."""
        trunk, moved = forms.trunk, ""
        while self._joining and trunk and self.alphabet.upper(trunk[-1]) in self._joining:
            trunk, moved = trunk[:-1], trunk[-1] + moved
        letters = self.alphabet.try_spell(trunk)
        if letters is None or len(letters) > _LONGEST_ENTRY:
            return b"", NOTHING
        key = (moved, id(forms.endings))  # the stored tuple keeps its id from being reused
        if key not in self._sets:
            spelled = (self.alphabet.try_spell(moved + ending) for ending in forms.endings)
            usable = (s for s in spelled if s is not None and len(s) <= _LONGEST_ENTRY)
            self._sets[key] = forms.endings, self.automaton.of_words(usable)
        return letters, self._sets[key][1]

    def _note(self, trunk: bytes, forms: Forms, part_of_speech: str, reason: str) -> bytes:
        """Return the symbols that number the note which turns this trunk into its headword."""
        alphabet = self.alphabet
        shown = alphabet.lower("".join([alphabet.letters[tile] for tile in trunk]))
        lemma = alphabet.lower(forms.lemma)
        front = min(forms.front, len(shown))
        rest = shown[front:]
        kept = len(rest) if lemma.startswith(rest) else len(common_start([rest, lemma]))
        capital = len(lemma) if forms.lemma.isupper() else int(forms.lemma[:1].isupper())
        note = (front, len(rest) - kept, lemma[kept:], capital, part_of_speech, reason)
        if note not in self.notes:
            number = len(self.notes)
            if number == NOTE_BASE**NOTE_DIGITS:
                raise UnreadableError("limit/words")
            self.notes[note] = note_symbols(number)
        return self.notes[note]

    def _also_ordinary(self, known: Lexicon) -> int:
        """Return the tagged, refused spellings that `known` lists as ordinary words.

        The rules exclude entries, not spellings. The dictionary may have a spelling only as a name
        or a conjunction though it is a word too: Gražutė is a lake, and gražutė an adjective.
        """
        automaton = self.automaton
        ordinary = automaton.of_graph(known.words)
        if known.formed_words:
            ordinary = automaton.without(ordinary, automaton.of_graph(known.formed_words))
        return automaton.shared(automaton.of_stems(self.tagged), ordinary)

    def _banned(self, case: Case) -> int:
        """Return the set of forbidden forms in a letter case, less the entries that are listed."""
        forbidden, listed = map(self.automaton.of_stems, (self.forbidden[case], self.listed[case]))
        return self.automaton.without(forbidden, listed)

    def finish(self, known: Lexicon | None) -> tuple[int, int, int]:
        """Return the sets of the playable words, the refused words and the stems."""
        automaton = self.automaton
        too_short = [b"", *(bytes([tile]) for tile in range(1, len(self.alphabet.letters)))]
        non_words = filter(None, map(self.alphabet.try_spell, self.exclusions.non_words))
        words = NOTHING
        if known and self.tagged:
            words = automaton.without(self._also_ordinary(known), self._banned("lower"))
        for case, stems in self.words.items():
            allowed = automaton.without(automaton.of_stems(stems), self._banned(case))
            words = automaton.union(words, allowed)
        words = automaton.without(words, automaton.of_words([*too_short, *non_words]))
        return words, automaton.of_stems(self.refused), automaton.of_stems(self.stems)
