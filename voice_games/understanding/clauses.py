"""Finds a move or a command in one clause of a longer line: "Penguin, she's only four"."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from voice_games.understanding.candidate import Candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Words


class Clauses:
    def __init__(
        self, lexicon: Lexicon, subjects: Subjects, read: Callable[[Words], Iterable[Candidate]]
    ) -> None:
        """`read` gives what a clause would mean if it were said alone."""
        self._lexicon, self._subjects, self._read = lexicon, subjects, read

    def candidate(self, words: Words) -> Candidate | None:
        """The first, unless she changes her mind. Part of a line is only ever worth a check."""
        lexicon, chosen = self._lexicon, None
        before: Words = ()
        turned = False
        for clause in self._of(words):
            turned = turned or clause[0] in lexicon.turns
            if found := next(iter(self._read(clause)), None):
                is_first = chosen is None and lexicon.chores.isdisjoint(before)
                replaces = turned and chosen and found.rule.intent == chosen.rule.intent
                chosen, turned = found if is_first or replaces else chosen, False
            before += clause
        return chosen and replace(chosen, match="mended")

    def _of(self, words: Words) -> Iterator[Words]:
        """None at all, if there is only the one."""
        names = (each.start for each in self._subjects.found("person", words))
        openings = (n for n, word in enumerate(words) if word in self._lexicon.clause_openers)
        starts = (n for n in (*names, *openings) if words[n - 1] not in self._lexicon.go_on)
        cuts = sorted({0, *starts, len(words)})
        return (words[start:end] for start, end in pairwise(cuts) if cuts[2:])
