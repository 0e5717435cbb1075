"""Runs a tournament: its players, the pairing of each round, and the file that records them."""
