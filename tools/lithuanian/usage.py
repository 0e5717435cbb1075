"""Find the common forms: those that people are seen to write, and the plain forms of their words.

The frequency list (wordfreq's, from Wikipedia, subtitles and the web) has names and foreign words
too, and some of those happen to spell an obscure form. So a headword is taken for common only if
several of its forms are in the list, and are not better explained by another headword.
"""

from collections import defaultdict
from typing import NamedTuple

from scrabble_cli.lexicon.build.hunspell.exclusions import read_list
from scrabble_cli.lexicon.lexicon import Lexicon

from ..lexicon_parts.entries import Key
from .lists import FOLDER

_ENOUGH_FORMS = 3
_FREQUENT = 1e-5
"""A headword seen this often needs only two forms."""
_TELLING_LENGTH = 6
"""A form this long is seldom listed by accident, so it is common even if its headword is not."""


class Common(NamedTuple):
    """The forms that are common in themselves, and the headwords whose plain forms are common."""

    forms: set[str]
    headwords: set[Key]
    uncommon: set[str]
    """These forms are never common, even if their frequency or their headword suggests it."""


def is_plain(features: dict[str, str]) -> bool:
    """Return whether these features make a form that anyone who knows the word would use."""
    if features.get("Case") in ("Ill", "Voc") or features.get("Number") == "Dual":
        return False
    if "Variant" in features or "Aspect" in features or features.get("Definite") == "Def":
        return False
    return features.get("Degree", "Pos") == "Pos" and features.get("VerbForm") in (
        None,
        "Fin",
        "Inf",
    )


def is_everyday(features: dict[str, str]) -> bool:
    """Return whether these features make a form that a child would know, though it is not seen."""
    is_rarer = features.get("Mood") in ("Cnd", "Imp") or features.get("Tense") == "Fut"
    return is_plain(features) and not is_rarer


def is_a_state(features: dict[str, str]) -> bool:
    """Return whether these features make a participle that serves as an adjective: sudužęs."""
    wanted = {"VerbForm": "Part", "Tense": "Past", "Case": "Nom", "Definite": "Ind"}
    return wanted.items() <= features.items() and "Aspect" not in features


def find_common(
    lexicon: Lexicon, frequencies: dict[str, float], everyday: set[Key], unusual: set[Key]
) -> Common:
    """Return the common forms and headwords.

    The `everyday` headwords need no frequencies, and the `unusual` ones are never common.
    """
    listed = read_list(str(FOLDER / "uncommon.txt"))
    uncommon = {word for word in listed if not word.endswith("*")}
    obscure = {word.removesuffix("*") for word in listed if word.endswith("*")}
    owners: dict[str, set[Key]] = {}
    names, uninflected = set(), set()
    for form in frequencies:
        if form in lexicon and form not in uncommon:
            readings = lexicon.readings(lexicon.edition.alphabet.spell(form))
            playable = [
                reading
                for reading in readings
                if not (reading.refusal or reading.has_front or reading.lemma in obscure)
                and (reading.lemma, reading.part_of_speech) not in unusual
            ]
            if not playable:
                continue
            owners[form] = {(reading.lemma, reading.part_of_speech) for reading in playable}
            if any(reading.refusal for reading in readings):
                names.add(form)
            if any(not reading.grammar and not reading.formed_from for reading in playable):
                uninflected.add(form)
    seen: dict[Key, int] = defaultdict(int)
    for keys in owners.values():
        for key in keys:
            seen[key] += 1
    own_forms: dict[Key, list[str]] = defaultdict(list)
    for form, keys in owners.items():
        best = max((seen[key] for key in keys), default=0)
        for key in keys:
            if seen[key] == best and (form not in names or best > 2 * _ENOUGH_FORMS):
                own_forms[key].append(form)
    headwords = {key for key in everyday if key[0] not in obscure} - unusual
    headwords |= {key for key, forms in own_forms.items() if _is_enough(forms, frequencies)}
    forms = {
        form
        for form, keys in owners.items()
        if keys & headwords
        or (form not in names and (form in uninflected or len(form) >= _TELLING_LENGTH))
    }
    return Common(forms, headwords, uncommon)


def _is_enough(forms: list[str], frequencies: dict[str, float]) -> bool:
    """Return whether the forms seen of a headword are enough to make it common."""
    frequent = sum(frequencies[form] for form in forms) >= _FREQUENT
    return len(forms) >= (2 if frequent else _ENOUGH_FORMS)
