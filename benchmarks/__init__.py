"""These benchmarks measure speed and memory, mostly as ratios to a yardstick: `make bench`."""
