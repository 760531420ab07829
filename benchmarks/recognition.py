"""How often the host understands, and how often it acts wrongly, on clips it wasn't fitted on."""

import time
from collections import Counter, defaultdict
from dataclasses import replace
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
from corpus.world import LINES, MAIN_CONTEXTS, REPLIES, decider, texts, utterances
from voice_games.core.hearing import Clues, Lesson
from voice_games.core.intent import BEYOND_IT, Unmet
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline

HELD_OUT = LINES / "held-out.tsv"
VOICES = material.VOICES["report"]
_PLACINGS = 2
# Far from those that the fitting uses.
_FIRST_SEED = 1_000_000


def answers(recordings):
    scenes, numbers = Scenes.of(recordings), material.children_s_numbers(recordings)
    words = material.children_s_words(recordings)
    children, flavours = numbers + material.as_heads(words), material.as_flavours(words)
    sentences = material.children_s_sentences(recordings)
    yes_no = [c for c in material.adults_words(recordings, "yes_no", material.YES_NO) if c.expected]
    guesses = material.in_every_voice(material.GUESSES, VOICES)
    sets = {
        "Children's flavours across the room, three on offer": _placed(
            material.dealt(flavours), scenes.room
        ),
        "Children's numbers and heads, close": children,
        "The same, across the room": _placed(children, scenes.room),
        "Children's numbers, over the television": _placed(numbers, scenes.television, _PLACINGS),
        "Children's numbers, just after someone's remark": _placed(numbers, scenes.after_talk),
        "Children's numbers, over music": _placed(numbers, scenes.music),
        "Children's numbers, made into shouts": _placed(numbers, scenes.shout),
        "Children's numbers, made into whispers": _placed(numbers, scenes.whisper),
        "Guesses over the television (synthetic)": _placed(guesses, scenes.television, _PLACINGS),
        "Adults' yes, no and stop, across the room": _placed(yes_no, scenes.room),
        "Children's sentences with `--phrases`, across the room": _placed(sentences, scenes.room),
        "Unseen phrasings, close (synthetic)": [c for c in _unseen() if c.expected],
        "Small children's pronunciations (synthetic)": material.in_every_voice(
            material.LISPS, VOICES
        ),
    }
    return _table(sets, "At once / understood / wrong", "once understood wrong", "once wrong")


def bystanders(recordings):
    """Every line, in two voices, across the room."""
    lines = [("ice_cream_turn", text, None) for text in texts("bystanders.txt")]
    cases = _placed(material.in_every_voice(lines, VOICES[1::2]), Scenes.of(recordings).room)
    sets = {"Lines that could end or change a game (synthetic)": cases}
    return _table(sets, "Acted on / queried", "wrong queried", "wrong")


def second_listen(recordings):
    """On one core, with nothing else running."""
    cases = material.as_flavours(material.children_s_words(recordings))[::4]
    rows = []
    for name, some in (
        ("Children's words", cases),
        ("Other talk", material.other_talk(recordings)[::4]),
    ):
        timed = _Timed()
        for case in _placed(some, Scenes.of(recordings).room):
            hear_samples(Pipeline(first_listener(), timed), case.listening, case.sound(), RATE)
        took = (f"{1000 * each(timed.seconds):.0f} ms" for each in (median, max))
        rows.append((name, len(some), len(timed.seconds), *took))
    return report.table(("Across the room", "n", "Second listens", "Median", "Longest"), rows)


def ignoring(recordings):
    scenes, talk = Scenes.of(recordings), material.other_talk(recordings)
    sounds = material.unwanted(recordings.clips("sounds") * 2)
    listed = material.children_s_sentences(recordings)[0].listening
    unlisted = [replace(c, listening=listed) for c in material.unwanted(recordings.clips("adults"))]
    minutes = np.array_split(scenes.television_alone(), 5)
    noises = [*recordings.household_noises, recordings.babble]
    sets = {
        "Children's and adults' other talk, close": talk,
        "The same, across the room": _placed(talk, scenes.room, _PLACINGS),
        "Children's stray single words, across the room": _placed(
            material.stray_words(recordings)[::2], scenes.room
        ),
        "Chatter with key words in it, close (synthetic)": [c for c in _unseen() if not c.expected],
        "Adults' sentences that aren't in `--phrases`": unlisted,
        "Barks, cries and sneezes, close and across the room": sounds
        + _placed(sounds, scenes.room),
        "The television alone, 30 s": _alone(minutes, ("ice_cream_turn", "yes_no")),
        "Household noise or babble alone, 15 s": _alone(noises, MAIN_CONTEXTS),
    }
    return _table(sets, "Acted on / queried", "wrong queried", "wrong")


def waking(recordings):
    scenes, sets = Scenes.of(recordings), {}
    for name, lines in (
        ("The wake phrase inside other words", material.calls_to_wake("report")),
        ("Its near misses", material.near_misses("report")),
    ):
        sets[f"{name}, close"] = cases = material.in_every_voice(lines, VOICES)
        sets[f"{name}, across the room"] = _placed(cases, scenes.room)
    sets["Other talk (recorded)"] = material.other_talk(recordings, ["asleep"])
    return _table(sets, "Woke", "acted", "acted")


