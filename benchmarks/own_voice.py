"""Measures how well the host learns a child's own word for a colour, from earlier recordings."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from benchmarks import report
from benchmarks.recognition import VOICES, cells_of, placed, tallied
from corpus import material
from corpus.listeners import in_parallel, pipeline
from corpus.scenes import Scenes
from corpus.speakers import RATE
from corpus.world import decider
from voice_games.core.hearing import Clues, Lesson
from voice_games.listening.clips import hear_samples, sound_of_samples

_ROWS = "No lesson", "One lesson", "Two lessons", "A word that she hasn't taught"


@dataclass
class _Evening:
    """One speaker's clips, all from one place in one room."""

    cases: list
    listening = decider("ice_cream_turn")


def measure(recordings):
    scenes = Scenes.of(recordings)
    lines = [("ice_cream_turn", word, None) for word in material.OWN_WORDS["report"].values()]
    speakers = {
        "Children": material.repeated_words(recordings),
        # Three pitches give three different recordings of each word.
        "Synthetic": [
            material.in_every_voice(lines, [(voice, pitch + step) for step in (0, 0.03, 0.06)])
            for voice, pitch in VOICES[2:]
        ],
    }
    rows = []
    for name, clips in speakers.items():
        rooms = (replace(scenes, rooms=[room]) for room in scenes.rooms * len(clips))
        evenings = [
            _Evening(placed(some, each.room)) for some, each in zip(clips, rooms, strict=False)
        ]
        results = in_parallel(_tallies, evenings, at_a_time=1)
        for row in _ROWS:
            if tally := sum((each[row] for each in results), Counter()):
                cells = cells_of(tally, "once understood wrong queried")
                rows.append((f"{name}: {row.lower()}", tally["clips"], *cells))
    return report.table(("Across the room", "n", "At once", "Understood", "Wrong", "Queried"), rows)


def _tallies(evening):
    """Returns one speaker's tally for each row of the table.

    The speaker's first five words stand for the colours. The last clip of each word is judged, and
    the earlier clips are its lessons.
    """
    by_word, listening = defaultdict(list), evening.listening
    for case in evening.cases:
        by_word[case.text].append(case.sound())
    colours = dict(zip(by_word, listening.understanding.short_answers, strict=False))
    kept = {
        word: [sound_of_samples(pipeline(), listening, each, RATE) for each in by_word[word][:-1]]
        for word in colours
    }

    def judged(word, lessons_each, but_for=None):
        lessons = tuple(
            Lesson(colours[taught], sound)
            for taught, sounds in kept.items()
            for sound in sounds[:lessons_each]
            if sound is not None and taught != but_for
        )
        knowing = replace(listening, clues=Clues(lessons=lessons))
        heard = hear_samples(pipeline(), knowing, by_word[word][-1], RATE).report()
        meant = None if but_for else str(colours[word])
        return tallied(meant, heard["intent"], heard["decision"])

    tallies = defaultdict(Counter)
    for word in colours:
        for lessons_each in range(1 + len(kept[word])):
            tallies[_ROWS[lessons_each]] += judged(word, lessons_each)
        tallies[_ROWS[-1]] += judged(word, 2, but_for=word)
    return tallies
