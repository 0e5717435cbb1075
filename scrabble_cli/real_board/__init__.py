"""Sets the real board, as it was typed or photographed, beside the record of a game."""
