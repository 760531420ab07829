"""Enforces the time limits: warns, lets the round finish, then says good night.

Every reply passes through `in_time`, which answers questions about the time, adds the warnings, or
puts a good night in place of the next question.
"""

import math
from dataclasses import replace

from voice_games.core.line import Line, Lines
from voice_games.dialogue.session import Done, HostConfig, OfferSaved, Playing, Reply, Session
from voice_games.household.limits.clock import MINUTE
from voice_games.household.limits.curfew import Curfew
from voice_games.household.limits.deadline import Deadline, whole_minutes
from voice_games.household.limits.wind_down import WindDown, say

_WARNING = 2 * MINUTE
# How long a round may run past a parent's limit.
_LONGEST_ROUND = 10 * MINUTE
# The time allowed to answer a round's first question, even if the limit passes meanwhile.
_SECONDS_TO_BEGIN = 20.0


def closing_due(
    deadline: Deadline, config: HostConfig, session: Session, quiet_since: float, sleeps_at: float
) -> float:
    """Returns the moment to say good night if nobody answers.

    `sleeps_at` is when the host would fall asleep by itself.
    """
    curfew = deadline.curfew
    # `deadline.ends` is constant within a span of play, so any moment in the span can stand for
    # now.
    at = max(quiet_since, curfew.sheet.spans[-1][0]) if curfew.sheet.playing else quiet_since
    ends = deadline.ends(at)
    if session.asleep:
        # A host that stays up never says good night in its sleep.
        due = min(deadline.wind_down.ends, curfew.bedtime(at))
        return math.inf if _stays_up(config) else due
    if not isinstance(session.phase, Playing):
        return ends
    if deadline.stage != "last_round" and _between_rounds(config, session):
        return max(ends, min(quiet_since + _SECONDS_TO_BEGIN, sleeps_at))
    return min(max(ends, sleeps_at), curfew.ends(at) + _LONGEST_ROUND)


def refusal(curfew: Curfew, config: HostConfig, now: float) -> Lines:
    """Returns the lines that say which of a parent's limits forbids play now, if any does."""
    if curfew.ends(now) > now:
        return ()
    if curfew.bedtime(now) <= now:
        why = say("bedtime")
    elif curfew.day_ends(now) <= now:
        why = say("day_is_done")
    elif curfew.lacks_a_disk:
        why = say("no_disk")
    else:
        why = say("resting", count=whole_minutes(curfew.sitting(now).rested_at - now))
    return why, *[say("page_is_awake")] * bool(config.page)


def no_clock(curfew: Curfew) -> Line:
    """Returns the line that says the clock isn't set, and how long a sitting is meanwhile."""
    return Line("trouble.no_clock", {"count": whole_minutes(curfew.sitting_minutes * MINUTE)})


def closed(
    deadline: Deadline, config: HostConfig, session: Session, told: Lines
) -> tuple[Deadline, Reply]:
    """Ends play, saying `told`: the host sleeps or exits, and any wind-down is cleared."""
    session = replace(session, confirming=None, scan=None, paused=False, wind_down_is_new=False)
    session = replace(session, asleep=_stays_up(config))
    if not session.asleep:
        session = replace(session, phase=Done(session.match))
    return replace(deadline, stage="closed", wind_down=WindDown()), Reply(session, told, ())


def good_night(
    deadline: Deadline, config: HostConfig, session: Session, told: Lines = ()
) -> tuple[Deadline, Reply]:
    why = (say("no_disk"),) if deadline.curfew.lacks_a_disk else ()
    last = say("goodnight_saved" if isinstance(session.phase, Playing) else "goodnight")
    return closed(deadline, config, session, (*told, *why, last))


def in_time(
    deadline: Deadline, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Deadline, Reply]:
    """Applies the time limits to a reply: adds a warning or an answer, or says good night."""
    if before.asleep and not reply.session.asleep:
        if why_not := refusal(deadline.curfew, config, now):
            return closed(deadline, config, before, why_not)
        deadline = _on_waking(deadline, now)
    deadline = _noting_play(deadline, reply.session, now)
    if deadline.curfew.sheet.playing:
        deadline, reply = _winding_down(deadline, config, before, reply, now)
        deadline, reply = _warned_or_ended(deadline, config, before, reply, now)
    return _noting_play(deadline, reply.session, now), reply


def _stays_up(config: HostConfig) -> bool:
    """Whether the host sleeps instead of exiting: as a service, or so the page can lift a limit."""
    return config.unattended or config.page is not None


