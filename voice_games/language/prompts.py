"""Reads the `prompts/` folder: every file adds to the same few sections."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from voice_games.core.party import Seat
from voice_games.resources import shipped

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, eq=False)
class Rule:
    """One way of saying an intent. docs/adding-a-game.md explains each field."""

    intent: str
    sentences: list[str] = field(default_factory=list)
    say: str = ""
    args: list[str] = field(default_factory=list)
    manner: str = ""
    likely: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)
    starts: list[str] = field(default_factory=list)
    refused: bool = False
    unhurried: bool = False


@dataclass(frozen=True, eq=False)
class Prompts:
    # Key to (full variants, brief variants).
    lines: Mapping[str, tuple[list[str], list[str]]]
    sounds: Mapping[str, str]
    contexts: Mapping[str, list[Rule]]
    fragments: Mapping[str, str]
    lists: Mapping[str, Mapping[str, list[str]]]
    words: Mapping[str, Any]
    seats: tuple[Seat, ...]
    computers: tuple[Seat, ...]


@cache
def load_prompts() -> Prompts:
    merged: dict[str, Any] = {}
    for path in sorted(shipped("prompts").glob("*.yaml")):
        _merge(merged, yaml.load(path.read_bytes(), _LOADER))
    return Prompts(
        lines={
            f"{section}.{key}": _wordings(entry)
            for section, entries in merged["lines"].items()
            for key, entry in entries.items()
        },
        sounds=merged["sounds"],
        contexts={
            name: [Rule(**rule) for rule in rules] for name, rules in merged["contexts"].items()
        },
        fragments=merged["fragments"],
        lists=merged["lists"],
        words=merged["words"],
        seats=tuple(Seat(**seat) for seat in merged["seats"]),
        computers=tuple(Seat(**seat) for seat in merged["computers"]),
    )


def _merge(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, value in more.items():
        if key not in into:
            into[key] = value
        elif isinstance(value, dict):
            _merge(into[key], value)
        else:
            raise ValueError(f"{key} is defined twice in the prompts")


def _wordings(entry: Any) -> tuple[list[str], list[str]]:
    full, brief = (entry["full"], entry["brief"]) if isinstance(entry, dict) else (entry, entry)
    return ([full] if isinstance(full, str) else full, [brief] if isinstance(brief, str) else brief)
