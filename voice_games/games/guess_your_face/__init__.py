"""Guess Your Face: ask yes-or-no questions to work out the face you are wearing."""
