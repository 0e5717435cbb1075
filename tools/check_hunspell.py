"""Compare what we compile from a Hunspell dictionary with the real `hunspell`, on a seeded sample.

    python -m tools.check_hunspell [FILE.dic [EDITION]]    (default: the source of the bundled `lt`)

The sample is forms that we expand, and those forms with their endings and prefixes swapped. Each
must get the same verdict from both. Only lower-case words in the edition's letters are tried.
"""

import random
import subprocess
import sys
from collections.abc import Iterable

from scrabble_cli.engine.edition import Edition
from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.build.hunspell.builder import compile_dictionary
from scrabble_cli.lexicon.build.hunspell.conversion import Respelling
from scrabble_cli.lexicon.build.hunspell.dictionary import Dictionary, read_dictionary
from scrabble_cli.lexicon.build.hunspell.exclusions import Exclusions
from scrabble_cli.lexicon.build.hunspell.expander import Expander
from scrabble_cli.lexicon.container import Container
from scrabble_cli.lexicon.lexicon import Lexicon

SAMPLE = 50_000


def accepted_by_hunspell(path: str, words: Iterable[str]) -> set[str]:
    """Return those of the words that the real `hunspell` accepts with the dictionary at `path`."""
    command = ["hunspell", "-i", "UTF-8", "-G", "-d", path.removesuffix(".dic")]
    text = "".join(f"{word}\n" for word in words)
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return set(done.stdout.split()).intersection(text.split())


def _sample(dictionary: Dictionary, edition: Edition) -> set[str]:
    """Return a seeded sample of real forms, and of forms given another word's ending or prefix."""
    alphabet, chance = edition.alphabet, random.Random(0)
    expander, respelling = Expander(dictionary), Respelling(dictionary, alphabet)
    stored = (forms for stem in dictionary.stems for forms in expander.forms(stem))
    groups = [typed for forms in stored for typed in respelling(forms) if typed.endings]
    words = set()
    for _ in range(SAMPLE):
        one, other = chance.choices(groups, k=2)
        word = one.trunk + chance.choice(one.endings)
        words |= {word, one.trunk + chance.choice(other.endings), other.trunk[: other.front] + word}
    letters = set(alphabet.lower("".join(alphabet.letters[1:])))
    return {word for word in words if len(word) > 1 and letters.issuperset(word)}


def _accepted_by_us(dictionary: Dictionary, edition: Edition, words: set[str]) -> set[str]:
    """Return those of the words that our compiled dictionary accepts.

    The game's exclusions, such as names, are turned off, since Hunspell knows nothing of them.
    """
    untagged = [stem._replace(part_of_speech="") for stem in dictionary.stems]
    plain = edition._replace(capital_nouns=False)
    data = compile_dictionary(dictionary._replace(stems=untagged), plain, Exclusions({}, [], False))
    lexicon = Lexicon(Container(data, ""), edition, "")
    return {word for word in words if lexicon.has(edition.alphabet.spell(word))}


def main(path: str, code: str = "lt") -> int:
    """Print the words on which we and Hunspell disagree, and return 1 if there are any."""
    dictionary, edition = read_dictionary(path), load_edition(code)
    words = _sample(dictionary, edition)
    ours, theirs = _accepted_by_us(dictionary, edition, words), accepted_by_hunspell(path, words)
    extra, missing = sorted(ours - theirs), sorted(theirs - ours)
    print(f"{len(extra)} of the {len(ours):,} that we accept are refused by hunspell", *extra[:10])
    print(f"{len(missing)} of the {len(theirs):,} that it accepts are not ours", *missing[:10])
    if dictionary.unexpanded:
        print("Not expanded:", ", ".join(dictionary.unexpanded))
    return bool(extra or missing)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(main(*sys.argv[1:3]))
    from .build_lexicons import lithuanian_source

    sys.exit(main(str(lithuanian_source())))
