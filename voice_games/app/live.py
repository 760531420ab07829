"""Puts the microphone, the speaker and the narrator into a room."""

from collections.abc import Callable
from contextlib import ExitStack

from voice_games.app.devices import Devices
from voice_games.app.models import Models
from voice_games.app.reporter import warn
from voice_games.app.senses import microphone_report, trouble
from voice_games.app.user_config import UserConfig
from voice_games.audio.card import SoundCard
from voice_games.core.line import Lines
from voice_games.listening.pipeline import Pipeline
from voice_games.listening.recogniser import Recogniser
from voice_games.listening.recognition_worker import RecognitionWorker
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator, Output
from voice_games.speaking.sounds import RATE, sound
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import BestVoice, VoiceFailed
from voice_games.storage.models import ModelStore


def equip(
    devices: Devices, card: SoundCard, user: UserConfig, narrate: bool, stack: ExitStack
) -> Lines:
    """Returns what the players should be told about it."""
    settings = user.settings
    # Loading the models takes a moment, and a silent speaker seems broken.
    card.play(sound("hello") * min(settings.volume, settings.max_volume), RATE, voiced=True)
    models = Models(ModelStore(user.home.models, plain=not narrate))
    if narrate:
        devices.narrator = narrator(user, models, card, devices.inbox.put, stack)
    recogniser = models.recogniser()
    unheard = _wake_phrase_report(user, recogniser)
    listener = RecognitionWorker(Pipeline(recogniser), settings.interrupt, devices.inbox.put)
    devices.card, devices.listener = card, listener
    card.on_block, card.on_change = listener.take, devices.inbox.put
    if card.status.speaker is None:
        warn(f"no speaker ({card.status.cause}): waiting for one; --text plays without")
    spare = (trouble("spare_ears"),) if models.has_news else ()
    return spare + unheard + (microphone_report(card.status) if card.status.speaker else ())


def _wake_phrase_report(user: UserConfig, recogniser: Recogniser) -> Lines:
    for word in user.language.lexicon.spelled(user.settings.wake_phrase):
        if not recogniser.knows(word):
            warn(f'the recogniser doesn\'t know "{word}": set a wake_phrase of commoner words')
            return (trouble("wake_phrase", word=word),)
    return ()


def narrator(
    user: UserConfig,
    models: Models,
    output: Output,
    failed: Callable[[VoiceFailed], None],
    stack: ExitStack,
) -> Narrator:
    settings = user.settings
    voice = BestVoice(models.voice() if settings.voice != "basic" else None, settings.speed, failed)
    synthesis = SynthesisQueue(voice, SpeechCache(user.home.cache / "narrator"), failed)
    stack.callback(synthesis.close)
    return Narrator(synthesis, output)
