"""A game's log on disk: adding to it, correcting it, undoing and restoring."""
