"""Decides when the host speaks and listens. It has no I/O: events go to `machine.advance`."""
