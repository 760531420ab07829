"""The conversation, as a pure state machine: `step(house, session, signal) -> Turn`."""
