"""Read our lists of meanings, and compile the words that each choice of labels refuses.

Under a [part of speech], a line is `headword | Lithuanian meaning | English meaning | tags`. Either
meaning may be empty. A tag is a label, `clipped=FULL FORM`, `child` for a word that a child of
eight knows, `rare` for one that most adults do not, or `interjection` for one that is listed as
another part of speech.
"""

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from scrabble_cli.engine.edition import Edition
from scrabble_cli.engine.events import LABELS, Label
from scrabble_cli.lexicon.build.automaton import NOTHING, Automaton
from scrabble_cli.lexicon.meanings import Gloss, Meaning
from scrabble_cli.lexicon.narrowed import label_mark

from .entries import Entry, Key
from .morphology import FormSet

_TAGS = {*LABELS, "child", "rare", "interjection"}


class Listed(NamedTuple):
    """What our lists say of one headword."""

    gloss: Gloss = Gloss()
    tags: frozenset[str] = frozenset()


def sections(path: Path) -> Iterator[tuple[str, str]]:
    """Yield the [heading] and the text of each line, skipping comments and blank lines."""
    heading = ""
    for raw in path.read_text(encoding="utf-8").splitlines():
        line = raw.partition("#")[0].strip()
        if line.startswith("["):
            heading = line.strip("[]")
        elif line:
            yield heading, line


def read_glossary(paths: Iterable[Path]) -> dict[Key, Listed]:
    """Read lists of meanings. Raises ValueError for a repeated headword or an unknown tag."""
    listed: dict[Key, Listed] = {}
    for part_of_speech, line in itertools.chain.from_iterable(map(sections, sorted(paths))):
        lemma, lithuanian, english, written = (field.strip() for field in line.split("|"))
        tags = {tag: value for tag, _, value in (tag.partition("=") for tag in written.split())}
        if (lemma, part_of_speech) in listed or tags.keys() - _TAGS:
            raise ValueError(f"{lemma} is listed twice, or has an unknown tag")
        gloss = Gloss(
            Meaning(english, lithuanian, "model") if english else None,
            tuple(label for label in LABELS if label in tags),
            full_form=tags.get("clipped", ""),
        )
        listed[lemma, part_of_speech] = Listed(gloss, frozenset(tags))
    return listed


def labelled_words(
    automaton: Automaton,
    entries: Iterable[Entry],
    labels_of: Callable[[Entry], tuple[Label, ...]],
    playable: int,
    edition: Edition,
) -> int:
    """Return, after the mark of each choice of labels, the words with no reading free of them."""
    clipped = label_mark(("clipped",))
    whole: dict[int, FormSet] = defaultdict(lambda: FormSet(automaton, edition, is_whole))
    short: dict[int, FormSet] = defaultdict(lambda: FormSet(automaton, edition, _is_short))
    for entry in entries:
        if not entry.refusal:
            mark = label_mark(labels_of(entry))
            whole[mark].add(entry)
            short[mark | clipped].add(entry)
    readings = [(mark, forms.root()) for mark, forms in [*whole.items(), *short.items()]]

    def words_with(wanted: Callable[[int], bool]) -> int:
        return functools.reduce(automaton.union, (s for m, s in readings if wanted(m)), NOTHING)

    def refused_by(choice: int) -> int:
        labelled = automaton.shared(words_with(lambda mark: bool(mark & choice)), playable)
        return automaton.without(labelled, words_with(lambda mark: not mark & choice))

    choices = range(1, 1 << len(LABELS))
    return automaton.of_stems({bytes([choice]): refused_by(choice) for choice in choices})


def _is_short(features: dict[str, str]) -> bool:
    return "Variant" in features


def is_whole(features: dict[str, str]) -> bool:
    return "Variant" not in features
