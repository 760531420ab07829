"""The end of play, by a parent's limits or a wind-down, and the answers to requests about it."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Lines
from voice_games.household.limits.clock import HOUR, MINUTE
from voice_games.household.limits.curfew import Curfew
from voice_games.household.limits.wind_down import WindDown, asked_for, say, time_of_day


@dataclass(frozen=True)
class Deadline:
    curfew: Curfew = field(default_factory=Curfew)
    wind_down: WindDown = field(default_factory=WindDown)
    # What the players have been told of the end.
    stage: Literal["open", "warned", "last_round", "closed"] = "open"
    told_of_the_clock: bool = False

    def ends(self, now: float) -> float:
        return min(self.curfew.ends(now), self.wind_down.ends)

    def changed(self, now: float, curfew: Curfew, wind_down: WindDown) -> "Deadline":
        """Replaces the curfew and the wind-down, and resets the warning if the end is now later."""
        after = replace(self, curfew=curfew, wind_down=wind_down)
        put_off = after.ends(now) > max(self.ends(now), now) and self.stage != "closed"
        return replace(after, stage="open") if put_off else after

    def answering(
        self, request: Intent, game: str, mid_round: bool, now: float
    ) -> tuple["Deadline", Lines]:
        """Answers a spoken request about time, which may set or cancel a wind-down."""
        clock, winding_down = self.curfew.clock, self.wind_down != WindDown()
        left = self._what_is_left(now)
        if request.name in ("clock", "stop_at") and not clock.trusted:
            return self, (say("time_unknown"),)
        if request.name == "clock":
            return self, (say("it_is", time=time_of_day(clock, now)),)
        if request.name == "time_left":
            return self, left or (say("no_limit"),)
        if request.name == "cancel_timer" and winding_down:
            after = self.changed(now, self.curfew, WindDown())
            return after, (say("called_off"), *after._what_is_left(now))
        if request.name in ("cancel_timer", "more_time") or request.manner == Manner.PLEA:
            only_said = self.wind_down.ends < self.curfew.ends(now) or self.wind_down.what_is_left()
            who = say("how_to_call_off" if only_said else "only_a_grown_up")
            return self, (*left, who) if left else (say("no_limit_to_lift"),)
        wind_down, read_back = asked_for(request, game, mid_round, clock, now)
        after = self.changed(now, self.curfew, wind_down)
        if self.curfew.ends(now) < wind_down.ends - 1 < math.inf or self.curfew.ends(now) <= now:
            # The wind-down is kept, since a pause can push the parent's limit past it.
            return after, (say("sooner_than_that"), *after._what_is_left(now))
        if wind_down.ends - now <= MINUTE:
            after = replace(after, stage="warned")
        return after, (read_back, say("how_to_take_back"))

    def _what_is_left(self, now: float) -> Lines:
        left = self.ends(now) - now
        if left <= 0:
            return (say("last_round"),)
        if left == math.inf:
            return self.wind_down.what_is_left()
        hours, minutes = round(left / HOUR), whole_minutes(left)
        time = (
            say("hours_left", count=hours) if left > 2 * HOUR else say("time_left", count=minutes)
        )
        return *self.wind_down.what_is_left(), time


def whole_minutes(seconds: float) -> int:
    return max(1, round(seconds / MINUTE))
