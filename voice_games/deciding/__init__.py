"""Turns candidates into a decision: act, confirm or ignore. Start with `policy.py`."""
