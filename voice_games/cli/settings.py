"""`voice-games settings`."""

import click

from voice_games.appliance import settings
from voice_games.core.errors import WrongUsage
from voice_games.household.settings.declarations import Player, Settings
from voice_games.household.validation import UnknownName


@click.command("settings")
@click.argument("words", nargs=-1, metavar="[KEY [VALUE]]")
@click.option(
    "--player", metavar="NAME", help="Add a player, or set their sounds_like, level or wordiness."
)
def command(words: tuple[str, ...], player: str | None) -> None:
    """Show the settings, or set one."""
    key, value = _key_and_value(words, list((Settings if player is None else Player).model_fields))
    if value is not None or (player is not None and not key):
        # As comments, so that all that is printed is TOML.
        for remark in settings.change(key, value, player):
            print(f"# {remark}", flush=True)
    print(settings.shown(key if player is None else "players"), end="")


def _key_and_value(words: tuple[str, ...], known: list[str]) -> tuple[str, str | None]:
    """Takes `speed 1.5`, `speed=1.5` and `set speed 1.5` alike."""
    if words[:1] in (("set",), ("show",)):
        words = words[1:]
    if not words:
        return "", None
    key, equals, joined = words[0].partition("=")
    key, rest = key.lower().replace("-", "_"), (*([joined] if equals else []), *words[1:])
    if key not in known:
        raise WrongUsage(str(UnknownName(key, known)))
    if key == "players" and rest:
        raise WrongUsage(
            "players are added one at a time: use `voice-games settings --player NAME`"
        )
    return key, " ".join(rest) if rest else None
