"""Compiles word lists and Hunspell dictionaries into lexicon files of minimal word graphs."""
