"""Builds FOLDER/requests.tsv from CLINC150, for the benchmark's `assistant-talk` part.

    .venv/bin/python -m corpus.assistant_talk SPEECH_FOLDER/../assistant-talk

Don't commit what it makes.
"""

import json
from pathlib import Path

import click

from corpus.speech.repositories import Repository

_URL, _COMMIT = "https://github.com/clinc/oos-eval", "828f8093932c8fe6ca7936c3d2e52903b1c523de"
_CREDIT = "CLINC150, written and labelled by crowd workers (Larson et al., 2019). CC BY 3.0"
# The topics that the host has a meaning for, and "oos", which is out of scope for any assistant.
_TOPICS = {
    *("yes", "no", "repeat", "change_speed", "change_volume", "thank_you", "tell_joke"),
    *("what_is_your_name", "are_you_a_bot", "how_old_are_you", "where_are_you_from", "oos"),
}


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--copies",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds a git clone of the source.",
)
def main(folder, copies):
    splits = json.loads(Repository.find(_URL, _COMMIT, copies).read("data/data_full.json"))
    requests = (*splits["train"], *splits["oos_train"], *splits["oos_val"])
    rows = [f"{text}\t{topic}\n" for text, topic in requests if topic in _TOPICS]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "requests.tsv").write_text("".join(("text\ttopic\n", *rows)), "utf-8")
    (folder / "CREDITS.md").write_text(f"{_CREDIT}. A selection from {_URL}, at {_COMMIT}.\n")
    click.echo(f"{len(rows):,} requests")


if __name__ == "__main__":
    main()
