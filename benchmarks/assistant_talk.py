"""Measures how much is understood of requests that people wrote for a voice assistant."""

from collections import Counter
from itertools import cycle

from benchmarks import report
from benchmarks.report import percent
from corpus.world import (
    MAIN_CONTEXTS,
    REPLIES,
    decider,
    rows,
)

# The intents that are right for each CLINC150 topic. "oos" is out of scope, and any topic that
# isn't listed is small talk.
_MEANT = {
    "yes": ["yes"],
    "no": ["no"],
    "repeat": ["repeat"],
    "change_volume": ["louder", "quieter", "volume"],
    "change_speed": ["faster", "slower", "speed"],
    "oos": [],
}


def requests_beside(speech_folder):
    return speech_folder.parent / "assistant-talk" / "requests.tsv"


def measure(recordings):
    """Measures every second line. The others were read while the training lines were written."""
    if not (path := requests_beside(recordings.folder)).exists():
        raise SystemExit(f"{path} is missing: run python -m corpus.assistant_talk {path.parent}")
    tally = Counter()
    for row, context in zip(rows(path)[1::2], cycle(MAIN_CONTEXTS)):
        meant = _MEANT.get(row["topic"], ["chat"])
        heard = decider("yes_no" if meant in (["yes"], ["no"]) else context).read(row["text"])
        name = (heard.report()["intent"] or "").split(":")[0]
        acted = heard.decision == "act" and name not in REPLIES
        if meant:
            tally.update(ours=1, right=name in meant, wrong=acted and name not in meant)
        else:
            tally.update(others=1, acted=acted, answered=bool(name) and not acted)
    ours, others = tally["ours"], tally["others"]
    return report.table(
        ("Typed by people", "n", "Understood", "Wrongly acted on", "Queried or answered"),
        [
            ("Yes, no, repeat, volume, speed and small talk", ours,
             percent(tally["right"], ours), percent(tally["wrong"], ours), ""),
            ("Unrelated requests", others, "",
             percent(tally["acted"], others), percent(tally["answered"], others)),
        ],
    )  # fmt: skip
