"""Reads lexicon files to judge words and search for them. `build` makes the files."""
