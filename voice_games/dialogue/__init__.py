"""The conversation, as a pure state machine: `step(config, session, signal) -> Reply`."""
