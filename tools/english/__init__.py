"""This package builds the bundled English lexicon. `docs/lexicons.md` describes it.

wordnet       reads WordNet's headwords, with their meanings and frequencies
inflection    finds the forms of a headword among the playable words
build         decides which words are common, and writes the lexicon file
"""
