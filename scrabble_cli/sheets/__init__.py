"""Reads the score sheets and tables of results that people type or keep in spreadsheets."""
