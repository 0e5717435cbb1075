"""Compiles a Hunspell dictionary, which is stems and affix rules, into a word graph."""
