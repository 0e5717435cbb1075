"""The terminal, and nothing else: `referee/session.py` decides what each typed line does."""
