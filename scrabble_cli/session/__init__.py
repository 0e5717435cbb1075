"""A game being scored at a table, with no screen. Lines go in, and values come out."""
