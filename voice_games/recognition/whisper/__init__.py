"""The second listen: whisper-base, on onnxruntime, in a process of its own."""
