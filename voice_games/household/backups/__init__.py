"""Keeps a family's things in one file, and brings them back from it."""
