"""The second listen: the Moonshine speech model, on onnxruntime, in a process of its own."""
