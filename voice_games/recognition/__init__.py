"""Speech recognisers, which turn an utterance into scored texts. They are interchangeable."""
