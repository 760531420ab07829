"""How often each system understands, and how often it acts wrongly."""

import multiprocessing
from functools import cache

import vosk

from benchmarks import baselines, corpus, report
from benchmarks.report import percent
from tests.support.assets import VOSK
from tests.support.speakers import RATE
from tests.support.world import understanding, utterances
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.listening.vosk_recogniser import VoskRecogniser

SYSTEMS = ("voice-games", "Tutorial loop", "Free decoding")
# Worker processes inherit this, since a Case can't be pickled.
_cases = []


@cache
def _recognisers():
    return Pipeline(VoskRecogniser(VOSK)), vosk.Model(str(VOSK))


def _hear(index):
    case, (pipeline, model) = _cases[index], _recognisers()
    ours = hear_samples(pipeline, case.listening, case.samples, RATE).report()
    others = baselines.tutorial(model, case), baselines.free_decoding(model, case)
    return (ours["intent"], ours["decision"]), *others


def _summary(meant, results):
    """A table cell, and the share that was understood or rightly left alone."""
    pairs = list(zip(meant, results, strict=True))
    answers = [(intent == wanted, decision) for wanted, (intent, decision) in pairs if wanted]
    wrong = sum(decision == "act" and intent != wanted for wanted, (intent, decision) in pairs)
    understood = sum(right for right, _ in answers)
    ignored = sum(decision != "act" for wanted, (_, decision) in pairs if not wanted)
    if answers:
        at_once = percent(answers.count((True, "act")), len(answers))
        cell = (
            f"{percent(understood, len(answers))} ({at_once}), {percent(wrong, len(pairs))} wrong"
        )
    else:
        queried = sum(decision == "confirm" for _, decision in results)
        cell = f"{percent(wrong, len(pairs))} acted on, {percent(queried, len(pairs))} queried"
    return cell, (understood + ignored) / len(pairs)


def spoken(speech):
    sets = [*(corpus.recorded_sets(speech) if speech else ()), *corpus.synthetic_sets()]
    for _, cases in sets:
        cases.sort(key=lambda case: id(case.listening))
        _cases.extend(cases)
    with multiprocessing.get_context("fork").Pool() as pool:
        heard = iter(pool.map(_hear, range(len(_cases)), chunksize=20))
    rows, shares = [], {}
    for name, cases in sets:
        by_system = zip(*(next(heard) for _ in cases), strict=True)
        meant = [case.expected for case in cases]
        cells, shares[name] = zip(*(_summary(meant, each) for each in by_system), strict=True)
        rows.append((name, len(cases), *cells))
    return report.table(("Clips", "n", *SYSTEMS), rows), shares


def typed():
    lines = utterances(corpus.HELD_OUT)
    meant = [intent for *_, intent in lines]
    reports = [understanding(context).read(text).report() for context, text, _ in lines]
    spotted = [
        baselines.first_keyword(t, baselines.keywords(understanding(c))) for c, t, _ in lines
    ]
    ours = _summary(meant, [(each["intent"], each["decision"]) for each in reports])[0]
    theirs = _summary(meant, [(intent, "act" if intent else "ignore") for intent in spotted])[0]
    row = ("Unseen phrasings and chatter, typed", len(lines), ours, theirs)
    return report.table(("Lines", "n", SYSTEMS[0], "Keyword spotting"), [row])
