"""Measures how often the host understands or acts wrongly, on clips that it wasn't fitted on."""

import time
from collections import Counter
from functools import cache, partial
from statistics import median

import numpy as np
import vosk

from benchmarks import baselines, report
from benchmarks.report import percent
from corpus import material
from corpus.assets import VOSK
from corpus.listeners import first_listener, in_parallel, pipeline, second_listener
from corpus.scenes import Scenes
from corpus.speakers import RATE
from corpus.world import LINES, REPLIES, decider, texts, utterances
from voice_games.core.intent import BEYOND_IT
from voice_games.listening.pipeline import Pipeline

HELD_OUT = LINES / "held-out.tsv"
VOICES = material.VOICES["report"]
# The first scene's seed. The fitting's seeds are hashes, so its scenes differ from these.
_FIRST_SEED = 1_000_000


def answers(recordings):
    scenes, numbers = Scenes.of(recordings), material.children_s_numbers(recordings, 80)
    words = material.children_s_words(recordings, 240)
    children, flavours = numbers + material.as_heads(words[:150]), material.as_flavours(words)
    compared = {
        "Children's flavours across the room, three on offer": placed(
            material.with_three_on_offer(flavours), scenes.room
        ),
        "Children's numbers and heads, close": children,
        "The same, across the room": placed(children, scenes.room),
        "Children's numbers, over the television": placed(numbers, scenes.television),
    }
    return _table(compared, "At once / understood / wrong", "once understood wrong", "once wrong")


def harder_answers(recordings):
    scenes, numbers = Scenes.of(recordings), material.children_s_numbers(recordings, 80)
    sentences = material.children_s_sentences(recordings, 60)
    yes_no = [c for c in material.adults_words(recordings, "yes_no", material.YES_NO) if c.expected]
    guesses = material.in_every_voice(material.GUESSES, VOICES)
    sets = {
        "Children's numbers, made into shouts": placed(numbers, scenes.shout),
        "Children's numbers, made into whispers": placed(numbers[:40], scenes.whisper),
        "Children's numbers, just after someone's remark": placed(numbers[:40], scenes.after_talk),
        "Guesses over the television (synthetic)": placed(guesses, scenes.television),
        "Adults' yes, no and stop, across the room": placed(yes_no, scenes.room),
        "Children's sentences with `--phrases`, across the room": placed(sentences, scenes.room),
        "Unseen phrasings, close (synthetic)": [c for c in _unseen() if c.expected],
        "Small children's pronunciations (synthetic)": material.in_every_voice(
            material.lisps("report"), VOICES
        ),
    }
    return _table(sets, "At once / understood / wrong", "once understood wrong")


def bystanders(recordings):
    """Measures how often bystanders' lines are acted on, in two voices across the room."""
    lines = [("ice_cream_turn", text, None) for text in texts("bystanders.txt")]
    cases = placed(material.in_every_voice(lines, VOICES[1::2]), Scenes.of(recordings).room)
    sets = {"Lines that could end or change a game (synthetic)": cases}
    return _table(sets, "Acted on / queried", "wrong queried")


def second_listen(recordings):
    """Times the second listen. Run it on one core, with nothing else running."""
    cases = material.as_flavours(material.children_s_words(recordings, 60))
    rows = []
    for name, some in (
        ("Children's words", cases),
        ("Other talk", material.other_talk(recordings, 30)),
    ):
        timed = _Timed()
        for case in placed(some, Scenes.of(recordings).room):
            case.heard_by(Pipeline(first_listener(), timed))
        took = (f"{1000 * each(timed.seconds):.0f} ms" for each in (median, max))
        rows.append((name, len(some), len(timed.seconds), *took))
    return report.table(("Across the room", "n", "Second listens", "Median", "Longest"), rows)


def other_talk(recordings):
    talk = material.other_talk(recordings, 200)
    sets = {
        "Children's and adults' other talk, close": talk[:100],
        "The same, across the room": placed(talk, Scenes.of(recordings).room),
    }
    return _table(sets, "Acted on / queried", "wrong queried", "wrong")


def ignoring(recordings):
    scenes, sounds = Scenes.of(recordings), material.unwanted(recordings.clips("sounds"))
    play = material.play_noises("report")
    fifths = np.array_split(scenes.television_alone(), 5)
    noises = [*recordings.household_noises, recordings.babble]
    sets = {
        "Play noises and foreign phrases, close (synthetic)": play,
        "The same, across the room": placed(play, scenes.room),
        "Barks, cries and sneezes, close and across the room": sounds + placed(sounds, scenes.room),
        "Children's stray single words, across the room": placed(
            material.stray_words(recordings, 80), scenes.room
        ),
        "Chatter with key words in it, close (synthetic)": [c for c in _unseen() if not c.expected],
        "The television alone, 18 s": _alone(fifths, ("ice_cream_turn",)),
        "Household noise or babble alone, 15 s": _alone(noises, ("ice_cream_turn", "yes_no")),
    }
    return _table(sets, "Acted on / queried", "wrong queried")


