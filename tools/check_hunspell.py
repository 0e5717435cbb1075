"""Compare our expansion of a Hunspell dictionary with the real `hunspell`, on a seeded sample.

    python -m tools.check_hunspell [FILE.dic]      (default: the source of the bundled `lt`)

Forms that we make must be accepted. Then endings and prefixes are swapped between those forms,
and every result that `hunspell` accepts must be one that we make too.
"""

import random
import subprocess
import sys

from scrabble_cli.lexicon.build.hunspell import Expander, Forms, read_dictionary

from .build_lexicons import lithuanian_source

SAMPLE = 50_000


def _accepted(path: str, words: set[str]) -> set[str]:
    command = ["hunspell", "-i", "UTF-8", "-G", "-d", path.removesuffix(".dic")]
    done = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8")
    done.check_returncode()
    return words.intersection(done.stdout.split())


def main(path: str) -> int:
    dictionary, chance = read_dictionary(path), random.Random(0)
    expander = Expander(dictionary)
    stems = [
        s for s in dictionary.stems if s.text.islower() and dictionary.forbidden not in s.flags
    ]
    groups: list[Forms] = [forms for stem in stems for forms in expander.forms(stem)]
    by_trunk: dict[str, list[Forms]] = {}
    for forms in groups:
        by_trunk.setdefault(forms.trunk, []).append(forms)

    def ours(word: str) -> bool:
        cuts = range(len(word) + 1)
        return any(word[n:] in forms.endings for n in cuts for forms in by_trunk.get(word[:n], ()))

    made, swapped = set(), set()
    for _ in range(SAMPLE):
        one, other = chance.choices(groups, k=2)
        made.add(word := one.trunk + chance.choice(one.endings))
        swapped |= {one.trunk + chance.choice(other.endings), other.trunk[: other.front] + word}
    made, swapped = (set(filter(str.isalpha, words)) for words in (made, swapped))
    extra = sorted(made - _accepted(path, made))
    accepted = _accepted(path, swapped)
    missing = sorted(word for word in accepted if not ours(word))
    print(f"{len(extra)} of our {len(made):,} forms are refused by hunspell", *extra[:10])
    print(
        f"{len(missing)} of {len(accepted):,} swapped forms that it accepts are not ours",
        *missing[:10],
    )
    return bool(extra or missing)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if sys.argv[1:] else str(lithuanian_source())))
