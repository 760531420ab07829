"""What a setting's declaration says besides its type and default."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator
from pydantic.dataclasses import dataclass as validated_dataclass

_WRITTEN_NUMBER = re.compile(r"(\d{0,9}[.,]?\d{1,9})\s*(%|x|)")


# Validated, since mypy doesn't look inside `Annotated`, and the page can draw only these kinds.
@validated_dataclass(frozen=True)
class PageField:
    """A setting's field in the page's set-up."""

    section: str
    label: str
    kind: Literal["share", "minutes", "time", "optional time", "choice"]
    help: str = ""
    # The label of the empty option, for a choice that may be left empty.
    unset: str = ""


@dataclass(frozen=True)
class Protects:
    """Marks a setting that protects a child, so that a mistake in the file never loosens it."""

    # The value to use when neither the file nor the last good copy gives one.
    cautious: Any
    # What the host calls the setting aloud.
    name: str
    # A regular expression. An unknown key that matches is taken as a misspelling of this setting.
    misspelled_as: str = ""
    # A sort key for values: the lower protects more. By default 0 stands for no limit.
    looseness: Callable[[Any], Any] = lambda limit: limit or math.inf


@dataclass(frozen=True)
class About:
    # The comment above the setting in a new settings file.
    help: str
    needs_a_restart: bool = False
    page: PageField | None = None
    protects: Protects | None = None


def _number(value: Any) -> Any:
    """Parses numbers as parents write them, such as "0,2", "20%" and "1.5x"."""
    found = _WRITTEN_NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    return float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1) if found else value


Number = Annotated[float, BeforeValidator(_number)]
