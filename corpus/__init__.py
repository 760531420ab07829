"""The models, voices, rooms and lines that fitting, the benchmarks and the tests share."""
