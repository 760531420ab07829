"""Loads the YAML files in `prompts/`, and merges their sections into one `Prompts`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

import yaml

from voice_games.core.intent import Manner
from voice_games.core.party import Seat
from voice_games.resources import shipped

Cost = Literal["nothing", "little", "lot", "game"]

# `COMMANDS` names the group of command rules. The `ANY_TIME` groups apply at every question.
COMMANDS = "any"
ANY_TIME = (
    COMMANDS,
    "page",
    "people",
    "ways_to_play",
    "real_box",
    "facts",
    "chat",
)
# The groups of rules for what players may choose before a game, even if they weren't asked.
LOBBY = "lobby", "menu"

_FOLDERS = "", "remarks", "jokes", "invitations"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, eq=False)
class Rule:
    """One way of saying an intent. docs/adding-a-game.md explains each field."""

    intent: str
    sentences: list[str] = field(default_factory=list)
    say: str = ""
    args: list[str] = field(default_factory=list)
    manner: Manner = Manner.PLAIN
    likely: list[str] = field(default_factory=list)
    unanswerable: bool = False
    unhurried: bool = False
    urgent: bool = False
    any_order: bool = False
    # During a game, the host always asks for confirmation of this intent.
    leaves_the_game: bool = False
    cost: Cost = "little"
    plain_words: list[str] = field(default_factory=list)
    method: Literal["", "wake", "duration", "headcount", "own_words"] = ""
    # `group` and `remark` are set by the loader, from the section that the rule is listed in.
    group: str = ""
    remark: bool = False
    # The remaining fields are for the trained model. `label` is the model's name for this rule, and
    # is empty if the model doesn't predict it.
    label: str = ""
    # For each argument, the lists that it may come from, with "?" after one that may be left out.
    takes: list[str] = field(default_factory=list)
    # The label to fall back on if the line names nothing that fits this rule's arguments.
    otherwise: str = ""
    # Whether the order of the two arguments matters.
    ordered: bool = False
    # For a slot that takes a list of values: the fewest and the most allowed.
    several: tuple[int, int] | None = None
    # How loosely a child may describe the slot's values in her own words. Empty if she may not.
    reference: Literal["", "names", "traits", "anything"] = ""

    @property
    def any_time(self) -> bool:
        return self.group in ANY_TIME

    @property
    def is_harmless(self) -> bool:
        """Whether it would do no harm to act on this rule by mistake."""
        return self.cost == "nothing"


class Wordings(NamedTuple):
    """The variants of one of the host's lines, at each level of detail."""

    full: list[str]
    # Used once a family knows the line.
    familiar: list[str]
    brief: list[str]


@dataclass(frozen=True, eq=False)
class Prompts:
    """Everything that the host says and understands. The fields follow the YAML's sections."""

    lines: Mapping[str, Wordings]
    sounds: Mapping[str, str]
    contexts: Mapping[str, list[Rule]]
    remarks: Mapping[str, list[Rule]]
    fragments: Mapping[str, str]
    # The keys of the joke lines, which are skipped once a game has used every variant.
    jokes: frozenset[str]
    lists: Mapping[str, Mapping[str, list[str]]]
    words: Mapping[str, Any]
    seats: tuple[Seat, ...]
    spare_seats: tuple[Seat, ...]
    computers: tuple[Seat, ...]


@cache
def load_prompts() -> Prompts:
    merged: dict[str, Any] = {}
    folder = shipped("prompts")
    for path in sorted(path for each in _FOLDERS for path in (folder / each).glob("*.yaml")):
        _merge(merged, yaml.load(path.read_bytes(), _LOADER))
    return Prompts(
        lines={
            f"{section}.{key}{ending}": wordings
            for section, entries in merged["lines"].items()
            for key, entry in entries.items()
            for ending, wordings in _by_ending(entry).items()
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
        intent = entry["intent"]
        label = "" if "manner" in entry else ".".join((intent, *entry.get("args", ())))
        defaults = {
            "cost": merged["costs"].get(intent, "little"),
            "plain_words": merged["plain_words"].get(intent, []),
            "label": label,
        }
        own = {**entry, "manner": Manner(entry.get("manner", ""))}
        return Rule(**defaults | own, group=group, remark=section == "remarks")

    return {name: [rule(each, name) for each in group] for name, group in merged[section].items()}


def _merge(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    """Merges mappings recursively, and joins lists of mappings. Any other clash is an error."""
    for key, value in more.items():
        if key not in into:
            into[key] = value
        elif isinstance(value, dict):
            _merge(into[key], value)
        elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
            into[key] = into[key] + value
        else:
            raise ValueError(f"{key} is defined twice in the prompts")


def _by_ending(entry: Any) -> dict[str, Wordings]:
    """Returns an entry's wordings by key suffix, which is "" for an ordinary line.

    An invitation also has ".voice" and ".silence": the replies to a voice and to silence.
    """
    if not (isinstance(entry, dict) and "invites" in entry):
        return {"": _wordings(entry)}
    columns = zip(("", ".voice", ".silence"), zip(*entry["invites"], strict=True), strict=True)
    return {ending: _wordings({"full": list(texts)}) for ending, texts in columns}


def _wordings(entry: Any) -> Wordings:
    if not isinstance(entry, dict):
        entry = {"full": entry, "brief": entry}
    full = entry.get("full", entry.get("jokes"))
    texts = full, entry.get("familiar", full), entry.get("brief", "")
    return Wordings(*([each] if isinstance(each, str) else each for each in texts))
