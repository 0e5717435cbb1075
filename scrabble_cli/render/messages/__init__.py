"""Holds the sentence for each finding, which is shown in English or Lithuanian."""
