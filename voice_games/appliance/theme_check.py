"""Lists what would spoil a game in a theme that loads."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from voice_games.app.models import Models
from voice_games.app.user_config import UserConfig, themes
from voice_games.core.errors import VoiceGamesError
from voice_games.core.question import Question
from voice_games.core.text import printable, words_of
from voice_games.core.theme import KINDS, Theme
from voice_games.deciding.decider import Decider
from voice_games.storage.models import ModelStore
from voice_games.storage.themes import BUILT_IN
from voice_games.understanding.language import Language
from voice_games.understanding.lexicon import sounds_alike


def check_theme(file: Path) -> None:
    user = UserConfig.load(BUILT_IN)
    theme = themes().load(file) if file.is_file() else themes().chosen(str(file), user.home.themes)
    user = replace(user, theme=theme)
    warnings = [*_unknown_words(user), *_twins(theme), *_clashes(user)]
    for warning in warnings:
        print(f"Warning: {printable(warning)}")
    colours = ", ".join(f"{figure.colour} ({figure.flavour})" for figure in theme.figures)
    counts = ", ".join(f"{kind} {len(theme.names(kind))}" for kind in KINDS)
    print(f"Figures: {colours}. Parts: {counts}. Challenges: {len(theme.challenges)}.")
    print(f"The theme loads. Warnings: {len(warnings)}.")


def _names(theme: Theme) -> list[str]:
    figures = [name for f in theme.figures for name in (f.colour, f.flavour, *f.also)]
    return figures + [part.name for part in theme.parts]


def _unknown_words(user: UserConfig) -> Iterator[str]:
    theme = user.theme
    try:
        recogniser = Models(ModelStore(user.home.models), may_download=False).recogniser
    except VoiceGamesError as error:
        yield f"its words can't be checked: {error}"
        return
    names = _names(theme) + [name for f in theme.features for name in (f.name, *f.words)]
    for word in dict.fromkeys(w for name in names for w in user.language.lexicon.spelled(name)):
        if not recogniser.knows(word):
            yield f'the recogniser doesn\'t know "{word}": use a commoner word'


def _twins(theme: Theme) -> Iterator[str]:
    for one, other in combinations(theme.parts, 2):
        if one.kind == other.kind and set(one.features) == set(other.features):
            yield f'no question tells "{one.name}" from "{other.name}": give one a feature'


def _clashes(user: UserConfig) -> Iterator[str]:
    """Two meanings for one word. Names that are simply equal are refused when the file loads."""
    theme, language = user.theme, user.language
    taken = {
        seat.name.lower(): "a player"
        for seat in (*language.prompts.seats, *language.prompts.computers)
    }
    taken |= {
        name: f"the feature {f.id}" for f in theme.features for name in f.words if name != f.id
    }
    commands = Decider(Language(language.prompts).understanding(Question("yes_no")))
    for name in _names(theme):
        heard = commands.read(name)
        if heard.decision == "act":
            yield f'"{name}" clashes with the command "{heard.intent}": rename it'
        elif name in taken:
            yield f'"{name}" clashes with {taken[name]}: rename it'
    for one, other in combinations(_names(theme), 2):
        if sounds_alike(" ".join(words_of(one)), " ".join(words_of(other))):
            yield f'"{one}" clashes with "{other}", which sounds much the same: rename one'
