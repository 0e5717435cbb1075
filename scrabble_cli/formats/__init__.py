"""Converts text to engine values and back: editions, the game log, boards, GCG and CGP."""
