"""A family's themes: the layout of the file, loading, checking and editing."""
