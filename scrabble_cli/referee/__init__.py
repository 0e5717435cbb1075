"""What the commands, the table and the API share: opening games, judging words, keeping a log."""
