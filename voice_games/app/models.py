"""Finds and checks the models, and downloads any that are missing."""

import importlib.util
import logging
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from voice_games.core.errors import ServerBusy, VoiceGamesError
from voice_games.heap import require_room_to_listen
from voice_games.recognition.recogniser import Recogniser
from voice_games.recognition.vosk_model import check_model
from voice_games.speaking.voices import piper_installed
from voice_games.storage.models import Check, Model, ModelStore, manifest

_log = logging.getLogger(__name__)

# The models that play can do without, each with the words that warn of what is lost.
_OPTIONAL = {"meaning": "I understand fewer remarks", "moonshine": "I ask more often"}


@dataclass
class Models:
    store: ModelStore
    may_download: bool = True
    catalogue: dict[str, Model] = field(default_factory=manifest)
    # Whether pocketsphinx replaced Vosk for a reason that the family hasn't been told yet.
    fallback_is_unannounced: bool = False
    # Whether pocketsphinx is in use, in place of Vosk.
    fell_back: bool = False

    def check_vosk(self, folder: Path) -> None:
        check_model(folder, self.catalogue["vosk"].folder_sha256)

    def check_piper(self, folder: Path) -> None:
        self._checked_voice(folder / self.catalogue["piper"].files[0].name)

    def vosk_folder(self) -> Path:
        """Returns the folder of a Vosk model that is safe to load, downloading one if allowed."""
        folder = self.catalogue["vosk"].chosen or self._installed("vosk", self.check_vosk)
        self.check_vosk(folder)
        return folder

    def piper_file(self) -> Path:
        if not piper_installed():
            raise _Known("the natural voice isn't installed: install voice-games[natural]")
        model = self.catalogue["piper"]
        file = model.chosen or self._installed("piper", self.check_piper) / model.files[0].name
        return self._checked_voice(file)

    def verified_piper_file(self) -> Path:
        """Returns the Piper voice's file, verifying the checksums of a downloaded copy.

        Play skips this slow check, since a damaged voice soon fails anyway.
        """
        path = self.piper_file()
        if not self.catalogue["piper"].chosen and not self.store.intact(self.catalogue["piper"]):
            raise VoiceGamesError(f"the voice in {path.parent} is damaged: run `voice-games setup`")
        return path

    def check_files(self, kind: str, folder: Path) -> None:
        """Raises an error if any of an optional model's files is missing from `folder`."""
        model = self.catalogue[kind]
        for file in model.files:
            if not (folder / file.name).is_file():
                fix = f"run `voice-games setup`, or correct {model.variable}"
                raise VoiceGamesError(f"{model.name} has no {folder / file.name}: {fix}")

    def verified_folder(self, kind: str) -> Path:
        """Returns an optional model's folder, verifying the checksums of a downloaded copy."""
        model = self.catalogue[kind]
        self.check_files(kind, folder := self.store.in_use(model))
        if not model.chosen and not self.store.intact(model):
            raise VoiceGamesError(f"the model in {folder} is damaged: run `voice-games setup`")
        return folder

    def optional_folder(self, kind: str) -> Path | None:
        """Returns an optional model's folder, downloading it if allowed, or None.

        Nothing is downloaded for someone who supplies their own recogniser, and so expects no use
        of the network.
        """
        model = self.catalogue[kind]
        if model.chosen:
            return model.chosen
        if self.catalogue["vosk"].chosen and not self.store.path(model).is_dir():
            return None
        try:
            return self._installed(kind, partial(self.check_files, kind))
        except VoiceGamesError as error:
            if not isinstance(error, _Known):
                _log.warning(f"{error}. Until then {_OPTIONAL[kind]}")
            return None

    @property
    def has_a_fallback(self) -> bool:
        return importlib.util.find_spec("pocketsphinx") is not None

    @cached_property
    def recogniser(self) -> Recogniser:
        """Vosk, or pocketsphinx if no usable Vosk model can be found or downloaded."""
        try:
            folder = self.vosk_folder()
        except VoiceGamesError as error:
            if not self.has_a_fallback:
                needed = "this Python has no built-in recogniser, so the Vosk model is needed"
                raise VoiceGamesError(f"{needed}, or --text to play typed. {error}") from None
            from voice_games.recognition.sphinx import SphinxRecogniser

            self.fell_back = True
            if not isinstance(error, _Known):
                self.fallback_is_unannounced = True
                _log.warning(f"{error}. Until then pocketsphinx listens, and asks more often")
            return SphinxRecogniser()
        from voice_games.recognition.vosk import VoskRecogniser

        require_room_to_listen()
        return VoskRecogniser(folder)

    def voice(self) -> Path | None:
        """Returns the Piper voice's file, or None if the basic voice (pyttsx3) must be used."""
        try:
            return self.piper_file()
        except VoiceGamesError as error:
            if not isinstance(error, _Known) or self.catalogue["piper"].chosen:
                _log.warning(f"{error}. Until then the basic voice speaks")
            return None

    def download(self, kind: str, check: Check) -> None:
        model = self.catalogue[kind]
        try:
            self.store.download(model, check)
        except VoiceGamesError as error:
            by_hand = f", or get {model.files[0].urls[0]} and run `voice-games setup --from FILE`"
            when = "in a few minutes" if isinstance(error, ServerBusy) else "when online"
            fix = f"run `voice-games setup` {when}" + (by_hand if kind == "vosk" else "")
            raise VoiceGamesError(f"{error}: {fix}") from None

    def _checked_voice(self, path: Path) -> Path:
        for file in (path, Path(f"{path}.json")):
            if not file.is_file():
                own = f"set {self.catalogue['piper'].variable} to an .onnx with its .onnx.json"
                fix = f"run `voice-games setup`, or {own}"
                raise VoiceGamesError(f"the Piper voice has no {file}: {fix}")
        return path

    def _installed(self, kind: str, check: Check) -> Path:
        """Returns a model's folder, downloading the model if it is missing and that is allowed.

        A download that failed lately isn't tried again, unless play needs the model.
        """
        model = self.catalogue[kind]
        if not self.store.path(model).is_dir():
            can_do_without = kind != "vosk" or self.has_a_fallback
            if not self.may_download or (can_do_without and self.store.failed_lately(model)):
                raise _Known(f"{model.name} isn't installed: run `voice-games setup`")
            self.download(kind, check)
        return self.store.path(model)


class _Known(VoiceGamesError):
    """A missing model that needs no warning: the family has been told already, or chose this."""
