"""Input other than speech: the keyboard, and a GPIO button with its light."""