def _on_waking(deadline: Deadline, now: float) -> Deadline:
    """Drops a wind-down that ran out during sleep, and after a rest resets the warning too."""
    rested = not deadline.curfew.sitting(now).used
    wind_down = WindDown() if rested or deadline.wind_down.ends <= now else deadline.wind_down
    warned = deadline.stage == "warned" and not rested
    return replace(deadline, wind_down=wind_down, stage="warned" if warned else "open")


def _noting_play(deadline: Deadline, session: Session, now: float) -> Deadline:
    """Notes on the timesheet whether time is being used, which is while the host is awake."""
    awake = not (session.asleep or isinstance(session.phase, Done))
    sheet = deadline.curfew.sheet.noting(awake, now)
    return replace(deadline, curfew=replace(deadline.curfew, sheet=sheet))


def _winding_down(
    deadline: Deadline, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Deadline, Reply]:
    """Counts down the wind-down's rounds and games, and answers a request about the time."""
    session, wind_down, news = reply.session, deadline.wind_down, Lines()
    game, is_new = _game_in_hand(session), session.wind_down_is_new and not _moved(before, session)
    if _ended_a_round(config, before, session):
        wind_down, news = wind_down.after_a_round(now)
    elif wind_down.rounds and _undone(before, session) and _between_rounds(config, before):
        wind_down = replace(wind_down, rounds=wind_down.rounds + 1)
    if not isinstance(session.phase, OfferSaved):
        wind_down, more_news = wind_down.during(game, now)
        news += more_news
    deadline = replace(deadline, wind_down=wind_down)
    if reply.about_time:
        mid_round = bool(game) and not _between_rounds(config, session)
        deadline, answer = deadline.answering(reply.about_time, game, mid_round, now)
        news, is_new = answer, is_new or deadline.wind_down != wind_down
    session = replace(session, wind_down_is_new=is_new and deadline.wind_down != WindDown())
    return deadline, Reply(session, reply.told + news, reply.asked)


def _warned_or_ended(
    deadline: Deadline, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Deadline, Reply]:
    """Adds any warning that is due, or says good night if the time and the round are over."""
    curfew, left, after = deadline.curfew, deadline.ends(now) - now, reply.session
    if curfew.lacks_a_clock and curfew.clock.trust != "settling" and not deadline.told_of_the_clock:
        deadline = replace(deadline, told_of_the_clock=True)
        reply = replace(reply, told=(no_clock(curfew), *reply.told))
    if left > _WARNING:
        return replace(deadline, stage="open"), reply
    if left > 0:
        # Warn once, and only after as much play as is left, so never right after the greeting.
        if deadline.stage != "open" or left > curfew.sitting(now).used:
            return deadline, reply
        return replace(deadline, stage="warned"), _adding(reply, say("warning"))
    if _game_in_hand(after) not in ("", _game_in_hand(before)):
        # Time is up and this reply would start a new game, so say good night instead.
        return good_night(deadline, config, before)
    overdue = now >= curfew.ends(now) + _LONGEST_ROUND
    if overdue or not _game_in_hand(after) or _ended_a_round(config, before, after):
        return good_night(deadline, config, after, reply.told)
    if deadline.stage == "last_round":
        return deadline, reply
    return replace(deadline, stage="last_round"), _adding(reply, say("time_is_up"))


def _game_in_hand(session: Session) -> str:
    """Returns an id that tells the current game from the next, or "" between games."""
    match = session.phase.match if isinstance(session.phase, Playing) else None
    return f"{match.slot}:{match.party.games_before}" if match else ""


def _moved(before: Session, after: Session) -> bool:
    return after.match is not None and (not before.match or before.match.state != after.match.state)


def _undone(before: Session, after: Session) -> bool:
    was, now = (each.match.history if each.match else () for each in (before, after))
    return 0 < len(was) == len(now) + 1


def _between_rounds(config: HostConfig, session: Session) -> bool:
    match = session.phase.match if isinstance(session.phase, Playing) else None
    return match is not None and match.rules(config.games).between_rounds(match.state)


def _ended_a_round(config: HostConfig, before: Session, after: Session) -> bool:
    return _moved(before, after) and not _undone(before, after) and _between_rounds(config, after)


def _adding(reply: Reply, line: Line) -> Reply:
    return replace(reply, told=(*reply.told, line))
