"""Measures how much is understood of lines that nothing was trained on, at real questions."""

from collections import Counter

from benchmarks import report
from benchmarks.report import percent
from corpus import material
from corpus.labelled import labelled_lines, table_at
from corpus.listeners import in_parallel, pipeline
from corpus.world import LINES, PROMPTS

_BATCHES = {"two-clauses": "Two clauses", "phrasings": "Phrasings", "evenings": "Whole evenings"}
_RULES = [r for kind in (PROMPTS.contexts, PROMPTS.remarks) for g in kind.values() for r in g]
# These intents only make the host ask or answer, so none of them can be a wrong move.
_HARMLESS = {rule.intent for rule in _RULES if rule.is_harmless} | {"one_of", "nearest", "lead"}
_COSTLY = {rule.intent for rule in _RULES if rule.cost == "lot"}
# The intents that are a right reply to something that the host can't do or answer.
_CANNOT = "beyond_it", "unknown_feature", "open_question", "nearest"
# The endings of the names of word lists that don't name a choice.
_NOT_NAMES = "_traits", "_about", "_kind", "suits", "company", "minutes", "noise", "word", "term"
# The intents that are also right for a label, besides the intent of the same name.
_ALSO = {
    "ask_negative": ("ask",),
    "introduce": ("rename",),
    "dislike_name": ("rename",),
    "headcount": ("number",),
    "more_time": ("timer",),
    "number": ("crowd",),
    "picked": ("pick",),
    "yes": ("lead",),
    "cannot": _CANNOT,
    "unknown_feature": _CANNOT,
    "open_question": _CANNOT,
}


def measure():
    batches = {
        title: labelled_lines(LINES / "unseen" / f"{name}.tsv") for name, title in _BATCHES.items()
    }
    sets = {f"{title}, typed": map(judged, lines) for title, lines in batches.items()}
    aloud = batches["Phrasings"]
    sets["Phrasings, in synthetic voices"] = map(judged, aloud, _heard_aloud(aloud))
    header = (
        "Unseen lines",
        "n",
        "Right reply",
        "Understood",
        "Cheap ones at once",
        "Wrong move",
    )
    return report.table(header, [(name, *cells(each)) for name, each in sets.items()])


def _heard_aloud(lines):
    asked = [(table_at(e.situation).conversation.expectation, e.text, None) for e in lines]
    return in_parallel(
        lambda case: case.heard_by(pipeline()),
        material.synthetic(asked, material.VOICES["report"]),
    )


def cells(tallies):
    total = sum(tallies, Counter())
    shares = ("right", "n"), ("understood", "meant"), ("at once", "cheap"), ("wrong", "n")
    return total["n"], *(percent(total[part], total[whole]) for part, whole in shares)


def judged(line, heard=None):
    """Returns one line's counts, reading it as typed unless `heard` is given.

    A line is understood if each of its meanings is acted on or checked, with no wrong move. It is
    cheap if none of its meanings has the cost "lot".
    """
    conversation = table_at(line.situation).conversation
    heard = heard or conversation.read(line.text)
    parts = [each for each in (heard, *heard.then) if each.intent]
    meanings = [each for each in line.meanings if each.label != "none"]
    # "No, purple" is one move, so its "no" needn't be found separately.
    if (
        meanings[1:]
        and meanings[0].label == "no"
        and line.situation.endswith(("check", "proposal"))
    ):
        meanings = meanings[1:]

    def is_meant(part, among):
        return any(_is(each, part.intent, conversation) for each in among)

    taken = [each for each in parts if each.decision == "act"]
    wrong = any(not is_meant(e, line.meanings) and e.intent.name not in _HARMLESS for e in taken)
    if not meanings or meanings[0].label.startswith("cannot"):
        calm = all(each.decision == "ignore" for each in parts)
        right = not wrong and (calm or (meanings and is_meant(parts[0], meanings)))
        return Counter(n=1, right=bool(right), wrong=wrong)
    understood = not wrong and all(any(is_meant(p, [each]) for p in parts) for each in meanings)
    cheap = _COSTLY.isdisjoint(i for m in meanings for i in (m.label, *_ALSO.get(m.label, ())))
    at_once = understood and cheap and all(each.decision != "confirm" for each in parts)
    return Counter(
        {"n": 1, "meant": 1, "right": understood, "understood": understood, "wrong": wrong}
        | {"cheap": cheap, "at once": at_once}
    )


def _is(meaning, intent, conversation):
    """Whether `intent` is a right reading of the labelled `meaning`."""
    name, _, argument = meaning.label.partition(".")
    clues = conversation.expectation.clues
    if name == "choice":
        place = f"the {(*meaning.named, argument)[0]} one".replace("the that", "that")
        return intent == conversation.read(place).intent
    if (checked := clues.confirming or clues.proposed) and (name == "yes") != (
        intent.name == "yes"
    ):
        return intent == checked if name == "yes" else _is(meaning, checked, conversation)
    if intent.name in ("one_of", "nearest") and name not in _ALSO:
        return intent.value == name
    if name == "part" and intent.name in ("face", "final"):
        name = intent.name
    if intent.name not in (name, *_ALSO.get(name, ())):
        return False
    # Any topic of chat counts as right, except that distress must be recognised as distress.
    if argument and name != "cannot" and (name != "chat" or argument == "distress"):
        return intent.args == (argument,)
    if name in ("headcount", "own_challenge") or intent.name == "crowd":
        return True
    wanted = (_values(each, name, conversation.understanding) for each in meaning.named)
    return all(not values or values & {*intent.args} for values in wanted)


def _values(text, intent, understanding):
    """Returns the values that `text` names in the word lists: none for a child's own words."""
    said = understanding.lexicon.spelled(text)
    if intent == "timer":
        return {each.value for each in understanding.lexicon.durations.find(said)}
    lists = [name for name in understanding.templates.lists if not name.endswith(_NOT_NAMES)]
    lists = {"explain": ["term"], "sound": ["noise"], "spell": ["word"]}.get(intent, lists)
    return {each.value for name in lists for each in understanding.reader.mentions.find(name, said)}
