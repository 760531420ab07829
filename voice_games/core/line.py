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
# Until this sound ends, nothing has been revealed and the move before it can still be changed.
SUSPENSE = Sound("drum")
# It reaches covered ears, so it rings even with the effects off.
BELL = Sound("bell")

Arg: TypeAlias = "str | int | Line | Seat | Sound | Intent | tuple[Arg, ...]"


@dataclass(frozen=True)
class Scene:
    """The table as a line is said, for a screen to draw."""

    state: Any
    # What the line points at. It is laid over the game's own drawing, and is as public as the line.
    shows: Mapping[str, Any] = field(default_factory=dict)
    # Whose doing it is. The dialogue sets the game, and the seat if the game hasn't.
    seat: int | None = None
    game: "Game[Any] | None" = None
    # The state and the `shows` that stand in for these until the line gets to its result.
    teaser: "Scene | None" = None


@dataclass(frozen=True)
class Line:
    """A key into `prompts/`, and what fills its blanks."""

    key: str
    args: Mapping[str, Arg] = field(default_factory=dict)
    # The id of the one player who may know it. It reaches no other player's screen or the history,
    # and is never told again once everyone is listening. Empty for a line that is public.
    only_for: str = ""
    # A theme's own jokes, one of which fills `{text}`.
    jokes: tuple[str, ...] = ()
    # For one part of a story, so that its other parts can follow.
    variant: int | None = None
    # It asks for a shout or a noise. Its key in the prompts has the replies too.
    invites: bool = False
    # It tells how a game is played, so a screen draws what it speaks of.
    teaches: bool = False
    # The key to use if the prompts lack its own, as they may where a game words a line itself.
    otherwise: str = ""
    scene: Scene | None = field(default=None, compare=False, repr=False)
    # The dialogue sets the rest, so that one Line always gives the same words.
    brief: bool = False
    familiar: bool = False
    # How often it has been said, this time included: ever, and in this game.
    take: int = 0
    take_in_this_game: int = 0

    @property
    def tally_key(self) -> str:
        return ":".join((self.key, *self.jokes[:1]))

    def scene_for_the_next(self, scene: Scene | None) -> Scene | None:
        """A line with no scene keeps the one before it, but not what a secret line points at."""
        scene = scene and replace(scene, teaser=None)
        return replace(scene, shows={}) if scene and self.only_for else scene

    def showing(self, state: Any, seat: int | None = None, /, **shows: Any) -> "Line":
        return replace(self, scene=Scene(state, shows, seat))

    def at_first(self, state: Any, /, **shows: Any) -> "Line":
        """Gives the line a picture for its lead-in, so that its scene doesn't give it away."""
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
    """A Line in words."""

    said: str
    # The same with each sound named, for a screen or braille display.
    shown: str
    # Sentences as the voice should pronounce them, and sounds.
    parts: tuple[str | Sound, ...]
