"""These development tools make the bundled data and check the program. They are not installed."""
