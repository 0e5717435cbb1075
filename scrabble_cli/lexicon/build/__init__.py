"""Making lexicon files: from word lists and Hunspell dictionaries, to minimal word graphs."""
