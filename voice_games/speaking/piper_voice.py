"""Runs the Piper voice in little memory, and works around its garbling of short lines."""

import json
import os
from pathlib import Path

_THREADS = 2
# Piper garbles a word or two said alone, so they are rendered after a lead-in that is then cut off.
_GARBLED_WORDS, _LEAD_IN = 2, "The next word is:"
# The name of the tensor that holds each phoneme's duration, in a Piper model.
_LENGTHS = b"/Ceil_output_0"


class Piper:
    def __init__(self, model: Path) -> None:
        # Without this, ONNX Runtime stores a device id and sends telemetry once it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        onnxruntime.disable_telemetry_events()
        # Piper's own session keeps every buffer it ever used, which doubles its memory.
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.intra_op_num_threads, options.log_severity_level = _THREADS, 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
        session = onnxruntime.InferenceSession(_giving_lengths(model.read_bytes()), options)
        # The session would keep the whole model file, only to fall back on another provider.
        session._model_bytes = None
        self._voice, self._has_lengths = PiperVoice(session, config), len(session.get_outputs()) > 1

    def speak(self, text: str, speed: float) -> tuple[bytes, int]:
        """Returns the speech as 16-bit PCM, and its sample rate."""
        from piper import SynthesisConfig

        voice, rate = self._voice, self._voice.config.sample_rate
        how = SynthesisConfig(length_scale=voice.config.length_scale / speed)
        sentences = voice.phonemize(text)
        if len(text.split()) > _GARBLED_WORDS or len(sentences) != 1 or not self._has_lengths:
            return b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text, how)), rate
        lead_in = [*"".join(voice.phonemize(_LEAD_IN)[0]).strip(), " "]
        ids = voice.phonemes_to_ids(lead_in + sentences[0])
        audio, lengths = voice.phoneme_ids_to_audio(ids, how, include_alignments=True)
        assert lengths is not None
        # The cut comes before the lead-in's end mark and last space, since a word often starts in
        # the space.
        spoken = audio[int(lengths[: len(voice.phonemes_to_ids(lead_in[:-1])) - 1].sum()) :]
        return (spoken / max(abs(spoken).max(), 1e-6) * 32767).astype("<i2").tobytes(), rate


def _giving_lengths(model: bytes) -> bytes:
    """Adds the phoneme lengths to the model's outputs.

    Concatenated protocol buffers are merged when parsed, so the new output is simply appended.
    """
    if _LENGTHS not in model:
        return model
    addition = _LENGTHS
    # The fields ValueInfoProto.name, GraphProto.output and ModelProto.graph.
    for field in (1, 12, 7):
        addition = bytes((field << 3 | 2, len(addition))) + addition
    return model + addition
