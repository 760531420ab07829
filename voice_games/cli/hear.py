"""`voice-games hear`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from voice_games.app.user_config import UserConfig
from voice_games.controls.keyboard import lines
from voice_games.core.errors import WrongUsage
from voice_games.core.intent import Heard
from voice_games.core.text import words_of
from voice_games.dialogue.asking import sample_questions
from voice_games.language.parser import MAX_CHARACTERS, MAX_WORDS
from voice_games.language.understanding import Understanding
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.models import ModelStore

MAX_PHRASES = 2000


@click.command("hear")
@click.option("--context", metavar="NAME", help="The question being asked, such as yes_no.")
@click.option(
    "--phrases", type=click.Path(path_type=Path), metavar="FILE", help="One command a line."
)
@click.option("--theme", metavar="NAME", help="A theme from your folder, or a file.")
@click.argument("clips", nargs=-1)
def command(
    context: str | None, phrases: Path | None, theme: str | None, clips: tuple[str, ...]
) -> None:
    """Show what the host makes of each clip, or of each typed line."""
    if (context is None) == (phrases is None):
        raise WrongUsage(
            "hear needs to know what to listen for: give --context NAME or --phrases FILE"
        )
    user = UserConfig.load(theme)
    if phrases:
        understanding = user.language.of_phrases(_phrases(phrases))
    else:
        questions = sample_questions(user.config(), user.language.prompts.contexts)
        if context not in questions:
            raise WrongUsage(f'there is no context "{context}": use one of {", ".join(questions)}')
        understanding = user.language.understanding(questions[context])
    typed = ((line, understanding.read(line)) for line in lines())
    for name, heard in _clips(user, understanding, clips) if clips else typed:
        print(json.dumps({"input": name, **heard.report()}), flush=True)


def _clips(
    user: UserConfig, understanding: Understanding, clips: tuple[str, ...]
) -> Iterator[tuple[str, Heard]]:
    from voice_games.app.models import Models
    from voice_games.listening.clips import check_clip, hear_file
    from voice_games.listening.pipeline import Pipeline

    for clip in clips:
        check_clip(Path(clip))
    pipeline = Pipeline(Models(ModelStore(user.home.models)).recogniser())
    return ((clip, hear_file(pipeline, understanding, Path(clip))) for clip in clips)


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
