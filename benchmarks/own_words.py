"""How often a child's own words get the right reply, through the dialogue of real games."""

from collections import Counter
from copy import copy
from functools import cache

from benchmarks import report
from corpus import material
from corpus.listeners import in_parallel, pipeline
from corpus.speakers import RATE
from corpus.table import Table
from corpus.world import LINES, covers, rows, with_theme
from voice_games.core.intent import NEAREST, Heard, Unmet
from voice_games.core.party import Seat
from voice_games.household.themes.loading import shipped_theme
from voice_games.listening.clips import hear_samples

_TWO = Seat("Mia"), Seat("Leo")
_THREE = *_TWO, Seat("Mum")
_BUILDING = "give me a challenge", "ready"
# The game, its players, and what has been said so far. None plays it to its end.
_SITUATIONS = {
    "menu": ("", 0, ()),
    "how_many": ("", 0, ("ice cream",)),
    "who_starts": ("", 0, ("ice cream", "two")),
    "level": ("", 0, ("guess your face", "one")),
    "scoop": ("ice-cream", _TWO, ("1",)),
    "scoop_animals": ("", 0, ("ice cream", "two", "penguin", "tricky", "tricky", "1", "1", "1")),
    "scoop_hint": ("ice-cream", _TWO, ("hint",)),
    "question": ("guess-your-face", _TWO, ()),
    "question_hint": ("guess-your-face", _TWO, ("1", "1", "hint")),
    "challenge": ("wacky-faces", _THREE, ()),
    "head": ("wacky-faces", _THREE, _BUILDING),
    "eyes": ("wacky-faces", _THREE, (*_BUILDING, "1")),
    "judge": ("wacky-faces", _THREE, (*_BUILDING, *"111111")),
    "again": ("ice-cream", _TWO, None),
}
_SAY_THAT_IT_CANNOT = "cannot", NEAREST, "unknown_feature", "open_question", "only_one"
_SAY_THAT_IT_CANNOT += tuple(f"chat:{t}" for t in ("other_game", "prize", "sharing", "abilities"))


def measure():
    parts, evenings = (rows(LINES / f"{name}-held-out.tsv") for name in ("parts", "evenings"))
    spoken = heard_aloud([(building(row), row["text"]) for row in parts])
    sets = {
        "A child's words for a part, typed": map(asked_for_a_part, parts),
        "The same, in synthetic voices": map(asked_for_a_part, parts, spoken),
        "A family's evenings, typed": map(said_in_an_evening, evenings),
    }
    tallies = {name: (tally for tally, _ in results) for name, results in sets.items()}
    header = "Unseen lines", "n", "Right", "Wrong action", "Renamed by mistake"
    return report.shares(header, tallies, ("right", "wrong", "renamed"))


def heard_aloud(tables_and_texts):
    lines = [(table.conversation.expectation, text, None) for table, text in tables_and_texts]
    return in_parallel(_hear, material.synthetic(lines, material.VOICES["report"]))


def building(row):
    return copy(_building(row["theme"], int(row["seed"]), row["asked"]))


def asked_for_a_part(row, heard=None):
    """Right is the part taken or offered, or for one that there isn't, nothing taken."""
    before, table = building(row), building(row)
    reply = table.signal(heard or table.conversation.read(row["text"]))
    worn = {name for face in table.state.faces for name in face}
    taken = worn - {"", *(name for face in before.state.faces for name in face)}
    given = taken or {each.value for each in _offered(before, table) if each.name == "part"}
    nothing = row["expected"] == "nothing"
    right = not taken and bool(given) if nothing else bool(given & {*row["expected"].split("|")})
    return _tally(before, table, right), reply


def said_in_an_evening(row):
    """Right is what was meant, done or offered. So is "I can't", unless a move was meant."""
    before, table = (copy(_situation(row["situation"])) for _ in range(2))
    heard, expected = table.conversation.read(row["text"]), row["expected"].split("|")
    reply, proposed = table.signal(heard), before.conversation.question.proposing
    done = proposed if proposed and str(heard.intent) == "yes" else heard.intent
    done = done or (heard.unmet not in (None, Unmet.UNKNOWN) and "cannot") or heard.unmet
    results = [str(each) for each in (done, *_offered(before, table)) if reply and each] or ["none"]
    if any(covers(each, results[0]) for each in _SAY_THAT_IT_CANNOT):
        results += ["cannot", "chat"]
    right = any(covers(label, result) for label in expected for result in results)
    # "Player two" is another way to name a seat.
    moves = (c for c in before.conversation.question.choices if str(c) in expected)
    ways = (before.conversation.step(Heard("", move, "act")).session.phase for move in moves)
    right = right or (table.session.phase != before.session.phase and table.session.phase in ways)
    return _tally(before, table, right), reply


@cache
def _building(theme, seed, asked):
    table = Table("wacky-faces", _THREE, seed, config=with_theme(shipped_theme(theme)))
    table.say(*_BUILDING, *"1" * ("head", "eyes", "mouth").index(asked))
    return table


@cache
def _situation(name):
    game, players, lines = _SITUATIONS[name]
    table = Table(game, players, seed=1)
    table.finish() if lines is None else table.say(*lines)
    return table


def _offered(before, table):
    """Only what the reply has named."""
    session, question = table.session, table.conversation.question
    if session.confirming:
        return [session.confirming.intent]
    if session.offering in (None, before.session.offering):
        return []
    return [question.proposing] if question.proposing else question.things


def _tally(before, table, right):
    was, now = before.session, table.session
    changed = any(getattr(was, k) != getattr(now, k) for k in ("phase", "settings", "asleep"))
    renamed = [s.id for s in was.players] == [
        s.id for s in now.players
    ] and was.players != now.players
    return Counter(n=1, right=right, wrong=changed and not right, renamed=renamed and not right)


def _hear(case):
    return hear_samples(pipeline(), case.listening, case.sound(), RATE)
