"""The cases that the scorer is fitted on: the recordings' "fit" half, and synthetic voices.

The synthetic lines are drawn from the templates, so new vocabulary is covered by fitting again.
"""

from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import cycle, permutations
from random import Random
from zlib import crc32

import numpy as np

from corpus import acoustics, material
from corpus.labelled import labelled_lines, table_at
from corpus.scenes import Scenes
from corpus.speakers import RATE
from corpus.world import (
    LINES,
    MAIN_CONTEXTS,
    PROMPTS,
    QUESTIONS,
    THEME,
    decider,
    texts,
    utterances,
)

VOICES = material.VOICES["fit"]
_SENTENCES_A_CONTEXT, _SENTENCES_A_MAIN_CONTEXT = 5, 40
_COMMAND_SENTENCES, _REMARK_SENTENCES = 110, 120
_NOISE_DB, _TALK_DB = (15, 25), (11, 20)
# The scenes that the place "any" draws from, repeated in proportion to how often each is drawn.
_ANYWHERE = ["close"] * 7 + ["room"] * 7 + ["television"] * 4 + ["shout", "whisper"]
# Weights for the sets that are commoner in a real room than in the recordings.
_WEIGHTS = {
    "sounds": 2,
    "play noises": 1.5,
    "other talk, close": 2,
    "other talk, across the room": 2,
    "chatter": 1.5,
}
# What these words mean when the host asks for a number. "Yes" and "no" are read as "that one".
_TO_A_LIST = {"stop": "pause", "yes": "choice:that", "no": "choice:that"}
_CHANGES_OF_MIND = "{}, no wait, {}", "{} no {}", "{}, I mean {}", "no, {1}", "no, {1}!"
_NEGATIONS = ("not {}", "I don't want {}", "it isn't {}", "anything but {}", "not the {} one")


def answers(recordings):
    place, words = _Placer(recordings), material.children_s_words(recordings, 480)
    numbers, flavours = material.children_s_numbers(recordings), material.as_flavours(words)
    heads, sentences = material.as_heads(words), material.children_s_sentences(recordings)
    adults = material.adults_words(recordings, "yes_no", material.YES_NO)
    adults += material.adults_words(recordings, "number", material.NUMBERS | _TO_A_LIST)[::2]
    # "Tree" is how many children say three.
    adults = [case for case in adults if case.text != "tree"]
    stops = material.adults_words(recordings, "ice_cream_turn", {"stop": "pause"})
    stops = [case for case in stops if case.expected] * 2 + material.synthetic(_stops(), VOICES)
    unlisted = [
        replace(case, listening=sentences[0].listening)
        for case in material.unwanted(recordings.clips("adults"))
    ]
    sounds = material.unwanted(recordings.clips("sounds") * 2)
    sounds += material.unwanted(recordings.clips("sounds") * 2, ["ice_cream_turn"])
    contexts = "face_turn", "number", "ice_cream_turn", "yes_no"
    talk = material.other_talk(recordings, 400, contexts)[160:]
    noises = material.play_noises("fit", ("ice_cream_turn", "ice_cream_turn", "number"))
    said = [*utterances(LINES / "utterances.tsv"), *_from_the_templates()]
    sets = {
        "children, close": place(numbers + flavours[::4] + heads[1::4], "close"),
        "children, across the room": place(numbers * 2 + heads[::2], "room"),
        "flavours, across the room": place(flavours, "room"),
        "children, over talk": place(numbers * 2 + flavours[1::4], "television")
        + place(numbers[::3], "after_talk music"),
        "shouts": place(numbers + flavours[2::5], "shout"),
        "whispers": place(numbers[::2] + flavours[4::12], "whisper"),
        "listed sentences": place(sentences + unlisted, "any"),
        "adults' words": place(adults, "any"),
        "stops": place(stops, "any"),
        "stray words": place(material.stray_words(recordings, 200), "any"),
        "other talk, close": place(material.other_talk(recordings, 160), "close"),
        "other talk, across the room": place(talk, "room") + place(talk[::4], "television"),
        "sounds": place(sounds, "any"),
        "play noises": place(noises, "any"),
        "synthetic guesses": place(
            material.synthetic(material.GUESSES * 3, VOICES), "any television"
        ),
        "lisps": place(material.synthetic(material.lisps("fit") * 4, VOICES), "any"),
        "synthetic answers": place(material.synthetic(said, VOICES), "any"),
        "plain words": place(material.synthetic(_plain_words() * 4, VOICES), "any"),
        "part names": place(material.synthetic(_part_names(), VOICES), "close any"),
        "remarks": place(material.synthetic(_remarks(), VOICES), "any"),
        "challenges": place(material.synthetic(_challenges(), VOICES), "any"),
        "chatter": place(material.synthetic(_chatter() + _negations(), VOICES), "any"),
        "unseen wordings": place(material.synthetic(_unseen_wordings(), VOICES), "any"),
        "changes of mind": place(material.synthetic(_changes_of_mind(), VOICES), "any"),
        "announced challenges": place(material.synthetic(_announced(), VOICES), "any"),
    }
    return [
        replace(case, weight=_WEIGHTS.get(name, 1), group=name)
        for name, some in sets.items()
        for case in some
    ]


