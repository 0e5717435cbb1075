"""Turns the rows of one game's sheet into its events, and into the totals that are audited."""
