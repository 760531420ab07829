"""When play has to end: a parent's limit, a spoken timer, or bedtime.

Every reply passes through `overseen`, which adds the warnings, or puts a good night in place of the
next question.
"""

import math
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import Literal

from voice_games.core.line import Line, Lines, Section
from voice_games.dialogue.session import Done, HostConfig, Playing, Reply, Session

_say = Section("curfew")

_MINUTE = 60.0
_WARNING = 2 * _MINUTE
# Once the time is up: how long a round may take to finish, and how long it waits for an answer.
_LONGEST_ROUND, _LAST_WAIT = 10 * _MINUTE, 20.0
# After this long asleep, a service's allowance starts afresh.
_REST = 60 * _MINUTE
# A clock that shows an earlier year has never been set.
_FIRST_YEAR = 2025


@dataclass(frozen=True)
class Limits:
    play_minutes: float = 0
    bedtime: time | None = None
    morning: time = time(6)


@dataclass(frozen=True)
class Curfew:
    limits: Limits = field(default_factory=Limits)
    # The local time, and the moment at which it was read.
    clock: tuple[datetime, float] | None = None
    # When the allowance began, less the time that has been slept since.
    began: float = 0.0
    asleep_since: float | None = None
    timer_ends: float = math.inf
    stage: Literal["open", "warned", "last_round", "closed"] = "open"
    last_answer: float = 0.0

    @property
    def clock_is_unset(self) -> bool:
        return bool(self.limits.bedtime and self.clock and self.clock[0].year < _FIRST_YEAR)

    def ends(self, now: float) -> float:
        allowance = self.limits.play_minutes * _MINUTE or math.inf
        slept = 0 if self.asleep_since is None else now - self.asleep_since
        return min(self.began + slept + allowance, self.timer_ends, self.bedtime(now))

    def bedtime(self, now: float) -> float:
        """The next one, or during the night, the one that began it."""
        bedtime, morning = self.limits.bedtime, self.limits.morning
        if bedtime is None or self.clock is None or self.clock_is_unset or bedtime == morning:
            return math.inf
        local = self.clock[0] + timedelta(seconds=now - self.clock[1])
        until_bed, until_morning = (
            (datetime.combine(local, each) - local) % timedelta(days=1)
            for each in (bedtime, morning)
        )
        at_night = timedelta() < until_morning < until_bed
        return now + (until_bed - timedelta(days=at_night)).total_seconds()


def closing_due(curfew: Curfew, config: HostConfig, session: Session, now: float) -> float:
    """When to end play even though nobody has answered. A service that is asleep stays silent."""
    if session.asleep and config.unattended:
        return math.inf
    if session.asleep:
        return min(curfew.timer_ends, curfew.bedtime(now))
    ends = curfew.ends(now)
    return (
        max(ends, curfew.last_answer + _LAST_WAIT) if isinstance(session.phase, Playing) else ends
    )


def refusal(curfew: Curfew, now: float) -> Line | None:
    """Why play can't begin."""
    if curfew.bedtime(now) <= now:
        return _say("bedtime")
    rested = math.inf if curfew.asleep_since is None else now - curfew.asleep_since
    if curfew.stage == "closed" and rested < _REST and curfew.ends(now) <= now:
        return _say("resting", count=_minutes(_REST - rested))
    return None


def closed(config: HostConfig, session: Session, told: Lines) -> Reply:
    session = replace(session, confirming=None, scan=None, paused=False, asleep=config.unattended)
    if not config.unattended:
        session = replace(session, phase=Done(session.match))
    return Reply(session, told, ())


def good_night(config: HostConfig, session: Session, told: Lines = ()) -> Reply:
    saved = isinstance(session.phase, Playing)
    return closed(config, session, (*told, _say("goodnight_saved" if saved else "goodnight")))


def overseen(
    curfew: Curfew, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Curfew, Reply]:
    if before.asleep and not reply.session.asleep:
        if why_not := refusal(curfew, now):
            return curfew, closed(config, before, (why_not,))
        curfew = _woken(curfew, now)
    curfew, reply = _with_the_timer(curfew, reply, now)
    session, left = reply.session, curfew.ends(now) - now
    if session.asleep or isinstance(session.phase, Done):
        since = now if curfew.asleep_since is None else curfew.asleep_since
        return replace(curfew, asleep_since=since), reply
    if left <= 0 and _can_stop(config, before, session, -left):
        ended = replace(curfew, stage="closed", asleep_since=now)
        return ended, good_night(config, session, reply.told)
    if left <= 0 and curfew.stage != "last_round":
        return replace(curfew, stage="last_round"), _adding(reply, _say("last_round"))
    # Not in the same breath as the greeting, however short the time.
    if curfew.stage == "open" and left <= min(_WARNING, now - curfew.began):
        return replace(curfew, stage="warned"), _adding(reply, _say("warning"))
    return curfew, reply


def _woken(curfew: Curfew, now: float) -> Curfew:
    slept = 0 if curfew.asleep_since is None else now - curfew.asleep_since
    if slept >= _REST:
        return Curfew(curfew.limits, curfew.clock, now, last_answer=now)
    stage = "open" if curfew.stage == "closed" else curfew.stage
    return replace(curfew, began=curfew.began + slept, asleep_since=None, stage=stage)


def _with_the_timer(curfew: Curfew, reply: Reply, now: float) -> tuple[Curfew, Reply]:
    """Anyone can bring the end nearer, and nobody can put it off."""
    minutes, left = reply.session.timer, curfew.ends(now) - now
    if minutes is None:
        return curfew, reply
    reply = replace(reply, session=replace(reply.session, timer=None))
    if left == math.inf and not minutes:
        return curfew, _adding(reply, _say("no_limit"))
    if not minutes or minutes * _MINUTE > left:
        key = "timer_too_long" if minutes else "time_left"
        return curfew, _adding(reply, _say(key, count=_minutes(left)))
    stage: Literal["open", "warned"] = "warned" if minutes * _MINUTE <= _WARNING / 2 else "open"
    curfew = replace(curfew, timer_ends=now + minutes * _MINUTE, stage=stage)
    return curfew, _adding(reply, _say("timer_set", count=minutes))


def _can_stop(config: HostConfig, before: Session, after: Session, overdue: float) -> bool:
    if not isinstance(after.phase, Playing) or overdue >= _LONGEST_ROUND:
        return True
    if not isinstance(before.phase, Playing) or before.phase.match.slot != after.phase.match.slot:
        return True
    match = after.phase.match
    moved = match.state != before.phase.match.state
    return moved and match.rules(config.games).between_rounds(match.state)


def _adding(reply: Reply, line: Line) -> Reply:
    return replace(reply, told=(*reply.told, line))


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / _MINUTE))
