"""Safe files, their formats and migrations, the saves and the downloads."""
