"""The computer Builder and Director, which match parts against the challenge's tags."""

from collections.abc import Sequence

from voice_games.core.chance import dice, shuffled
from voice_games.core.party import Skill
from voice_games.core.text import words_of
from voice_games.core.theme import KINDS, Challenge, Kind, Theme
from voice_games.games.faces.parts import Face
from voice_games.games.wacky_faces.rules import View

# Words match if this many first letters agree, as in "scariest" and "scary".
_STEM = 4
# How many parts of each kind, the nearest in meaning, a Director's own challenge is tagged with.
_PARTS_THAT_SUIT = 4
_CHANCE_OF_A_FAMILYS_PART = 0.4


def fitting_tags(name: str, view: View, theme: Theme) -> list[str]:
    """The part's tags, and its name, that are among the challenge's tags."""
    wanted = view.challenge.tags if view.challenge else ()
    return [tag for tag in (*theme.part(name).tags, name) if tag in wanted]


def challenge_from(text: str, nearest: Sequence[str], theme: Theme) -> Challenge:
    """Makes a challenge from a Director's own words, tagged with the parts and tags that suit.

    `nearest` has the parts in order of similarity in meaning, if the host can tell.
    """
    stems = {word[:_STEM] for word in words_of(text)}
    named = [n for part in theme.parts for n in (part.name, *part.tags) if n[:_STEM] in stems]
    alike = [[name for name in nearest if name in theme.names(kind)] for kind in KINDS]
    suited = (name for names in alike for name in names[:_PARTS_THAT_SUIT])
    return Challenge(text, tuple(dict.fromkeys((*named, *suited))))


def choose_part(kind: Kind, view: View, theme: Theme, skill: Skill) -> str:
    names = shuffled((name for name in theme.names(kind) if name in view.free), view)
    if skill == "easy":
        own = [name for name in names if theme.part(name).added]
        return own[0] if own and dice(view, kind).random() < _CHANCE_OF_A_FAMILYS_PART else names[0]
    wanted = view.challenge.tags if view.challenge else ()
    # A part that the challenge names, or is nearest to, comes before one that only fits its mood.
    return max(
        names,
        key=lambda name: (
            len(wanted) - wanted.index(name) if name in wanted else 0,
            len(fitting_tags(name, view, theme)),
        ),
    )


def choose_face(view: View, theme: Theme, skill: Skill) -> Face:
    return tuple(choose_part(kind, view, theme, skill) for kind in KINDS)


def judge(view: View, theme: Theme) -> int:
    """The index of the face that fits best. Ties go to the first, as the parade is shuffled."""
    fits = [sum(len(fitting_tags(name, view, theme)) for name in face) for face in view.parade]
    return fits.index(max(fits))
