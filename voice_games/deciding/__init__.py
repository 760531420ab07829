"""From candidates to a decision: act, check or ignore. Start with `policy.py`."""
