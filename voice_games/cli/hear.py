"""`voice-games hear`: shows what the host makes of clips, or of typed lines."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import click

from voice_games.app.options import Options
from voice_games.app.user_config import UserConfig
from voice_games.controls.keyboard import lines
from voice_games.core.errors import WrongUsage
from voice_games.core.hearing import Clues, Lesson
from voice_games.core.intent import Explanation, Heard, Intent
from voice_games.core.party import Seat
from voice_games.core.question import WHO, Question, seat_words, things_among
from voice_games.core.text import printable, words_of
from voice_games.deciding.decider import Decider
from voice_games.dialogue.samples import sample_questions
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.models import ModelStore
from voice_games.understanding.language import ASLEEP, Understanding
from voice_games.understanding.reader import MAX_CHARACTERS, MAX_WORDS

_log = logging.getLogger(__name__)

MAX_PHRASES, _MOST_OFFERED, _MOST_TAUGHT = 2000, 100, 100
# Matches the start of a WAV, AIFF, FLAC, OGG or MP3 file that has been read as text.
_SOUND_FILE = re.compile("RIFF|FORM\0|fLaC|OggS|ID3[\1-\4]|\ufffd{2}.*\0")


@click.command("hear")
@click.option("--context", metavar="NAME", help="The question being asked, such as yes_no.")
@click.option(
    "--phrases", type=click.Path(path_type=Path), metavar="FILE", help="One command a line."
)
@click.option("--offer", metavar="CHOICES", help="The choices on offer, such as green,yellow,blue.")
@click.option(
    "--taught",
    multiple=True,
    metavar="CHOICE=CLIP",
    help="A word that this player said earlier, and what it meant. Repeatable.",
)
@click.option("--theme", metavar="NAME", help="A theme from your folder, or a file.")
@click.option(
    "--explain", is_flag=True, help="Also show which rule decided, and the likeliest meanings."
)
@click.argument("clips", nargs=-1)
def command(
    context: str | None,
    phrases: Path | None,
    offer: str | None,
    taught: tuple[str, ...],
    theme: str | None,
    explain: bool,
    clips: tuple[str, ...],
) -> None:
    """Show what the host makes of each clip, or of each typed line."""
    if (context is None) == (phrases is None):
        raise WrongUsage(
            "hear needs to know what to listen for: give --context NAME or --phrases FILE"
        )
    if taught and not clips:
        raise WrongUsage("--taught is about sound, and typed lines have none: give clips to hear")
    pieces, user = _pieces(offer), UserConfig(Options(theme=theme).settings())
    if context == ASLEEP and clips:
        user.check_the_wake_phrase()
    if phrases:
        decider = _deciding(pieces, [(user.language.of_phrases(_phrases(phrases)), Question(""))])
    else:
        asked = _questions(user, context or "", pieces)
        decider = _deciding(pieces, [(user.language.understanding(each), each) for each in asked])
    if explain and not user.sentence_model.is_at_hand:
        _log.warning("with no sentence model, less is understood: run `voice-games setup`")
    typed = ((line, decider.read(line)) for line in _typed_lines())
    with ExitStack() as stack:
        for name, heard in _clips(user, decider, clips, taught, stack) if clips else typed:
            report = replace(heard, text=heard.best_hypothesis or heard.text).report()
            why = _explained(heard.why) if explain else {}
            print(json.dumps({"input": name, **report, **why}), flush=True)


def _explained(why: Explanation) -> dict[str, object]:
    candidates = [{"intent": str(each), "probability": round(p, 3)} for each, p in why.candidates]
    return {"reason": why.reason, "candidates": candidates}


def _pieces(offer: str | None) -> list[str]:
    """Splits `--offer` at its commas."""
    pieces = [piece.strip() for piece in (offer or "").split(",") if piece.strip()]
    if offer is not None and not 0 < len(pieces) <= _MOST_OFFERED:
        fix = f"give 1 to {_MOST_OFFERED}, with commas between"
        raise WrongUsage(f"--offer has {len(pieces) or 'no'} choices: {fix}")
    return pieces


def _questions(user: UserConfig, context: str, offer: list[str]) -> list[Question]:
    """Returns a context's sample question in each form: without the real box, and with it.

    For the question of who plays, a third form has the offered names as its players.
    """
    config, contexts = user.host_config(), user.language.prompts.contexts
    forms = [
        sample_questions(config, user.settings, contexts, real_box) for real_box in (False, True)
    ]
    if context not in forms[0]:
        raise WrongUsage(f'there is no context "{context}": use one of {", ".join(forms[0])}')
    asked = [form[context] for form in forms]
    if context == WHO and offer:
        seats = seat_words([Seat(name) for name in offer])
        asked.append(replace(asked[0], words=(seats, *asked[0].words[1:])))
    return asked


def _deciding(offer: list[str], asked: list[tuple[Understanding, Question]]) -> Decider:
    """Returns a decider for the first form of the question that has all the offered choices."""
    for understanding, question in asked[:-1]:
        with suppress(WrongUsage):
            return Decider(understanding, _offered(offer, understanding, question))
    return Decider(asked[-1][0], _offered(offer, *asked[-1]))


def _offered(offer: list[str], understanding: Understanding, question: Question) -> Clues:
    """Parses the pieces of `--offer` into the choices on offer.

    Pieces may be joined again, since a choice can have commas: "am I robot, pirate or witch".
    """
    if not offer:
        return Clues()
    pieces, choices = list(offer), []
    while pieces:
        runs = (
            (end, Decider(understanding).read(",".join(pieces[:end])))
            for end in range(1, len(pieces) + 1)
        )
        taken = (
            (n, h) for n, h in runs if h.decision == "act" and _is_a_move(h.text, understanding)
        )
        end, heard = next(taken, (0, Heard("")))
        if heard.intent is None:
            some = ",".join(
                map(understanding.phrase, [*understanding.short_answers, *question.choices][:3])
            )
            fix = f"spell it as a listening event does{f', such as {some}' if some else ''}"
            raise WrongUsage(f'"{printable(pieces[0])}" is not a choice here: {fix}')
        choices.append(heard.intent)
        del pieces[:end]
    offered = tuple(dict.fromkeys(choices))
    return Clues(
        offered, question.closed, unhurried=question.unhurried, listed=things_among(offered)
    )


def _is_a_move(text: str, understanding: Understanding) -> bool:
    """Whether `text` matches a template, other than a harmless remark's such as "pink"."""
    found = understanding.reader.sentence(text)
    return found is not None and not (found.rule.remark and found.rule.is_harmless)


