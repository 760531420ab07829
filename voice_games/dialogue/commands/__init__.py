"""Commands that can be given at any moment, without using a turn. `registry.py` lists them all."""
