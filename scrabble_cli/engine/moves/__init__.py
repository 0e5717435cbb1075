"""A move on a board: its notation, where it may go, and what it scores."""
