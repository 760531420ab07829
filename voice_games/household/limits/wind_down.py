"""An end that somebody has asked for aloud, such as "last round" or "stop in ten minutes".

The host can't tell a parent's voice from a child's. So a wind-down only ends this sitting: anyone
can call it off, it is never stored, and it leaves a parent's limits as they are.
"""

import math
from dataclasses import dataclass, replace
from datetime import time

from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Section
from voice_games.household.limits.clock import DAY, MINUTE, Clock

say = Section("limits")

# A spoken time that passed this recently means "now", and not the next time it comes round.
_JUST_GONE = 30 * MINUTE


@dataclass(frozen=True)
class WindDown:
    ends: float = math.inf
    # How many rounds are left, including the current one.
    rounds: int | None = None
    # How many more games may begin, and the id of the last game that began.
    games: int | None = None
    game: str = ""

    def after_a_round(self, now: float) -> tuple["WindDown", Lines]:
        if self.rounds is None:
            return self, ()
        if self.rounds == 1:
            return WindDown(ends=now), ()
        news = (say("last_round"),) if self.rounds == 2 else ()
        return replace(self, rounds=self.rounds - 1), news

    def during(self, game: str, now: float) -> tuple["WindDown", Lines]:
        """Counts a game that has just begun, or ends play if none is left.

        `game` is the current game's id, and is empty between games.
        """
        if (self.games is None and self.rounds is None) or game == self.game != "":
            return self, ()
        if not self.games:
            return WindDown(ends=now), ()
        if not game:
            return self, ()
        news = (say("last_game"),) if self.games == 1 else ()
        return WindDown(games=self.games - 1, game=game), news

    def what_is_left(self) -> Lines:
        """Returns the line that says how many rounds or games are left, if they are counted."""
        if self.rounds is not None:
            return (say("rounds_left" if self.rounds > 1 else "last_round", count=self.rounds),)
        if self.games is not None:
            return (say("games_left" if self.games else "last_game", count=self.games),)
        return ()


def asked_for(
    request: Intent, game: str, mid_round: bool, clock: Clock, now: float
) -> tuple[WindDown, Line]:
    """Returns the wind-down that a request asks for, and the line that confirms it.

    Between games, "last round" means the game to come.
    """
    match request.name:
        case "timer":
            minutes = int(request.value)
            return WindDown(now + minutes * MINUTE), say("timer_set", count=minutes)
        case "stop_at" if (ends := _next_time_it_is(request.args, clock, now)) > now:
            return WindDown(ends), say("time_set", time=time_of_day(clock, ends))
        case "stop_at":
            return WindDown(now), say("time_gone")
        case "more_games":
            games = int(request.value)
            return WindDown(games=games, game=game), say("more_games_set", count=games)
        case _ if not game:
            return WindDown(games=1), say("next_game_set")
        case "more_rounds":
            # A round in progress doesn't count, so that everybody gets that many more turns.
            rounds = int(request.value)
            return WindDown(rounds=rounds + mid_round, game=game), say("rounds_set", count=rounds)
        case "last_round":
            return WindDown(rounds=1, game=game), say("last_round_set")
    games = int(request.name == "one_more_game")
    return WindDown(games=games, game=game), say(f"{request.name}_set")


def time_of_day(clock: Clock, moment: float) -> Line:
    # A second later, so that rounding can't make half past into twenty-nine minutes past.
    local = clock.local_at(moment + 1)
    parts = {"night": 21, "evening": 18, "afternoon": 12, "morning": 0}
    part = say(next(name for name, begins in parts.items() if local.hour >= begins))
    hour, minute = local.hour % 12 or 12, f"{local:%M}"
    return say("time" if local.minute else "time_on_the_hour", hour=hour, minute=minute, part=part)


def _next_time_it_is(said: tuple[str, ...], clock: Clock, now: float) -> float:
    """Returns the next moment at which it is the spoken time, or `now` if that has just gone.

    `said` holds any minutes past, the hour, and any "am" or "pm": a quarter to eight is -15, 8.
    """
    *minutes, hour = (int(each) for each in said if not each.isalpha())
    at = time(hour % 12 + 12 * ("pm" in said))
    period = DAY if said[-1].isalpha() else DAY / 2
    late = (now - clock.last(at, now) - sum(minutes) * MINUTE) % period
    return now if late <= _JUST_GONE else now + period - late
