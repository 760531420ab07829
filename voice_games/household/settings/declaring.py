"""What a setting's declaration says besides its type and default."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

_WRITTEN_NUMBER = re.compile(r"(\d{0,9}[.,]?\d{1,9})\s*(%|x|)")


@dataclass(frozen=True)
class PageField:
    """A setting's field in the page's set-up."""

    section: str
    label: str
    kind: Literal["share", "minutes", "time", "optional time", "choice"]
    help: str = ""
    # For a choice that may be left empty: what that is called.
    unset: str = ""


@dataclass(frozen=True)
class Protects:
    """Marks a setting that protects a child, so that a mistake in the file never loosens it."""

    # Its value when neither the file nor the last good copy can tell.
    cautious: Any
    # What the host calls it aloud.
    name: str
    # A key that isn't known is taken for an attempt at this one, if it matches this pattern.
    misspelled_as: str = ""
    # Orders two values: the lower protects more. By default 0 stands for no limit.
    looseness: Callable[[Any], Any] = lambda limit: limit or math.inf


@dataclass(frozen=True)
class About:
    # The comment above it in a new settings file.
    help: str
    needs_a_restart: bool = False
    page: PageField | None = None
    protects: Protects | None = None


def _number(value: Any) -> Any:
    """Takes "0,2", "20%" and "1.5x"."""
    found = _WRITTEN_NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    return float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1) if found else value


Number = Annotated[float, BeforeValidator(_number)]
