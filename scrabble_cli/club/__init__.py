"""Many games at once: their results, and the standings that these add up to."""
