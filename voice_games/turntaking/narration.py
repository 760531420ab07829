"""Tracks how much of a reply has been spoken, and what is left if it is cut off."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from voice_games.core.line import SUSPENSE, Line, Lines, Scene, Sound, Speech

# A move's "outcome" is the part of its "result" that the players are waiting for.
Role: TypeAlias = Literal["remark", "result", "outcome", "question"]


@dataclass(frozen=True)
class Passage:
    """One line of a reply, with its rendered speech and its role in that reply."""

    line: Line
    speech: Speech
    role: Role
    # With no scene, a screen shows the game's current state.
    scene: Scene | None = None

    @property
    def is_result(self) -> bool:
        return self.role in ("result", "outcome") and not self.line.invites


Passages: TypeAlias = tuple[Passage, ...]


@dataclass(frozen=True)
class Narration:
    number: int
    passages: Passages
    # How many of the passages the narrator has begun.
    started: int = 0
    # Which of the current passage's sentences and sounds is being said, if a screen is following.
    part: int = 0
    # Whether any of the narration was played while no speaker worked.
    lost: bool = False
    # How many passages the narrator was given, if the host must wait after an invitation.
    pauses_after: int | None = None

    @property
    def given(self) -> Passages:
        """The passages that were handed to the narrator: all, or those up to an invitation."""
        return self.passages[: self.pauses_after]

    @property
    def is_at_an_invitation(self) -> bool:
        return self.started == self.pauses_after

    @property
    def current(self) -> Passage | None:
        return next(iter(self.unfinished), None)

    @property
    def to_come(self) -> Passages:
        return self.passages[self.started :]

    @property
    def unfinished(self) -> Passages:
        """The passages to come, plus the current one, whose end an interruption would lose."""
        return self.passages[max(self.started - 1, 0) :]

    @property
    def results_unheard(self) -> Passages:
        return tuple(each for each in self.unfinished if each.is_result)

    @property
    def outcome_to_come(self) -> bool:
        return any(each.role == "outcome" for each in self.to_come)


def lines_of(passages: Iterable[Passage]) -> Lines:
    return tuple(each.line for each in passages)


def before_the_reveal(passages: Passages) -> int:
    """Counts the passages up to and including the drum roll, or 0 if there is no drum roll."""
    return next((n for n, each in enumerate(passages, 1) if SUSPENSE in each.speech.parts), 0)


def up_to_an_invitation(passages: Passages) -> int | None:
    """Counts the passages up to and including the first invitation, or None if there is none."""
    return next((n for n, each in enumerate(passages, 1) if each.line.invites), None)


def with_the_outcome_marked(results: Passages) -> Passages:
    """Marks as the outcome the passage after the drum roll, or the first if there is no drum.

    An invitation in that position is passed over.
    """
    at = before_the_reveal(results)
    at += sum(each.line.invites for each in results[at : at + 1])
    return tuple(replace(p, role="outcome") if n == at else p for n, p in enumerate(results))


def with_scenes(passages: Passages, before: Scene | None) -> Passages:
    """Gives each passage a scene.

    A line with no scene inherits the previous one, so that a screen shows nothing too early.
    """
    scene = before if any(each.line.scene for each in passages) else None
    staged = []
    for each in passages:
        scene = None if each.role == "question" else each.line.scene or scene
        staged.append(replace(each, scene=scene))
        scene = each.line.scene_for_the_next(scene)
    return tuple(staged)


def with_cues(passages: Passages, first: Sound | None, last: Sound | None) -> Passages:
    """Adds a chime before the first passage and after the last.

    The chimes get no caption, since the printed move and prompt give the same cues.
    """
    cued = list(passages)
    if cued and first:
        cued[0] = _with_parts(cued[0], first, *cued[0].speech.parts)
    if cued and last:
        cued[-1] = _with_parts(cued[-1], *cued[-1].speech.parts, last)
    return tuple(cued)


def _with_parts(passage: Passage, *parts: str | Sound) -> Passage:
    return replace(passage, speech=replace(passage.speech, parts=parts))
