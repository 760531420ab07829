"""Everything that a family can do, at any moment. A seed decides each action's details."""

from collections import Counter
from datetime import timedelta
from random import Random

from simulation.allowance import Allowance
from simulation.broken import require
from simulation.house import House, Phone
from simulation.rules import Rules
from voice_games.cli import settings
from voice_games.core.errors import VoiceGamesError
from voice_games.core.inputs import Button, Spoken
from voice_games.core.intent import NO, YES, Heard, Intent
from voice_games.games import GAMES
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit
from voice_games.turntaking.events import Tick
from voice_games.turntaking.inviting import is_inviting
from voice_games.turntaking.state import Listening

# The relative frequency of each action.
ACTIONS = {
    "answer": 16,
    "press": 14,
    "build": 4,
    "command": 4,
    "undo": 2,
    "ask": 2,
    "name_a_game": 1,
    "challenge": 2,
    "choose_a_setting": 2,
    "wind_down": 1,
    "come_or_go": 2,
    "rename": 1,
    "take_a_seat": 3,
    "use_the_switch": 1,
    "stay_silent": 1,
    "chatter": 2,
    "set_up": 1,
    "set_a_limit": 1,
    "edit_the_theme": 1,
    "erase": 1,
    "pull_the_plug": 1,
    "upset_the_machine": 1,
}
_NAMES = "Ava", "Ben", "Sam", "Will", "Mia"
# The rules search what is said for a secret part's name, so none may be a word that the host uses.
_NAMES_OF_PARTS = "Ava", "Ben", "Sam", "Mia", "Biscuit"
_COMMANDS = (
    "repeat hint hint help history score pause new_game old_game quit pass "
    "add_computer remove_computer computers:0 skill:clever chat:wish "
    "skip choose_for_me boxed unboxed same_again status describe_faces other_faces explain spell"
)
_CHOICES_BY_VOICE = (
    "louder quieter faster slower volume:10 brief chatty brief_for_me effects_off effects_on "
    "easier harder level:full level:little theme:space theme:built-in theme:ours"
)
_WIND_DOWNS = (
    "timer:1 timer:90 last_round last_game one_more_game more_games:2 more_rounds:2 stop_at:30,4 "
    "cancel_timer time_left"
)
_LIMITS = {
    "max_volume": (0.2, 0.5, 1),
    "play_minutes": (0, 0, 2, 6),
    "daily_minutes": (0, 0, 3, 9),
    "bedtime": ("", "", "15:10", "19:00"),
}
# The longest time between two checks of the limits while the host is awake.
_SECONDS_A_LOOK = 20


