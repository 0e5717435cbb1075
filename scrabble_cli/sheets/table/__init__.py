"""Reads sheets that are laid out in rows and columns, by working out what each column holds."""
