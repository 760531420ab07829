"""Keeps the host running as an appliance: its doctor, its service and its watchdog."""
