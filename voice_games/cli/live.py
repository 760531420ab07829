"""Puts the microphone, the speaker and the narrator into a room."""

from collections.abc import Callable
from contextlib import ExitStack

from voice_games.app.reporter import warn
from voice_games.app.room import Room
from voice_games.app.senses import microphone_report, trouble
from voice_games.cli.household import Household
from voice_games.cli.models import Models
from voice_games.core.line import Lines
from voice_games.listening.ears import Ears
from voice_games.listening.pipeline import Pipeline
from voice_games.listening.recogniser import Recogniser
from voice_games.soundcard.card import SoundCard
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator, Output
from voice_games.speaking.sounds import RATE, sound
from voice_games.speaking.studio import Studio
from voice_games.speaking.voices import BestVoice, VoiceFailed
from voice_games.storage.models import Shelf


def equip(
    room: Room, card: SoundCard, household: Household, narrate: bool, stack: ExitStack
) -> Lines:
    """Returns what the players should be told about it."""
    settings = household.settings
    # Loading the models takes a moment, and a silent speaker seems broken.
    card.play(sound("hello") * min(settings.volume, settings.max_volume), RATE, voiced=True)
    models = Models(Shelf(household.home.models, plain=not narrate))
    if narrate:
        room.mouth = narrator(household, models, card, room.inbox.put, stack)
    recogniser = models.recogniser()
    unheard = _wake_phrase_report(household, recogniser)
    ears = Ears(Pipeline(recogniser), settings.interrupt, room.inbox.put)
    room.card, room.ears = card, ears
    card.on_block, card.on_change = ears.take, room.inbox.put
    if card.status.speaker is None:
        warn(f"no speaker ({card.status.cause}): waiting for one; --text plays without")
    spare = (trouble("spare_ears"),) if models.has_news else ()
    return spare + unheard + (microphone_report(card.status) if card.status.speaker else ())


def _wake_phrase_report(household: Household, recogniser: Recogniser) -> Lines:
    for word in household.language.habits.spelled(household.settings.wake_phrase):
        if not recogniser.knows(word):
            warn(f'the recogniser doesn\'t know "{word}": set a wake_phrase of commoner words')
            return (trouble("wake_phrase", word=word),)
    return ()


def narrator(
    household: Household,
    models: Models,
    output: Output,
    failed: Callable[[VoiceFailed], None],
    stack: ExitStack,
) -> Narrator:
    settings = household.settings
    voice = BestVoice(models.voice() if settings.voice != "basic" else None, settings.speed, failed)
    studio = Studio(voice, SpeechCache(household.home.cache / "narrator"), failed)
    stack.callback(studio.close)
    return Narrator(studio, output)
