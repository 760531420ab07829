"""What would spoil a game, in a theme that loads."""

from collections.abc import Callable, Iterator
from itertools import chain, combinations
from typing import NamedTuple

from voice_games.core.question import Question
from voice_games.core.text import words_of
from voice_games.core.theme import Theme
from voice_games.deciding.decider import Decider
from voice_games.understanding.language import Language
from voice_games.understanding.lexicon import sounds_alike


class Caution(NamedTuple):
    # The names that it is about.
    about: tuple[str, ...]
    text: str


def cautions(
    theme: Theme, language: Language, knows: Callable[[str], bool] | None, only: str = ""
) -> list[Caution]:
    """With `only`, those about that name. Without `knows`, the words aren't looked up."""
    found = (
        caution
        for each in filter(None, (theme, theme.box))
        for check in (
            _unknown_words(each, language, knows),
            _twins(each),
            _clashes(each, language, only),
        )
        for caution in check
    )
    return [each for each in dict.fromkeys(found) if not only or only in each.about]


def _names(theme: Theme) -> list[str]:
    figures = [name for f in theme.figures for name in (f.colour, f.flavour, *f.also)]
    return figures + [part.name for part in theme.parts]


def _unknown_words(
    theme: Theme, language: Language, knows: Callable[[str], bool] | None
) -> Iterator[Caution]:
    if knows is None:
        return
    names = _names(theme) + [name for f in theme.features for name in (f.name, *f.words)]
    for name in names:
        for word in language.lexicon.spelled(theme.sounds_like.get(name, name)):
            if not knows(word):
                fix = "say what it sounds like in common words, or use one"
                yield Caution((name,), f'the recogniser doesn\'t know "{word}": {fix}')


def _twins(theme: Theme) -> Iterator[Caution]:
    for one, other in combinations(theme.parts, 2):
        if one.kind == other.kind and set(one.features) == set(other.features):
            fault = f'no question tells "{one.name}" from "{other.name}", except by name'
            yield Caution((one.name, other.name), f"{fault}: give one a feature")


def _clashes(theme: Theme, language: Language, only: str) -> Iterator[Caution]:
    """Two meanings for one word. Names that are simply equal are refused when the file loads."""
    seats = (*language.prompts.seats, *language.prompts.computers)
    taken = {seat.name.lower(): "a player" for seat in seats}
    taken |= {
        name: f"the feature {f.id}" for f in theme.features for name in f.words if name != f.id
    }
    rules = chain(*language.prompts.contexts.values())
    taken |= {rule.say: "one of the host's own choices" for rule in rules}
    commands = Decider(Language(language.prompts).understanding(Question("yes_no")))
    for name in (each for each in _names(theme) if only in ("", each)):
        heard = commands.read(name)
        if heard.decision == "act":
            yield Caution((name,), f'"{name}" clashes with the command "{heard.intent}": rename it')
        elif name in taken:
            yield Caution((name,), f'"{name}" clashes with {taken[name]}: rename it')
    for pair in combinations(_names(theme), 2):
        if only in ("", *pair) and sounds_alike(*(_said(name, theme) for name in pair)):
            fault = f'"{pair[0]}" clashes with "{pair[1]}", which sounds much the same'
            yield Caution(pair, f"{fault}: rename one")


def _said(name: str, theme: Theme) -> str:
    return " ".join(words_of(theme.sounds_like.get(name, name)))
