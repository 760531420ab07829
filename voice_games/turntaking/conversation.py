"""A session with its language: gives the current question, reads answers and renders lines."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Line, Scene, Speech
from voice_games.core.question import WHO, Question
from voice_games.deciding.decider import Decider
from voice_games.dialogue.asking import host, question
from voice_games.dialogue.commands.facts import menu
from voice_games.dialogue.confirmation import clues
from voice_games.dialogue.scanning import is_the_switchs_turn
from voice_games.dialogue.session import Finished, HostConfig, Playing, Reply, Session, Signal
from voice_games.dialogue.step import is_for_everyone, step
from voice_games.understanding.language import Language, Understanding
from voice_games.wording.rendering import Renderer

_REPLIES_PREPARED = 6


@dataclass(frozen=True)
class Conversation:
    config: HostConfig
    language: Language
    session: Session

    @cached_property
    def question(self) -> Question:
        return question(self.config, self.session)

    @cached_property
    def understanding(self) -> Understanding:
        return self.language.understanding(self.question)

    @cached_property
    def expectation(self) -> Decider:
        return Decider(self.understanding, clues(self.config, self.session))

    @cached_property
    def is_the_switchs_turn(self) -> bool:
        return is_the_switchs_turn(self.session, self.question)

    @property
    def is_for_everyone(self) -> bool:
        # Anyone may answer a question that picks a player, such as whose birthday is closest.
        return is_for_everyone(self.session) or self.question.context == WHO

    @cached_property
    def scene(self) -> Scene | None:
        """The game's current scene, or None in the lobby."""
        phase = self.session.phase
        if not isinstance(phase, Playing | Finished):
            return None
        over, game = isinstance(phase, Finished), phase.match.rules(self.config.games)
        return Scene(phase.match.state, {"over": True} if over else {}, self.question.seat, game)

    @cached_property
    def facts(self) -> tuple[Intent, ...]:
        return menu(self.config, self.session)

    def step(self, signal: Signal) -> Reply:
        return step(self.config, self.session, signal)

    def after(self, reply: Reply) -> "Conversation":
        return replace(self, session=reply.session)

    def read(self, text: str) -> Heard:
        return self.expectation.read(text)

    def speeches(self, lines: Iterable[Line]) -> list[Speech]:
        effects = self.session.settings.effects
        said_as = self.config.theme_in_play(self.session).sounds_like
        renderer = Renderer(self.language.prompts, self.understanding.phrase, effects, said_as)
        return [speech for speech in map(renderer.render, lines) if speech.parts]

    def choices(self) -> list[str]:
        return [self.understanding.phrase(choice) for choice in self.question.choices]

    def numbered_choices(self) -> str:
        numbered = enumerate(self.question.choices, start=1)
        choices = tuple(host("numbered_choice", number=n, answer=choice) for n, choice in numbered)
        return self.speeches([host("choices", choices=choices)])[0].shown

    def view(self) -> dict[str, Any] | None:
        phase = self.session.phase
        if not isinstance(phase, Playing):
            return None
        return phase.match.rules(self.config.games).public_view(phase.match.state)

    def listening(self) -> dict[str, Any]:
        """The fields of the public `listening` event."""
        return {"context": self.question.context, "choices": self.choices(), "view": self.view()}

    def likely_replies(self) -> list[list[Speech]]:
        """The host's replies to the first few choices, so that they can be synthesised early."""
        # Synthesised speech is cached, and words that may have been overheard mustn't be kept.
        if self.session.confirming and self.session.confirming.own_words:
            return []
        replies = (
            self.step(Heard("", c, "act")) for c in self.question.choices[:_REPLIES_PREPARED]
        )
        return [self.after(reply).speeches(reply.lines) for reply in replies]
