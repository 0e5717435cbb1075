"""These modules give the commands their shared options, help, input and output."""
