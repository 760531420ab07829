"""The clips that hearing is fitted and measured on, with what is being asked and what was meant."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle
from random import Random
from zlib import crc32

import numpy as np

from corpus import assets, speakers
from corpus.world import (
    LANGUAGE,
    LINES,
    MAIN_CONTEXTS,
    PROMPTS,
    SETTINGS,
    THEME,
    asleep,
    decider,
    rows,
    with_theme,
)
from voice_games.core.hearing import Clues
from voice_games.core.intent import Intent
from voice_games.core.text import words_of
from voice_games.core.theme import Part
from voice_games.deciding.decider import Decider
from voice_games.dialogue.samples import sample_questions
from voice_games.listening.clips import hear_samples

NUMBERS = {word: f"number:{n}" for n, word in enumerate(["one", "two", "three", "four", "five"], 1)}
_DIGITS = {*NUMBERS, "zero", "six", "seven", "eight", "nine"}
# "Stop" is a command in every context.
YES_NO = {"yes": "yes", "no": "no", "stop": "pause"}
# (voice, pitch) pairs for each half of the data. A pitch above 1 imitates a smaller speaker.
VOICES = {
    "fit": (
        ("ljspeech", 1.0), ("kristin", 1.0), ("awb", 1.0), ("kristin", 1.25), ("ljspeech", 1.25),
        ("kal16", 1.0), ("awb", 1.3),
    ),
    "report": (("john", 1.0), ("rms", 1.0), ("john", 1.25), ("slt", 1.2)),
}  # fmt: skip
# Small children's pronunciations, spelled so that a synthetic voice says them that way.
_LISPS = {
    "fit": {
        "ice_cream_turn": {
            "gween": "guess:green", "bwoo": "guess:blue", "lellow": "guess:yellow",
            "yewwow": "guess:yellow", "puhpoo": "guess:purple", "owinge": "guess:orange",
        },
        "number": {"fwee": "number:3", "free": "number:3", "foe": "number:4", "fibe": "number:5"},
        "yes_no": {"yeth": "yes", "yesh": "yes"},
        "face_turn": {
            "am I a wobot": "ask:robot", "do I have gwasses": "ask:glasses",
            "do I have teef": "ask:teeth",
        },
    },
    "report": {
        "ice_cream_turn": {
            "geen": "guess:green", "bloo-ah": "guess:blue", "yeyo": "guess:yellow",
            "wellow": "guess:yellow", "purpo": "guess:purple", "ornge": "guess:orange",
        },
        "number": {"twee": "number:3", "doo": "number:2", "faw": "number:4", "fie": "number:5"},
        "yes_no": {"yeff": "yes", "yez": "yes"},
        "face_turn": {
            "am I a dwagon": "ask:dragon", "am I a piwate": "ask:pirate",
            "do I have bwown eyes": "ask:eyes_brown",
        },
    },
}  # fmt: skip
# A child's invented words for the colours, which sound nothing like the real words.
OWN_WORDS = {
    "fit": {
        "green": "deedee",
        "blue": "nana",
        "yellow": "yoyo",
        "purple": "bubba",
        "orange": "ozzy",
    },
    "report": {
        "green": "kiki",
        "blue": "dodo",
        "yellow": "wawa",
        "purple": "mimi",
        "orange": "ahjee",
    },
}
# One pitch for each repetition of a child's word, so that no two recordings are identical.
PITCHES = [1.2 + step / 100 for step in (0, 4, -4, 2, -2, 6, -6, 3, -3, 5, -5, 1, -1)]
# (context, text, expected intent) for four wordings of a guess at each colour.
GUESSES = [
    ("ice_cream_turn", form.format(figure.id), f"guess:{figure.id}")
    for figure in THEME.figures
    for form in ("{}", "put it by the {} figure", "I think it's {}", "the {} one")
]
_AROUND_A_WAKE_PHRASE = (
    "{} please", "hey {}", "okay {} now", "{} we want to play", "come on {}", "um {}",
    "everybody sit down {}", "{} it's my turn",
)  # fmt: skip
# Wake phrases, each with its near misses.
WAKE_PHRASES = {
    "fit": {
        "hello little teapot": ("hello little peanut", "hello little", "yellow kettle teapot"),
        "time to play": ("time to pay", "time to pray", "time for bed", "trying to play"),
        "good morning robot": ("good morning robert", "good morning", "good evening robot"),
        "hey jelly bean": ("hey jelly", "hey jenny dean", "a jelly fish", "hey belly button"),
        "open sesame": ("open says she", "open recipe", "open the door"),
        "rise and shine": ("rice and wine", "rise and fall", "eyes and chin"),
        "wakey wakey": ("shaky shaky", "wake me", "lucky lucky"),
        "magic box": ("magic socks", "magic fox", "tragic box", "magic"),
        "come back teddy": ("come back Eddie", "come back Betty", "come back", "come back already"),
        "hello marbles": ("hello Martha", "yellow marbles", "hello Charles", "hello models"),
        "let's go bears": ("let's go Claire", "let's go upstairs", "let's go there", "let's go"),
        "get up giant": ("get up Brian", "get up Ryan", "set up giant", "get up"),
    },
    "report": {
        "wake up games": (
            "wake up James", "wake up Grace", "make up games", "wake up", "take up games",
            "wake up Jane", "break up the games", "wake up guys", "what great games",
        ),
        "hello dinosaur": ("hello Dinah", "yellow dinosaur", "hello Eleanor", "hello doctor"),
        "start the party": ("start the car", "stop the party", "start the potty", "at the party"),
    },
}  # fmt: skip
_HEADS, _CLIPS_A_WORD = 12, 3
# Words that already mean something to the host, and so can't be used as names. The list is fixed
# rather than computed, since any change to it would reshuffle every scene, and figures could no
# longer be compared between runs.
_TAKEN = words_of(
    "america asked australia australian away back begin beginning best big bird blue bossy boy "
    "britain bye can't canada cat china dog done eight face first fish five four fours full girl "
    "glasses good great green happy hat hates hello help high home ice japan less middle most "
    "music name nervous nine not nothing number old orange over pass past peach people place "
    "quick ready scare seven shore singer six stay sweet table teeth ten three tiger twelve "
    "twenty two wait wake welcome when where who why woman won't years zero "
)


@dataclass(frozen=True)
class Case:
    """A sound, the `Decider` that listens to it, and the expected intent, or None for no reply."""

    # Makes the sound when it is needed, since thousands of scenes would fill the memory.
    sound: Callable[[], np.ndarray]
    listening: Decider
    expected: str | None
    text: str
    speaker: str = ""
    # How many times this case counts in the fitting.
    weight: float = 1
    # The row of the fitting's report that counts this case.
    group: str = ""

    def knowing(self, clues):
        return replace(self, listening=replace(self.listening, clues=clues))

    def heard_by(self, pipeline):
        return hear_samples(pipeline, self.listening, self.sound(), speakers.RATE)

    def heard_in(self, scene, seed, **options):
        return replace(self, sound=lambda: scene(self.sound(), seed, **options))


def children_s_numbers(recordings, most=None):
    clips = _some([clip for clip in recordings.child_words if clip.text in NUMBERS], most)
    return [_case(clip, decider("number"), NUMBERS[clip.text]) for clip in clips]


def children_s_words(recordings, most):
    """Children's single words that could be names in a theme, with a few clips at most of each."""
    by_word = defaultdict(list)
    for clip in _some([clip for clip in recordings.child_words if _could_be_a_name(clip.text)]):
        by_word[clip.text].append(clip)
    return _some([clip for same in by_word.values() for clip in same[:_CLIPS_A_WORD]], most)


