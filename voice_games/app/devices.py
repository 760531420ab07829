"""The host's devices, and its inbox of events. Typed play has none of the optional devices."""

import queue
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from voice_games.core.hearing import Expectation
from voice_games.core.inputs import Input
from voice_games.core.line import Speech
from voice_games.turntaking.effects import Caption, Listen
from voice_games.turntaking.events import Event

# Bounds the inbox, in case standard input is a very long file and not a keyboard.
_MOST_EVENTS_WAITING = 10_000


class Narrator(Protocol):
    def say(
        self,
        speeches: Sequence[Speech],
        speed: float,
        volume: float,
        reached: Callable[[int], None],
        part_begun: Callable[[int], None] | None = None,
    ) -> None: ...

    def prepare(self, replies: Sequence[Sequence[Speech]], speed: float) -> None: ...

    def hush(self) -> None: ...


class Listener(Protocol):
    """The source of spoken input: the recognition thread, or the demo's players."""

    @property
    def keeping_up(self) -> bool: ...

    def expect(
        self, expectation: Expectation | None, ticket: int, through_narration: bool
    ) -> None: ...


class Card(Protocol):
    """The sound card. `names` returns the speakers' names, and then the microphones'."""

    def names(self) -> tuple[Sequence[str], Sequence[str]]: ...

    def choose(self, microphone: str, speaker: str) -> None: ...


@dataclass(frozen=True)
class Errand:
    """A job for the host's thread to run between two events, while its state isn't changing."""

    run: Callable[[], None]


@dataclass
class Devices:
    # Everything that happens, from every thread, in order.
    inbox: queue.Queue[Event | Errand | BaseException] = field(
        default_factory=lambda: queue.Queue(_MOST_EVENTS_WAITING)
    )
    narrator: Narrator | None = None
    listener: Listener | None = None
    light: Callable[[bool], None] = lambda on: None
    # Whether what the narrator plays now reaches a speaker.
    audible: Callable[[], bool] = lambda: True
    card: Card | None = None
    # Whether a word is in the recogniser's vocabulary.
    knows: Callable[[str], bool] | None = None
    # Callbacks for the page: show a caption, and refresh because the state may have changed.
    caption: Callable[[Caption], None] = lambda caption: None
    refresh: Callable[[], None] = lambda: None
    _ticket: int = 0

    def attend(self, listen: Listen) -> None:
        """Carries out a `Listen`: tells the listener what to expect, and sets the light."""
        self._ticket = listen.ticket
        if self.listener:
            self.listener.expect(listen.expectation, listen.ticket, listen.through_narration)
        self.light(listen.light)

    def deliver_with_ticket(self, given: Input) -> None:
        """Queues an input with the current ticket, which ties it to the question being asked."""
        self.inbox.put(replace(given, ticket=self._ticket))
