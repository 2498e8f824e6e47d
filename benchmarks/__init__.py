"""Measurements. Run one with `python -m benchmarks.NAME`; docs/figures.md has the method."""