def learning(recordings):
    """Each child says their numbers in turn, in one room, and answers every query truthfully."""
    scenes, by_child = Scenes.of(recordings), defaultdict(list)
    for case in material.children_s_numbers(recordings):
        by_child[case.speaker].append(case)
    lisps = [line for line in material.LISPS if line[0] == "ice_cream_turn"]
    sittings = {
        "Children's numbers, across the room": list(by_child.values()),
        "Small children's colours, across the room (synthetic)": [
            material.synthetic(lisps, [voice]) for voice in VOICES
        ],
    }
    rows = []
    for name, speakers in sittings.items():
        games = [
            _Sitting(_placed(cases, replace(scenes, rooms=[room]).room, _PLACINGS))
            for cases in speakers
            for room in scenes.rooms[::3]
        ]
        without, taught = (
            sum(each, Counter()) for each in zip(*in_parallel(_sit, games), strict=True)
        )
        cells = _cells(without, "once understood wrong") + _cells(taught, "once understood wrong")
        rows.append((name, taught["clips"], " / ".join(cells[:3]), " / ".join(cells[3:])))
    return report.table(("At once / understood / wrong", "n", "Not learning", "Learning"), rows)


def fallback_recogniser(recordings):
    numbers = material.children_s_numbers(recordings)
    sets = {
        "Children's numbers, close": numbers,
        "The same, across the room": _placed(numbers, Scenes.of(recordings).room),
        "Guesses, close (synthetic)": material.in_every_voice(material.GUESSES, VOICES[:2]),
        "Other talk, close": material.other_talk(recordings)[::2],
    }
    header = "At once / understood / wrong / queried"
    return _table(sets, header, "once understood wrong queried", "", "pocketsphinx")


def typed():
    lines = utterances(HELD_OUT)
    ours, theirs = Counter(), Counter()
    for context, text, meant in lines:
        heard = decider(context).read(text).report()
        ours += _tally(meant, heard["intent"], heard["decision"])
        spotted = baselines.first_keyword(text, baselines.keywords(decider(context).words))
        theirs += _tally(meant, spotted, "act" if spotted else "ignore")
    cells = *_cells(ours, "understood once wrong"), *_cells(theirs, "understood wrong")
    header = ("Lines", "n", "Understood", "At once", "Wrong", "Keyword spotting", "Wrong")
    return report.table(header, [("Unseen phrasings and chatter, typed", len(lines), *cells)])


class _Sitting:
    def __init__(self, cases):
        self.cases, self.listening = cases, cases[0].listening


def _sit(sitting):
    tallies = []
    for learns in (False, True):
        lessons, tally = (), Counter()
        for case in sitting.cases:
            heard = _hear(case.knowing(Clues(lessons=lessons)), pipeline())
            tally += _tally(case.expected, heard.report()["intent"], heard.decision)
            offered = {str(each): each for each in (heard.intent, heard.runner_up)}
            if learns and heard.decision == "confirm" and case.expected in offered:
                lessons += (Lesson("", heard.sounded_like, offered[case.expected]),)
        tallies.append(tally)
    return tallies


@cache
def _unseen():
    return material.synthetic(utterances(HELD_OUT), VOICES)


def _placed(cases, scene, times=1):
    return [case.heard_in(scene, _FIRST_SEED + n) for n, case in enumerate(cases * times)]


def _alone(sounds, contexts):
    return [
        material.Case(lambda sound=sound: sound[: 30 * RATE], decider(context), None, "")
        for sound in sounds
        for context in contexts
    ]


class _Timed:
    def __init__(self):
        self.seconds, self._listener = [], second_listener()

    def listen(self, *request):
        began = time.monotonic()
        opinion = self._listener.listen(*request)
        self.seconds.append(time.monotonic() - began)
        return opinion


def _hear(case, through):
    return hear_samples(through, case.listening, case.sound(), RATE)


def _ours(case, through):
    heard = _hear(case, through)
    # Being told "I can't do that" is as much bother as a query.
    refused = heard.unmet in (Unmet.REQUEST, Unmet.QUESTION, Unmet.REMARK, Unmet.OTHER) or (
        heard.intent and heard.intent.name == BEYOND_IT
    )
    return _tally(case.expected, heard.report()["intent"], "confirm" if refused else heard.decision)


@cache
def _stock_model():
    return vosk.Model(str(VOSK))


def _each_way(case, recogniser, tutorial):
    """With two listens, with one, and by the tutorial loop."""
    timed = _Timed()
    twice = _ours(case, Pipeline(first_listener(recogniser), timed))
    once = _ours(case, pipeline(recogniser, listens=1)) if timed.seconds else twice
    theirs = baselines.tutorial(_stock_model(), case) if tutorial else (None, "ignore")
    return twice, once, _tally(case.expected, *theirs)


def _tally(meant, intent, decision):
    right = bool(meant) and intent == meant
    # A remark that is answered by mistake costs no more than a query.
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


def _cells(tally, names):
    of_answers = ("understood", "once")
    return [
        percent(tally[n], tally["answers" if n in of_answers else "clips"]) for n in names.split()
    ]


def _table(sets, header, of_ours, of_theirs, recogniser="vosk"):
    job = partial(_each_way, recogniser=recogniser, tutorial=bool(of_theirs))
    results, rows = iter(in_parallel(job, [c for cases in sets.values() for c in cases])), []
    columns = (of_ours, of_ours, of_theirs)[: 3 if of_theirs else 2]
    for name, cases in sets.items():
        tallies = (
            sum(each, Counter()) for each in zip(*(next(results) for _ in cases), strict=True)
        )
        cells = (
            " / ".join(filter(None, _cells(*each))) for each in zip(tallies, columns, strict=False)
        )
        rows.append((name, len(cases), *cells))
    ways = ("With the second listen", "Without", "Tutorial loop")[: len(columns)]
    return report.table((header, "n", *ways), rows)
