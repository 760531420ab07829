"""Every way in: microphone, keyboard and button."""
