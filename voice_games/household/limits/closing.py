"""Ends play well when the time is up.

Every reply passes through `overseen`, which adds the warnings, or puts a good night in place of the
next question.
"""

import math
from dataclasses import replace

from voice_games.core.line import Line, Lines
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import Done, HostConfig, Playing, Reply, Session
from voice_games.household.limits import wind_down
from voice_games.household.limits.curfew import MINUTE, Curfew
from voice_games.household.limits.wind_down import say, whole_minutes

_WARNING = 2 * MINUTE
# Once the time is up: how long a round may take to finish, and how long it waits for an answer.
_LONGEST_ROUND, _LAST_WAIT = 10 * MINUTE, 20.0


def closing_due(curfew: Curfew, config: HostConfig, session: Session, now: float) -> float:
    """When to end play even though nobody has answered. A service that is asleep stays silent."""
    if session.asleep:
        return math.inf if _stays_up(config) else min(curfew.spoken(now).ends, curfew.bedtime(now))
    ends = curfew.ends(now)
    if curfew.take_back:
        ends = min(max(ends, curfew.take_back[1]), curfew.ends_by_the_settings(now))
    playing = isinstance(session.phase, Playing)
    return max(ends, curfew.last_answer + _LAST_WAIT) if playing else ends


def refusal(curfew: Curfew, config: HostConfig, now: float) -> Lines:
    """Why play can't begin, if it can't."""
    if curfew.ends(now) > now:
        return ()
    if curfew.bedtime(now) <= now:
        why = say("bedtime")
    elif curfew.day_ends(now) <= now:
        why = say("day_is_done")
    else:
        why = say("resting", count=whole_minutes(curfew.sitting(now).rested_at - now))
    only_said = curfew.ends_by_the_settings(now) > now
    return why, *[say("only_set_up")] * only_said, *[say("page_is_awake")] * bool(config.page)


def no_clock(curfew: Curfew) -> Line:
    return trouble("no_clock", count=whole_minutes(curfew.sitting_minutes * MINUTE))


def closed(config: HostConfig, session: Session, told: Lines) -> Reply:
    session = replace(session, confirming=None, scan=None, paused=False, asleep=_stays_up(config))
    if not session.asleep:
        session = replace(session, phase=Done(session.match))
    return Reply(session, told, ())


def good_night(config: HostConfig, session: Session, told: Lines = ()) -> Reply:
    saved = isinstance(session.phase, Playing)
    return closed(config, session, (*told, say("goodnight_saved" if saved else "goodnight")))


def overseen(
    curfew: Curfew, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Curfew, Reply]:
    if before.asleep and not reply.session.asleep:
        if why_not := refusal(curfew, config, now):
            return curfew, closed(config, before, why_not)
        curfew = replace(curfew, stage="open") if curfew.stage == "closed" else curfew
    curfew = replace(curfew, sheet=curfew.sheet.noting(_is_awake(reply.session), now))
    if curfew.sheet.playing:
        curfew, reply = _with_what_was_said(curfew, before, reply, now)
        curfew, reply = _in_time(curfew, config, before, reply, now)
    return replace(curfew, sheet=curfew.sheet.noting(_is_awake(reply.session), now)), reply


def _stays_up(config: HostConfig) -> bool:
    """The page is where a parent would lift the limit."""
    return config.unattended or config.page is not None


def _is_awake(session: Session) -> bool:
    return not (session.asleep or isinstance(session.phase, Done))


def _with_what_was_said(
    curfew: Curfew, before: Session, reply: Reply, now: float
) -> tuple[Curfew, Reply]:
    session = reply.session
    if curfew.take_back and (_moved(before, session) or now > curfew.take_back[1]):
        curfew = replace(curfew, take_back=None)
    if session.about_time:
        curfew, answer = wind_down.answered(curfew, session.about_time, session, now)
        reply = _adding(reply, answer)
    curfew, news = wind_down.counting_games(curfew, session, now)
    session = replace(session, about_time=None, limit_is_new=curfew.take_back is not None)
    return curfew, _adding(replace(reply, session=session), news)


def _in_time(
    curfew: Curfew, config: HostConfig, before: Session, reply: Reply, now: float
) -> tuple[Curfew, Reply]:
    left, after = curfew.ends(now) - now, reply.session
    if curfew.lacks_a_clock and curfew.clock.trust != "settling" and not curfew.told_of_the_clock:
        curfew = replace(curfew, told_of_the_clock=True)
        reply = replace(reply, told=(no_clock(curfew), *reply.told))
    if left <= 0 and _begins_another_game(before, after):
        # It isn't introduced, only to be stopped in the same breath.
        return replace(curfew, stage="closed"), good_night(config, before)
    if left <= 0 and _can_stop(config, before, after, -left):
        return replace(curfew, stage="closed"), good_night(config, after, reply.told)
    if left <= 0 and curfew.stage != "last_round":
        return replace(curfew, stage="last_round"), _adding(reply, (say("last_round"),))
    if left > _WARNING:
        return replace(curfew, stage="open"), reply
    # Not in the same breath as the greeting, however short the time.
    if curfew.stage == "open" and left <= curfew.sitting(now).used:
        return replace(curfew, stage="warned"), _adding(reply, (say("warning"),))
    return curfew, reply


def _moved(before: Session, after: Session) -> bool:
    return after.match is not None and (not before.match or before.match.state != after.match.state)


def _begins_another_game(before: Session, after: Session) -> bool:
    was, game = map(wind_down.game_in_hand, (before, after))
    return game not in ("", was)


def _can_stop(config: HostConfig, before: Session, after: Session, overdue: float) -> bool:
    if not isinstance(after.phase, Playing) or overdue >= _LONGEST_ROUND:
        return True
    match = after.phase.match
    undone = before.match and 0 < len(before.match.history) == len(match.history) + 1
    return (
        _moved(before, after)
        and not undone
        and match.rules(config.games).between_rounds(match.state)
    )


def _adding(reply: Reply, lines: Lines) -> Reply:
    return replace(reply, told=reply.told + lines)
