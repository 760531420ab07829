"""Computes digests of what the weights are fitted to, so that tests can tell if they are stale.

Each weights file stores the digests from when it was fitted.
"""

import ast
import hashlib
import json

from corpus.assets import ROOT
from corpus.world import QUESTIONS, decider
from models import probes

KNOWN_FAULTS = ROOT / "models" / "lines" / "known-faults.tsv"


def fingerprints():
    """Digests of the features and vocabulary behind the scorer's tables: answers, and waking."""
    return {
        "answers": _of_a_scorer(QUESTIONS, probes.features_of_answers()),
        "waking": _of_a_scorer(["asleep"], probes.features_of_waking()),
    }


def _of_a_scorer(contexts, features):
    phrases = (phrase for name in contexts for phrase, _ in decider(name).grammar.narrow)
    words = sorted({word for phrase in phrases for word in phrase.split()})
    # Adding 0.0 turns -0.0 into 0.0.
    rounded = ({name: round(value, 3) + 0.0 for name, value in row.items()} for row in features)
    rows = (json.dumps(row, sort_keys=True) for row in rounded)
    return {"features": _digest(rows), "vocabulary": _digest(words)}


def digests_of_the_examples():
    """Digests of the known faults (`taught`), and of the other lines and clauses (`fitted_to`).

    Templates are left out, as a new one needs no training.
    """
    files = (*sorted(KNOWN_FAULTS.parent.glob("*.tsv")), ROOT / "models" / "clauses.yaml")
    return {
        "taught": _digest([KNOWN_FAULTS.read_text("utf-8")]),
        "fitted_to": _digest(path.read_text("utf-8") for path in files if path != KNOWN_FAULTS),
    }


def digest_of_code(*patterns):
    """A digest of the matching source files, ignoring comments, docstrings and layout."""
    paths = sorted(path for each in patterns for path in (ROOT / "voice_games").glob(each))
    return _digest(_without_docstrings(path.read_text("utf-8")) for path in paths)


def _without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            node.body = [each for each in body if not _is_a_docstring(each)]
    # Versions of Python differ in their brackets and quotation marks.
    return "".join(char for char in ast.unparse(tree) if char not in "()'\"")


def _is_a_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _digest(texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
