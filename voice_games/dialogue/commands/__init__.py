"""Commands that can be given at any moment, without using a turn. `table.py` lists them all."""
