"""How often an expert's question gets its fact, and table talk is taken rightly, in real games."""

from collections import Counter
from copy import copy

from benchmarks import report
from benchmarks.own_words import heard_aloud
from corpus.situations import situation
from corpus.world import LINES, covers, rows


def measure():
    facts, talk = (rows(LINES / f"{name}-held-out.tsv") for name in ("facts", "table-talk"))
    spoken = heard_aloud([(situation(row["situation"]), row["text"]) for row in facts])
    sets = {
        "Requests for facts, typed": map(said, facts),
        "The same, in synthetic voices": map(said, facts, spoken),
        "Table talk, typed": map(said, talk),
    }
    header = "Unseen lines", "n", "At once", "Or after a check", "Wrong move"
    return report.shares(header, sets, ("at once", "right", "moved"))


def said(row, heard=None):
    before, table = situation(row["situation"]), copy(situation(row["situation"]))
    heard = heard or table.conversation.read(row["text"])
    table.signal(heard)
    right = heard.decision != "ignore" and any(
        _is_meant(label, heard.intent, before) for label in row["expected"].split("|")
    )
    moved = table.match != before.match and not right
    return Counter(
        {"n": 1, "right": right, "at once": right and heard.decision == "act", "moved": moved}
    )


def _is_meant(label, intent, table):
    """The labels name a seat by its player, leave the asker out, and don't order several things."""
    name, args = intent.name, [each for each in intent.args if each != table.game.seats[0].name]
    if name == "seat":
        args = [table.game.seats[int(intent.value)].name]
    name = {"picked": "pick"}.get(name, name)
    args = sorted(args) if name in ("dealt", "card_back") else args
    args *= 2 if name == "played" and not args[1:] else 1
    meant = f"{name}:{','.join(args)}" if args else name
    # Any face may be picked, but a fact that is of the wrong player is wrong.
    return covers(label, meant) if name == "pick" else label == meant
