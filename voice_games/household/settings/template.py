"""Writes the text of a new settings file, with each setting's help as its comment."""

import textwrap

import tomlkit

from voice_games.household.settings.declarations import Settings, declared

_HEADING = """\
# Settings for voice-games. Edit this file, or use `voice-games settings KEY VALUE`.
# A host that is running takes changes up, and writes here what the players choose by voice.
# To lift a limit, change its value: one whose line is missing still holds.
format = 1
"""
_PLAYERS = """\
# Name your players, and the host asks for them instead of giving out animals.
# level is "little", "middle" or "full". Every line but the name is optional.
# [[players]]
# name = "Siobhan"
# sounds_like = "shiv awn"
# level = "little"
# wordiness = "full"
"""


def template(settings: Settings) -> str:
    statements = (
        textwrap.fill(about.help, 100, initial_indent="# ", subsequent_indent="# ")
        + f"\n{tomlkit.dumps({key: getattr(settings, key)})}"
        for key, about in declared().items()
    )
    return "\n".join((_HEADING, *statements, _PLAYERS))
