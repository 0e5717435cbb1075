"""The audit, which compares what a record says with what its tiles give."""
