"""Builds a host from the family's files, so that play resumes where it stopped."""

import logging
import secrets
import time
from collections.abc import Callable
from datetime import datetime

from voice_games.app.autosave import Autosave
from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.options import Options
from voice_games.app.reporter import Reporter
from voice_games.app.user_config import UserConfig
from voice_games.core.game import save_slot
from voice_games.core.party import Seat, called, pronunciation_warnings
from voice_games.dialogue import saved_games
from voice_games.dialogue.session import Plan, Session
from voice_games.household.limits.clock import Clock, Trust
from voice_games.household.limits.deadline import Deadline
from voice_games.household.limits.timekeeper import Timekeeper
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.events import Start
from voice_games.turntaking.state import Equipment, State

_log = logging.getLogger(__name__)


def host_from_files(
    options: Options,
    user: UserConfig,
    equipment: Equipment,
    devices: Devices,
    reporter: Reporter,
    wall_clock: Callable[[], tuple[datetime, Trust]],
    timer: Callable[[], float] = time.monotonic,
) -> tuple[Host, Start]:
    """Builds a host and its `Start` event. The caller must hold `Home.claimed`."""
    user.home.keep_private()
    seed = secrets.randbits(48) if options.seed is None else options.seed
    plan, autosave = Plan(options.game, options.real_box, options.computers), Autosave(user)
    session, reports = autosave.load(Session(seed, plan=plan, settings=user.settings))
    for match in reversed(session.saved_games if options.new else ()):
        if not options.game or match.slot == save_slot(options.game, options.real_box):
            session = saved_games.set_aside(session, match)
    (local, trust), timekeeper = wall_clock(), Timekeeper(user.home.time_used)
    curfew, lost = timekeeper.curfew(user.settings, Clock(local, timer(), trust))
    config = user.host_config(options.unattended, all_brief=options.brief)
    state = State(Conversation(config, user.language, session), equipment, Deadline(curfew))
    host = Host(state, devices, reporter, autosave, timer, wall_clock, timekeeper, user)
    return host, Start(_seats(options.names(), user.settings.family), user.notices + reports + lost)


def _seats(names: list[str], family: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Makes a seat for each name, with its spelling and pronunciation from the settings, if any."""
    found = [called(name, family) for name in names]
    seats = tuple(
        seat if seat and found.count(seat) == 1 else Seat(name)
        for name, seat in zip(names, found, strict=True)
    )
    for hint in pronunciation_warnings(seat for seat in seats if seat not in family):
        _log.warning(hint)
    return seats
