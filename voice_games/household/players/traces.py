"""Finds an erased player's name in other people's words, and puts another word in its place.

A name may be an ordinary word too. "A face like Will's" is about him, but "a monster who will eat
my socks" isn't, and must stay as it is.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from voice_games.core.game import Match
from voice_games.core.text import words_of
from voice_games.core.theme import Theme
from voice_games.prompts import Prompts


class Traces:
    def __init__(self, names: Sequence[str], prompts: Prompts, shipped: Iterable[Theme]) -> None:
        """Builds the pattern that finds `names`. The `shipped` themes' texts are never changed."""
        self._hosts_own = _texts_in(tuple(shipped))
        said = repr((self._hosts_own, prompts.lines, prompts.words["names_that_are_words"]))
        ordinary = set(re.findall(r"[a-z]+", said.lower()))
        # This pattern never matches, so that with no names nothing is replaced.
        patterns = ["(?!)"]
        for name in names:
            spellings = "|".join(map(re.escape, {name, " ".join(words_of(name)) or name}))
            if not ordinary.issuperset(words_of(name)):
                patterns.append(f"(?i:{spellings})")
                continue
            # An ordinary word counts as the name only if it has a capital in mid-sentence, is a
            # possessive, or is the whole name of a family's part.
            patterns.append(rf"(?<=[^.!?] ){re.escape(name[:1].upper() + name[1:])}")
            if name.lower() not in self._hosts_own:
                patterns += rf"(?i:{spellings})(?='s\b)", f"^(?i:{spellings})$"
        self._pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(patterns)})(?![^\W_])")
        self._as_words = [f" {' '.join(words_of(name))} " for name in names]
        self._stand_ins: list[str] = prompts.words["stand_in_names"]

    def removed_from(self, match: Match) -> Match:
        """Replaces the name in both a game's theme and its states, so part names still match."""
        used = {*words_of(" ".join(part.name for part in match.party.theme.parts))}
        stand_in = next((each for each in self._stand_ins if each not in used), self._stand_ins[0])
        theme, state, history = _reworded(
            (match.party.theme, match.state, match.history),
            lambda text: text if text in self._hosts_own else self._pattern.sub(stand_in, text),
        )
        return replace(match, party=replace(match.party, theme=theme), state=state, history=history)

    def may_be_in(self, match: Match) -> bool:
        """Whether the family's own text in a game has the name, if only as an ordinary word."""
        texts = _texts_in((match.party.theme, match.state))
        said = (f" {' '.join(words_of(text))} " for text in texts - self._hosts_own if " " in text)
        return any(name in text for text in said for name in self._as_words)


def _texts_in(value: Any) -> set[str]:
    texts: set[str] = set()

    def noted(text: str) -> str:
        texts.add(text)
        return text

    _reworded(value, noted)
    return texts


def _reworded(value: Any, reword: Callable[[str], str]) -> Any:
    """Applies `reword` to every string in nested tuples, mappings and dataclasses."""
    if isinstance(value, str):
        return reword(value)
    if isinstance(value, tuple):
        return tuple(_reworded(each, reword) for each in value)
    if isinstance(value, Mapping):
        return dict(_reworded(tuple(value.items()), reword))
    if is_dataclass(value) and not isinstance(value, type):
        own = {each.name: _reworded(getattr(value, each.name), reword) for each in fields(value)}
        return replace(value, **own)
    return value