class Family:
    def __init__(self):
        self.house, self.allowance = House(), Allowance()
        self._rules = Rules(self.house, self.allowance)
        # Counts the actions and games visited, to show what a run has covered.
        self.visited = Counter()
        self.house.start(seed=0)

    play = property(lambda self: self.house.play)

    def close(self):
        self.house.close()

    def do(self, action, seed):
        """Takes one action, lets the host talk for a while or to its end, and checks the rules."""
        random = Random(f"{action}:{seed}")
        with self._rules.watching(action) as self._step:
            if self.play.session.asleep and random.random() < 0.7:
                self._wake(random)
            getattr(self, action)(random)
        # A few steps leave the host in mid-speech for the next action. 99 lets it finish.
        for _ in range(random.choice((0, 1, 2, 99, 99, 99))):
            if not isinstance(self.play.floor, Listening):
                self._wait(self.play.next_due - self.play.now)
                self._rules.check_the_secrets()
        match = self.play.session.match
        self.visited.update((action, match.slot if match else "lobby"))
        self.visited["seated"] += bool(match and self.house.phones)

    def begin(self, game, players):
        """Restarts the host in the named game, for tests. This isn't one of the `ACTIONS`."""
        self.house.start(seed=0, game=game, players=players)

    # The players.

    def answer(self, random):
        question = self.play.conversation.question
        choices = question.choices + question.ways_out
        if self.play.session.confirming and random.random() < 0.3:
            behind = self.play.state.attention.expectation
            choices = behind.clues.offered if behind else choices
        told = Intent("own_face", ("a wobbly green giant",))
        if "table_face" in question.also and random.random() < 0.8:
            choices = (told,)
        self._say(choices[0] if random.random() < 0.4 else random.choice(choices), random)

    def command(self, random):
        self._say(_intent(random.choice(_COMMANDS.split())), random)

    def undo(self, random):
        self._say(Intent("undo"), random)

    def ask(self, random):
        self._say(random.choice(self.play.conversation.facts or [Intent("tally")]), random)

    def name_a_game(self, random):
        if random.random() < 0.3:
            self._say(Intent(random.choice(("boxed", "unboxed"))))
        self._say(Intent("play", (random.choice([*GAMES, "wacky-faces"]),)))

    def challenge(self, random):
        if self.play.conversation.question.context != "wacky_challenge":
            return self.answer(random)
        words = random.choice(("a monster who will eat my socks", "a face like ava's"))
        return self._say(Intent("own_challenge", (words,)))

    def choose_a_setting(self, random):
        choice = _intent(random.choice(_CHOICES_BY_VOICE.split()))
        if self._say(choice) and choice.name == "theme" and choice.value != "ours":
            self._step.chosen["theme"] = choice.value

    def wind_down(self, random):
        self._say(_intent(random.choice(_WIND_DOWNS.split())), random)

    def come_or_go(self, random):
        name = random.choice((*_NAMES, "Sprocket", "Owl"))
        people = [seat.name for seat in self.play.session.players if not seat.computer]
        if random.random() < 0.6 or not people:
            self._say(Intent("join", (name,)))
        elif self._say(Intent("leave", (random.choice(people),))):
            self._say(random.choice((YES, YES, NO)))

    def rename(self, random):
        self._say(Intent("rename", (random.choice((*_NAMES, "Lion", "Penguin")),)))
        if self.play.session.confirming:
            self._say(YES)

    def use_the_switch(self, random):
        self.play.send(Button(random.choice(("press", "press", "hold"))))

    def stay_silent(self, random):
        self._wait(random.choice((15, 15, 45, 45, 130, 700, 4000, 16 * 3600)))

    def chatter(self, random):
        """Talks to somebody else in the room, which the host ignores."""
        talk = Heard("has anyone seen the car keys", None, "ignore")
        self.play.send(Spoken(talk, ticket=self.play.ticket))

    # The players' screens.

    def take_a_seat(self, random):
        match, keys = self.play.session.match, self.play.companion.keys
        if match:
            player = random.choice([seat for seat in match.party.seats if not seat.computer])
            self.house.phones[:] = [each for each in self.house.phones if each.player != player.id]
            self.house.phones.append(Phone(keys.give_seat(player), player.id, player.deal))
            self.play.send(Tick())

    def press(self, random):
        """Presses a random button on a random screen."""
        viewer, shown = random.choice(list(self.house.screens().items()))
        now, companion = shown["now"], self.play.companion
        buttons = now["choices"] + now["ways_out"]
        if shown["tools"] and (not buttons or random.random() < 0.2):
            request = companion.command(tool := random.choice(shown["tools"]), viewer.player)
            self._step.said.append(Intent(tool))
        elif buttons:
            button = random.choice(buttons if random.random() < 0.9 else buttons + now["facts"])
            request = companion.answer(shown["ticket"], button["text"], viewer.player)
            self._step.said.append(Intent(button["intent"], tuple(button["args"])))
        else:
            return
        self._step.by = viewer.player
        require(1, self.play.result(request) == "taken", "a button was refused")

    def build(self, random):
        """Picks a part on a phone, or hands in the face."""
        benches = [
            (viewer.player, bench, shown["art"]["parts"])
            for viewer, shown in self.house.screens().items()
            if viewer.player and (bench := (shown["now"]["scene"] or {}).get("bench"))
            if not shown["asleep"]
        ]
        if not benches:
            return self.press(random)
        player, bench, parts = random.choice(benches)
        face, self._step.by = list(bench["own"]), player
        ready = all(face) and random.random() < 0.8
        for place in () if ready else random.sample(range(3), random.choice((1, 3))):
            kind = ("eyes", "mouth", "head")[place]
            free = [p["name"] for p in parts if p["kind"] == kind and p["name"] in bench["free"]]
            face[place] = random.choice([*free[:4], ""])
        verdict = self.play.result(self.play.companion.build(player, face, ready))
        return require(1, verdict == "taken", "a bench's button was refused")

    # The parent.

    def set_up(self, random):
        """Changes the theme, a player's name or a player's level, as a parent would."""
        shown = self.play.result(self.play.companion.settings())
        family = [each["name"] for each in shown["values"]["players"]]
        name, level = random.choice(_NAMES), random.choice(("little", "middle", "full"))
        if random.random() < 0.4:
            self._set("theme", random.choice(shown["options"]["theme"]), random)
        elif family and name not in family and random.random() < 0.4:
            self._set("name", name, random, player=random.choice(family))
        else:
            self._set("level", level, random, player=name)

    def set_a_limit(self, random):
        key = random.choice(list(_LIMITS))
        if self._set(key, value := random.choice(_LIMITS[key]), random):
            self.allowance.limits[key] = value

    def edit_the_theme(self, random):
        was = self.play.result(self.play.companion.settings())["values"]["theme"]
        edit = Edit(("add", "heads"), random.choice(_NAMES_OF_PARTS), {"is": "one of us"})
        self.play.result(self.play.companion.change_theme(edit, save=True))
        if was not in ("", "built-in"):
            self._step.chosen["theme"] = was

    def erase(self, random):
        self._step.erased = random.choice((*_NAMES, "Lion", "Penguin"))
        self.play.result(self.play.companion.erase(self._step.erased))

    # The machine.

    def pull_the_plug(self, random):
        off_for = random.choice((5, 5, 5, 400, 4000, 20 * 3600))
        self.house.start(random.randrange(1000), random.random() < 0.7, off_for)
        self.allowance.count(self.house, off_for, playing=False)
        self._step.woken = True

    def upset_the_machine(self, random):
        """Breaks the disk or the clock, or changes the time zone.

        If the disk or the clock is broken already, this mends it instead.
        """
        house = self.house
        if house.disk != "good" or house.clock_error:
            house.disk = "good"
            house.set_the_clock(timedelta(0))
        elif (dice := random.random()) < 0.35:
            house.disk = random.choice(("full", "full", "dead"))
        elif dice < 0.7:
            house.set_the_clock(timedelta(days=random.choice((-20_000, -200, 3000))))
        else:
            house.set_the_clock(zone_hours=random.choice((0, 2, -5, 12)))
        self.allowance.count(house, 0, self.play.awake)
        if random.random() < 0.5:
            self.pull_the_plug(random)
        self.play.send(Tick())

    def _say(self, intent, random=None):
        """Says an intent, and returns whether the host replied. `random` may make it doubtful."""
        play, narration = self.play, self.play.state.narration
        unsure = random and intent not in (YES, NO) and random.random() < 0.15
        words = play.conversation.understanding.phrase(intent)
        self._step.said.append(intent)
        asleep = play.session.asleep
        play.send(Spoken(Heard(words, intent, "confirm" if unsure else "act"), ticket=play.ticket))
        return play.state.narration is not narration and not asleep

    def _wake(self, random):
        # A last move's result may invite the children to play along, and a press answers that.
        can_wake = not is_inviting(self.play.state)
        self.play.send(Button("press"))
        if can_wake:
            self._rules.check_the_waking()

    def _set(self, key, value, random, player=None):
        """Changes a setting on the page or at a terminal. Returns whether it was saved."""
        if random.random() < 0.5:
            try:
                list(settings.change(key, str(value), player))
            except VoiceGamesError:
                return False
            self.play.send(Tick())
        else:
            values, shown = {key: str(value)}, self.play.result(self.play.companion.settings())
            known = player in [each["name"] for each in shown["values"]["players"]]
            edits = [
                PlayerEdit(player, values) if known else PlayerEdit("", {"name": player} | values)
            ]
            request = self.play.companion.change(*(({}, edits) if player else (values, [])))
            if self.play.result(request):
                return False
        if key != "name":
            self._step.chosen[(player, key) if player else key] = value
        return True

    def _wait(self, seconds):
        play, end = self.play, self.play.now + seconds
        while True:
            awake, was = play.awake, play.now
            until = min(end, max(play.next_due, was), was + _SECONDS_A_LOOK if awake else end)
            play.wait(until - was)
            self.allowance.count(self.house, play.now - was, awake)
            self._rules.check_the_limits()
            if play.now >= end - 1e-6:
                return


def _intent(text):
    name, _, args = text.partition(":")
    return Intent(name, tuple(filter(None, args.split(","))))
