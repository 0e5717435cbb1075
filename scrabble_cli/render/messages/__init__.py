"""The sentence for each finding, in English and Lithuanian."""
