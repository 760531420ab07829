"""Lines to sentences."""
