"""The word lists that templates draw on: those of the prompts, and those of one question."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from voice_games.core.question import WordList
from voice_games.prompts import Prompts
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.templates import Lists, phrases_of

# List name, then value, then that value's usual name.
Labels: TypeAlias = Mapping[str, Mapping[str, str]]

# The placeholder that templates match in place of a typed name that no list has.
NEW_NAME = "0newname"
# The slot for a duration. Its list has only a placeholder: see `Durations.standing_in`.
MINUTES = "minutes"


class Vocabulary:
    def __init__(self, prompts: Prompts, lexicon: Lexicon) -> None:
        self._spelled = lru_cache(4096)(lexicon.spelled)
        self._fixed = (
            *(
                WordList.of(name, {v: map(" ".join, phrases_of(f)) for v, f in values.items()})
                for name, values in prompts.lists.items()
            ),
            WordList.of(
                "person", {name: [name] for name in (*prompts.words["names"].split(), NEW_NAME)}
            ),
            WordList.of(MINUTES, {"": lexicon.durations.stand_in[:1]}),
        )

    def with_words(self, words: Iterable[WordList]) -> tuple[Lists, Labels]:
        """Merges a question's word lists with the prompts' lists, the question's values first."""
        lists: dict[str, dict[str, tuple[str, ...]]] = {"player": {}}
        for each in (*words, *self._fixed):
            values = lists.setdefault(each.name, {})
            for value, names in each.values:
                values[value] = (*values.get(value, ()), *names)
        lists["person"] = lists["player"] | {
            value: (*lists["player"].get(value, ()), *names)
            for value, names in lists["person"].items()
        }
        # The lists "persons" and "seats" hold the possessives, such as "Mia's".
        for name in {"person", "seat"} & lists.keys():
            lists[f"{name}s"] = {v: tuple(f"{n}'s" for n in f) for v, f in lists[name].items()}
        spelled = {
            name: {
                v: list(dict.fromkeys(filter(None, map(self._spelled, f)))) for v, f in of.items()
            }
            for name, of in lists.items()
        }
        labels = {name: {v: f[0] for v, f in values.items()} for name, values in lists.items()}
        return spelled, labels
