"""The move generator, and the worth of the tiles that a move keeps."""
