"""The layout of a theme file. docs/themes.md explains it to a parent."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from voice_games.core.text import words_of
from voice_games.core.theme import Kind
from voice_games.storage.validation import Strict, lower, tidy

# Four Builders each need a part of every kind.
FEWEST_PARTS = 4
MOST_PARTS = 40
_YES = ("yes", "true", "y", "on")
_NO = ("no", "false", "n", "off")


def _as_list(value: Any) -> Any:
    """Also takes `a, b` and `{a: yes, b: no}`."""
    if isinstance(value, dict):
        if wrong := [key for key, answer in value.items() if lower(answer) not in _YES + _NO]:
            raise ValueError(f"write yes or no after {wrong[0]}")
        return [key for key, answer in value.items() if lower(answer) in _YES]
    return [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _sayable(text: str) -> str:
    if not words_of(text):
        raise ValueError("has no letters: write a word that can be said")
    return text


def _one_word(text: str) -> str:
    if len(words_of(text)) != 1:
        raise ValueError("a part's name is one word: shorten it")
    return text


def _text(longest: int) -> Any:
    return Field(min_length=1, max_length=longest)


_Lower = BeforeValidator(lower)
Name = Annotated[str, _text(40), _Lower, AfterValidator(_sayable)]
Names = Annotated[list[Name], Field(max_length=60), BeforeValidator(_as_list)]
Sentence = Annotated[str, _text(300), BeforeValidator(tidy)]


class FigureEntry(Strict):
    colour: Name | None = None
    flavour: Name | None = None
    sound: Name | None = None
    also: Names | None = None
    jokes: list[Sentence] | None = None
    about: Annotated[Sentence | None, Field(alias="is")] = None

    @model_validator(mode="wrap")
    @classmethod
    def _either_spelling(cls, data: Any, validate: Any) -> Any:
        if isinstance(data, dict):
            british = {"color": "colour", "flavor": "flavour"}
            data = {british.get(key, key): value for key, value in data.items()}
        return validate(data)


class FeatureEntry(Strict):
    part: Annotated[Kind, _Lower]
    name: Name
    words: Names = []
    any_of: Names = []
    only_if_used: bool = False


class PartEntry(Strict):
    description: Annotated[Sentence, Field(alias="is")]
    has: Names = []
    tags: Names = []
    sound: Name = "pop"


Parts = Annotated[
    dict[Annotated[Name, AfterValidator(_one_word)], PartEntry],
    Field(min_length=FEWEST_PARTS, max_length=MOST_PARTS),
]


def _tagless(value: Any) -> Any:
    """Challenges may be a plain list."""
    plain = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return {item: [] for item in value} if plain else value


class ThemeFile(Strict):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    figures: dict[str, FigureEntry] = {}
    features: Annotated[dict[Name, FeatureEntry], Field(max_length=200)] = {}
    heads: Parts | None = None
    eyes: Parts | None = None
    mouths: Parts | None = None
    challenges: (
        Annotated[
            dict[Sentence, Names], Field(min_length=1, max_length=1000), BeforeValidator(_tagless)
        ]
        | None
    ) = None
    instructions: dict[str, Annotated[str, _text(5000), BeforeValidator(tidy)]] = {}
