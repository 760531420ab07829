"""What can be said at any moment, at no cost of a turn. `table.py` lists it all."""
