"""Backs up a family's settings, themes, profiles and saves to one zip, and restores them."""
