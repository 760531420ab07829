"""Compares Moonshine's scores on two machines, since its int8 build may go wrong on ARM.

    python -m benchmarks.moonshine_scores MODEL_FOLDER CLIPS_FOLDER

Each clip is a 16 kHz WAV file, named after its words. The first run stores its scores beside the
clips, and a later run is compared with them. It needs only what the host itself installs.
"""

import json
import sys
from pathlib import Path

import soundfile

from voice_games.core.hearing import RATE, SecondRequest
from voice_games.recognition.moonshine.model import Moonshine, prepared

# The gap allowed in log probability. Rounding differs between processors, and a gap this small
# rarely changes a decision.
_TOLERANCE = 1.0


def results(model, clips):
    """Yields, for each clip, its transcript, the best-fitting text, and its own words' score."""
    texts = tuple(clip.stem for clip in clips)
    for clip in clips:
        samples = prepared(soundfile.read(clip, dtype="float32")[0])
        opinion = model.opinion(model.frames(samples), len(samples) / RATE, SecondRequest(texts))
        scores = {text: opinion.fits[text].words for text in texts}
        yield opinion.sentence.lower(), max(scores, key=scores.get), scores[clip.stem]


def main(model_folder, folder):
    found = list(results(Moonshine(model_folder), sorted(folder.glob("*.wav"))))
    if not (stored := folder / "scores.json").exists():
        stored.write_text(json.dumps(found))
        return
    pairs = list(zip(found, json.loads(stored.read_text()), strict=True))
    gap = max(abs(now[2] - then[2]) for now, then in pairs)
    differing = [(now, then) for now, then in pairs if list(now[:2]) != then[:2]]
    print(
        f"Moonshine: {len(differing)} of {len(pairs)} clips differ, and scores by {gap:.2f} at most"
    )
    if differing or gap > _TOLERANCE:
        sys.exit(f"That is too much: {differing}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
