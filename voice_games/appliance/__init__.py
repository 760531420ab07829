"""Keeps the host running as an appliance: its set-up, its doctor and its service."""
