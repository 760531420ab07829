"""Turns Lines into the sentences that the host says."""
