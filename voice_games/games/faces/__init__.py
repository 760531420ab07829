"""What the two face games share."""
