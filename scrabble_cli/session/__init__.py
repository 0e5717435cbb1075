"""Runs a game at a table, with no screen. Typed lines go in, and values come out."""
