"""Asks a learner about words and moves, and remembers what must be asked again."""
