"""The companion page: what each screen may see, its keys, its routes and its static files."""
