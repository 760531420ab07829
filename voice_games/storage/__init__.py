"""Everything on disk: settings, saves, themes and models."""
