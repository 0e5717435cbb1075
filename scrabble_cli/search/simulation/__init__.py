"""Ranks turns by their chance of winning, by playing each one forward many times."""
