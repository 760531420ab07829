"""Shared by the files that parents edit: forgiving field types, and errors in plain words."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from voice_games.core.text import printable, straight_quotes

Location = tuple[str | int, ...]


def tidy(value: Any) -> Any:
    """Straightens a string's quotes and makes it printable. Other values pass through."""
    return printable(straight_quotes(value)) if isinstance(value, str) else value


def lower(value: Any) -> Any:
    return tidy(value).lower() if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(tidy)]


class Strict(BaseModel):
    """A frozen model that refuses an unknown key, and names the key that was probably meant."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data if isinstance(data, dict) else ():
            if key not in known:
                raise UnknownName(key, known)
        return data


class UnknownName(ValueError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.name = name
        known = list(known)
        close = get_close_matches(name, known, n=1)
        fix = f'did you mean "{close[0]}"?' if close else f"use one of {', '.join(known)}"
        super().__init__(f'"{name[:40]}" is not known here: {fix}')


_PLAINER = {
    "missing": "is missing: add it",
    "model_type": "should have named entries under it, such as `name: value`",
    "dict_type": "should have named entries under it, such as `name: value`",
    "list_type": "should be a list",
    "string_type": "should be plain text",
    "string_too_short": "is empty: fill it in",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "float_type": "should be a number",
    "float_parsing": "should be a number",
    "int_parsing": "should be a whole number",
}


def first_problem(error: ValidationError) -> tuple[Location, str]:
    return problems(error)[0]


def problems(error: ValidationError) -> list[tuple[Location, str]]:
    return [_problem(detail) for detail in error.errors()]


def _problem(detail: ErrorDetails) -> tuple[Location, str]:
    location = tuple(key for key in detail["loc"] if key != "[key]")
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, UnknownName):
        return (*location, cause.name), str(cause)
    name = next((key for key in reversed(location) if isinstance(key, str)), "the file")
    if cause:
        return location, f'"{name[:40]}": {cause}'
    if detail["type"] == "string_too_long":
        return location, f'"{name[:40]}" is over {detail["ctx"]["max_length"]} letters: shorten it'
    if detail["type"] == "too_long":
        return (
            location,
            f'there can be up to {detail["ctx"]["max_length"]} "{name[:40]}": take one out',
        )
    words = detail["msg"].split(" ", 1)[1]
    return location, f'"{name[:40]}" {_PLAINER.get(detail["type"], words)}'
