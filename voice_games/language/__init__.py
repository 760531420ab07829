"""Turns words into intents, and Lines into words. All the English is in `prompts/`."""
