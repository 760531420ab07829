"""Wacky Faces: build the face that best meets the Director's challenge."""
