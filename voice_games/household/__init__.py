"""A family's own data, with a folder each for settings, limits, players, themes and backups."""
