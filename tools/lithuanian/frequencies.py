"""Estimate how often each headword is used, from the frequencies of word forms.

A form's frequency is shared among its headwords, in proportion to their own frequencies and to the
plainness of its grammar under each. The estimates are refined by repeating that.
"""

from collections import defaultdict

from scrabble_cli.lexicon.lexicon import Lexicon
from scrabble_cli.lexicon.plainness import UNLISTED, plainness

from ..lexicon_parts.entries import Key

_ROUNDS = 12


def owners_of(lexicon: Lexicon, form: str) -> dict[Key, float]:
    """Return each headword of a form, names too, with the plainness of its readings there."""
    owners: dict[Key, float] = defaultdict(float)
    for reading in lexicon.readings(lexicon.edition.alphabet.try_spell(form) or b""):
        if not reading.has_front:
            weight = plainness(reading.grammar) * (UNLISTED if reading.formed_from else 1)
            owners[reading.lemma, reading.part_of_speech] += weight
    return owners


def headword_frequencies(lexicon: Lexicon, frequencies: dict[str, float]) -> dict[Key, float]:
    """Return the share of running text that each headword makes up, for those that are seen."""
    forms = [(owners_of(lexicon, form), share) for form, share in sorted(frequencies.items())]
    estimates = {key: 1.0 for owners, _share in forms for key in owners}
    for _round in range(_ROUNDS):
        refined = dict.fromkeys(estimates, 0.0)
        for owners, share in forms:
            whole = sum(estimates[key] * weight for key, weight in owners.items())
            for key, weight in owners.items():
                refined[key] += share * estimates[key] * weight / whole
        estimates = refined
    return estimates
