"""Measures the host. `python -m benchmarks --help` lists the parts."""
