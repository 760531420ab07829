"""The five rules that hold whatever a family does.

1. Every button that a screen shows works, and somebody can always move the game on.
2. No screen or line tells anyone what they may not know.
3. A parent's limit is never looser than they set, and with none set, nobody is refused a game.
4. The settings that a screen shows are the ones in force.
5. Nothing that belongs to one player is lost or changed by what another does.
"""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from pathlib import Path
from unittest import mock

from corpus.world import PROMPTS
from simulation.belongings import Belongings
from simulation.broken import require
from voice_games.dialogue.session import Playing
from voice_games.games.guess_your_face.rules import view
from voice_games.household.themes.loading import SHIPPED, read_theme, shipped_theme
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.page.screens import Viewer
from voice_games.turntaking.state import DrumRoll

# Seconds allowed past a limit, for finishing the round and saying good night.
_LONGEST_OVERRUN = 12 * 60


@dataclass
class Step:
    """A record of one action by the family, for the rules to check against."""

    action: str
    said: list = field(default_factory=list)
    # The id of the player whose phone was used, if any.
    by: str | None = None
    # The settings that the host accepted, by key, or by a player's name and key.
    chosen: dict = field(default_factory=dict)
    erased: str = ""
    # Whether the plug was pulled and the host started again.
    woken: bool = False


