"""The rules of the game as pure values and functions: no files, no Click, no printing."""
