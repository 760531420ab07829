"""Reads and writes files safely: versioned formats, migrations, saves and model downloads."""