def waking(recordings):
    alone = [(material.asleep(phrase), phrase, "resume") for phrase in material.WAKE_PHRASES["fit"]]
    lines = alone * 2 + material.calls_to_wake("fit") + material.near_misses("fit")
    place = _Placer(recordings)
    return [
        replace(case, group=f"waking, {where}")
        for shift, where in enumerate(("any", "room", "close"))
        for case in place(material.synthetic(lines, VOICES[shift:] + VOICES[:shift]), where)
    ]


def evenings(recordings):
    """Returns "evenings": lists of one speaker's repeated words, each list in one room."""
    lines = [("ice_cream_turn", word, None) for word in material.OWN_WORDS["fit"].values()]
    # Three pitches give three different recordings of each word.
    synthetic = [
        material.in_every_voice(lines, [(voice, pitch + step) for step in (0, 0.03, 0.06)])
        for voice, pitch in VOICES[:5]
    ]
    children, place = material.repeated_words(recordings), _Placer(recordings)
    wheres = ["room"] * len(children) + ["close", "room", "television"] * len(children)
    return [
        place.in_one_room(number)(cases, where)
        for number, (cases, where) in enumerate(zip(children * 2 + synthetic, wheres, strict=False))
    ]


def as_numbers(evening):
    """The evening's clips of numbers, as answers to "how many?"."""
    return [
        replace(case, listening=decider("number"), expected=material.NUMBERS[case.text])
        for case in evening
        if case.text in material.NUMBERS
    ]


class _Placer:
    """Puts cases in scenes, with more rooms, levels and noises than the benchmarks use.

    The variety is there to avoid overfitting.
    """

    def __init__(self, recordings):
        simulated = [acoustics.simulated_room(n, 0.4 + n / 10, -2 - 2 * n) for n in range(5)]
        noises = [*recordings.household_noises * 3, recordings.babble]
        self._scenes = Scenes(recordings.rooms * 2 + simulated, noises, recordings.television)
        self._times_placed = Counter()

    def __call__(self, some, places):
        """Returns each case in each of `places`, a string of scene names with spaces between."""
        return [
            case.heard_in(self._scene, self._seed(case, place), place=place)
            for case in some
            for place in places.split()
        ]

    def in_one_room(self, number):
        placer, rooms = copy(self), self._scenes.rooms
        # The room is listed twice, since a television scene draws two different entries: one for
        # the speaker and one for the television.
        placer._scenes = replace(self._scenes, rooms=[rooms[number % len(rooms)]] * 2)
        return placer

    def _seed(self, case, place):
        """A seed from the case itself, so that adding a case leaves the others' scenes cached."""
        self._times_placed[name := f"{case.speaker} {case.text} {place}"] += 1
        return crc32(f"{name} {self._times_placed[name]}".encode())

    def _scene(self, speech, seed, place):
        random = Random(f"level {seed}")
        place = random.choice(_ANYWHERE) if place == "any" else place
        if place == "close":
            sound = np.pad(speech, (random.choice((0, RATE)), 0))
        else:
            decibels = random.uniform(
                *(_TALK_DB if place in ("television", "music") else _NOISE_DB)
            )
            sound = getattr(self._scenes, place)(speech, seed, decibels)
        return sound * np.float32(10 ** random.uniform(-1, 0))


def _as_read(context, text):
    """Returns (context, text, meaning), labelled by the text's template match, or else None."""
    found = decider(context).understanding.reader.sentence(text)
    return context, text, str(found.meaning) if found and found.match == "sentence" else None


def _sampled(rules, contexts, many, random):
    rules = [rule for rule in rules if rule.sentences]
    for context, _ in zip(cycle(contexts), range(many if rules else 0)):
        rule = random.choice(rules)
        template = random.choice(rule.sentences + rule.likely)
        words, _ = random.choice(decider(context).understanding.templates.cover(template))
        yield _as_read(context, " ".join(words))


