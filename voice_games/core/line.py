"""What the host says, before and after it is put into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from voice_games.core.intent import Intent
from voice_games.core.party import Seat

if TYPE_CHECKING:
    from voice_games.core.game import Game


@dataclass(frozen=True)
class Sound:
    name: str


LISTENING = Sound("listening")
HEARD = Sound("heard")
THINKING = Sound("thinking")
# The drum roll. Until it ends nothing has been revealed, so the move can still be changed.
SUSPENSE = Sound("drum")
# The bell tells a player to uncover her ears, so it rings even with sound effects off.
BELL = Sound("bell")

Arg: TypeAlias = "str | int | Line | Seat | Sound | Intent | tuple[Arg, ...]"


@dataclass(frozen=True)
class Scene:
    """The game's state at the moment a line is said, for a screen to draw."""

    state: Any
    # What the line highlights, laid over the game's own drawing. It is as public as the line.
    shows: Mapping[str, Any] = field(default_factory=dict)
    # The seat that is acting. The dialogue sets `game`, and `seat` too if the game hasn't.
    seat: int | None = None
    game: "Game[Any] | None" = None
    # A scene to show instead until the line reaches its result, so as not to give that away.
    teaser: "Scene | None" = None


@dataclass(frozen=True)
class Line:
    """Something for the host to say: a key into `prompts/`, and the values for its blanks."""

    key: str
    args: Mapping[str, Arg] = field(default_factory=dict)
    # The id of the only player who may know this line, or empty if it is public. A secret line
    # stays off other screens and out of the history, and isn't repeated once everyone is listening.
    only_for: str = ""
    # A theme's own jokes, one of which fills `{text}`.
    jokes: tuple[str, ...] = ()
    # Fixes which wording is used, so that the parts of a story match. None takes them in turn.
    variant: int | None = None
    # The line invites a shout or a noise. The prompts hold the replies under the same key.
    invites: bool = False
    # The line explains how to play, so a screen draws what it describes.
    teaches: bool = False
    # The fallback key, used if the prompts lack `key`, as when a game has no wording of its own.
    otherwise: str = ""
    scene: Scene | None = field(default=None, compare=False, repr=False)
    # The dialogue sets the fields below, so that one Line always renders to the same words.
    # `brief` and `familiar` select the shorter wordings. If both are set, `brief` wins.
    brief: bool = False
    familiar: bool = False
    # How often the line has been said, this time included: ever, and in this game.
    take: int = 0
    take_in_this_game: int = 0

    @property
    def tally_key(self) -> str:
        """The key under which uses of this line are counted. Each set of jokes has its own."""
        return ":".join((self.key, *self.jokes[:1]))

    def scene_for_the_next(self, scene: Scene | None) -> Scene | None:
        """The scene that the next line inherits.

        The teaser is dropped, and so is `shows` if this line is secret.
        """
        scene = scene and replace(scene, teaser=None)
        return replace(scene, shows={}) if scene and self.only_for else scene

    def showing(self, state: Any, seat: int | None = None, /, **shows: Any) -> "Line":
        """This line with a scene of `state`, in which `seat` acts and `shows` is highlighted."""
        return replace(self, scene=Scene(state, shows, seat))

    def at_first(self, state: Any, /, **shows: Any) -> "Line":
        """This line with a teaser scene for its lead-in, so the screen doesn't spoil the result."""
        assert self.scene
        return replace(self, scene=replace(self.scene, teaser=Scene(state, shows)))


Lines: TypeAlias = tuple[Line, ...]


@dataclass(frozen=True)
class Section:
    """Makes the Lines of one section of the prompts."""

    name: str

    def __call__(self, key: str, /, **args: Arg) -> Line:
        return Line(f"{self.name}.{key}", args)

    def inviting(self, key: str, /, **args: Arg) -> Line:
        return replace(self(key, **args), invites=True)


@dataclass(frozen=True)
class Speech:
    """A rendered Line: its text, its caption, and the parts to play aloud."""

    said: str
    # `said` with each sound effect named, for a screen or braille display.
    shown: str
    # Sentences as the voice should pronounce them, and sounds.
    parts: tuple[str | Sound, ...]
