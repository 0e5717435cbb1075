"""Sheets in rows and columns, whose headings say what each column is."""
