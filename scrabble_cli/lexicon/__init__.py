"""Reading lexicon files: verdicts on words, and searches. `build` makes the files."""