def as_heads(clips):
    """Makes cases in which each clip's word is one of twelve heads in Guess Your Face."""
    themes = _in_groups(clips, _HEADS)
    return [_case(clip, _with_heads(themes[clip.text]), f"ask:{clip.text}") for clip in clips]


def as_flavours(clips):
    """Makes cases in which each clip's word is one of five flavours in Ice Cream."""
    themes = _in_groups(clips, len(THEME.figures))
    return [
        _case(clip, _with_flavours(names), f"guess:{THEME.figures[names.index(clip.text)].id}")
        for clip in clips
        for names in [themes[clip.text]]
    ]


def with_three_on_offer(guesses):
    """Gives each guess the clues of real play: a card showing the guessed figure and two others."""
    figures, cases = [Intent("guess", (figure.id,)) for figure in THEME.figures], []
    for n, case in enumerate(guesses):
        first = [str(each) for each in figures].index(case.expected) - n % 3
        back = tuple(figures[(first + k) % len(figures)] for k in range(3))
        cases.append(case.knowing(Clues(back, only_those=True, listed=back)))
    return cases


def children_s_sentences(recordings, most=100):
    """Makes cases in which each child's sentence is one of a list, as in `hear --phrases`."""
    clips = _some(recordings.clips("children"), most)
    listed = Decider(LANGUAGE.of_phrases(dict.fromkeys(clip.text for clip in clips)))
    return [_case(clip, listed, clip.text) for clip in clips]


