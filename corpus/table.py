"""Plays games as text through the dialogue alone, with no audio, turn-taking or files."""

from dataclasses import replace

from corpus.world import CONFIG, LANGUAGE, NAMES
from voice_games.core.memory import Memory
from voice_games.core.party import Seat
from voice_games.dialogue.session import Finished, Plan, Session
from voice_games.dialogue.step import opening
from voice_games.household.players.profiles import Profiles
from voice_games.household.settings.declarations import Settings
from voice_games.turntaking.conversation import Conversation


class Table:
    def __init__(
        self, game="", players=0, seed=1, brief=False, config=CONFIG, saved_games=(), **plan
    ):
        people = tuple(map(Seat, NAMES[:players])) if isinstance(players, int) else players
        settings = plan.pop("settings", Settings())
        session = Session(
            seed,
            settings=settings.with_values(wordiness="brief") if brief else settings,
            saved_games=saved_games,
            memory=plan.pop("memory", None) or Memory(),
            profiles=plan.pop("profiles", None) or Profiles(),
            plan=Plan(game, **plan),
        )
        self.conversation = Conversation(config, LANGUAGE, session)
        self.transcript = []
        self.take(opening(config, session, people))

    def take(self, turn):
        """Applies a reply from the dialogue, and returns its text."""
        self.conversation, self.turn = self.conversation.after(turn), turn
        self.reply = " ".join(speech.said for speech in self.conversation.speeches(turn.lines))
        self.transcript.append(self.reply)
        return self.reply

    def say(self, *lines):
        """Types each line in turn, and returns the host's reply to the last."""
        for line in lines:
            self.take(self.conversation.step(self.conversation.read(line)))
        return self.reply

    def signal(self, signal):
        return self.take(self.conversation.step(signal))

    def suggested(self):
        return self.conversation.understanding.phrase(self.game.suggest(self.state))

    def play_until(self, done, pick=None):
        for _ in range(3000):
            if self.over or done(self):
                return self
            self.say(pick(self.choices) if pick else self.choices[0])
        raise AssertionError(f"the game never got there: {self.transcript[-3:]}")

    def finish(self, pick=None):
        return self.play_until(lambda table: False, pick)

    def set_state(self, state):
        phase = replace(self.session.phase, match=replace(self.match, state=state))
        self.conversation = replace(self.conversation, session=replace(self.session, phase=phase))

    session = property(lambda self: self.conversation.session)
    match = property(lambda self: self.session.match)
    state = property(lambda self: self.match.state)
    game = property(lambda self: self.match.rules(CONFIG.games))
    context = property(lambda self: self.conversation.question.context)
    choices = property(lambda self: self.conversation.choices())
    view = property(lambda self: self.game.public_view(self.state))
    over = property(lambda self: isinstance(self.session.phase, Finished))
    winners = property(
        lambda self: [self.game.seats[n].name for n in self.game.winners(self.state)]
    )
