"""Reads the tiles of a board from a photograph. It needs the `photo` extra."""
