"""What the weights were fitted to. Each file of weights has this, and a test compares them."""

import ast
import hashlib
import json

from corpus.assets import ROOT
from corpus.world import QUESTIONS, decider
from models import probes


def fingerprints():
    """For the scorer's tables of answers, and for those of waking."""
    return {
        "answers": _of_a_scorer(QUESTIONS, probes.features_of_answers()),
        "waking": _of_a_scorer(["asleep"], probes.features_of_waking()),
    }


def _of_a_scorer(contexts, features):
    phrases = (phrase for name in contexts for phrase, _ in decider(name).grammar.narrow)
    words = sorted({word for phrase in phrases for word in phrase.split()})
    # Adding 0.0 makes one of -0.0 and 0.0.
    rounded = ({name: round(value, 3) + 0.0 for name, value in row.items()} for row in features)
    rows = (json.dumps(row, sort_keys=True) for row in rounded)
    return {"features": _digest(rows), "vocabulary": _digest(words)}


def digest_of_the_examples():
    """Of the lines and the clauses. A new template works at once, and needs no training."""
    files = (*sorted((ROOT / "models" / "lines").glob("*.tsv")), ROOT / "models" / "clauses.yaml")
    return _digest(path.read_text("utf-8") for path in files)


def digest_of_code(*patterns):
    """Comments, docstrings and layout don't count."""
    paths = sorted(path for each in patterns for path in (ROOT / "voice_games").glob(each))
    return _digest(_without_docstrings(path.read_text("utf-8")) for path in paths)


def _without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    # Versions of Python differ in their brackets and quotation marks.
    return "".join(char for char in ast.unparse(tree) if char not in "()'\"")


def _digest(texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
