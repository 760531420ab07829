"""Writes `lines/misheard.tsv`: what the recogniser really makes of some of the written lines.

    .venv/bin/python -m models.mishear

Synthetic voices say the lines. A transcript is kept if it differs from its line, is at least 70%
similar to it, and still has the words that name its arguments.
"""

from random import Random

import click
from rapidfuzz import fuzz

from corpus import material
from corpus.assets import ROOT, VOICES, fetch
from corpus.labelled import labelled_lines, table_at
from corpus.listeners import first_listener, in_parallel
from voice_games.audio.samples import to_pcm

_FOLDER = ROOT / "models" / "lines"
_MISHEARD = _FOLDER / "misheard.tsv"
_GUESSES_KEPT, _STILL_ALIKE = 3, 70


@click.command(help=__doc__)
@click.option("--lines", "many", default=400, help="How many to say.")
def main(many):
    fetch(VOICES)
    paths = sorted(set(_FOLDER.glob("*.tsv")) - {_MISHEARD})
    short = [line for path in paths for line in labelled_lines(path) if len(line.text) < 45]
    lines = Random(0).sample(short, many)
    said = [(table_at(line.situation).conversation.expectation, line.text, None) for line in lines]
    guesses = in_parallel(_guesses, material.synthetic(said, material.VOICES["fit"]))
    rows = [row for pair in zip(lines, guesses, strict=True) for row in _misheard(*pair)]
    _MISHEARD.write_text("".join(f"{row}\n" for row in ("situation\ttext\tmeanings", *rows)))


def _guesses(case):
    decoder = first_listener().decoders(case.listening.grammar)[1]
    decoder.feed(to_pcm(case.sound()))
    return [each.text for each in decoder.finish()[:_GUESSES_KEPT]]


def _misheard(line, guesses):
    spelled = table_at(line.situation).conversation.understanding.lexicon.spelled
    written, names = " ".join(spelled(line.text)), [n for each in line.meanings for n in each.named]
    meanings = " + ".join(
        each.label + (f"({', '.join(each.named)})" if each.named else "") for each in line.meanings
    )
    for guess in guesses:
        heard = " ".join(spelled(guess))
        has_its_names = all(f" {' '.join(spelled(name))} " in f" {heard} " for name in names)
        if heard != written and has_its_names and fuzz.ratio(heard, written) >= _STILL_ALIKE:
            yield f"{line.situation}\t{guess}\t{meanings}"


if __name__ == "__main__":
    main()
