"""The computer Builder and Director. Both go by the challenge's tags."""

from voice_games.core.chance import shuffled
from voice_games.core.faces import Face
from voice_games.core.party import Skill
from voice_games.core.theme import KINDS, Kind, Theme
from voice_games.games.wacky_faces.rules import View


def fitting_tags(name: str, view: View, theme: Theme) -> list[str]:
    wanted = view.challenge.tags if view.challenge else ()
    return [tag for tag in theme.part(name).tags if tag in wanted]


def choose_part(kind: Kind, view: View, theme: Theme, skill: Skill) -> str:
    names = shuffled((name for name in theme.names(kind) if name in view.free), view)
    if skill == "easy":
        return names[0]
    return max(names, key=lambda name: len(fitting_tags(name, view, theme)))


def choose_face(view: View, theme: Theme, skill: Skill) -> Face:
    return tuple(choose_part(kind, view, theme, skill) for kind in KINDS)


def judge(view: View, theme: Theme) -> int:
    """A tie goes to the earlier face, which is fair because the parade is shuffled."""
    fits = [sum(len(fitting_tags(name, view, theme)) for name in face) for face in view.parade]
    return fits.index(max(fits))
