"""The bundled `lt`'s two error rates, against another lexicon such as `lt-vdu`.

    python -m tools.measure_lexicon lt-vdu [TEXT]

TEXT is a list of word forms from real text. The misses are printed, as the list to work from.
"""

import sys
from pathlib import Path

import wordfreq

from scrabble_cli import load_lexicon
from scrabble_cli.lexicon.query import walk

COMMONEST = 20_000


def main(reference_name: str, text: str | None = None) -> None:
    ours, reference = load_lexicon("lt"), load_lexicon(reference_name)
    frequent = wordfreq.top_n_list("lt", 10**6)
    common = [word for word in frequent if reference.verdict(word).valid][:COMMONEST]
    misses = [word for word in common if ours.verdict(word).reason == "not-a-word"]
    print(f"Unknown to us: {len(misses)} of the reference's {len(common):,} commonest forms")
    print(*misses)
    for longest in (3, 4):
        short = list(walk(ours, 2, longest, None))
        doubtful = sum(not reference.words.has(word) for word in short)
        print(
            f"Unknown to the reference: {doubtful:,} of our {len(short):,} words of 2 to {longest}"
        )
    if text:
        forms = Path(text).read_text(encoding="utf-8").split()
        for lexicon in (ours, reference):
            share = sum(lexicon.verdict(form).valid for form in forms) / len(forms)
            print(f"{lexicon.name} accepts {share:.2%} of {len(forms):,} forms from real text")


if __name__ == "__main__":
    main(*sys.argv[1:])
