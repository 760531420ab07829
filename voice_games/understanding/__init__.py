"""A text to candidate meanings. All the English is in `prompts/`."""
