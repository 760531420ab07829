"""Runs the real program in a virtual room or a browser, for the tests and the benchmarks."""
