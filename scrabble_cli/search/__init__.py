"""Finds and ranks moves: the generator, the worth of kept tiles, endgames and analysis."""
