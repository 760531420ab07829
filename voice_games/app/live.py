"""Connects the microphone, the speaker and the narrator."""

import logging
from collections.abc import Callable
from contextlib import ExitStack

from voice_games.app.devices import Devices
from voice_games.app.models import Models
from voice_games.app.second_listen import SecondListen
from voice_games.app.user_config import UserConfig
from voice_games.audio.card import SoundCard
from voice_games.audio.messages import Status
from voice_games.core.inputs import Thinking
from voice_games.listening.pipeline import Pipeline
from voice_games.listening.recognition_worker import RecognitionWorker
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator, Output
from voice_games.speaking.sounds import RATE, sound
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import BestVoice, VoiceFailed
from voice_games.storage.models import ModelStore
from voice_games.turntaking.events import DevicesChanged
from voice_games.worker import start_thread

_log = logging.getLogger(__name__)


def connect(
    devices: Devices, card: SoundCard, user: UserConfig, narrate: bool, stack: ExitStack
) -> tuple[Models, DevicesChanged]:
    """Connects the narrator and recogniser. Returns the models and the sound card's status."""
    settings = user.settings
    # Chime first, since loading the models takes a moment and a silent speaker seems broken.
    card.play(sound("hello") * settings.volume_in_force, RATE, voiced=True)
    models = Models(ModelStore(user.home.models, plain=not narrate))
    if narrate:
        devices.narrator = _narrator(user, models, card, devices.inbox.put, stack)
    recogniser = models.recogniser
    # This downloads the sentence model if it is missing.
    models.optional_folder("meaning")
    if listener := SecondListen(user, models).wanted(stack):
        start_thread(listener.start)
    pipeline = Pipeline(recogniser, listener, lambda: devices.inbox.put(Thinking()))
    worker = RecognitionWorker(pipeline, settings.interrupt, devices.inbox.put)
    start_thread(user.sentence_model.load)
    devices.listener, devices.audible = worker, lambda: card.audible
    devices.card = card
    card.on_block = worker.take
    card.on_change = lambda status: devices.inbox.put(_logged(status))
    return models, _logged(card.reported)


def _logged(status: Status) -> DevicesChanged:
    """Converts the sound card's status to an event, and logs any fault."""
    if status.speaker is None:
        _log.warning("no speaker (%s): waiting for one; --text plays without", status.cause)
        return DevicesChanged(speaker=False)
    if fault := status.microphone_fault:
        _log.warning("the microphone is %s: check it, or run `voice-games doctor`", fault)
    return DevicesChanged(True, fault)


def _narrator(
    user: UserConfig,
    models: Models,
    output: Output,
    failed: Callable[[VoiceFailed], None],
    stack: ExitStack,
) -> Narrator:
    settings = user.settings
    voice = BestVoice(models.voice() if settings.voice != "basic" else None, settings.speed, failed)
    synthesis = SynthesisQueue(voice, SpeechCache(user.home.narrator_cache), failed)
    stack.callback(synthesis.close)
    return Narrator(synthesis, output)
