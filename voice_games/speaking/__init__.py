"""The host's audio output: voices, sound effects and playback."""
