"""Measure the error rates of the bundled `lt`, as `docs/lexicons.md` gives them.

    python -m tools.measure_lexicon TREEBANK [LEXICON...]

TREEBANK is tab-separated, with the columns word, lemma, upos and feats. For each other LEXICON,
such as lt-vdu, this also prints the share of forms that it refuses, and of our short words that it
lacks.
"""

import csv
import sys

from scrabble_cli import Lexicon, find_words, load_lexicon
from scrabble_cli.lexicon.morphology import Reading, parse_grammar


def _readings(lexicon: Lexicon, word: str) -> list[Reading]:
    if word not in lexicon:
        return []
    return [r for r in lexicon.readings(lexicon.edition.alphabet.spell(word)) if not r.refusal]


def _has_case_and_number(lexicon: Lexicon, row: dict[str, str]) -> bool:
    """Return whether one of our readings of the row's word has the treebank's case and number."""
    wanted = {pair for pair in parse_grammar(row["feats"]).items() if pair[0] in ("Case", "Number")}
    return any(wanted <= parse_grammar(r.grammar).items() for r in _readings(lexicon, row["word"]))


def _report(name: str, hits: list[bool]) -> None:
    print(f"{name}: {sum(hits):,} of {len(hits):,}, {sum(hits) / len(hits):.2%}")


def main(treebank: str, *others: str) -> None:
    with open(treebank, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    ours, forms = load_lexicon("lt"), sorted({row["word"] for row in rows})
    for lexicon in (ours, *map(load_lexicon, others)):
        _report(f"Forms refused by {lexicon.name}", [form not in lexicon for form in forms])
    lemmas = [row["lemma"] in (r.lemma for r in _readings(ours, row["word"])) for row in rows]
    _report("The treebank's headword among ours", lemmas)
    nouns = [_has_case_and_number(ours, row) for row in rows if row["upos"] == "NOUN"]
    _report("A noun's case and number among its readings", nouns)
    for lexicon in map(load_lexicon, others):
        for common in (False, True):
            short = find_words(ours, length=range(2, 5), common=common)
            kind = "common words" if common else "words"
            name = f"Our {kind} of 2 to 4 letters that {lexicon.name} lacks"
            _report(name, [word not in lexicon for word in short])


if __name__ == "__main__":
    main(*sys.argv[1:])
