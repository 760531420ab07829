"""Whether a sentence says yes or no. To the sentence model, "true" and "not true" are alike."""

from collections.abc import Mapping

from voice_games.core.intent import NO, YES, Intent
from voice_games.understanding.templates import Words

_SURE_REACH = 3


class Agreement:
    def __init__(self, words: Mapping[str, str], denials: frozenset[str]) -> None:
        kinds = {name: frozenset(each.split()) for name, each in words.items()}
        self._meanings = dict.fromkeys(kinds["for"], True) | dict.fromkeys(kinds["against"], False)
        self._denials, self._hedges = denials, kinds["hedges"]
        self._emphatic = kinds["emphatic"]
        self.vocabulary = denials.union(*kinds.values())

    def sides(self, words: Words) -> set[Intent]:
        """Both, if it hedges or says both. Neither, if no word tells."""
        found, denied, since = set(), False, 0
        for word in words:
            since += 1
            if word in self._denials:
                denied, since = not denied, 0
            elif word in self._meanings:
                # A "not" this far back may belong to another clause.
                found |= {NO} if denied and since > _SURE_REACH else set()
                found.add(YES if self._meanings[word] != denied else NO)
                denied = False
        found |= {NO} if denied else set()
        if not self._hedges.isdisjoint(words) or (denied and words[-1] in self._emphatic):
            return {YES, NO}
        return found or ({YES} if self._emphatic.intersection(words) else set())

    def is_about_agreeing(self, words: Words) -> bool:
        """A "not" alone could be about anything."""
        told = any(word in self._meanings or word in self._emphatic for word in words)
        return told or words[-1] in self._denials

    def wavers(self, words: Words) -> bool:
        """As in "maybe yes, maybe no"."""
        said = {self._meanings[word] for word in words if word in self._meanings}
        both = said == {True, False} or (said == {True} and words[-1] in self._denials)
        return both and not self._hedges.isdisjoint(words)
