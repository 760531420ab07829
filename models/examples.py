"""The examples that the understanding model is trained on: written, sampled and composed."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

import yaml

from corpus.assets import ROOT
from corpus.labelled import SITUATIONS, labelled_lines, table_at
from models.sampling import CHOSEN, PASSING, REFUSED, SECOND, Sampler
from voice_games.household.themes.loading import BUILT_IN, SHIPPED
from voice_games.understanding.reading import BEYOND, NOBODY, UNCLEAR
from voice_games.understanding.templates import slots_of

BATCHES = sorted((ROOT / "models" / "lines").glob("*.tsv"))
CLAUSES = ROOT / "models" / "clauses.yaml"

_SAMPLES_A_TEMPLATE, _SAMPLES_AN_ANSWER = 7, 24
# A thing counts as refused if a negation is within this many words before it.
_HOW_FAR_A_NOT_REACHES = 4
_JOINED_LINES, _LONGEST_CLAUSE = 5000, 7
# The labels of remarks that can be joined to another line without adding a meaning to it.
_ONLY_REMARKS = (
    "cannot.remark",
    "chat.cheer",
    "chat.laugh",
    "chat.praise",
    "chat.thanks",
    "chat.yuck",
)
_NOT_JOINED = "chat", "own_challenge", "unknown_feature", "open_question"
# By situation prefix, the labels with a special sense there. `elsewhere` never moves a line with
# such a label into or out of that situation.
_OWN_SENSES = {
    "build": {"rename", "choose_for_me", "hint", "theme", "sound", "cannot", "dislike_name"},
    "challenge": {"choose_for_me", "hint", "cannot", "none", "resume", "chat", "skip"},
    "describing": {"choose_for_me", "hint", "cannot", "none", "resume", "chat", "skip"},
    "judge": {"choose_for_me", "repeat"},
    "play_again": {"quit", "new_game", "resume", "one_more_game", "more_time", "repeat", "chat"},
    "offer": {"quit", "new_game", "resume", "old_game"},
    "who": {"choose_for_me", "hint", "introduce", "chat"},
    "level": {"easier", "harder", "chat"},
    "roll_call": {"join", "leave", "pass"},
    "how_many": {"join", "chat"},
    "command_check": {"quit", "resume", "undo", "pause"},
    "box": {"hint", "chat", "cannot"},
    "reveal": {"chat"},
    "instructions": {"resume"},
}  # fmt: skip


@dataclass(frozen=True)
class Example:
    situation: str
    words: tuple[str, ...]
    labels: tuple[str, ...]
    # The role of each word.
    roles: tuple[int, ...]
    theme: str = BUILT_IN


@cache
def understanding_at(situation, theme=BUILT_IN):
    return table_at(situation, theme).conversation.understanding


def written(paths=BATCHES):
    """Yields the written lines as examples. Exits at a bad label, or a name that the text lacks."""
    for path in paths:
        for number, line in enumerate(labelled_lines(path), start=2):
            try:
                yield _example(line)
            except (KeyError, ValueError) as error:
                raise SystemExit(f"{path}, line {number}: {error}") from None


def made_from(lines, seed=0):
    """Variations on the written lines, samples of every template, and composed lines."""
    random = Random(seed)
    sampler, clauses = _sampler_and_clauses(lines, random)
    varied = [_varied(each, sampler, clauses) for each in lines]
    sampled = [_with_asides(each, sampler, clauses) for each in _of_the_templates(sampler)]
    return [*varied, *sampled, *_composed(sampler, clauses["groups"]), *_joined(lines, random)]


def variations(lines, random):
    """Returns one variation on each line, as `made_from` does among its other examples."""
    sampler, clauses = _sampler_and_clauses(lines, random)
    return [_varied(each, sampler, clauses) for each in lines]


def _sampler_and_clauses(lines, random):
    clauses = yaml.safe_load(CLAUSES.read_text())
    return Sampler(random, clauses["fragments"], [each.words for each in lines]), clauses


def half_elsewhere(some, random):
    """Returns the examples, with about half of them given the chance to change situation."""
    return [_elsewhere(each, random) if random.random() < 0.5 else each for each in some]


def _elsewhere(example, random):
    """Moves an example to a random situation, if it would mean the same there."""
    situation, label = random.choice(list(SITUATIONS)), example.labels[0]
    rules = understanding_at(example.situation).reader.learned.rules
    is_for_nobody = (label == NOBODY and example.words[3:]) or label.startswith(BEYOND)
    is_a_command = all(each in rules and rules[each][0].any_time for each in example.labels)
    clashes = (
        label.partition(".")[0] in senses
        for start, senses in _OWN_SENSES.items()
        if situation.startswith(start) or example.situation.startswith(start)
    )
    movable = (is_for_nobody or is_a_command) and example.situation != "paused"
    return replace(example, situation=situation) if movable and not any(clashes) else example


def _example(line):
    understanding = understanding_at(line.situation)
    said, rules = understanding.reader.words(line.text), understanding.reader.learned.rules
    roles, labels = [PASSING] * len(said), []
    for label, named in line.meanings:
        if label not in _known_labels():
            raise ValueError(f'"{label}" is no label')
        # Where the question has no "yes" rule, "yes" means "that one".
        labels.append("choice.that" if label == "yes" and label not in rules else label)
        for place, name in enumerate(named if label != "own_challenge" else ()):
            ordered = place == 1 and any(rule.ordered for rule in rules.get(label, ()))
            start, end = _span(understanding.reader.words(name), said, roles, last=not named[1:])
            roles[start:end] = [SECOND if ordered else CHOSEN] * (end - start)
    return Example(line.situation, said, tuple(labels), _with_refusals(understanding, said, roles))


@cache
def _known_labels():
    of_rules = {label for s in SITUATIONS for label in understanding_at(s).reader.learned.rules}
    return of_rules | {NOBODY, UNCLEAR, *(BEYOND + k for k in ("request", "question", "remark"))}


def _span(name, said, roles, last):
    """Finds the start and end of `name` in `said`. With `last`, the later of two mentions wins."""
    starts = [
        n
        for n in range(len(said) - len(name) + 1)
        if all(word.startswith(part) for word, part in zip(said[n:], name, strict=False))
    ]
    if not starts:
        raise ValueError(f'"{" ".join(name)}" isn\'t in its text')
    free = [n for n in starts if roles[n] == PASSING] or starts
    exact = [n for n in free if said[n : n + len(name)] == name] or free
    return (start := exact[-1 if last else 0]), start + len(name)


def _with_refusals(understanding, said, roles):
    """Marks a thing that soon follows a "not" as refused, since labels name only what is chosen."""
    marks, negations = (
        understanding.reader.learned.marks(said),
        understanding.lexicon.negations - {"but"},
    )
    for n, mark in enumerate(marks):
        denied = not negations.isdisjoint(said[max(0, n - _HOW_FAR_A_NOT_REACHES) : n])
        if denied and roles[n] == PASSING and mark & {"figure", "part", "feature", "game"}:
            roles[n] = REFUSED
    return tuple(roles)


def _varied(example, sampler, clauses):
    """Varies an example with other names, perhaps of another theme, and a stumble or an aside."""
    random = sampler.random
    theme = random.choice((BUILT_IN, *SHIPPED))
    was, now = understanding_at(example.situation), understanding_at(example.situation, theme)
    pairs = list(zip(example.words, example.roles, strict=True))
    for name in ("figure", "head", "eyes", "mouth", "person"):
        said = tuple(word for word, _ in pairs)
        for each in reversed([*was.reader.mentions.find(name, said)]):
            role, is_plain = pairs[each.start][1], said[each.end - 1][-1] != "s"
            if is_plain and (role != PASSING or name == "person"):
                seated = each.value in was.templates.lists["player"]
                other = sampler.name_from(now, "player" if seated and name == "person" else name)
                pairs[each.start : each.end] = [(word, role) for word in other]
    if pairs[2:] and random.random() < 0.3:
        at = random.randrange(len(pairs))
        pairs.insert(at, random.choice((pairs[at], ("um", PASSING), ("unk", PASSING))))
    words, roles = zip(*pairs, strict=True)
    return _with_asides(replace(example, words=words, roles=roles, theme=theme), sampler, clauses)


def _with_asides(example, sampler, clauses):
    """Sometimes adds an aside from `clauses.yaml` before or after the example's words."""
    understanding, pairs = (
        understanding_at(example.situation),
        zip(example.words, example.roles, strict=True),
    )

    def aside(where):
        wanted = sampler.random.random() < 0.3 and example.labels != (NOBODY,)
        if not wanted:
            return []
        return sampler.sample(sampler.random.choice(clauses[where]), understanding)

    return _of_pairs(
        example.situation,
        [*aside("before"), *pairs, *aside("after")],
        example.labels,
        example.theme,
    )


