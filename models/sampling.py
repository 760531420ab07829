"""Draws sentences at random from a template, with the role of each word."""

from functools import cache

import hassil

from corpus.world import PROMPTS
from voice_games.understanding.reading import Roles
from voice_games.understanding.templates import slots_of

PASSING, CHOSEN, SECOND, REFUSED = range(len(Roles._fields))
_DURATIONS = (
    "five", "ten", "two", "fifteen", "twenty", "twenty five", "forty five", "a few", "a couple of",
)  # fmt: skip
_SYLLABLES = "ba be bo da di do fa fi ga gu ja ka ki ko la li lu ma mi na ni ra ri sa sha ta ti vo xi ya zu th k n m p sh"  # noqa: E501
_parsed = cache(hassil.parse_sentence)


class Sampler:
    """Samples templates. The top of `clauses.yaml` explains the extra lists, like `{thing}`."""

    def __init__(self, random, fragments, lines):
        self.random, self._lines = random, lines
        self._fragments = fragments

    def sample(self, template, understanding, roles=None, own=""):
        """Returns the (word, role) pairs of a random sentence from `template`.

        `roles` maps a prompt's slots to roles. Without it, a slot's name is its role, as in
        `clauses.yaml`. `own` is the label whose choices fill `{thing}`.
        """
        self._understanding, self._roles, self._own, self._named = understanding, roles, own, []
        return self._of(_parsed(template).expression) or [("um", PASSING)]

    def name_from(self, understanding, list_name, other_than=()):
        values = understanding.templates.lists[list_name]
        names = self.random.choice([n for v, n in values.items() if v not in other_than and n])
        # The usual name is by far the likeliest.
        return self.random.choice((names[0], self.random.choice(names)))

    def _of(self, expression):
        match expression:
            case hassil.TextChunk():
                return [(word, PASSING) for word in expression.text.split()]
            case hassil.RuleReference():
                fragments = self._fragments if self._roles is None else PROMPTS.fragments
                return self._of(_parsed(fragments[expression.rule_name]).expression)
            case hassil.ListReference():
                return self._slot(expression.list_name, expression.slot_name)
            case hassil.Alternative():
                return self._of(self.random.choice(expression.items))
            case hassil.Permutation():
                items = self.random.sample(expression.items, len(expression.items))
            case _:
                items = expression.items
        return [pair for item in items for pair in self._of(item)]

    def _slot(self, list_name, slot):
        if self._roles is not None:
            role = self._roles.get(slot, PASSING)
        else:
            role = Roles._fields.index(slot) if slot in Roles._fields else PASSING
        return [(word, role) for word in self._name(list_name, slot)]

    def _name(self, list_name, slot):
        random, understanding = self.random, self._understanding
        match list_name:
            case "thing" if self._own in understanding.reader.learned.rules:
                return self._thing(same=slot == "same")
            case "described" if self._roles is None:
                return [self._description()]
            case "command":
                rules = (
                    r for r in understanding.templates.rules if r.any_time and not r.is_harmless
                )
                commands = (rule.say for rule in rules if rule.say and not slots_of(rule.say))
                return random.choice([*commands, *["stop", "pass", "quit"] * 3]).lower().split()
            case "stranger":
                return ["".join(random.choices(_SYLLABLES.split(), k=random.randint(2, 4)))]
            case "anything":
                return random.choice(self._lines)[-random.randint(1, 4) :]
            case "word_at_random":
                return [
                    random.choice(
                        sorted(understanding.lexicon.everyday - understanding.templates.words)
                    )
                ]
            case "minutes":
                return random.choice(_DURATIONS).split()
        return self.name_from(understanding, list_name)

    def _thing(self, same):
        """Returns a choice's name that the line hasn't used yet or, with `same`, the last one."""
        if not same:
            rules = self._understanding.reader.learned.rules[self._own]
            (name,) = next(slots for rule in rules if len(slots := slots_of(rule.say)) == 1)
            values = self._understanding.templates.lists[name]
            fresh = [v for v, names in values.items() if all(n not in names for n in self._named)]
            others = values.keys() - set(fresh) if fresh else ()
            self._named.append(self.name_from(self._understanding, name, others))
        return self._named[-1]

    def _description(self):
        return self.random.choice(_descriptions(self._understanding))


@cache
def _descriptions(understanding):
    """Returns the words that a child might use for this question's things, besides their names."""
    lists, synonyms = understanding.templates.lists, understanding.lexicon.synonyms
    rule = next((rule for rule in understanding.templates.rules if rule.reference), None)
    slot = slots_of(rule.say)[0] if rule else "part"
    names, traits = (
        [word for names in lists.get(each, {}).values() for name in names for word in name]
        for each in (slot, f"{slot}_traits")
    )
    others, alike = synonyms.others(names)
    found = others if rule and rule.reference == "names" else [*others, *alike, *traits]
    return sorted({*found} - synonyms.says_nothing - {"eyes", "mouth", "head"}) or names
