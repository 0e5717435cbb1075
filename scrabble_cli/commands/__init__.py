"""One thin Click module for each command, imported only when that command runs."""