def _of_the_templates(sampler):
    """Yields examples sampled from every labelled rule's templates."""
    places = {}
    for situation in SITUATIONS:
        for rule in understanding_at(situation).templates.rules:
            places.setdefault(rule, []).append(situation)
    for rule, situations in places.items():
        for template in (*rule.sentences, *rule.likely) if rule.label else ():
            for _ in range(_SAMPLES_AN_ANSWER if rule.likely else _SAMPLES_A_TEMPLATE):
                situation = sampler.random.choice(situations)
                understanding = understanding_at(situation)
                pairs = sampler.sample(template, understanding, _roles_in(rule, understanding))
                # Skip the sample if an earlier rule at this question matches the same words.
                found = understanding.reader.sentence(" ".join(word for word, _ in pairs))
                if found and found.rule.label == rule.label:
                    yield _of_pairs(situation, pairs, (rule.label,), BUILT_IN)


def _roles_in(rule, understanding):
    """Maps each slot of the rule's intent to the role that its words should have."""
    kin = (each for each in understanding.templates.rules if each.intent == rule.intent)
    fullest = max((slots_of(each.say) for each in kin), key=len)
    ordered = any(each.ordered for each in understanding.reader.learned.rules[rule.label])
    return {slot: SECOND if ordered and n == 1 else CHOSEN for n, slot in enumerate(fullest)}


