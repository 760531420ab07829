"""The one loop (hear, step, save, speak) and what it stands on."""
