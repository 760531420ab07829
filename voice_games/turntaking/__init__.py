"""Who has the floor. Everything here is pure, and every event goes to `machine.py`."""
