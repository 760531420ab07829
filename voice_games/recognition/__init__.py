"""An utterance to texts and scores. The recognisers are interchangeable."""
