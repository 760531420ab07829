"""`voice-games` and `voice-games play`."""

import secrets
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import click

from voice_games.app.autosave import Autosave
from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.reporter import EventFile, Reporter, warn
from voice_games.app.timers import Timers
from voice_games.app.user_config import UserConfig
from voice_games.appliance.watchdog import Watchdog
from voice_games.controls.gpio import Pins
from voice_games.controls.keyboard import at_terminal, keyboard
from voice_games.core.errors import VoiceGamesError, WrongUsage
from voice_games.core.game import save_slot
from voice_games.core.line import Line, Lines
from voice_games.core.party import Seat, check_names, name_key
from voice_games.dialogue.session import HostConfig, Plan, Preferences, Session
from voice_games.games import GAMES
from voice_games.storage.saves import Saves
from voice_games.storage.settings_file import SettingsFile
from voice_games.turntaking.conversation import Conversation

GAME = click.Choice(list(GAMES), case_sensitive=False)


@dataclass(frozen=True)
class Options:
    text: bool = False
    brief: bool = False
    new: bool = False
    table: bool = False
    no_narrator: bool = False
    unattended: bool = False
    seed: int | None = None
    events: Path | None = None
    theme: str | None = None
    button: Literal["scan", "talk"] | None = None
    game: str = ""
    players: str | None = None
    computers: int = 0
    clever: bool = False


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option(
            "--unattended",
            is_flag=True,
            help="Sleep instead of exiting, and print nothing that is said.",
        ),
        click.option(
            "--events",
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="Append events as JSON Lines.",
        ),
        click.option("--seed", type=int, help="The same seed and moves give the same game."),
        click.option("--theme", metavar="NAME", help="A theme from your folder, or a file."),
        click.option(
            "--button",
            type=click.Choice(["scan", "talk"]),
            help="One-button play, or push-to-talk.",
        ),
        click.option("--no-narrator", is_flag=True, help="Listen, but print instead of speaking."),
        click.option("--table", is_flag=True, help="Play with the real box."),
        click.option("--new", is_flag=True, help="Start afresh instead of resuming."),
        click.option("--brief", is_flag=True, help="Short narration, with no introduction."),
        click.option("--text", is_flag=True, help="Type and read. Needs no sound card or model."),
    ):
        command = option(command)
    return command


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@_shared_options
@click.version_option(package_name="voice-games")
@click.pass_context
def voice_games(context: click.Context, /, **options: Any) -> None:
    """A game host that you talk to. With no command, it asks which game and who plays."""
    context.obj = _given(options)
    if context.invoked_subcommand is None:
        _host(Options(**options))


@voice_games.command("play")
@click.argument("game", type=GAME)
@click.option("--players", metavar="Ava,Ben", help="Names in turn order, the first starting.")
@click.option(
    "--computers", type=click.IntRange(min=0), default=0, metavar="N", help="Add computer players."
)
@click.option("--clever", is_flag=True, help="The computers play their best.")
@_shared_options
@click.pass_obj
def _play(before_the_command: dict[str, Any], /, **options: Any) -> None:
    """Go straight to a game, resuming it if it was saved."""
    _host(Options(**{**before_the_command, **_given(options)}))


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value for name, value in options.items() if value is not None and value is not False
    }


def _host(options: Options) -> None:
    names = _names(options)
    user = UserConfig.load(options.theme)
    config, settings = user.config(options.unattended), user.settings
    if options.brief:
        config = replace(config, family=tuple(replace(seat, brief=None) for seat in config.family))
    # Every move is saved before it is told, so being stopped is a normal end.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(user.home.claimed())
        reporter = Reporter(transcript=not options.unattended)
        if options.events:
            reporter.listeners.append(EventFile(options.events))
        devices = Devices(button=options.button or settings.button)
        # A thread that dies must end the program, which a service then restarts, and not hang it.
        threading.excepthook = lambda death: devices.inbox.put(death.exc_value)
        notices = user.notices + _furnish(devices, user, options, stack)
        reporter.numbered_choices = at_terminal() and devices.narrator is None
        saves = Saves(user.home.saves, GAMES)
        saved, reports = saves.load_all()
        if options.new:
            slot = save_slot(options.game, options.table)
            saved = tuple(match for match in saved if options.game and match.slot != slot)
        session = replace(_session(options, user), saved_games=saved)
        timers = Timers(
            settings.patience, settings.nudges, settings.scan_seconds, devices.button == "scan"
        )
        autosave = Autosave(saves, SettingsFile(user.home.settings), config.family)
        devices.pulse = Watchdog().pulse
        host = Host(
            Conversation(config, user.language, session), devices, reporter, timers, autosave
        )
        host.run(_seats(names, config), notices + reports)


def _furnish(devices: Devices, user: UserConfig, options: Options, stack: ExitStack) -> Lines:
    settings = user.settings
    notices: Lines = ()
    if not options.text:
        # Imported here, so that typed play starts without the audio libraries.
        from voice_games.audio.card import SoundCard

        card = SoundCard(settings.microphone, settings.speaker)
        stack.callback(card.close)
        from voice_games.app.live import equip

        status = card.first_status()
        if status.speaker is None and at_terminal() and not options.unattended:
            card.close()
            warn(f"no sound card ({status.cause}): playing typed; `voice-games doctor` says more")
            notices = (Line("trouble.no_sound_card"),)
        else:
            narrate = not options.no_narrator and settings.voice != "off"
            notices = equip(devices, card, user, narrate, stack)
    if settings.button_pin or settings.light_pin:
        try:
            pins = Pins(settings.button_pin, settings.light_pin, devices.inbox.put)
            stack.callback(pins.close)
            devices.light = pins.light
        except VoiceGamesError as error:
            warn(error)
    holds = devices.button != "off"
    stack.enter_context(
        keyboard(devices.inbox.put, each_key=holds or devices.narrator is not None, holds=holds)
    )
    return notices


def _session(options: Options, user: UserConfig) -> Session:
    settings = user.settings
    skill = "clever" if options.clever else settings.computers
    brief = options.brief or settings.wordiness == "brief"
    return Session(
        secrets.randbits(48) if options.seed is None else options.seed,
        plan=Plan(options.game, options.table, options.computers, skill, settings.equal_turns),
        preferences=Preferences(settings.speed, min(settings.volume, settings.max_volume), brief),
    )


def _names(options: Options) -> list[str]:
    if not options.game:
        return []
    names = (
        [] if options.players is None else [" ".join(n.split()) for n in options.players.split(",")]
    )
    counts = GAMES[options.game].spoken.seat_counts
    total = max(len(names), 1) + options.computers
    limits = f"{options.game} takes {counts[0]} to {counts[-1]} players, not {total}"
    if options.table and options.computers:
        raise WrongUsage("a computer can't hold real cards: leave out --computers or --table")
    if total > counts[-1]:
        raise WrongUsage(f"{limits}: name fewer in --players or --computers")
    if names and total < counts[0]:
        raise WrongUsage(
            f"{limits}: name more in --players, or add --computers {counts[0] - len(names)}"
        )
    try:
        check_names(names)
    except ValueError as error:
        raise WrongUsage(f"--players: {error}") from None
    return names


def _seats(names: list[str], config: HostConfig) -> tuple[Seat, ...]:
    """Someone named in the settings brings their pronunciation, level and wordiness."""
    family = {name_key(seat.name): seat for seat in config.family}
    return tuple(family.get(name_key(name), Seat(name)) for name in names)