def waking(recordings):
    scenes, sets = Scenes.of(recordings), {}
    for name, lines in (
        ("The wake phrase inside other words", material.calls_to_wake("report")),
        ("Its near misses", material.near_misses("report")),
    ):
        sets[f"{name}, close"] = cases = material.in_every_voice(lines, VOICES)
        sets[f"{name}, across the room"] = placed(cases, scenes.room)
    sets["Other talk (recorded)"] = material.other_talk(recordings, 60, ["asleep"])
    return _table(sets, "Woke", "acted")


def fallback_recogniser(recordings):
    numbers = material.children_s_numbers(recordings, 40)
    sets = {
        "Children's numbers, close": numbers,
        "The same, across the room": placed(numbers, Scenes.of(recordings).room),
        "Guesses, close (synthetic)": material.in_every_voice(material.GUESSES, VOICES[:2]),
        "Other talk, close": material.other_talk(recordings, 40),
    }
    header = "At once / understood / wrong / queried"
    return _table(sets, header, "once understood wrong queried", recogniser="pocketsphinx")


def typed():
    lines = utterances(HELD_OUT)
    ours, theirs = Counter(), Counter()
    for context, text, meant in lines:
        heard = decider(context).read(text).report()
        ours += tallied(meant, heard["intent"], heard["decision"])
        spotted = baselines.first_keyword(text, baselines.keywords(decider(context).understanding))
        theirs += tallied(meant, spotted, "act" if spotted else "ignore")
    cells = *cells_of(ours, "understood once wrong"), *cells_of(theirs, "understood wrong")
    header = ("Lines", "n", "Understood", "At once", "Wrong", "Keyword spotting", "Wrong")
    return report.table(header, [("Unseen phrasings and chatter, typed", len(lines), *cells)])


@cache
def _unseen():
    return material.synthetic(utterances(HELD_OUT), VOICES)


def placed(cases, scene):
    return [case.heard_in(scene, _FIRST_SEED + n) for n, case in enumerate(cases)]


def _alone(sounds, contexts):
    """Makes cases of up to 30 s of each background sound, with nobody answering."""
    return [
        material.Case(lambda sound=sound: sound[: 30 * RATE], decider(context), None, "")
        for sound in sounds
        for context in contexts
    ]


class _Timed:
    """Wraps the second listener, and records the seconds that each listen takes."""

    def __init__(self):
        self.seconds, self._listener = [], second_listener()
        self.keep = self._listener.keep

    def listen(self, *request):
        began = time.monotonic()
        opinion = self._listener.listen(*request)
        self.seconds.append(time.monotonic() - began)
        return opinion


def _ours(case, through):
    heard = case.heard_by(through)
    # A refusal ("I can't do that") disturbs play as much as a check does, so it counts as a check.
    refused = heard.intent and heard.intent.name == BEYOND_IT
    return tallied(
        case.expected, heard.report()["intent"], "confirm" if refused else heard.decision
    )


@cache
def _stock_model():
    return vosk.Model(str(VOSK))


def _each_way(case, recogniser, compared):
    """Tallies a case with two listens and, if `compared`, with one and by the tutorial loop."""
    timed = _Timed()
    two_listens = _ours(case, Pipeline(first_listener(recogniser), timed))
    if not compared:
        return (two_listens,)
    one_listen = _ours(case, pipeline(recogniser, listens=1)) if timed.seconds else two_listens
    return (
        two_listens,
        one_listen,
        tallied(case.expected, *baselines.tutorial(_stock_model(), case)),
    )


def tallied(meant, intent, decision):
    """Returns one clip's counts. `once` means that the right intent was acted on at once."""
    right = bool(meant) and intent == meant
    # A harmless reply to a misheard remark is counted as a check, not as a wrong action.
    if not right and str(intent).split(":")[0] in REPLIES:
        decision = "confirm"
    acted = decision == "act"
    return Counter(
        clips=1,
        answers=bool(meant),
        understood=right,
        once=right and acted,
        wrong=acted and not right,
        acted=acted,
        queried=decision == "confirm",
    )


def cells_of(tally, names):
    """Returns a percentage for each of `names`, which are keys of the tally.

    `understood` and `once` are shares of the clips that had a meaning, and the rest of all clips.
    """
    of_answers = ("understood", "once")
    return [
        percent(tally[n], tally["answers" if n in of_answers else "clips"]) for n in names.split()
    ]


def _table(sets, header, of_ours, of_theirs="", recogniser="vosk"):
    """Hears every case, and returns a table with a row for each set.

    `of_ours` names the figures to show for the host. `of_theirs` names the tutorial loop's, and
    also adds a column for the host without the second listen.
    """
    job = partial(_each_way, recogniser=recogniser, compared=bool(of_theirs))
    results, rows = iter(in_parallel(job, [c for cases in sets.values() for c in cases])), []
    columns = (of_ours, of_ours, of_theirs)[: 3 if of_theirs else 1]
    for name, cases in sets.items():
        tallies = (
            sum(each, Counter()) for each in zip(*(next(results) for _ in cases), strict=True)
        )
        cells = (
            " / ".join(filter(None, cells_of(*each)))
            for each in zip(tallies, columns, strict=False)
        )
        rows.append((name, len(cases), *cells))
    ways = ("With the second listen", "Without", "Tutorial loop")[: len(columns)]
    return report.table((header, "n", *ways), rows)
