"""Exact search for the last turns of a game, when few or no tiles are hidden."""
