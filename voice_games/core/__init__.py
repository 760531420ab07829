"""The types every other layer shares. No I/O, and no imports from the rest."""
