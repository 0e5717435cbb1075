"""Make an English headword's entry, from those of its possible forms that are playable."""

import os
import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from scrabble_cli.lexicon.morphology import parse_grammar

from ..lexicon_parts.entries import Cell, Entry, Key, Part

_PLAIN = {"noun": "Number=Sing", "verb": "VerbForm=Inf", "adjective": "Degree=Pos"}
_PLURAL, _THIRD, _PAST = "Number=Plur", "Person=3|Tense=Pres", "Tense=Past"
_ING, _MORE, _MOST = "Tense=Pres|VerbForm=Part|Voice=Act", "Degree=Cmp", "Degree=Sup"
_OF_BE = {"am": "Person=1|Tense=Pres", "are": "Tense=Pres", "is": _THIRD, "was": _PAST}


class Spelled(NamedTuple):
    """A table of endings that is given as pairs of an ending and its grammar."""

    pairs: tuple[tuple[str, str], ...]

    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(ending, parse_grammar(grammar)) for ending, grammar in self.pairs)


def entry_of(
    key: Key, irregular: list[str], words: Container[str], headwords: Container[Key]
) -> Entry:
    """Return a headword's entry with its playable forms, of which there may be none."""
    lemma, kind = key
    forms = {(form, _grammar_of(form, kind)) for form in irregular}
    has_own_past = any(grammar == _PAST for _form, grammar in forms)
    for form, grammar in _regular(lemma, kind):
        is_another_word = (form, "noun") in headwords and grammar == _PAST and has_own_past  # see-d
        drops_an_e = (
            form[len(lemma) :] in ("ed", "ing", "er", "est") and (lemma + "e", kind) in headwords
        )
        if not (is_another_word or (drops_an_e and irregular)):  # hoped is not from hop
            forms.add((form, grammar))
    kept = sorted(pair for pair in {*forms, (lemma, _PLAIN.get(kind, ""))} if pair[0] in words)
    trunk = os.path.commonprefix([form for form, _grammar in kept])
    endings = Spelled(tuple((form[len(trunk) :], grammar) for form, grammar in kept))
    return Entry(lemma, kind, (Part(trunk, endings),) if kept else ())


def _grammar_of(form: str, kind: str) -> str:
    """Return the grammar of an irregular form. A past participle counts as a past."""
    if kind == "noun":
        return _PLURAL
    if kind != "verb":
        return _MOST if form.endswith("st") else _MORE
    return _OF_BE.get(form) or (
        _ING if form.endswith("ing") else _THIRD if form.endswith("s") else _PAST
    )


def _regular(lemma: str, kind: str) -> Iterator[tuple[str, str]]:
    """Yield the forms that the regular rules give. WordNet lists those that double a letter."""
    if len(lemma) < 2 or lemma == "be":
        return
    before_e = re.sub("(?<=[^aeiou])y$", "i", lemma).removesuffix("e")
    with_s = [before_e + "es"] if re.search("([sxzo]|[cs]h|[^aeiou]y)$", lemma) else []
    with_s += [] if re.search("([sxz]|sh)$", lemma) else [lemma + "s"]
    if kind == "noun":
        with_s += [lemma[:-3] + "men"] if lemma.endswith("man") else []
        yield from ((form, _PLURAL) for form in with_s)
    elif kind == "verb":
        yield from ((form, _THIRD) for form in with_s)
        yield before_e + "ed", _PAST
        yield from ((stem + "ing", _ING) for stem in {lemma, re.sub("(?<!e)e$", "", lemma)})
    elif kind == "adjective":
        yield from ((before_e + "er", _MORE), (before_e + "est", _MOST))
