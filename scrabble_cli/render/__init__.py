"""Values to words and pictures: terminal text, JSON, SVG, HTML and CSV, in two languages."""
