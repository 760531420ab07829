"""The host's main loop (hear, step, save, speak), and the wiring to its devices and files."""
