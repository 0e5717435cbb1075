"""Draws the terminal and reads its keys. The `session` package decides what each line does."""
