"""Writes measurements into docs/performance.md, each between its own pair of markers."""

import re
from collections import Counter

from corpus.assets import ROOT

PAGE = ROOT / "docs" / "performance.md"


def percent(part, whole):
    if not whole:
        return ""
    return f"{100 * part / whole:.{1 if 0 < part / whole < 0.05 else 0}f}%"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def shares(header, sets, keys):
    """Returns a table with a row for each set of tallies: its size, and each key's share."""
    totals = {name: sum(tallies, Counter()) for name, tallies in sets.items()}
    rows = [
        (name, total["n"], *(percent(total[key], total["n"]) for key in keys))
        for name, total in totals.items()
    ]
    return table(header, rows)


def publish(name, text):
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    block = re.compile(f"{start}.*{end}", re.DOTALL)
    PAGE.write_text(block.sub(lambda _: f"{start}\n{text}\n{end}", PAGE.read_text()))
