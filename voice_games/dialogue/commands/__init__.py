"""Commands, which can be given at any question. `registry.py` lists them all."""
