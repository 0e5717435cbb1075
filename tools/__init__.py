"""Development tools: they make the bundled data, and are not installed."""
