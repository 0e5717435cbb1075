"""Reads typed sheets, whose lines may have their parts in any order and with any punctuation."""
