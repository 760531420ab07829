"""Reads the `prompts/` folder: every file adds to the same few sections."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

import yaml

from voice_games.core.party import Seat
from voice_games.resources import shipped

Cost = Literal["nothing", "little", "lot", "game"]

# The context of the commands, and the groups of rules that hold at every question.
COMMANDS = "any"
ANY_TIME = (
    COMMANDS,
    "page",
    "people",
    "ways_to_play",
    "real_box",
    "facts",
    "chat",
    "other_talk",
    "for_the_host",
)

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
    unanswerable: bool = False
    unhurried: bool = False
    urgent: bool = False
    any_order: bool = False
    # It says what has happened at the table, so "was it green?" isn't it.
    reports: bool = False
    cost: Cost = "little"
    plain_words: list[str] = field(default_factory=list)
    # These two come from where it stands in the prompts.
    any_time: bool = False
    remark: bool = False
    # The rest are for remarks.
    examples: list[str] = field(default_factory=list)
    method: str = ""
    needs_args: bool = False
    # The intent that it comes to with a "not" in it.
    opposite: str = ""
    # The fewest and the most values that a list of its slot's may have.
    several: tuple[int, int] | None = None
    reference: Literal["", "names", "traits", "anything"] = ""

    @property
    def meaning(self) -> str:
        return ":".join((self.intent, *self.args))

    @property
    def is_free(self) -> bool:
        return self.cost == "nothing"


class Wordings(NamedTuple):
    full: list[str]
    # For a family that knows the line by now.
    familiar: list[str]
    brief: list[str]


@dataclass(frozen=True, eq=False)
class Prompts:
    lines: Mapping[str, Wordings]
    sounds: Mapping[str, str]
    contexts: Mapping[str, list[Rule]]
    remarks: Mapping[str, list[Rule]]
    fragments: Mapping[str, str]
    # The keys of the lines that fall silent once a game has heard every variant.
    jokes: frozenset[str]
    lists: Mapping[str, Mapping[str, list[str]]]
    words: Mapping[str, Any]
    seats: tuple[Seat, ...]
    spare_seats: tuple[Seat, ...]
    computers: tuple[Seat, ...]

    @property
    def examples(self) -> dict[str, str]:
        rules = (rule for group in self.remarks.values() for rule in group)
        return {text: rule.meaning for rule in rules for text in rule.examples}


@cache
def load_prompts() -> Prompts:
    merged: dict[str, Any] = {}
    folder = shipped("prompts")
    for path in sorted(
        (*folder.glob("*.yaml"), *folder.glob("remarks/*.yaml"), *folder.glob("jokes/*.yaml"))
    ):
        _merge(merged, yaml.load(path.read_bytes(), _LOADER))
    return Prompts(
        lines={
            f"{section}.{key}": _wordings(entry)
            for section, entries in merged["lines"].items()
            for key, entry in entries.items()
        },
        jokes=frozenset(
            f"{section}.{key}"
            for section, entries in merged["lines"].items()
            for key, entry in entries.items()
            if isinstance(entry, dict) and "jokes" in entry
        ),
        sounds=merged["sounds"],
        contexts=_rules(merged, "contexts"),
        remarks=_rules(merged, "remarks"),
        fragments=merged["fragments"],
        lists=merged["lists"],
        words=merged["words"],
        seats=tuple(Seat(**seat) for seat in merged["seats"]),
        spare_seats=tuple(Seat(**seat) for seat in merged["spare_seats"]),
        computers=tuple(Seat(**seat) for seat in merged["computers"]),
    )


def _rules(merged: Mapping[str, Any], section: str) -> dict[str, list[Rule]]:
    def rule(entry: Mapping[str, Any], group: str) -> Rule:
        examples = [" ".join(text.split()) for text in entry.get("examples", "").split(";")]
        return Rule(
            **{
                "cost": merged["costs"].get(entry["intent"], "little"),
                "plain_words": merged["plain_words"].get(entry["intent"], []),
                **entry,
                "examples": list(filter(None, examples)),
            },
            any_time=group in ANY_TIME,
            remark=section == "remarks",
        )

    return {name: [rule(each, name) for each in group] for name, group in merged[section].items()}


def _merge(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, value in more.items():
        if key not in into:
            into[key] = value
        elif isinstance(value, dict):
            _merge(into[key], value)
        elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
            into[key] = into[key] + value
        else:
            raise ValueError(f"{key} is defined twice in the prompts")


def _wordings(entry: Any) -> Wordings:
    if not isinstance(entry, dict):
        entry = {"full": entry, "brief": entry}
    full = entry.get("full", entry.get("jokes"))
    texts = full, entry.get("familiar", full), entry.get("brief", "")
    return Wordings(*([each] if isinstance(each, str) else each for each in texts))