def adults_words(recordings, context, meanings):
    clips = recordings.clips("words")
    return [_case(clip, decider(context), meanings.get(clip.text)) for clip in clips]


def stray_words(recordings, most):
    return unwanted(children_s_words(recordings, most))


def other_talk(recordings, most, contexts=MAIN_CONTEXTS):
    clips = recordings.clips("children") + recordings.clips("adults")
    return unwanted(_some(clips, most), contexts)


def unwanted(clips, contexts=MAIN_CONTEXTS):
    """Makes cases that the host should ignore, taking the contexts in turn."""
    return [_case(clip, decider(each), None) for clip, each in zip(clips, cycle(contexts))]


def synthetic(lines, voices):
    """Makes cases of (context name or `Decider`, text, expected), taking the voices in turn."""
    return [
        Case(
            partial(speakers.samples_of, speakers.clip(text, *voice)),
            decider(context) if isinstance(context, str) else context,
            expected,
            text,
            str(voice),
        )
        for (context, text, expected), voice in zip(lines, cycle(voices))
    ]


def lisps(half):
    return [(c, text, meant) for c, some in _LISPS[half].items() for text, meant in some.items()]


def play_noises(half, contexts=("ice_cream_turn",)):
    """Makes cases of moos, laughs and foreign phrases, in the half's Piper voices."""
    listed = [row for row in rows(LINES / "play-noises.tsv") if row["half"] == half]
    texts = [
        speakers.Foreign(r["language"], r["text"]) if r["language"] else r["text"] for r in listed
    ]
    voices = [voice for voice in VOICES[half] if voice[0] in assets.VOICES]
    return synthetic([(context, text, None) for context in contexts for text in texts], voices)


def repeated_words(recordings):
    """Returns a list for each child: up to three cases of each word that the child repeated."""
    said = defaultdict(lambda: defaultdict(list))
    for clip in _some(recordings.child_words):
        if clip.text in _DIGITS or _could_be_a_name(clip.text):
            said[clip.speaker][clip.text].append(_case(clip, decider("ice_cream_turn"), None))
    repeated = (
        [case for same in words.values() if same[1:] for case in same[:_CLIPS_A_WORD]]
        for words in said.values()
    )
    return [cases for cases in repeated if cases]


def in_every_voice(lines, voices):
    return [case for voice in voices for case in synthetic(lines, [voice])]


def calls_to_wake(half):
    return [
        (asleep(phrase), form.format(phrase), "resume")
        for phrase in WAKE_PHRASES[half]
        for form in _AROUND_A_WAKE_PHRASE
    ]


def near_misses(half):
    return [
        (asleep(phrase), form.format(miss), None)
        for phrase, misses in WAKE_PHRASES[half].items()
        for miss, around in zip(misses, cycle(_AROUND_A_WAKE_PHRASE))
        for form in ("{}", around)
    ]


def _case(clip, listening, expected):
    return Case(lambda: clip.samples, listening, expected, clip.text, clip.speaker)


def _some(clips, most=None):
    """Up to `most` clips, in a shuffled order that is the same every time."""
    return sorted(clips, key=lambda clip: crc32(clip.name.encode()))[:most]


def _could_be_a_name(word):
    return len(word) > 2 and word not in LANGUAGE.lexicon.small and word not in _TAKEN


def _in_groups(clips, size):
    """Maps each word to its group of `size` words. The last group is filled up from the first."""
    words = sorted({clip.text for clip in clips})
    Random(size).shuffle(words)
    return {w: tuple((words * 2)[n - n % size :][:size]) for n, w in enumerate(words)}


@cache
def _with_heads(names):
    others = tuple(part for part in THEME.parts if part.kind != "head")
    return _asking(
        "face_turn", parts=others + tuple(Part(n, "head", "", (), (), "") for n in names)
    )


@cache
def _with_flavours(names):
    figures = (replace(f, flavour=n, also=()) for f, n in zip(THEME.figures, names, strict=True))
    return _asking("ice_cream_turn", figures=tuple(figures))


def _asking(context, **changes):
    """Returns a `Decider` for the context, in the built-in theme with these fields changed."""
    config = with_theme(replace(THEME, **changes))
    return Decider(
        LANGUAGE.understanding(sample_questions(config, SETTINGS, PROMPTS.contexts)[context])
    )
