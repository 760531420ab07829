"""What the scorer is fitted on: the first half of the recordings, and synthetic voices.

The synthetic lines are drawn from the templates, so new vocabulary is covered by fitting again.
"""

from dataclasses import replace
from itertools import count, cycle
from random import Random

import numpy as np

from corpus import acoustics
from corpus import cases as corpus
from corpus.scenes import Scenes
from corpus.speakers import RATE
from corpus.world import LINES, MAIN_CONTEXTS, PROMPTS, QUESTIONS, understanding, utterances

VOICES = corpus.VOICES["fit"]
_SENTENCES_A_CONTEXT, _SENTENCES_A_MAIN_CONTEXT = 8, 60
_COMMAND_SENTENCES = 150
_NOISE_DB, _TALK_DB = (15, 25), (11, 20)


def answers(recordings):
    place = _Placer(recordings)
    children = corpus.children_s_numbers(recordings) + corpus.children_s_nouns(recordings)
    sentences = corpus.children_s_sentences(recordings)
    adults = corpus.adults_words(recordings, "yes_no", corpus.YES_NO)
    adults += corpus.adults_words(recordings, "number", corpus.NUMBERS | {"stop": "pause"})
    # "Tree" is how many children say three.
    adults = [replace(case, weight=int(case.text != "tree")) for case in adults]
    unlisted = [
        replace(case, listening=sentences[0].listening)
        for case in corpus.unwanted(recordings.clips("adults"))
    ]
    sounds = [replace(case, weight=3) for case in corpus.unwanted(recordings.clips("sounds") * 5)]
    return [
        *place(children, "close room room room after_talk television television television music"),
        *place(sentences + unlisted, "any"),
        *place(adults, "any"),
        *place(corpus.stray_words(recordings), "any any"),
        *place(corpus.other_talk(recordings), "any"),
        *place(corpus.other_talk(recordings, ("face_turn", "number", "ice_cream_turn")), "room"),
        *place(sounds, "close room"),
        *place(corpus.synthetic(corpus.GUESSES * 3, VOICES[:-1] + VOICES[1:4]), "any television"),
        *place(corpus.in_every_voice(corpus.LISPS, VOICES), "any"),
        *place(corpus.synthetic(utterances(LINES / "utterances.tsv"), VOICES), "close any"),
        *place(corpus.synthetic(_from_the_templates(), VOICES), "any"),
        *place(corpus.synthetic(_chatter(), VOICES), "any"),
        *place(corpus.in_every_voice(_plain_words(), VOICES), "any room"),
    ]


def waking(recordings):
    alone = [(corpus.asleep(phrase), phrase, "resume") for phrase in corpus.WAKE_PHRASES["fit"]]
    lines = alone * 2 + corpus.calls_to_wake("fit") + corpus.near_misses("fit")
    voices = [VOICES[shift:] + VOICES[:shift] for shift in (0, 2)]
    cases = [case for each in voices for case in corpus.synthetic(lines, each)]
    return _Placer(recordings)(cases, "close any")


class _Placer:
    """More rooms, levels and noises than are measured, so that it learns none of them."""

    def __init__(self, recordings):
        simulated = [acoustics.simulated_room(n, 0.4 + n / 10, -2 - 2 * n) for n in range(5)]
        noises = [*recordings.household_noises * 3, recordings.babble]
        self._scenes = Scenes(recordings.rooms + simulated, noises, recordings.television)
        self._seeds = count()

    def __call__(self, cases, places):
        return [
            case.heard_in(self._scene, next(self._seeds), place=place)
            for case in cases
            for place in places.split()
        ]

    def _scene(self, speech, seed, place):
        random = Random(-seed)
        if place == "any":
            place = random.choice(["close"] * 3 + ["room"] * 3 + ["television"] * 2)
        if place == "close":
            sound = np.pad(speech, (random.choice((0, RATE)), 0))
        else:
            decibels = random.uniform(*(_NOISE_DB if place in ("room", "after_talk") else _TALK_DB))
            sound = getattr(self._scenes, place)(speech, seed, decibels)
        return sound * np.float32(10 ** random.uniform(-1, 0))


def _from_the_templates():
    random, lines = Random(0), []
    for context in QUESTIONS:
        own = [rule for rule in PROMPTS.contexts[context] if not rule.refused]
        many = _SENTENCES_A_MAIN_CONTEXT if context in MAIN_CONTEXTS else _SENTENCES_A_CONTEXT
        contexts = cycle(MAIN_CONTEXTS if context == "any" else [context])
        for _ in range(_COMMAND_SENTENCES if context == "any" else many):
            name, rule = next(contexts), random.choice([rule for rule in own if rule.sentences])
            listening = understanding(name)
            template = random.choice(rule.sentences + rule.likely)
            text = " ".join(random.choice(listening.templates.cover(template))[0])
            lines.append((name, text, listening.read(text).report()["intent"]))
    return lines


def _plain_words():
    """The plainest way to give each command, and to say yes and no."""
    commands = [text for rule in PROMPTS.contexts["any"] for text in (rule.say, *rule.likely * 3)]
    lines = [*zip(cycle(MAIN_CONTEXTS), commands), *(("yes_no", t) for t in ("yes", "no") * 2)]
    return [(c, text, understanding(c).read(text).report()["intent"]) for c, text in lines]


def _chatter():
    """Each line where it comes nearest to an answer, and in one other context."""
    texts = [t for t in (LINES / "chatter.txt").read_text().splitlines() if not t.startswith("#")]
    lines = []
    for text, other in zip(texts, cycle(MAIN_CONTEXTS)):
        words = set(text.lower().split())
        nearest = max(MAIN_CONTEXTS, key=lambda context: len(words & _key_words(context)))
        # The parser has the last word on what a sentence means. The scorer learns only to hear it.
        lines += [
            (c, text, None)
            for c in (nearest, other)
            if understanding(c).read(text).decision != "act"
        ]
    return lines


def _key_words(context):
    cues = (cue for rule in PROMPTS.contexts[context] for cue in rule.cues)
    templates = understanding(context).templates
    return {words[0] for cue in cues for words, _ in templates.every(cue) if len(words) == 1}
