"""Declares each setting once. A new file, the page's set-up and the checks all follow from this.

The time limits are declared beside their rules, in `limits/settings.py`.
"""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from voice_games.core.party import MAX_NAME_LENGTH, Level, Seat, Skill, check_names, name_key
from voice_games.household.limits.settings import TimeLimits
from voice_games.household.settings import spellings
from voice_games.household.settings.metadata import About, Number, PageField, Protects
from voice_games.household.validation import Strict, Text, lower

MOST_PLAYERS = 12
# Stands in for the one key that a player must have, so that the others can be checked alone.
PLAYER_NAME = {"name": "-"}
_HIGHEST_PIN = 27

_Lower = BeforeValidator(lower)
_Switch = BeforeValidator(spellings.switch)
Volume = Annotated[Number, Field(ge=0.1, le=1)]
Device = Annotated[Text, BeforeValidator(spellings.device)]
Pin = Annotated[int, Field(ge=0, le=_HIGHEST_PIN)]
Wordiness = Annotated[Literal["full", "brief"], _Lower]


class Player(Strict):
    name: Text
    sounds_like: Annotated[Text, Field(max_length=2 * MAX_NAME_LENGTH)] = ""
    level: Annotated[Level, BeforeValidator(spellings.level)] | None = None
    wordiness: Wordiness | None = None
    # The id of the player's profile. It is written on a rename, so that the profile follows.
    id: Text | None = None

    def seat(self) -> Seat:
        return Seat(self.name, self.sounds_like)


