"""The real host on a fake clock, and a family to play with it. Tests and benchmarks share these."""
