"""Who has the floor. Everything here is pure, and `machine.py` has every transition."""
