"""The game log: its header, its lines, and the reader and the writer of a whole file."""
