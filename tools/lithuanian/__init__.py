"""This package builds the bundled Lithuanian lexicon. `docs/lexicons.md` describes it.

source, verb_stems    derive headwords from the pinned spelling dictionary
headwords             applies the corrections and additions of `lexicons/lt/`
tables, sounds        hold the paradigms, and the sound changes where a stem meets an ending
nominals, verbs       pair each headword's stems with their tables of endings
derivation            makes diminutives and the other regular formations
frequencies, usage    estimate how often a headword is used, and decide which forms are common

A trunk is the part of a stem that no ending changes. A front is a particle, such as ne- or nebe-,
that may stand before any form of a word. A cell is one ending with its grammar.
"""
