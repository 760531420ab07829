"""Finds the recogniser and the voice, fetching them on a first start."""

import importlib.util
import logging
import os
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from voice_games.app.meaning import MEANING_VARIABLE
from voice_games.core.errors import VoiceGamesError
from voice_games.recognition.recogniser import Recogniser
from voice_games.recognition.vosk_model import check_model
from voice_games.speaking.voices import piper_installed
from voice_games.storage.models import Check, Model, ModelStore, manifest

_log = logging.getLogger(__name__)

MODEL_VARIABLE = "VOICE_GAMES_MODEL"
VOICE_VARIABLE = "VOICE_GAMES_VOICE"
# The models that play can do without, each with its variable and what is lost.
OPTIONAL = {
    "meaning": (MEANING_VARIABLE, "I understand fewer remarks"),
    "whisper": ("VOICE_GAMES_WHISPER_MODEL", "I ask more often"),
}


@dataclass
class Models:
    store: ModelStore
    may_download: bool = True
    catalogue: dict[str, Model] = field(default_factory=manifest)
    # Something went wrong that hadn't before, so it is worth saying aloud.
    has_news: bool = False
    fell_back: bool = False

    def check_vosk(self, folder: Path) -> None:
        check_model(folder, self.catalogue["vosk"].folder_sha256)

    def check_piper(self, folder: Path) -> None:
        _check_voice(folder / self.catalogue["piper"].files[0].name)

    def vosk_folder(self) -> Path:
        """A model that is safe to load."""
        chosen = os.environ.get(MODEL_VARIABLE)
        folder = Path(chosen).expanduser() if chosen else self._installed("vosk", self.check_vosk)
        self.check_vosk(folder)
        return folder

    def piper_file(self) -> Path:
        chosen = os.environ.get(VOICE_VARIABLE)
        if not piper_installed():
            raise _Known("the natural voice isn't installed: install voice-games[natural]")
        if chosen:
            return _check_voice(Path(chosen).expanduser().absolute())
        return _check_voice(
            self._installed("piper", self.check_piper) / self.catalogue["piper"].files[0].name
        )

    def verified_piper_file(self) -> Path:
        """Too slow for every start, where a damaged voice shows itself soon enough."""
        path = self.piper_file()
        if not os.environ.get(VOICE_VARIABLE) and not self.store.intact(self.catalogue["piper"]):
            raise VoiceGamesError(f"the voice in {path.parent} is damaged: run `voice-games setup`")
        return path

    def check_files(self, kind: str, folder: Path) -> None:
        """Of an optional model."""
        model = self.catalogue[kind]
        for file in model.files:
            if not (folder / file.name).is_file():
                fix = f"run `voice-games setup`, or correct {OPTIONAL[kind][0]}"
                raise VoiceGamesError(f"{model.name} has no {folder / file.name}: {fix}")

    def verified_folder(self, kind: str) -> Path:
        """Of an optional model."""
        chosen, model = os.environ.get(OPTIONAL[kind][0]), self.catalogue[kind]
        folder = Path(chosen).expanduser() if chosen else self.store.path(model)
        self.check_files(kind, folder)
        if not chosen and not self.store.intact(model):
            raise VoiceGamesError(f"the model in {folder} is damaged: run `voice-games setup`")
        return folder

    def optional_folder(self, kind: str) -> Path | None:
        """Someone who supplies their own recogniser doesn't expect the network to be used."""
        (variable, loss), installed = OPTIONAL[kind], self.store.path(self.catalogue[kind])
        if chosen := os.environ.get(variable):
            return Path(chosen).expanduser().absolute()
        if os.environ.get(MODEL_VARIABLE) and not installed.is_dir():
            return None
        try:
            return self._installed(kind, partial(self.check_files, kind))
        except VoiceGamesError as error:
            if not isinstance(error, _Known):
                _log.warning(f"{error}. Until then {loss}")
            return None

    @property
    def has_a_fallback(self) -> bool:
        return importlib.util.find_spec("pocketsphinx") is not None

    @cached_property
    def recogniser(self) -> Recogniser:
        """Vosk, or pocketsphinx if there is no model to be had."""
        try:
            folder = self.vosk_folder()
        except VoiceGamesError as error:
            if not self.has_a_fallback:
                needed = "this Python has no built-in recogniser, so the Vosk model is needed"
                raise VoiceGamesError(f"{needed}, or --text to play typed. {error}") from None
            from voice_games.recognition.sphinx import SphinxRecogniser

            self.fell_back = True
            if not isinstance(error, _Known):
                self.has_news = True
                _log.warning(f"{error}. Until then pocketsphinx listens, and asks more often")
            return SphinxRecogniser()
        from voice_games.recognition.vosk import VoskRecogniser

        return VoskRecogniser(folder)

    def voice(self) -> Path | None:
        """Piper's voice, or None for pyttsx3."""
        try:
            return self.piper_file()
        except VoiceGamesError as error:
            if not isinstance(error, _Known) or os.environ.get(VOICE_VARIABLE):
                _log.warning(f"{error}. Until then the basic voice speaks")
            return None

    def download(self, kind: str, check: Check) -> None:
        model = self.catalogue[kind]
        try:
            self.store.download(model, check)
        except VoiceGamesError as error:
            by_hand = f", or get {model.files[0].urls[0]} and run `voice-games setup --from FILE`"
            fix = "run `voice-games setup` when online" + (by_hand if kind == "vosk" else "")
            raise VoiceGamesError(f"{error}: {fix}") from None

    def _installed(self, kind: str, check: Check) -> Path:
        model = self.catalogue[kind]
        if not self.store.path(model).is_dir():
            can_do_without = kind != "vosk" or self.has_a_fallback
            if not self.may_download or (can_do_without and self.store.failed_lately(model)):
                raise _Known(f"{model.name} isn't installed: run `voice-games setup`")
            self.download(kind, check)
        return self.store.path(model)


class _Known(VoiceGamesError):
    """The family has been told already, or chose this."""


def _check_voice(path: Path) -> Path:
    for file in (path, Path(f"{path}.json")):
        if not file.is_file():
            fix = (
                f"run `voice-games setup`, or set {VOICE_VARIABLE} to an .onnx with its .onnx.json"
            )
            raise VoiceGamesError(f"the Piper voice has no {file}: {fix}")
    return path
