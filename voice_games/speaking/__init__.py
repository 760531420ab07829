"""Every way out: voices, sounds and playback."""