def _typed_lines() -> Iterator[str]:
    for number, line in enumerate(lines()):
        if number == 0 and _SOUND_FILE.match(line):
            raise WrongUsage("standard input is audio, not text: give - as the clip to hear it")
        yield line


def _clips(
    user: UserConfig,
    decider: Decider,
    clips: tuple[str, ...],
    taught: tuple[str, ...],
    stack: ExitStack,
) -> Iterator[tuple[str, Heard]]:
    # Imported here, so that typed lines need no audio libraries.
    from voice_games.app.models import Models
    from voice_games.app.second_listen import pipeline_for_clips
    from voice_games.listening.clips import Clip, hear_clip, sound_of_clip

    meant = [(intent, Clip.open(name)) for intent, name in _taught(decider.understanding, taught)]
    opened = [Clip.open(name) for name in clips]
    pipeline = pipeline_for_clips(user, Models(ModelStore(user.home.models)), stack)
    lessons = []
    for intent, clip in meant:
        # A clip that gives no sound to compare is skipped, as it would be in play.
        if (sound := sound_of_clip(pipeline, decider, clip)) is None:
            cause = "it must be a word or two, and the second listen must be on"
            _log.warning(f"nothing was learned from {clip.name}: {cause}")
        else:
            lessons.append(Lesson(intent, sound))
    decider = replace(decider, clues=replace(decider.clues, lessons=tuple(lessons)))
    return ((clip.name, hear_clip(pipeline, decider, clip)) for clip in opened)


def _taught(understanding: Understanding, taught: tuple[str, ...]) -> Iterator[tuple[Intent, str]]:
    """Parses each `--taught` value into a choice and the name of its clip."""
    if len(taught) > _MOST_TAUGHT:
        raise WrongUsage(f"--taught is given {len(taught)} times: give up to {_MOST_TAUGHT}")
    for choice, _, name in (each.partition("=") for each in taught):
        intent = Decider(understanding).read(choice).intent
        if not name:
            raise WrongUsage(f'--taught "{printable(choice)}" has no clip: write it as green=CLIP')
        if intent is None or intent not in understanding.short_answers:
            some = ", ".join(map(understanding.phrase, [*understanding.short_answers][:3]))
            fix = f"use one such as {some}" if some else "this context has none to teach"
            raise WrongUsage(f'"{printable(choice)}" is not a choice here: {fix}')
        yield intent, name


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
