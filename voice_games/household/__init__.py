"""A family's own things, with one folder for each: settings, limits, players and themes."""
