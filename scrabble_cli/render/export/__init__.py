"""Writes files for other programs: web pages, pictures and spreadsheets."""
