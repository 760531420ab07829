"""What the weights were fitted to. `scorer.json` carries this, and a test compares the two."""

import ast
import hashlib

from corpus.assets import ROOT
from corpus.world import QUESTIONS, decider

_FEATURES = "deciding/*features.py", "deciding/waking.py", "deciding/scorer.py"


def fingerprints():
    phrases = (phrase for name in QUESTIONS for phrase, _ in decider(name).grammar.narrow)
    words = sorted({word for phrase in phrases for word in phrase.split()})
    return {"features": digest_of_code(*_FEATURES), "vocabulary": _digest(words)}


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
