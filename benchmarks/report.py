"""Writes measurements into docs/performance.md, each between its own pair of markers."""

import re
from html import escape

from tests.support.assets import ROOT

PAGE = ROOT / "docs" / "performance.md"
CHART = ROOT / "docs" / "performance.svg"
_COLOURS = ("#1b6ca8", "#d98e04", "#8a8a8a")


def percent(part, whole):
    return f"{100 * part / whole:.{1 if 0 < part / whole < 0.03 else 0}f}%"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def publish(name, text):
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    block = re.compile(f"{start}.*{end}", re.DOTALL)
    PAGE.write_text(block.sub(lambda _: f"{start}\n{text}\n{end}", PAGE.read_text()))


def draw(groups, systems):
    """`groups` maps a label to each system's share of clips handled rightly."""
    shapes, top = [], 52
    for n, system in enumerate(systems):
        shapes.append(
            f'<rect x="{10 + 170 * n}" y="10" width="14" height="14" fill="{_COLOURS[n]}"/>'
        )
        shapes.append(f'<text x="{30 + 170 * n}" y="22">{system}</text>')
    for label, shares in groups.items():
        shapes.append(f'<text x="10" y="{top}">{escape(label)}</text>')
        for n, share in enumerate(shares):
            y, width = top + 6 + 14 * n, round(480 * share)
            shapes.append(
                f'<rect x="10" y="{y}" width="{width}" height="12" fill="{_COLOURS[n]}"/>'
            )
            shapes.append(f'<text x="{width + 16}" y="{y + 11}" font-size="11">{share:.0%}</text>')
        top += 72
    CHART.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="540" height="{top - 12}"'
        ' font-family="sans-serif" font-size="13">\n'
        '<rect width="100%" height="100%" fill="white"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )
