"""The word graph that holds a lexicon, and the walk over it."""
