"""The ways in that are not speech: the keyboard and the switch, with its light."""
