"""Shows what the host makes of clips, or of typed lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from voice_games.app.user_config import UserConfig
from voice_games.controls.keyboard import lines
from voice_games.core.errors import WrongUsage
from voice_games.core.intent import Heard
from voice_games.core.text import words_of
from voice_games.dialogue.samples import sample_questions
from voice_games.language.parser import MAX_CHARACTERS, MAX_WORDS
from voice_games.language.understanding import ASLEEP, Understanding
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.models import ModelStore

MAX_PHRASES = 2000
# How WAV, AIFF, FLAC, OGG and MP3 files begin, when they are read as text.
_SOUND_FILE = re.compile("RIFF|FORM\0|fLaC|OggS|ID3[\1-\4]|\ufffd{2}.*\0")


def hear(
    context: str | None, phrases: Path | None, theme: str | None, clips: tuple[str, ...]
) -> None:
    if (context is None) == (phrases is None):
        raise WrongUsage(
            "hear needs to know what to listen for: give --context NAME or --phrases FILE"
        )
    user = UserConfig.load(theme)
    if context == ASLEEP and clips:
        user = user.with_a_wake_phrase_that_works()
    if phrases:
        understanding = user.language.of_phrases(_phrases(phrases))
    else:
        questions = sample_questions(user.host_config(), user.language.prompts.contexts)
        if context not in questions:
            raise WrongUsage(f'there is no context "{context}": use one of {", ".join(questions)}')
        understanding = user.language.understanding(questions[context])
    typed = ((line, understanding.read(line)) for line in _typed_lines())
    for name, heard in _clips(user, understanding, clips) if clips else typed:
        print(json.dumps({"input": name, **heard.report()}), flush=True)


def _typed_lines() -> Iterator[str]:
    for number, line in enumerate(lines()):
        if number == 0 and _SOUND_FILE.match(line):
            raise WrongUsage("standard input is audio, not text: give - as the clip to hear it")
        yield line


def _clips(
    user: UserConfig, understanding: Understanding, clips: tuple[str, ...]
) -> Iterator[tuple[str, Heard]]:
    from voice_games.app.models import Models
    from voice_games.listening.clips import Clip, hear_clip
    from voice_games.listening.pipeline import Pipeline

    opened = [Clip.open(name) for name in clips]
    pipeline = Pipeline(Models(ModelStore(user.home.models)).recogniser)
    return ((clip.name, hear_clip(pipeline, understanding, clip)) for clip in opened)


def _phrases(path: Path) -> list[str]:
    phrases = [line.strip() for line in read_edited(path).split("\n")]
    for number, phrase in enumerate(phrases, start=1):
        if len(phrase) > MAX_CHARACTERS or len(words_of(phrase)) > MAX_WORDS:
            raise FileProblem(path, number, f"is too long: keep a phrase within {MAX_WORDS} words")
    phrases = list(dict.fromkeys(filter(words_of, phrases)))
    if not 0 < len(phrases) <= MAX_PHRASES:
        raise FileProblem(
            path, None, f"has {len(phrases)} phrases: write 1 to {MAX_PHRASES}, one a line"
        )
    return phrases
