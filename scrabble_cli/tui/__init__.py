"""The terminal, and nothing else: `session/session.py` decides what each typed line does."""
