"""Compile entries into the lexicon sections that `scrabble_cli/lexicon/morphology.py` reads."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable

from scrabble_cli.engine.edition import Edition
from scrabble_cli.engine.sequences import common_start
from scrabble_cli.lexicon.build.automaton import END, NOTHING, Automaton
from scrabble_cli.lexicon.morphology import Recipe, StemNote, format_grammar, note_symbols

from .entries import Endings, Entry

CellTest = Callable[[dict[str, str]], bool]


class FormSet:
    """A collection of entries' forms, which becomes one set in the automaton.

    If `wanted` is given, only the cells whose features pass that test are taken.
    """

    def __init__(
        self, automaton: Automaton, edition: Edition, wanted: CellTest | None = None
    ) -> None:
        self._automaton, self._spell, self._wanted = automaton, edition.alphabet.try_spell, wanted
        self._trunks: dict[tuple[str, ...], dict[bytes, int]] = defaultdict(dict)
        self._endings: dict[Endings, int] = {}

    def add(self, entry: Entry, mark: bytes = b"") -> None:
        """Add an entry's forms, each preceded by `mark`, which encodes a reason for refusal."""
        trunks = self._trunks[entry.fronts]
        for trunk, endings in entry.parts:
            if (letters := self._spell(trunk)) is not None:
                known = trunks.get(mark + letters, NOTHING)
                trunks[mark + letters] = self._automaton.union(known, self._set_of(endings))

    def add_word(self, word: str, mark: bytes = b"") -> None:
        if letters := self._spell(word):
            trunks = self._trunks["",]
            trunks[mark + letters] = self._automaton.union(trunks.get(mark + letters, NOTHING), END)

    def _set_of(self, endings: Endings) -> int:
        if endings not in self._endings:
            cells = (c for c in endings.cells() if self._wanted is None or self._wanted(c.features))
            spelled = (self._spell(cell.ending) or b"" for cell in cells)
            self._endings[endings] = self._automaton.of_words(spelled)
        return self._endings[endings]

    def root(self) -> int:
        """Return the set of all the forms added, with each of their fronts."""
        automaton, whole = self._automaton, NOTHING
        for fronts, trunks in sorted(self._trunks.items()):
            forms = automaton.of_stems(trunks)
            fronted = automaton.of_stems({self._spell(front) or b"": forms for front in fronts})
            whole = automaton.union(whole, fronted)
        return whole


def morphology_sections(entries: Iterable[Entry], edition: Edition) -> dict[str, bytes]:
    """Return the sections from which a word's headword and grammar are looked up.

    They hold each trunk with the number of its note, and the notes with their tables of endings.
    """
    notes: dict[StemNote, int] = {}
    tables: dict[Endings, int] = {}
    keys = set()
    for entry in entries:
        for trunk, endings in entry.parts:
            if (letters := edition.alphabet.try_spell(trunk)) is None:
                continue
            note = StemNote(
                table=tables.setdefault(endings, len(tables)),
                lemma=_recipe(trunk, entry.lemma),
                part_of_speech=entry.part_of_speech,
                features=entry.features,
                fronts=" ".join(front or "-" for front in entry.fronts),
                after_front=_recipe(trunk, entry.after_front or entry.lemma),
                formed_from=_recipe(trunk, entry.formed_from) if entry.formed_from else None,
                refusal=entry.refusal,
            )
            keys.add(letters + note_symbols(notes.setdefault(note, len(notes))))
    automaton = Automaton()
    grammars: dict[str, int] = {}
    cells = []
    for endings in tables:
        by_ending = defaultdict(list)
        for ending, features in endings.cells():
            by_ending[ending].append(grammars.setdefault(format_grammar(features), len(grammars)))
        cells.append(by_ending)
    fronts = sorted({front.strip("-") for note in notes for front in note.fronts.split()})
    return {
        "trunks": automaton.pack(automaton.of_words(keys)),
        "recipes": b"".join(_json(note) + b"\n" for note in notes),
        "endings": b"".join(_json(table) + b"\n" for table in cells),
        "grammar": _json({"fronts": fronts, "grammars": list(grammars)}),
    }


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def _recipe(trunk: str, word: str) -> Recipe:
    """Return the shortest way to turn a trunk into a word. A reflexive's trunk may lose its si-."""
    ways = []
    for front in (0, 2) if trunk.startswith("si") else (0,):
        kept = len(common_start([trunk[front:], word.lower()]))
        ways.append(Recipe(front, len(trunk) - front - kept, word.lower()[kept:], _capitals(word)))
    return min(ways, key=lambda recipe: len(recipe.tail))


def _capitals(word: str) -> int:
    """Return how many letters at the start of the word a recipe must capitalise."""
    if word.isupper():
        return len(word)
    return 1 if word[:1].isupper() else 0