class Rules:
    def __init__(self, house, allowance):
        self._house, self._allowance = house, allowance
        self._belongings = Belongings(house)
        # The length of the page's history when the Director began to look away.
        self._history_before = None
        self._paraded, self._parade_is_final, self._guessed = None, False, set()

    play = property(lambda self: self._house.play)

    @contextmanager
    def watching(self, action):
        """Wraps one action, yielding its `Step`, and checks the rules afterwards."""
        step = Step(action)
        self._belongings.note()
        check = self.play.session.confirming
        yield step
        screens = self._house.screens()
        self._check_the_question(check)
        self._check_the_buttons(screens)
        self.check_the_secrets(screens)
        if step.woken:
            self._history_before = None
            self.check_the_waking()
        self._check_what_is_in_force(step)
        self._belongings.check(step)

    def _check_the_question(self, earlier_check):
        """Checks that the screens and "repeat" no longer ask a check that has gone."""
        session, question = self.play.session, self.play.conversation.question
        if earlier_check and not session.asleep:
            left_over = {line.key for line in session.asked} - {e.key for e in question.prompt}
            require(1, earlier_check.prompt.key not in left_over, "a check is shown that has gone")

    def _check_the_buttons(self, screens):
        play, companion = self.play, self.play.companion
        # The host never handles these presses, so each is tried against the same state.
        with mock.patch.object(play.host, "handle"):
            for viewer, shown in screens.items():
                answers = shown["now"]["choices"][:1] + shown["now"]["ways_out"][:1]
                requests = chain(
                    (companion.answer(shown["ticket"], e["text"], viewer.player) for e in answers),
                    (companion.command(name, viewer.player) for name in shown["tools"]),
                )
                for request in requests:
                    verdict = play.result(request, then_tick=False)
                    require(1, verdict == "taken", f"a button that is shown is {verdict}")
        can_answer = any(shown["now"]["choices"] for shown in screens.values())
        require(1, can_answer or isinstance(play.floor, DrumRoll), "no screen has an answer")
        computers = {seat.name for seat in PROMPTS.computers}
        absent = [s for s in play.session.players if s.name in computers and not s.computer]
        require(1, not absent, "the host waits for a computer as if it were a person")

    def check_the_secrets(self, screens=None):
        session = self.play.session
        match = session.phase.match if isinstance(session.phase, Playing) else None
        if match and match.slot == "wacky-faces":
            self._check_the_builders(match, screens or self._house.screens())
        else:
            self._history_before = None
        if match and match.slot == "guess-your-face":
            self._check_the_faces(match, screens or self._house.screens())

    def _check_the_builders(self, match, screens):
        """Checks rule 2 in Wacky Faces: the Director can't learn who built which face."""
        state, seats = match.state, match.party.seats
        this_round = state.seed, seats[state.director].id
        in_the_dark = {
            viewer: shown
            for viewer, shown in screens.items()
            if viewer in (Viewer(), Viewer(seats[state.director].id))
        }
        if state.stage == "judge":
            self._paraded = this_round, state.faces
            # If the disk didn't take the parade, a pulled plug goes back to before it. So may undo,
            # if only computers built.
            people_built = any(not seats[each].computer for each in state.builders)
            self._parade_is_final = self._house.disk == "good" and people_built
            beside_a_name = [shown["last_move"] for shown in in_the_dark.values()]
            linked = any(move.get("parade") or move.get("face") for move in beside_a_name)
            linked &= not seats[state.director].computer
            require(2, not linked, "a face of the parade is shown as one player's move")
        # The last round's result may still be being told, and its faces are no secret.
        scenes = [beat["scene"] or {} for beat in screens[Viewer()]["beats"]]
        is_behind = any(each.get("director", state.director) != state.director for each in scenes)
        if screens[Viewer()]["now"]["curtain"] is None or state.stage != "build" or is_behind:
            self._history_before = None
            return
        if self._paraded and self._paraded[0] == this_round and self._parade_is_final:
            seen = any(
                set(filter(None, face)) & {*sum(self._paraded[1], ())} for face in state.faces
            )
            require(2, not seen, "a face from the parade is back with its Builder")
        history = self.play.result(self.play.companion.history(), then_tick=False)
        if self._history_before is None or self._history_before > len(history):
            self._history_before = len(history)
        told = json.dumps(history[self._history_before :])
        shown = json.dumps([_about_wacky_faces(each) for each in in_the_dark.values()])
        # A family's own part may share a player's name, or the one in her id, which is no secret.
        people = [(e.name, e.id) for e in (*seats, *self.play.session.profiles.players)]
        public = json.dumps([screens[Viewer()]["now"]["scene"], people])
        # The last round's faces are no secret, and may still be on show.
        earlier = sum(self._paraded[1], ()) if self._paraded else ()
        for name in {*sum(state.faces, ())} - {"", *earlier}:
            if not _has(public, name):
                require(2, not _has(told, name), f"a Builder's {name} is in the history")
                require(2, not _has(shown, name), f"a Builder's {name} is on the Director's screen")

    def _check_the_faces(self, match, screens):
        """Checks rule 2 in Guess Your Face: no player is shown her own face."""
        state = match.state
        for seat, (player, face) in enumerate(zip(match.party.seats, state.faces, strict=True)):
            # With two parts of her own guess right, she may go on to say the whole face herself.
            if sum(map(str.__eq__, state.draft or (), face)) >= len(face) - 1:
                self._guessed.add(face)
            known = view(state, seat, match.party).solved == face or face in self._guessed
            if known or player.computer or seat in state.out + state.won:
                continue
            for shown in filter(None, map(screens.get, (Viewer(), Viewer(player.id)))):
                told = json.dumps([shown["beats"], shown["now"], shown["happened"]]).lower()
                leaked = " ".join(face) in told or json.dumps(face) in told
                require(2, not leaked, "a player's own face is on her screen")

    def check_the_waking(self):
        """Checks rule 3 just after a start, or after someone has tried to wake the host."""
        awake = self.play.awake
        require(3, not (awake and self._allowance.is_spent(self._house)), "it plays past a limit")
        require(3, awake or self._allowance.limits_the_time, "a game is refused with no limit set")

    def check_the_limits(self):
        require(3, self._allowance.overrun <= _LONGEST_OVERRUN, "a last round goes on and on")
        cap = self._allowance.limits["max_volume"]
        require(3, (self.play.volume_now or 0) <= cap, "it is over the volume cap")

    def _check_what_is_in_force(self, step):
        play = self.play
        values = play.result(play.companion.settings(), then_tick=False)["values"]
        players = {each["name"]: each for each in values["players"]}
        for key, value in step.chosen.items():
            shown = players[key[0]][key[1]] if isinstance(key, tuple) else values[key]
            require(4, shown == value, f"set-up doesn't show the latest choice of {key}")
        volume = min(max(values["volume"], values["min_volume"]), values["max_volume"])
        require(4, play.volume_now in (None, volume), "the volume isn't the one that is shown")
        named = _theme_called(values["theme"], self._house.home.themes)
        in_force = play.conversation.config.next_theme(play.session)
        require(4, named == in_force, "the next game's theme isn't the one that is shown")
        playing = isinstance(play.session.phase, Playing)
        for seat in play.session.players if playing else ():
            if self._belongings.owner_of(seat) in players and not (seat.eased or seat.computer):
                level = players[self._belongings.owner_of(seat)]["level"]
                require(4, seat.level == level, "a player's level isn't the one that is shown")


def _about_wacky_faces(shown):
    """Drops what names parts innocently: the drawings, and a result owed from Guess Your Face."""
    beats = [each for each in shown["beats"] if (each["scene"] or {}).get("kind") != "checklist"]
    return shown | {"art": None, "beats": beats}


def _has(text, name):
    return re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE)


def _theme_called(name, folder):
    return shipped_theme(name) if name in SHIPPED else _read((folder / f"{name}.yaml").read_text())


@lru_cache(8)
def _read(text):
    return read_theme(YamlFile(Path(), text))
