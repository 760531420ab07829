"""How often the host understands, and how often it acts wrongly, on clips it wasn't fitted on."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, partial

import numpy as np
import vosk

from benchmarks import baselines, report
from benchmarks.report import percent
from corpus import cases as corpus
from corpus.assets import VOSK
from corpus.listeners import in_parallel, pipeline
from corpus.scenes import Scenes
from corpus.speakers import RATE
from corpus.world import LINES, MAIN_CONTEXTS, REPLIES, understanding, utterances
from voice_games.core.hearing import Clues, Lesson
from voice_games.core.intent import Intent
from voice_games.language.understanding import Informed
from voice_games.listening.clips import hear_samples

HELD_OUT = LINES / "held-out.tsv"
VOICES = corpus.VOICES["report"]
_PLACINGS = 3
# Far from those that the fitting uses.
_FIRST_SEED = 1_000_000


def answers(recordings):
    scenes, numbers = Scenes.of(recordings), corpus.children_s_numbers(recordings)
    children = numbers + corpus.children_s_nouns(recordings)
    sentences = corpus.children_s_sentences(recordings)
    yes_no = [c for c in corpus.adults_words(recordings, "yes_no", corpus.YES_NO) if c.expected]
    guesses = corpus.in_every_voice(corpus.GUESSES, VOICES)
    sets = {
        "Children's numbers and nouns, close": children,
        "The same, across the room": _placed(children, scenes.room, _PLACINGS),
        "Children's numbers, over the television": _placed(numbers, scenes.television, _PLACINGS),
        "Children's numbers, just after someone's remark": _placed(numbers, scenes.after_talk),
        "Children's numbers, over music": _placed(numbers, scenes.music),
        "Guesses over the television (synthetic)": _placed(guesses, scenes.television, 2),
        "The same, with three colours on offer": _placed(_dealt(guesses), scenes.television, 2),
        "Adults' yes, no and stop, across the room": _placed(yes_no, scenes.room),
        "Children's sentences with `--phrases`, close": sentences,
        "The same sentences, across the room": _placed(sentences, scenes.room),
        "Unseen phrasings, close (synthetic)": [c for c in _unseen() if c.expected],
        "Small children's pronunciations (synthetic)": corpus.in_every_voice(corpus.LISPS, VOICES),
    }
    header = ("Understood", "At once", "Wrong", "By the second query", "Tutorial loop", "Wrong")
    return _table(sets, header, "understood once wrong second", "understood wrong")


def ignoring(recordings):
    scenes, talk = Scenes.of(recordings), corpus.other_talk(recordings)
    sounds = corpus.unwanted(recordings.clips("sounds") * 2)
    listed = corpus.children_s_sentences(recordings)[0].listening
    unlisted = [replace(c, listening=listed) for c in corpus.unwanted(recordings.clips("adults"))]
    minutes = np.array_split(scenes.television_alone(), 5)
    noises = [*recordings.household_noises, recordings.babble]
    sets = {
        "Children's and adults' other talk, close": talk,
        "The same, across the room": _placed(talk, scenes.room, 2),
        "Children's stray single words, across the room": _placed(
            corpus.stray_words(recordings), scenes.room
        ),
        "Chatter with key words in it, close (synthetic)": [c for c in _unseen() if not c.expected],
        "Adults' sentences that aren't in `--phrases`": unlisted,
        "Barks, cries and sneezes, close and across the room": sounds
        + _placed(sounds, scenes.room),
        "The television alone, 30 s": _alone(minutes, ("ice_cream_turn", "yes_no")),
        "Household noise or babble alone, 15 s": _alone(noises, MAIN_CONTEXTS),
    }
    return _table(sets, ("Acted on", "Queried", "Tutorial loop acts"), "wrong queried", "wrong")


def waking(recordings):
    scenes, sets = Scenes.of(recordings), {}
    for name, lines in (
        ("The wake phrase inside other words", corpus.calls_to_wake("report")),
        ("Its near misses", corpus.near_misses("report")),
    ):
        sets[f"{name}, close"] = cases = corpus.in_every_voice(lines, VOICES)
        sets[f"{name}, across the room"] = _placed(cases, scenes.room)
    sets["Other talk (recorded)"] = corpus.other_talk(recordings, ["asleep"])
    return _table(sets, ("Woke", "Tutorial loop"), "acted", "acted")


def learning(recordings):
    """Each child says their numbers in turn, in one room, and answers every query truthfully."""
    scenes, by_child = Scenes.of(recordings), defaultdict(list)
    for case in corpus.children_s_numbers(recordings):
        by_child[case.speaker].append(case)
    lisps = [line for line in corpus.LISPS if line[0] == "ice_cream_turn"]
    sittings = {
        "Children's numbers, across the room": list(by_child.values()),
        "Small children's colours, across the room (synthetic)": [
            corpus.synthetic(lisps, [voice]) for voice in VOICES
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
        cells = _cells(without, "understood once wrong") + _cells(taught, "understood once wrong")
        rows.append((name, taught["clips"], " / ".join(cells[:3]), " / ".join(cells[3:])))
    return report.table(("Understood / at once / wrong", "n", "Not learning", "Learning"), rows)


def fallback_recogniser(recordings):
    numbers = corpus.children_s_numbers(recordings)
    sets = {
        "Children's numbers, close": numbers,
        "The same, across the room": _placed(numbers, Scenes.of(recordings).room),
        "Guesses, close (synthetic)": corpus.in_every_voice(corpus.GUESSES, VOICES[:2]),
        "Other talk, close": corpus.other_talk(recordings)[::2],
    }
    rows = []
    for name, cases in sets.items():
        tally = sum(in_parallel(partial(_ours, recogniser="pocketsphinx"), cases), Counter())
        rows.append((name, len(cases), *_cells(tally, "understood once wrong queried")))
    return report.table(("pocketsphinx", "n", "Understood", "At once", "Wrong", "Queried"), rows)


def typed():
    lines = utterances(HELD_OUT)
    ours, theirs = Counter(), Counter()
    for context, text, meant in lines:
        heard = understanding(context).read(text).report()
        ours += _tally(meant, heard["intent"], heard["decision"])
        spotted = baselines.first_keyword(text, baselines.keywords(understanding(context)))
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
            heard = _hear(replace(case, clues=Clues(lessons=lessons)))
            tally += _tally(case.expected, heard.report()["intent"], heard.decision)
            offered = {str(each): each for each in (heard.intent, heard.runner_up)}
            if learns and heard.decision == "confirm" and case.expected in offered:
                lessons += (Lesson("", heard.sounded_like, offered[case.expected]),)
        tallies.append(tally)
    return tallies


@cache
def _unseen():
    return corpus.synthetic(utterances(HELD_OUT), VOICES)


def _placed(cases, scene, times=1):
    return [case.heard_in(scene, _FIRST_SEED + n) for n, case in enumerate(cases * times)]


def _dealt(guesses):
    """As in play, where the card shows the colour said and two of the others."""
    colours = list(dict.fromkeys(case.expected.split(":")[1] for case in guesses))
    cases = []
    for n, case in enumerate(guesses):
        first = colours.index(case.expected.split(":")[1]) - n % 3
        back = (Intent("guess", (colours[(first + k) % len(colours)],)) for k in range(3))
        cases.append(replace(case, clues=Clues(tuple(back), only_those=True)))
    return cases


def _alone(sounds, contexts):
    return [
        corpus.Case(lambda sound=sound: sound[: 30 * RATE], understanding(context), None, "")
        for sound in sounds
        for context in contexts
    ]


def _hear(case, recogniser="vosk"):
    expectation = Informed(case.listening, case.clues)
    return hear_samples(pipeline(recogniser), expectation, case.sound(), RATE)


def _ours(case, recogniser="vosk"):
    heard = _hear(case, recogniser)
    return _tally(case.expected, heard.report()["intent"], heard.decision, heard.runner_up)


@cache
def _stock_model():
    return vosk.Model(str(VOSK))


def _both(case):
    return _ours(case), _tally(case.expected, *baselines.tutorial(_stock_model(), case))


def _tally(meant, intent, decision, runner_up=None):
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
        second=right or (bool(runner_up) and str(runner_up) == meant),
        wrong=acted and not right,
        acted=acted,
        queried=decision == "confirm",
    )


def _cells(tally, names):
    of_answers = ("understood", "once", "second")
    return [
        percent(tally[n], tally["answers" if n in of_answers else "clips"]) for n in names.split()
    ]


def _table(sets, header, of_ours, of_theirs):
    results, rows = iter(in_parallel(_both, [c for cases in sets.values() for c in cases])), []
    for name, cases in sets.items():
        tallies = zip(*(next(results) for _ in cases), strict=True)
        ours, theirs = (sum(each, Counter()) for each in tallies)
        rows.append((name, len(cases), *_cells(ours, of_ours), *_cells(theirs, of_theirs)))
    return report.table(("Clips", "n", *header), rows)
