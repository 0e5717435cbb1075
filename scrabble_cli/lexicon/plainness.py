"""Weighs a form's grammar by how often such forms are met, so that plain readings come first."""

import functools
import math

from .morphology import parse_grammar

_WEIGHTS = {
    "Case": {
        "Gen": 0.7,
        "Acc": 0.5,
        "Ins": 0.16,
        "Dat": 0.14,
        "Loc": 0.18,
        "Voc": 0.02,
        "Ill": 0.005,
    },
    "Number": {"Plur": 0.75, "Dual": 0.001},
    "Gender": {"Neut": 0.6},
    "Definite": {"Def": 0.1},
    "Degree": {"Cmp": 0.15, "Sup": 0.1},
    "VerbForm": {"Part": 0.08, "Ger": 0.06, "Conv": 0.03},
    "Mood": {"Cnd": 0.25, "Imp": 0.9, "Nec": 0.05},
    "Tense": {"Past": 0.9, "Fut": 0.25},
    "Aspect": {"Hab": 0.05},
    "Person": {"1": 0.3, "2": 0.2},
    "Polarity": {"Neg": 0.2},
    "Variant": {"Short": 0.05},
}
"""These are rough shares beside the plainest value of each feature, which weighs 1."""
UNLISTED = 0.05
"""A regular formation that no list has weighs this much beside a listed headword."""
_UNINFLECTED = 4.0
"""A word with one form weighs about as much as all the forms of a noun together."""


@functools.cache
def plainness(grammar: str) -> float:
    """Return the weight of a reading's grammar: 1 for a nominative singular, less for the rest."""
    features = parse_grammar(grammar)
    if not features:
        return _UNINFLECTED
    return math.prod(_WEIGHTS.get(name, {}).get(value, 1.0) for name, value in features.items())
