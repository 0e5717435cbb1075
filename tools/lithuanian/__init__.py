"""The morphology behind the bundled Lithuanian lexicon. `docs/lexicons.md` describes it.

source, verb_stems    headwords derived from the pinned spelling dictionary
headwords             those, with the corrections and additions of `lexicons/lt/`
tables, sounds        the paradigms, and what happens where a stem meets an ending
nominals, verbs       each headword's stems with their tables
derivation            diminutives and the other regular formations
usage, compiling      which forms are common; the lexicon file
"""
