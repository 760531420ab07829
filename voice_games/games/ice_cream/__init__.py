"""Ice Cream: guess which of three flavours a card is, and fill your cone."""
