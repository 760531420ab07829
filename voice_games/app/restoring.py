"""Makes a host from the family's files, just as the last one left them."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.live_settings import LiveSettings
from voice_games.app.options import Options
from voice_games.app.reporter import Reporter
from voice_games.app.stored_session import stored_session
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.core.party import Seat, called, hints_about
from voice_games.dialogue.session import HostConfig
from voice_games.household.limits.clock import Trust
from voice_games.household.limits.curfew import Curfew
from voice_games.household.limits.time_used_file import TimeUsedFile
from voice_games.household.limits.timekeeper import Timekeeper
from voice_games.household.limits.timesheet import Timesheet
from voice_games.storage.notes import Notes
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.events import Start
from voice_games.turntaking.state import Equipment, State

_log = logging.getLogger(__name__)


def restored(
    options: Options,
    user: UserConfig,
    equipment: Equipment,
    devices: Devices,
    reporter: Reporter,
    trust: Callable[[], Trust],
    clock: Callable[[], float] = time.monotonic,
    local_time: Callable[[], datetime] = datetime.now,
) -> tuple[Host, LiveSettings, Start]:
    """Only for whoever has claimed the home."""
    user.home.keep_private()
    with suppress(OSError, VoiceGamesError):
        Notes(user.home).settle()
    session, autosave, reports = stored_session(options, user)
    config = user.host_config(options.unattended, all_brief=options.brief)
    timekeeper = Timekeeper(TimeUsedFile(user.home.time_used))
    earlier, lost = timekeeper.earlier(user.limits, local_time())
    curfew = Curfew(user.limits, Timesheet(earlier))
    state = State(Conversation(config, user.language, session), equipment, user.patience, curfew)
    host = Host(state, devices, reporter, autosave, clock, local_time, timekeeper, trust)
    settings = LiveSettings(host, user, options, devices)
    devices.look_at_the_settings = settings.look
    return host, settings, Start(_seats(options.names(), config), user.notices + reports + lost)


def _seats(names: list[str], config: HostConfig) -> tuple[Seat, ...]:
    """Someone named in the settings brings their pronunciation, level and wordiness."""
    found = [called(name, config.family) for name in names]
    seats = tuple(
        seat if seat and found.count(seat) == 1 else Seat(name)
        for name, seat in zip(names, found, strict=True)
    )
    for hint in hints_about(seat for seat in seats if seat not in config.family):
        _log.warning(hint)
    return seats
