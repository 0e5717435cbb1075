"""The rows of one game's sheet, made into its events and the totals that are audited."""
