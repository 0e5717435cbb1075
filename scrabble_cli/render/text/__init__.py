"""Writes the text that people read in a terminal."""
