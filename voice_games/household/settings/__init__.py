"""The settings: each one's declaration, the file that holds them, and the values in force."""
