"""Loads an ONNX model to run on one core, in little memory, and with no telemetry."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def onnx_session(file: Path, entries: Mapping[str, str] | None = None) -> Any:
    """Loads the model in `file`. `entries` are further onnxruntime session config entries."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena, options.log_severity_level = False, 4
    for name, value in (entries or {}).items():
        options.add_session_config_entry(name, value)
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
