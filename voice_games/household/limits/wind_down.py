"""Limits that are said aloud, and questions about the time.

A parent's voice can't be told from a child's. So anyone can bring the end nearer, and anyone can
take that back straight away. After that, only set-up can put the end off.
"""

import math
from dataclasses import replace

from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Section
from voice_games.dialogue.session import OfferSaved, Playing, Session
from voice_games.household.limits.curfew import MINUTE, Curfew, SpokenLimit, Stage

say = Section("curfew")

# Or until the next move, if that is sooner.
_TAKE_BACK_SECONDS = 60.0
_PARTS_OF_THE_DAY = {"night": 21, "evening": 18, "afternoon": 12, "morning": 0}


def answered(curfew: Curfew, request: Intent, session: Session, now: float) -> tuple[Curfew, Lines]:
    match request.name:
        case "clock":
            return curfew, (_time_of_day(curfew, now),)
        case "time_left":
            return curfew, _what_is_left(curfew, now) or (say("no_limit"),)
        case "cancel_timer":
            return _taken_back(curfew, now)
    return _set(curfew, request, session, now)


def _set(curfew: Curfew, request: Intent, session: Session, now: float) -> tuple[Curfew, Lines]:
    was, take_back = curfew.spoken(now), curfew.take_back
    if take_back and request.name == "timer" and was.games == take_back[0].games:
        # It corrects the last one, as "cancel that" and a new one would.
        was = take_back[0]
    else:
        take_back = was, now + _TAKE_BACK_SECONDS
    limit, read_back = _asked_for(request, session, replace(was, said_at=now), now)
    sooner = limit.ends < was.ends and curfew.ends(now) > now
    fewer = limit.games is not None and (was.games is None or limit.games < was.games)
    if not (sooner or fewer):
        later = [] if request.name.startswith("last_") else [say("no_later")]
        return curfew, (*later, *_what_is_left(curfew, now))
    curfew = replace(curfew, said=limit, take_back=take_back)
    if sooner and curfew.ends(now) < limit.ends - 1:
        # It still stands, since a pause puts the other end off.
        return curfew, (say("sooner_than_that"), *_what_is_left(curfew, now))
    if sooner:
        left = limit.ends - now
        stage: Stage = "open" if left > MINUTE else "warned" if left else "last_round"
        curfew = replace(curfew, stage=stage)
    return curfew, (read_back, say("how_to_take_back"))


def counting_games(curfew: Curfew, session: Session, now: float) -> tuple[Curfew, Lines]:
    """With no game left to play, the time is up."""
    limit, game = curfew.spoken(now), game_in_hand(session)
    if limit.games is None or (game == limit.game != "") or isinstance(session.phase, OfferSaved):
        return curfew, ()
    if not limit.games:
        return replace(curfew, said=replace(limit, ends=min(limit.ends, now))), ()
    if not game:
        return curfew, ()
    curfew = replace(curfew, said=replace(limit, games=limit.games - 1, game=game))
    return curfew, (say("last_game"),) if limit.games == 1 else ()


def whole_minutes(seconds: float) -> int:
    return max(1, round(seconds / MINUTE))


def _asked_for(
    request: Intent, session: Session, limit: SpokenLimit, now: float
) -> tuple[SpokenLimit, Line]:
    """Between games, the last round or the last game is the one to come."""
    game = game_in_hand(session)
    if request.name == "timer":
        minutes = int(request.value)
        return replace(limit, ends=now + minutes * MINUTE), say("timer_set", count=minutes)
    if request.name == "more_games":
        games = int(request.value)
        return replace(limit, games=games, game=game), say("more_games_set", count=games)
    if not game:
        return replace(limit, games=1, game=""), say("next_game_set")
    if request.name == "last_round":
        return replace(limit, ends=now), say("last_round_set")
    games = int(request.name == "one_more_game")
    return replace(limit, games=games, game=game), say(f"{request.name}_set")


def _taken_back(curfew: Curfew, now: float) -> tuple[Curfew, Lines]:
    if curfew.take_back:
        as_it_was = replace(curfew, said=curfew.take_back[0], take_back=None)
        return as_it_was.replacing(curfew, now), (say("taken_back"),)
    limited = curfew.ends(now) < math.inf or curfew.spoken(now).games is not None
    return curfew, (say("only_set_up" if limited else "no_limit"),)


def _what_is_left(curfew: Curfew, now: float) -> Lines:
    games, left = curfew.spoken(now).games, curfew.ends(now) - now
    if left <= 0:
        return (say("last_round"),)
    minutes = (say("time_left", count=whole_minutes(left)),) if left < math.inf else ()
    if games is None:
        return minutes
    return (say("games_left" if games else "last_game", count=games), *minutes)


def _time_of_day(curfew: Curfew, now: float) -> Line:
    if not curfew.clock.trusted:
        return say("time_unknown")
    local = curfew.clock.local_at(now)
    part = say(next(name for name, hour in _PARTS_OF_THE_DAY.items() if local.hour >= hour))
    hour, minute = local.hour % 12 or 12, f"{local:%M}"
    return say("time" if local.minute else "time_on_the_hour", hour=hour, minute=minute, part=part)


def game_in_hand(session: Session) -> str:
    """Tells one game from another, across a restart too."""
    match = session.phase.match if isinstance(session.phase, Playing) else None
    return f"{match.slot}:{match.party.games_before}" if match else ""
