"""Puts Lines into words.

Only the prompts are read as templates. Arguments, which may be people's own text, are inserted
as they are.
"""

import re
import string
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeAlias

from voice_games.core.intent import Intent
from voice_games.core.line import BELL, Arg, Line, Sound, Speech
from voice_games.core.party import Seat
from voice_games.core.text import printable
from voice_games.prompts import Prompts

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SENTENCE_START = re.compile(r"(^\s*|[.!?]\s+)([a-z])")
# Matches a word that takes "an": an hour, an uninvited guest, but a unicorn, a ewe, a one-off.
_VOWEL_SOUND = re.compile(
    r"h(our|onest|onou?r|eir)|x-|un(i[mnd])|(?!u[bfklnrst][aeiou]|e[uw]|onc?e\b)[aeiou]|un[aeou]",
    re.IGNORECASE,
)

_Piece: TypeAlias = str | Seat | Sound


@dataclass(frozen=True)
class Renderer:
    prompts: Prompts
    # Gives the words that a player would say for an intent.
    phrase: Callable[[Intent], str]
    # Whether sound effects are on.
    effects: bool = True
    # Respellings of a theme's names, so that the voice pronounces them properly.
    sounds_like: Mapping[str, str] = field(default_factory=dict)

    def render(self, line: Line) -> Speech:
        pieces = list(_capitalised(map(self._audible, self._line(line, line))))
        parts: list[str | Sound] = []
        for is_sound, run in groupby(pieces, lambda piece: isinstance(piece, Sound)):
            if is_sound:
                parts.extend(piece for piece in run if isinstance(piece, Sound))
            else:
                text = printable(
                    "".join(_pronounced(piece, self.prompts.words["said_as"]) for piece in run)
                )
                parts.extend(
                    s
                    for s in _SENTENCE_END.split(self._respelled(text))
                    if any(map(str.isalnum, s))
                )
        said = "".join(_written(piece) for piece in pieces)
        shown = "".join(self._captioned(piece) for piece in pieces)
        return Speech(printable(said), printable(shown), tuple(parts))

    def _respelled(self, text: str) -> str:
        names = "|".join(map(re.escape, sorted(self.sounds_like, key=len, reverse=True)))
        if not names:
            return text
        name = re.compile(rf"(?<!\w)({names})(?!\w)", re.IGNORECASE)
        return name.sub(lambda found: self.sounds_like.get(found[0].lower(), found[0]), text)

    def _audible(self, piece: _Piece) -> _Piece:
        return " " if isinstance(piece, Sound) and not self.effects and piece != BELL else piece

    def _line(self, line: Line, outer: Line) -> Iterator[_Piece]:
        """Yields the pieces of `line`, with its blanks filled in.

        `outer` is the top-level line, which sets the wordiness and variant of those nested in it.
        """
        wordings = self.prompts.lines.get(line.key) or self.prompts.lines[line.otherwise]
        usual = wordings.familiar if outer.familiar else wordings.full
        variants, take = wordings.brief if outer.brief else usual, max(outer.take - 1, 0)
        jokes = 1 if line.variant is not None else len(line.jokes or variants)
        # Once every joke has been told in this game, say nothing rather than repeat one.
        if line.key in self.prompts.jokes and line.take_in_this_game > jokes:
            return
        template = variants[(take if line.variant is None else line.variant) % len(variants)]
        args = (
            {**line.args, "text": line.jokes[take % len(line.jokes)]} if line.jokes else line.args
        )
        for literal, name, form, _ in string.Formatter().parse(template):
            # In a template, *name* stands for a sound effect.
            for index, text in enumerate(literal.split("*")):
                yield Sound(text) if index % 2 else text
            if name:
                yield from self._arg(args[name], form or "", outer)

    def _arg(self, value: Arg, form: str, outer: Line) -> Iterator[_Piece]:
        """Yields the pieces for one blank. `form` is the blank's format spec.

        The spec is a conjunction for a tuple, "singular/plural" for a number, or "a/an" for a word.
        """
        match value:
            case Line():
                yield from self._line(value, outer)
            case Intent():
                yield self.phrase(value)
            case tuple():
                for index, item in enumerate(value):
                    if index and not isinstance(item, Sound):
                        # "and" or "or" precedes only the last item. An IP address has every "dot".
                        joins = form == "dot" or (form and index == len(value) - 1)
                        yield f" {form} " if joins else ", "
                    yield from self._arg(item, "", outer)
            case int() if form:
                yield f"{value} {form.split('/')[value != 1]}"
            case str():
                yield with_article(value, form)
            case int():
                yield str(value)
            case _:
                yield value

    def _captioned(self, piece: _Piece) -> str:
        if isinstance(piece, Sound):
            return f" ({self.prompts.sounds[piece.name]}) "
        return _written(piece)


def with_article(word: str, articles: str | None) -> str:
    """The word with "a" or "an" before it. `articles` is "a/an", or empty for no article."""
    return f"{articles.split('/')[bool(_VOWEL_SOUND.match(word))]} {word}" if articles else word


def _capitalised(pieces: Iterator[_Piece]) -> Iterator[_Piece]:
    """Starts each sentence with a capital, but leaves names as they were typed."""
    before = ""
    for piece in pieces:
        if isinstance(piece, str):
            whole = _SENTENCE_START.sub(lambda m: m[1] + m[2].upper(), before + piece)
            piece = whole[len(before) :]
        # The full stop of "Sam Jr." ends no sentence.
        before += _written(piece).rstrip(".") if isinstance(piece, Seat) else _written(piece)
        yield piece


def _written(piece: _Piece) -> str:
    if isinstance(piece, Seat):
        return piece.name
    return piece if isinstance(piece, str) else " "


def _pronounced(piece: _Piece, names: Mapping[str, str]) -> str:
    """The piece as the voice should say it. `names` respells words that the voices misread."""
    if not isinstance(piece, Seat):
        return _written(piece)
    words = piece.name.split()
    # A first word of one or two letters is left alone: the initials "JR" are not "Junior".
    said = (
        names.get(w.rstrip(".").casefold(), w) if n or len(w) > 2 else w
        for n, w in enumerate(words)
    )
    return piece.sounds_like or " ".join(said)
