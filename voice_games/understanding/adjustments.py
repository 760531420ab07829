"""Which way a request changes the volume, the speed, the level or the effects.

The sentence model hears "don't be so quiet" and "be quieter" as nearly the same, so the direction
is worked out from the words.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voice_games.core.intent import Intent
from voice_games.understanding.templates import Words

# How far back a "not" reaches.
_REACH = 6


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _signs(less: str, more: str) -> dict[str, int]:
    return dict.fromkeys(less.split(), -1) | dict.fromkeys(more.split(), 1)


@dataclass(frozen=True)
class Change:
    # None if the words refuse a change, or ask for both.
    intent: Intent | None
    # A remark such as "this is easy" may be no request.
    asked_for: bool = True


class Adjustment:
    def __init__(
        self, own: Mapping[str, Any], shared: Mapping[str, Any], denials: frozenset[str]
    ) -> None:
        self.intents = {-1: Intent(own["down"]), 1: Intent(own["up"])}
        self.setter: str = own.get("set", "")
        self.subjects = _set(own["subjects"])
        self._own_changes = _signs(*own["changes"])
        self._changes = _signs(*shared["changes"]) | self._own_changes
        self._qualities = _signs(*own["qualities"])
        self._shared = {name: _set(words) for name, words in shared.items() if name != "changes"}
        self._shared["denials"] = denials | self._shared["refusals"]
        self._needs_a_subject = own.get("needs_a_subject", False)
        self.vocabulary = self.subjects.union(
            self._changes, self._qualities, _set(own["around"]), *self._shared.values()
        )

    def is_named(self, words: Words) -> bool:
        own = not self._needs_a_subject and {*self._own_changes, *self._qualities} & {*words}
        return bool(own or self.subjects.intersection(words))

    def change(self, words: Words) -> Change | None:
        """None if the words give no direction."""
        changes = [(n, self._changes[w]) for n, w in enumerate(words) if w in self._changes]
        # In "slow it down" and "turn it back off", the later word only completes the first.
        changes = [each for each in changes if words[each[0]] in self._own_changes] or changes
        qualities = [
            n
            for n, word in enumerate(words)
            if word in self._qualities and words[n - 1 : n] != ("how",)
        ]
        if qualities and all(words[n] in self._shared["degrees"] for n, _ in changes):
            return self._by_quality(words, qualities[-1])
        if not changes:
            return None
        signs = {sign for n, sign in changes if not self._denied(words[:n])}
        return Change(self.intents[signs.pop()] if len(signs) == 1 else None)

    def _by_quality(self, words: Words, at: int) -> Change:
        sign, before = self._qualities[words[at]], words[:at]
        emphatic = before and self._shared["emphasis"].issuperset(before) and not words[at + 1 :]
        remark = emphatic and not words[at].endswith("ly")
        described = before if remark else self._description(before)
        denied = self._denied(before if described is None else described)
        excess = not self._shared["excess"].isdisjoint(before[-2:])
        if "enough" in words[at:]:
            return Change(self.intents[sign] if denied else None)
        if described is None:
            lessened = "less" in before[-2:]
            if denied and lessened:
                return Change(None)
            return Change(
                self.intents[-sign if denied or lessened or "too" in before[-2:] else sign]
            )
        if denied:
            return Change(None if excess else self.intents[sign], asked_for=False)
        return Change(self.intents[-sign], asked_for=excess)

    def _description(self, before: Words) -> Words | None:
        """The words since "you're" or "it's", if they say how things are and ask for nothing."""
        for start in reversed(range(len(before))):
            if before[start] in self._shared["requests"]:
                return None
            if before[start] in self._shared["descriptions"] or before[: start + 1] == ("you",):
                return before[start:]
        return None

    def _denied(self, before: Words) -> bool:
        for at in reversed(range(max(0, len(before) - _REACH), len(before))):
            if before[at] in self._shared["other_clauses"]:
                return False
            # "Why don't you" asks for it.
            if before[at] in self._shared["denials"] and before[at + 1 : at + 2] != ("you",):
                return True
        return False