def _composed(sampler, groups):
    """Yields examples sampled from the groups of patterns in `clauses.yaml`."""
    random = sampler.random
    for group in groups:
        patterns = [(label, each) for label, some in group["labels"].items() for each in some]
        for _ in range(group["lines"]):
            situation, own = random.choice(list(group["situations"].items()))
            label, pattern = random.choice(patterns)
            theme = random.choice((BUILT_IN, BUILT_IN, *SHIPPED))
            pairs = sampler.sample(pattern, understanding_at(situation, theme), own=own)
            yield _of_pairs(situation, pairs, tuple(label.format(own=own).split(" + ")), theme)


def _joined(lines, random):
    """Joins pairs of written lines. A second request adds its label, and a remark adds none."""
    short = [each for each in lines if not (each.labels[1:] or each.words[_LONGEST_CLAUSE:])]
    wanted = [each for each in short if _rule(each) and not each.labels[0].startswith(_NOT_JOINED)]
    commands = [each for each in wanted if _rule(each).any_time]
    remarks = [e for e in short if e.labels[0] in _ONLY_REMARKS and not any(_names_a_choice(e))]
    for first in random.choices(wanted, k=_JOINED_LINES):
        is_a_request = random.random() < 0.35 and first.situation != "paused"
        second = random.choice(commands if is_a_request else remarks)
        if second.labels != first.labels:
            roles = second.roles if is_a_request else [PASSING] * len(second.words)
            pair = [
                [*zip(first.words, first.roles, strict=True)],
                [*zip(second.words, roles, strict=True)],
            ]
            joint = random.choice(("and", "and", "and then", "oh and") if is_a_request else ("",))
            before, after = pair if is_a_request or random.random() < 0.6 else pair[::-1]
            pairs = [*before, *((word, PASSING) for word in joint.split()), *after]
            labels = first.labels + second.labels * is_a_request
            yield _of_pairs(first.situation, pairs, labels, BUILT_IN)


def _rule(example):
    rules = understanding_at(example.situation).reader.learned.rules.get(example.labels[0])
    return rules and rules[0]


def _names_a_choice(example):
    marks = understanding_at(example.situation).reader.learned.marks(example.words)
    return (each & {"figure", "part", "feature", "game", "count"} for each in marks)


def _of_pairs(situation, pairs, labels, theme):
    words, roles = zip(*pairs, strict=True)
    return Example(situation, words, labels, roles, theme)
