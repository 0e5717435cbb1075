"""Word graphs: their file, their builders, and the verdicts and searches that use them."""
