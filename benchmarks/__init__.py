"""Measurements. Run them all with `python -m benchmarks`."""