def _from_the_templates():
    random, lines = Random(0), []
    for context in sorted(QUESTIONS.keys() - {"any"}):
        many = _SENTENCES_A_MAIN_CONTEXT if context in MAIN_CONTEXTS else _SENTENCES_A_CONTEXT
        own = [rule for rule in PROMPTS.contexts[context] if rule.method != "wake"]
        lines += _sampled(own, [context], many, random)
    return lines + list(
        _sampled(PROMPTS.contexts["any"], MAIN_CONTEXTS, _COMMAND_SENTENCES, random)
    )


def _plain_words():
    """The plainest way to give each command, and to say yes and no."""
    commands = [text for rule in PROMPTS.contexts["any"] for text in (rule.say, *rule.likely * 3)]
    lines = [*zip(cycle(MAIN_CONTEXTS), filter(None, commands))]
    lines += [("yes_no", text) for text in ("yes", "no", "yeah", "no") * 2]
    return [_as_read(*line) for line in lines]


def _part_names():
    contexts = cycle(("face_part", "wacky_build"))
    return [_as_read(next(contexts), part.name) for part in THEME.parts * 2]


def _stops():
    """Lines of "stop" in three contexts, and twice in Ice Cream, where it resembles "slime"."""
    contexts = ("ice_cream_turn", *MAIN_CONTEXTS[-3:])
    return [_as_read(c, text) for c in contexts for text in ("stop", "stop!", "stop it") * 5]


def _remarks():
    rules = [rule for group in PROMPTS.remarks.values() for rule in group if rule.any_time]
    lines = list(_sampled(rules, MAIN_CONTEXTS, _REMARK_SENTENCES, Random(0)))
    family = utterances(LINES / "family.tsv")
    # The extra words defeat the templates, so only the trained model can read these.
    loose = [(c, f"you know {text} really", meant) for c, text, meant in family[::2]]
    unknown = ("do I have a tail", "am I a banana", "is my face dirty", "do I have long ears")
    return lines + family + loose + [("face_turn", text, "unknown_feature") for text in unknown * 4]


def _unseen_wordings():
    """Lines that the understanding model wasn't trained on, so it is as unsure as in play."""
    lines = []
    for line in labelled_lines(LINES / "mixed-company.tsv")[::2]:
        if line.situation != "paused":
            listening = table_at(line.situation).conversation.expectation
            lines.append((listening, line.text, _meant(line, listening.understanding.reader)))
    return lines


def _meant(line, reader):
    """Returns the expected intent for a labelled line, or None if its label has no rule here."""
    labels = [each.label for each in line.meanings]
    # "No, purple" is one move.
    wanted = labels[:2] if labels[0] == "no" else labels[:1]
    found = sorted(reader.candidates(line.text, "typed"), key=lambda each: -each.probability)
    meant = (str(each.meaning) for each in found if each.rule.label in wanted)
    return next(meant, labels[0].replace(".", ":") if labels[0] in reader.learned.rules else None)


def _changes_of_mind():
    pairs = permutations((figure.id for figure in THEME.figures), 2)
    return [
        ("ice_cream_turn", form.format(first, then), f"guess:{then}")
        for first, then in pairs
        for form in _CHANGES_OF_MIND
    ]


def _announced():
    """Challenges that begin with "my challenge is" or "the challenge is"."""
    bare = [text for text in texts("challenges.txt") if text.startswith(("a ", "an ", "the "))]
    forms = cycle(("my challenge is {}", "the challenge is {}"))
    return [("wacky_challenge", next(forms).format(text), "own_challenge") for text in bare * 2]


def _challenges():
    wanted = [("wacky_challenge", text, "own_challenge") for text in texts("challenges.txt") * 2]
    return wanted + [_as_read("wacky_challenge", text) for text in texts("chatter.txt")[::4]]


def _chatter():
    """Puts each line of chatter in the context whose answers it names most.

    Every second line is also put in one of the main contexts, taken in turn.
    """
    lines = []
    for n, (text, other) in enumerate(zip(texts("chatter.txt"), cycle(MAIN_CONTEXTS))):
        nearest = max(MAIN_CONTEXTS, key=lambda context: _answers_named(context, text))
        lines += [_as_read(context, text) for context in (nearest, other)[: 1 + n % 2]]
    return lines


def _answers_named(context, text):
    understanding = decider(context).understanding
    names = (name.wording for some in understanding.short_answers.values() for name in some)
    return sum({*name} <= {*understanding.lexicon.spelled(text)} for name in names)


def _negations():
    colours = [text for _, text, _ in material.GUESSES if " " not in text]
    lines = [("ice_cream_turn", form.format(c)) for form in _NEGATIONS for c in colours] * 2
    lines += [("number", f"not {number}") for number in material.NUMBERS]
    lines += [("menu", f"don't {verb}") for verb in ("stop", "quit", "skip", "repeat it", "undo")]
    return [(context, text, None) for context, text in lines]
