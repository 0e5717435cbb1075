"""This package has what the builds of the bundled lexicons share.

entries       describes a headword with all its forms
morphology    compiles entries into sets of words, and into the sections that analyse a word
glossary      reads our meanings and labels, and compiles the graph of labelled words
"""
