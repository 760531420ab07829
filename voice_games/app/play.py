"""Puts a host together from the options and the family's files, and runs it."""

import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

from voice_games.app.autosave import Autosave, Files
from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.live_settings import LiveSettings
from voice_games.app.options import Options
from voice_games.app.rehearsal import rehearse
from voice_games.app.reporter import EventFile, Reporter
from voice_games.app.user_config import UserConfig
from voice_games.controls.gpio import Pins
from voice_games.controls.keyboard import at_terminal, keyboard
from voice_games.core.errors import VoiceGamesError
from voice_games.core.game import save_slot
from voice_games.core.line import Lines
from voice_games.core.party import Seat, name_key
from voice_games.dialogue import saved_games
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import HostConfig, Plan, Preferences, Session
from voice_games.games import GAMES
from voice_games.storage.memory import MemoryFile
from voice_games.storage.profiles import ProfileFile
from voice_games.storage.saves import Saves
from voice_games.storage.themes import SHIPPED
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.curfew import Curfew
from voice_games.turntaking.effects import Listen
from voice_games.turntaking.events import Start
from voice_games.turntaking.silence import Patience
from voice_games.turntaking.state import Equipment, State

_log = logging.getLogger(__name__)


def play(options: Options, pulse: Callable[[], None]) -> None:
    names, user = options.names(), UserConfig.load(options.theme)
    page = options.page_address(user.settings.page)
    # Every move is saved before it is told, so being stopped is a normal end.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(user.home.claimed())
        reporter, devices = Reporter(transcript=not options.unattended), Devices()
        if options.events:
            reporter.listeners.append(EventFile(options.events))
        # A thread that dies must end the program, which a service then restarts, and not hang it.
        threading.excepthook = lambda death: devices.inbox.put(death.exc_value or SystemExit())
        user, equipment = _connect_sound(devices, user, options, stack)
        equipment = _connect_controls(devices, equipment, user, options, stack)
        session, autosave, reports = _restore(options, user)
        config = user.host_config(options.unattended, all_brief=options.brief)
        settings = user.settings
        patience = Patience(settings.patience, settings.nudges, settings.scan_seconds)
        conversation = Conversation(config, user.language, session)
        state = State(conversation, equipment, patience, Curfew(user.limits))
        start = Start(_seats(names, config), user.notices + reports)
        host = Host(state, devices, reporter, autosave)
        stack.callback(lambda: autosave.keep_memory(host.state.conversation.session))
        if page:
            _open_page(page, host, devices, reporter, LiveSettings(user, options, devices), stack)
        host.run(start, pulse)


def _open_page(
    address: tuple[str, int],
    host: Host,
    devices: Devices,
    reporter: Reporter,
    settings: LiveSettings,
    stack: ExitStack,
) -> None:
    # Imported here, so that it costs nothing while the page is off.
    from voice_games.app.companion import Companion

    companion, state = Companion(host, devices, settings), host.state
    if companion.open(address, reporter):
        stack.callback(companion.close)
        config = replace(state.conversation.config, page=companion.directions)
        host.state = replace(
            state,
            conversation=replace(state.conversation, config=config),
            equipment=replace(state.equipment, page=True),
            # So that a ticket from before a restart is no use after it.
            attention=Listen(secrets.randbits(30)),
        )


def _connect_sound(
    devices: Devices, user: UserConfig, options: Options, stack: ExitStack
) -> tuple[UserConfig, Equipment]:
    if options.text:
        return user.with_a_wake_phrase_that_works(), Equipment()
    # Imported here, so that typed play starts without the audio libraries.
    from voice_games.audio.card import SoundCard

    card = SoundCard(user.settings.microphone, user.settings.speaker)
    stack.callback(card.close)
    # While the card opens.
    from voice_games.app.live import connect

    status = card.first_status()
    if status.speaker is None and at_terminal() and not options.unattended:
        card.close()
        _log.warning(
            "no sound card (%s): playing typed; `voice-games doctor` says more", status.cause
        )
        return user.noting(trouble("no_sound_card")), Equipment()
    narrate = not options.no_narrator and user.settings.voice != "off"
    models, sound = connect(devices, card, user, narrate, stack)
    user = user.with_a_wake_phrase_that_works(models.recogniser.knows)
    if models.has_news:
        user = user.noting(trouble("fallback_recogniser"))
    if sound.microphone_fault:
        user = user.noting(trouble(f"microphone_{sound.microphone_fault}"))
    return user, Equipment(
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


def _restore(options: Options, user: UserConfig) -> tuple[Session, Autosave, Lines]:
    settings, home = user.settings, user.home
    saves = Saves(user.home.saves, GAMES, lambda match: rehearse(match, user.language.prompts))
    files = Files(saves, home.settings_file(), ProfileFile(home.profiles), MemoryFile(home.memory))
    found, (profiles, reports), memory = (
        saves.load_all(),
        files.profiles.load(),
        files.memory.load(),
    )
    volume = min(max(settings.volume, settings.min_volume), settings.max_volume)
    effects = settings.effects and not memory.effects_off
    skill = "clever" if options.clever else settings.computers
    brief = options.brief or settings.wordiness == "brief"
    session = Session(
        secrets.randbits(48) if options.seed is None else options.seed,
        plan=Plan(options.game, options.real_box, options.computers, skill, settings.equal_turns),
        preferences=Preferences(settings.speed, volume, brief, effects),
        saved_games=found.latest_first,
        replaced_games=found.replaced,
        profiles=profiles.players,
        lessons=profiles.lessons,
        memory=memory,
        theme=memory.theme if user.may_choose_a_theme and memory.theme in SHIPPED else "",
    )
    autosave = Autosave(files, session)
    for match in reversed(found.latest_first if options.new else ()):
        if not options.game or match.slot == save_slot(options.game, options.real_box):
            session = saved_games.set_aside(session, match)
    return session, autosave, found.reports + reports


def _seats(names: list[str], config: HostConfig) -> tuple[Seat, ...]:
    """Someone named in the settings brings their pronunciation, level and wordiness."""
    family = {name_key(seat.name): seat for seat in config.family}
    return tuple(family.get(name_key(name), Seat(name)) for name in names)
