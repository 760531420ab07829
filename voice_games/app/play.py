"""Puts a host together from the options and the family's files, and runs it."""

import logging
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.options import Options
from voice_games.app.reporter import EventFile, Reporter
from voice_games.app.startup import host_from_files
from voice_games.app.user_config import UserConfig
from voice_games.controls.gpio import Pins
from voice_games.controls.keyboard import at_terminal, keyboard
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Lines
from voice_games.dialogue.asking import trouble
from voice_games.household.upgrading import upgrade
from voice_games.storage.home import Home
from voice_games.turntaking.state import Equipment

_log = logging.getLogger(__name__)


def play(options: Options, pulse: Callable[[], None]) -> None:
    """Runs a host until play ends. `pulse` tells the service's watchdog that it is alive."""
    # Most files written in play hold children's names. Windows ignores this mask.
    os.umask(0o077)
    # Wrong options are refused before anything is loaded.
    options.names()
    options.page_address(False)
    # Every move is saved before it is told, so being stopped is a normal end.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(Home.find().claimed())
        upgrade(Home.find())
        user = UserConfig(options.settings())
        page = options.page_address(user.settings.page)
        reporter, devices = Reporter(transcript=not options.unattended), Devices()
        if options.events:
            reporter.listeners.append(EventFile(options.events))
        # An error in any thread ends the program, which would otherwise hang. The service then
        # restarts it.
        threading.excepthook = lambda death: devices.inbox.put(death.exc_value or SystemExit())
        equipment = _connect_sound(devices, user, options, stack)
        equipment = _connect_controls(devices, equipment, user, options, stack)
        host, start = host_from_files(options, user, equipment, devices, reporter, user.clock.read)
        stack.callback(host.close)
        reports = _open_page(page, host, devices, reporter, user, stack) if page else ()
        host.run(replace(start, notices=start.notices + reports), pulse)


def _open_page(
    address: tuple[str, int],
    host: Host,
    devices: Devices,
    reporter: Reporter,
    user: UserConfig,
    stack: ExitStack,
) -> Lines:
    """Serves the companion page, and returns any lines that report a fault in its key file."""
    # Imported here, so that it costs nothing while the page is off.
    from voice_games.app.companion import Companion

    companion = Companion(host, devices, reporter, user)
    if companion.open(address):
        stack.callback(companion.close)
    return companion.reports


def _connect_sound(
    devices: Devices, user: UserConfig, options: Options, stack: ExitStack
) -> Equipment:
    if options.text:
        user.check_the_wake_phrase()
        return Equipment()
    # Imported here, so that typed play starts without the audio libraries.
    from voice_games.audio.card import SoundCard

    card = SoundCard(user.settings.microphone, user.settings.speaker)
    stack.callback(card.close)
    # Imported here, so that this slow import overlaps with the opening of the card.
    from voice_games.app.live import connect

    status = card.first_status()
    if status.speaker is None and at_terminal() and not options.unattended:
        card.close()
        _log.warning(
            "no sound card (%s): playing typed; `voice-games doctor` says more", status.cause
        )
        user.notices += (trouble("no_sound_card"),)
        return Equipment()
    narrate = not options.no_narrator and user.settings.voice != "off"
    models, sound = connect(devices, card, user, narrate, stack)
    devices.knows = models.recogniser.knows
    user.check_the_wake_phrase(devices.knows)
    if models.fallback_is_unannounced:
        user.notices += (trouble("fallback_recogniser"),)
    if sound.microphone_fault:
        user.notices += (trouble(f"microphone_{sound.microphone_fault}"),)
    return Equipment(
        True,
        narrate,
        fallback_recogniser=models.fell_back,
        speaker=sound.speaker,
        microphone_fault=sound.microphone_fault,
    )


def _connect_controls(
    devices: Devices, equipment: Equipment, user: UserConfig, options: Options, stack: ExitStack
) -> Equipment:
    settings = user.settings
    if settings.button_pin or settings.light_pin:
        try:
            pins = Pins(settings.button_pin, settings.light_pin, devices.deliver_with_ticket)
            stack.callback(pins.close)
            devices.light = pins.light
        except VoiceGamesError as error:
            _log.warning(error)
    button = options.button or settings.button
    holds = button != "off"
    stack.enter_context(keyboard(devices.inbox.put, holds or equipment.narrator, holds))
    return replace(equipment, button=button, lists_choices=at_terminal() and not equipment.narrator)
