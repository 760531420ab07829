"""Turns a line of text into candidate meanings. The English words it uses come from `prompts/`."""
