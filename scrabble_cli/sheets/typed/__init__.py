"""Sheets that are typed line by line, in any order and with any punctuation."""