class Settings(TimeLimits):
    format: Annotated[int, Field(ge=1, le=1), BeforeValidator(spellings.known_format)] = 1
    voice: Annotated[
        Literal["auto", "basic", "off"],
        _Switch,
        About(
            'The narrator. "auto" is the natural voice if it is installed, "basic" is the '
            'system\'s own, and "off" only prints, for a screen reader or a braille display.',
            needs_a_restart=True,
        ),
    ] = "auto"
    speed: Annotated[Number, Field(ge=0.7, le=3), About("From 0.7 to 3.")] = 1.0
    volume: Annotated[
        Volume,
        About(
            "From 0.1 to 1.",
            page=PageField("Sound", "Volume", "share", "It changes at once."),
            protects=Protects(0.7, "the volume"),
        ),
    ] = 0.7
    max_volume: Annotated[
        Volume,
        About(
            'The cap. By voice, this is "volume 10".',
            page=PageField("Sound", "Loudest", "share", "No child can turn it up past this."),
            protects=Protects(
                0.2,
                "the volume cap",
                "^(max|maximum|limit|cap)$|loudest|^(?=.*(vol|loud|sound|nois)).*(max|limit|cap)",
            ),
        ),
    ] = 1.0
    min_volume: Annotated[
        Volume,
        About('By voice, this is "volume 1".', page=PageField("Sound", "Quietest", "share")),
    ] = 0.1
    effects: Annotated[bool, About("The drum rolls, burps and fanfares.")] = True
    wordiness: Annotated[Wordiness, About('"full" or "brief".')] = "full"
    patience: Annotated[
        Number,
        Field(ge=0.1, le=10),
        About(
            "The host nudges after 12 and 30 silent seconds, and sleeps after 120. 2 doubles these."
        ),
    ] = 1.0
    nudges: Annotated[bool, About("Whether it nudges at all.")] = True
    interrupt: Annotated[
        Literal["auto", "on", "off"],
        _Switch,
        About(
            'Whether speaking cuts the narrator off: "on", "off", or "auto" while the echo is low.',
            needs_a_restart=True,
        ),
    ] = "auto"
    second_listen: Annotated[
        Literal["auto", "on", "off"],
        _Switch,
        About(
            'Whether a doubtful answer is listened to again before the host asks: "on", "off", '
            'or "auto" where the machine has the memory and the speed.',
            needs_a_restart=True,
        ),
    ] = "auto"
    wake_phrase: Annotated[
        Text,
        Field(max_length=60),
        AfterValidator(spellings.wake_phrase),
        About(
            "Two or more ordinary words, ideally with three or more syllables in all.",
            needs_a_restart=True,
        ),
    ] = "wake up games"
    theme: Annotated[
        Text,
        About(
            'A file in the themes folder, or "built-in", "space", "sea" or "spooky". Empty uses '
            "the only file there.",
            page=PageField("Theme and devices", "Theme", "choice"),
        ),
    ] = ""
    speaker: Annotated[
        Device,
        About(
            "Part of a name that `voice-games doctor` lists. Empty is the system's default.",
            page=PageField("Theme and devices", "Speaker", "choice", unset="Automatic"),
        ),
    ] = ""
    microphone: Annotated[
        Device,
        About(
            "Named as the speaker is.",
            page=PageField("Theme and devices", "Microphone", "choice", unset="Automatic"),
        ),
    ] = ""
    page: Annotated[
        bool | str,
        BeforeValidator(spellings.page),
        About(
            'The companion page. true serves it to your home network, or give "HOST:PORT".',
            needs_a_restart=True,
        ),
    ] = False
    computers: Annotated[Skill, _Lower, About('How well they play: "easy" or "clever".')] = "easy"
    equal_turns: Annotated[
        bool,
        About("A house rule: after a right final guess, the round is played out."),
    ] = False
    button: Annotated[
        Literal["off", "scan", "talk"],
        _Switch,
        About(
            '"scan" reads the choices in turn and a press picks one. "talk" listens after a press.',
            needs_a_restart=True,
        ),
    ] = "off"
    button_player: Annotated[
        Text, About("The player who uses the button. Empty is whoever presses it.")
    ] = ""
    scan_seconds: Annotated[Number, Field(ge=0.1, le=20), About("The pause after each choice.")] = (
        2.0
    )
    button_pin: Annotated[
        Pin,
        About("A button's GPIO (BCM) number on a Raspberry Pi. 0 is none.", needs_a_restart=True),
    ] = 0
    light_pin: Annotated[Pin, About("The same for a listening light.", needs_a_restart=True)] = 0
    players: Annotated[list[Player], Field(max_length=MOST_PLAYERS)] = []

    @property
    def volume_in_force(self) -> float:
        """The volume within its bounds. `volume` itself is kept, so lifting the cap restores it."""
        return min(max(self.volume, self.min_volume), self.max_volume)

    @property
    def family(self) -> tuple[Seat, ...]:
        return tuple(player.seat() for player in self.players)

    def player(self, name: str) -> Player | None:
        return next((each for each in self.players if name_key(each.name) == name_key(name)), None)

    def with_values(self, **values: Any) -> "Settings":
        return self.model_copy(update=values)

    def with_player(self, name: str, /, **values: Any) -> "Settings":
        """Returns the settings with one player's values changed, if they name that player."""
        named = self.player(name)
        players = [p.model_copy(update=values) if p is named else p for p in self.players]
        return self.with_values(players=players)

    @field_validator("players")
    @classmethod
    def _distinct(cls, players: list[Player]) -> list[Player]:
        check_names([player.name for player in players])
        return players


@cache
def declared() -> dict[str, About]:
    """Returns each setting's `About`, by key. `format` and `players` have none."""
    fields = Settings.model_fields.items()
    return {key: e for key, field in fields for e in field.metadata if isinstance(e, About)}


@cache
def protective() -> dict[str, Protects]:
    """Returns the settings that protect a child, such as limits and the volume cap, by key."""
    return {key: about.protects for key, about in declared().items() if about.protects}


def cautious_values() -> dict[str, Any]:
    return {key: protects.cautious for key, protects in protective().items()}


def stricter(key: str, first: Any, second: Any) -> Any:
    """Returns whichever of two values for a key protects a child more, or `first` in a tie."""
    protects = protective().get(key)
    return min(first, second, key=protects.looseness) if protects else first
