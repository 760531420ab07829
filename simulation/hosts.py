"""The real loop and turn-taking on a fake clock, with a narrator that only keeps time."""

import math
from datetime import UTC, datetime, timedelta

from corpus.world import CONFIG, LANGUAGE, NAMES
from voice_games.app.companion import Companion
from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.options import Options
from voice_games.app.reporter import Reporter
from voice_games.app.startup import host_from_files
from voice_games.app.user_config import UserConfig
from voice_games.core.inputs import Spoken
from voice_games.core.intent import Heard
from voice_games.core.line import Line
from voice_games.core.party import Seat
from voice_games.deciding.policy import decide
from voice_games.deciding.weighing import Circumstances, Scored
from voice_games.dialogue.session import Plan, Session
from voice_games.household.limits.curfew import Curfew
from voice_games.household.limits.deadline import Deadline
from voice_games.household.settings.declarations import Settings
from voice_games.household.upgrading import upgrade
from voice_games.storage.home import Home
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.events import Start, Stored, Tick
from voice_games.turntaking.machine import next_tick
from voice_games.turntaking.state import Ended, Equipment, Listening, State
from voice_games.understanding.offers import resolved

# The equipment of spoken play, with everything working.
LIVE = Equipment(recogniser=True, narrator=True, microphone_gave_sound=True)
SECONDS_A_SPEECH = 2.0


class Simulation:
    """A host on a fake clock, with no files.

    This object is also the host's narrator (`say`, `prepare` and `hush`) and its autosave (`keep`
    and `forget`).
    """

    def __init__(self, game="ice-cream", players=2, equipment=LIVE, seed=3, **options):
        self.now, self.events, self.speaker_works = 0.0, [], True
        # `heard_whole` lists the speeches that were played from start to end. `_marks` has the
        # narrator's coming callbacks, each as (time, callback, index, the speech that then begins).
        self.heard_whole, self._marks, self._playing = [], [], None
        self._devices = Devices(
            narrator=self if equipment.narrator else None, audible=lambda: self.speaker_works
        )
        self.stored, self.captions, self.volumes = [], [], []
        self._devices.caption = self.captions.append
        reporter = Reporter(transcript=options.pop("transcript", False))
        reporter.listeners.append(lambda event: self.events.append({**event, "t": self.now}))
        self.started_at = options.pop("started_at", datetime(2026, 6, 1, 15))
        self.trust = options.pop("trust", "good")
        self._begin(reporter, game, players, equipment, seed, **options)

    def _begin(self, reporter, game, players, equipment, seed, **options):
        settings, config = options.pop("settings", Settings()), options.pop("config", CONFIG)
        settings = settings.with_values(wordiness="brief") if options.pop("brief", 0) else settings
        session = Session(seed, plan=Plan(game, **options), settings=settings)
        state = State(
            Conversation(config, LANGUAGE, session), equipment, Deadline(Curfew(settings))
        )
        self.host = Host(state, self._devices, reporter, self, lambda: self.now, self.wall_clock)
        self.send(Start(tuple(map(Seat, NAMES[:players]))))

    state = property(lambda self: self.host.state)
    floor = property(lambda self: self.state.floor)
    conversation = property(lambda self: self.state.conversation)
    session = property(lambda self: self.conversation.session)
    choices = property(lambda self: self.conversation.choices())
    view = property(lambda self: self.conversation.view())
    is_listening = property(lambda self: isinstance(self.floor, Listening | Ended))
    volume_now = property(lambda self: self.volumes[-1] if self._marks else None)
    ticket = property(lambda self: self.state.attention.ticket)
    next_due = property(
        lambda self: min(next_tick(self.state), self._marks[0][0] if self._marks else math.inf)
    )

    def wall_clock(self):
        local = self.started_at + timedelta(seconds=self.now)
        return local if local.tzinfo else local.replace(tzinfo=UTC), self.trust

    def reported(self, kind):
        return [event for event in self.events if event["event"] == kind]

    def said(self):
        return " ".join(event["text"] for event in self.reported("said"))

    def send(self, event):
        self.host.handle(event)
        while not self._devices.inbox.empty():
            self.host.handle(self._devices.inbox.get())
        return self

    def spoken(self, text, odds=1000):
        """Returns the `Spoken` input that the policy would make of `text`, with the current clues.

        Lower `odds` make the hearing more doubtful.
        """
        decider = self.state.attention.expectation
        scored = [
            Scored(resolved(c, decider.clues), odds * c.probability, text, True)
            for c in decider.understanding.reader.candidates(text, "typed")[:1]
        ]
        verdict, _ = decide(scored, Circumstances("one listen", decider.clues))
        return Spoken(verdict.heard() if verdict else Heard(""), ticket=self.ticket)

    def speak(self, text, **doubts):
        return self.send(self.spoken(text, **doubts))

    def wait(self, seconds):
        end = self.now + seconds
        while self.next_due <= end:
            self.next()
        self.now = end
        return self.send(Tick())

    def next(self):
        """Advances the clock to the next timer or narration event."""
        assert self.next_due < math.inf, f"stuck in {type(self.floor).__name__}"
        self.now = max(self.now, self.next_due)
        if self._marks and self._marks[0][0] <= self.now:
            _, reached, index, speech = self._marks.pop(0)
            self.heard_whole += [self._playing] if self._playing and self.speaker_works else []
            self._playing = speech
            reached(index)
        return self.send(Tick())

    def until(self, done):
        for _ in range(1000):
            if done():
                return self
            self.next()
        raise AssertionError("it never got there")

    def until_listening(self):
        return self.until(lambda: self.is_listening)

    def say(self, speeches, speed, volume, reached, part_begun=None):
        self.volumes.append(volume)
        start = self._marks[-1][0] if self._marks else self.now
        for index, speech in enumerate((*(each.said for each in speeches), None)):
            self._marks.append((start + index * SECONDS_A_SPEECH, reached, index, speech))

    def prepare(self, replies, speed):
        pass

    def hush(self):
        self._marks, self._playing = [], None

    def keep(self, before, after):
        self.stored.append((before, after))
        return Stored()

    def forget(self, match):
        assert self.stored[-1][1].match == match, "it would delete another game's save"


class AtHome(Simulation):
    """A simulation on the real files in `VOICE_GAMES_HOME`. For a power cut, just stop using it."""

    def _begin(self, reporter, game, players, equipment, seed, unattended=True, page=False):
        options = Options(
            unattended=unattended, seed=seed, game=game, players=",".join(NAMES[:players])
        )
        upgrade(Home.find())
        user, clocks = UserConfig(), (self.wall_clock, lambda: self.now)
        self.host, start = host_from_files(
            options, user, equipment, self._devices, reporter, *clocks
        )
        if page:
            self.companion = Companion(self.host, self._devices, reporter, user)
            self.companion.attach(lambda: Line("page.pin_set"))
        self.send(start)

    awake = property(lambda self: self.state.deadline.curfew.sheet.playing)

    def send(self, event):
        if not isinstance(event, Start):
            self.host.look_at_the_settings()
        return super().send(event)

    def result(self, request, then_tick=True):
        """Runs a request that a screen has made through the `companion`, and returns its result."""
        self._devices.inbox.get().run()
        if then_tick:
            self.send(Tick())
        return request.result()

    def pass_time(self, seconds):
        """Advances the clock, by single seconds while awake so that the play time is recorded."""
        end = self.now + seconds
        while self.now < end:
            self.wait(min(1 if self.awake else 600, end - self.now))
        return self
