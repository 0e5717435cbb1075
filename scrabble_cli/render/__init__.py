"""Turns values into terminal text, JSON, SVG, HTML and CSV, in English or Lithuanian."""
