"""How much of a family's talk is understood, and of what people wrote to an assistant."""

from collections import Counter
from itertools import cycle

from benchmarks import report
from benchmarks.report import percent
from corpus import material
from corpus.listeners import in_parallel, pipeline
from corpus.speakers import RATE
from corpus.world import (
    LINES,
    MAIN_CONTEXTS,
    PROMPTS,
    QUESTIONS,
    REPLIES,
    covers,
    decider,
    rows,
    utterances,
)
from voice_games.deciding.decider import Decider
from voice_games.listening.clips import hear_samples
from voice_games.understanding.language import Language

_MEANT = {
    "yes": ["yes"],
    "no": ["no"],
    "repeat": ["repeat"],
    "change_volume": ["louder", "quieter", "volume"],
    "change_speed": ["faster", "slower", "speed"],
    "oos": [],
}


def family():
    lines, bare = utterances(LINES / "family-held-out.tsv"), Language(PROMPTS)
    typed = [(meant, decider(context).read(text)) for context, text, meant in lines]
    plain = [
        (meant, Decider(bare.understanding(QUESTIONS[c])).read(text)) for c, text, meant in lines
    ]
    cases = material.synthetic(lines, material.VOICES["report"])
    spoken = zip((case.expected for case in cases), in_parallel(_hear, cases), strict=True)
    sets = {"Typed": typed, "Typed, without the sentence model": plain, "Synthetic voices": spoken}
    table = []
    for name, results in sets.items():
        tally = Counter()
        for meant, heard in results:
            right = bool(meant) and covers(meant, heard.report()["intent"])
            tally.update(
                meant=bool(meant), right=right, wrong=heard.decision == "act" and not right
            )
        shares = percent(tally["right"], tally["meant"]), percent(tally["wrong"], len(lines))
        table.append((name, len(lines), *shares))
    return report.table(("A family's unseen lines", "n", "Understood", "Wrong"), table)


def assistant_talk(recordings):
    """Every second line. The others were looked at while the examples were written."""
    path = recordings.folder.parent / "assistant-talk" / "requests.tsv"
    if not path.exists():
        raise SystemExit(f"{path} is missing: put it beside the recordings")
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


def _hear(case):
    return hear_samples(pipeline(), case.listening, case.sound(), RATE)
