"""Finds utterances in the microphone's sound, cleans them, and passes them to the recognisers."""
