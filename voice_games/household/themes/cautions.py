"""Finds warnings about a valid theme, such as unknown words and names that sound alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from voice_games.core.question import Question
from voice_games.core.text import words_of
from voice_games.core.theme import Theme
from voice_games.deciding.decider import Decider
from voice_games.household.themes.loading import BUILT_IN, read_theme, shipped_theme
from voice_games.household.themes.mistakes import validated
from voice_games.household.themes.schema import FEWEST_PARTS, ThemeFile
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.prompts import Prompts
from voice_games.understanding.language import Language
from voice_games.understanding.lexicon import sounds_alike

# The most look-alike parts that one warning lists.
_MOST_NAMED = 4


class Caution(NamedTuple):
    # The names of the theme's entries that the warning is about.
    about: tuple[str, ...]
    text: str
    # Whether those entries are left out of play until the warning is dealt with.
    keeps_it_out: bool = False


def cautions(
    source: YamlFile, language: Language, knows: Callable[[str], bool] | None, only: str = ""
) -> list[Caution]:
    """Returns a theme's warnings, or with `only`, just the warnings about that name.

    `knows` tells whether the recogniser has a word. Without it, the vocabulary isn't checked.
    """
    theme = read_theme(source)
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
    written, _ = validated(source.data)
    every = dict.fromkeys((*_too_few_of_the_box(written), *_unknown_any_of(written), *found))
    return [each for each in every if not only or only in each.about]


def _too_few_of_the_box(written: ThemeFile) -> Iterator[Caution]:
    for section, parts in written.box:
        if 0 < len(parts) < FEWEST_PARTS:
            fault = f"the real box's {section} aren't used until there are {FEWEST_PARTS}"
            yield Caution(tuple(parts), f"{fault}: describe {FEWEST_PARTS - len(parts)} more", True)


def _unknown_any_of(written: ThemeFile) -> Iterator[Caution]:
    """Warns of a wider feature that is made from one which doesn't exist."""
    own = written.features
    known = {*own, *(feature.id for feature in shipped_theme(BUILT_IN).features)}
    for name, entry in own.items():
        for missing in (each for each in entry.any_of if each not in known):
            yield Caution(
                (name,),
                f'"{name}" has "{missing}" in any_of, which is no feature: check its spelling',
            )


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
    """Warns of parts with the same features, which no question can tell apart."""
    alike = defaultdict(list)
    for part in theme.parts:
        alike[part.kind, frozenset(part.features)].append(part.name)
    for first, *others in (names for names in alike.values() if names[1:]):
        named = " or ".join(f'"{name}"' for name in others[:_MOST_NAMED])
        named += f" or {len(others) - _MOST_NAMED} more" if others[_MOST_NAMED:] else ""
        fault = f'no question tells "{first}" from {named}, except by name'
        yield Caution((first, *others), f"{fault}: give each a feature of its own")


def _clashes(theme: Theme, language: Language, only: str) -> Iterator[Caution]:
    """Warns of names that have another meaning, or sound alike. Loading refuses equal names."""
    seats = (*language.prompts.seats, *language.prompts.computers)
    taken = {seat.name.lower(): "a player" for seat in seats}
    taken |= {
        name: f"the feature {f.id}" for f in theme.features for name in f.words if name != f.id
    }
    rules = chain(*language.prompts.contexts.values())
    taken |= {rule.say: "one of the host's own choices" for rule in rules}
    for name in (each for each in _names(theme) if only in ("", each)):
        commands = _commands(language.prompts)
        if (
            commands.understanding.reader.sentence(name)
            and (heard := commands.read(name)).decision == "act"
        ):
            yield Caution((name,), f'"{name}" clashes with the command "{heard.intent}": rename it')
        elif name in taken:
            yield Caution((name,), f'"{name}" clashes with {taken[name]}: rename it')
    names = _names(theme)
    for place, name in enumerate(names):
        # One warning for each name is enough, however many others it is like.
        earlier = (each for each in names[:place] if only in ("", each, name))
        if like := next(
            (e for e in earlier if sounds_alike(_said(e, theme), _said(name, theme))), ""
        ):
            fault = f'"{like}" clashes with "{name}", which sounds much the same'
            yield Caution((like, name), f"{fault}: rename one")


@cache
def _commands(prompts: Prompts) -> Decider:
    """Returns a decider for the host's commands.

    Callers trust only its template matches, since the trained model would find a command in any
    name.
    """
    return Decider(Language(prompts).understanding(Question("yes_no")))


def _said(name: str, theme: Theme) -> str:
    return " ".join(words_of(theme.sounds_like.get(name, name)))
