"""The layout of a theme file. docs/themes.md explains it to a parent."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from voice_games.core.text import words_of
from voice_games.core.theme import Kind
from voice_games.household.validation import Strict, lower, tidy

# Four Builders each need a part of every kind.
FEWEST_PARTS = 4
MOST_PARTS = 40
SECTIONS: dict[Kind, str] = {"head": "heads", "eyes": "eyes", "mouth": "mouths"}
_MOST_WORDS = 3
_YES = ("yes", "true", "y", "on")
_NO = ("no", "false", "n", "off")


def _as_list(value: Any) -> Any:
    """Turns `a, b` and `{a: yes, b: no}` into lists."""
    if isinstance(value, dict):
        if wrong := [key for key, answer in value.items() if lower(answer) not in _YES + _NO]:
            raise ValueError(f"write yes or no after {wrong[0]}")
        return [key for key, answer in value.items() if lower(answer) in _YES]
    return [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _sayable(text: str) -> str:
    if not words_of(text):
        raise ValueError("has no letters: write a word that can be said")
    return text


def _short_name(text: str) -> str:
    if len(words_of(text)) > _MOST_WORDS:
        raise ValueError(f"a part's name is up to {_MOST_WORDS} words: shorten it")
    if "|" in text:
        raise ValueError("a part's name can't have a |: take it out")
    return text


def as_named(value: Any) -> Any:
    """Turns an empty section, or a list of names or entries, into a mapping by name."""
    if isinstance(value, list) and all(isinstance(item, str | dict) for item in value):
        entries = ({item: ""} if isinstance(item, str) else item for item in value)
        return {name: entry for each in entries for name, entry in each.items()}
    return value or {}


def _enough(parts: dict[str, Any]) -> dict[str, Any]:
    if len(parts) < FEWEST_PARTS:
        raise ValueError(
            f"these replace all the usual ones, so give at least {FEWEST_PARTS}, "
            'or put them under "add:" to join them'
        )
    return parts


def _text(longest: int) -> Any:
    return Field(min_length=1, max_length=longest)


_Lower = BeforeValidator(lower)
Name = Annotated[str, _text(40), _Lower, AfterValidator(_sayable)]
Names = Annotated[list[Name], Field(max_length=60), BeforeValidator(_as_list)]
Sentence = Annotated[str, _text(300), BeforeValidator(tidy)]


HeadColour = Literal[
    "",
    "peach",
    "tan",
    "brown",
    "dark brown",
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "pink",
    "grey",
    "white",
]


class FigureEntry(Strict):
    colour: Name | None = None
    flavour: Name | None = None
    sound: Name | None = None
    sounds_like: Name | None = None
    also: Names | None = None
    jokes: list[Sentence] | None = None
    about: Annotated[Sentence | None, Field(alias="is")] = None

    @model_validator(mode="wrap")
    @classmethod
    def _either_spelling(cls, data: Any, validate: Any) -> Any:
        if isinstance(data, str):
            data = {"flavour": data} if data else {}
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
    description: Annotated[str, Field(alias="is", max_length=300), BeforeValidator(tidy)] = ""
    has: Names = []
    tags: Names = []
    sound: Name = "pop"
    sounds_like: Annotated[str, Field(max_length=40), _Lower] = ""
    colour: Annotated[HeadColour, _Lower] = ""


def _described(value: Any) -> Any:
    """Takes a bare string as the part's description."""
    return {"is": value} if isinstance(value, str) else value


_Named = BeforeValidator(as_named)
Parts = Annotated[
    dict[
        Annotated[Name, AfterValidator(_short_name)],
        Annotated[PartEntry, BeforeValidator(_described)],
    ],
    Field(max_length=MOST_PARTS),
    _Named,
]
AllParts = Annotated[Parts, AfterValidator(_enough)]
Challenges = Annotated[dict[Sentence, Names], Field(max_length=1000), _Named]


class Box(Strict):
    heads: Parts = {}
    eyes: Parts = {}
    mouths: Parts = {}


class Additions(Box):
    challenges: Challenges = {}


class ThemeFile(Strict):
    format: Annotated[int, Field(ge=1, le=2)] = 1
    figures: Annotated[dict[str, FigureEntry], _Named] = {}
    features: Annotated[dict[Name, FeatureEntry], Field(max_length=200), _Named] = {}
    heads: AllParts | None = None
    eyes: AllParts | None = None
    mouths: AllParts | None = None
    challenges: Annotated[Challenges, Field(min_length=1)] | None = None
    add: Annotated[Additions, _Named] = Additions.model_construct()
    box: Annotated[Box, _Named] = Box.model_construct()
    instructions: dict[str, Annotated[str, _text(5000), BeforeValidator(tidy)]] = {}
