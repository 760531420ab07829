"""Runs the benchmarks, and writes their tables into docs/performance.md."""

import multiprocessing
import os
import tempfile
from pathlib import Path

import click

# As the program itself does, before numpy is loaded.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from benchmarks import (
    assistant_talk,
    endurance,
    family,
    live,
    narration,
    own_voice,
    page,
    playfulness,
    recognition,
    report,
    room_echo,
    slow_voice,
    unseen_lines,
)
from corpus import assets
from corpus.recordings import Recordings

# Each takes the half of the recordings that nothing was fitted on.
RECORDED = {
    "answers": recognition.answers,
    "harder-answers": recognition.harder_answers,
    "other-talk": recognition.other_talk,
    "ignoring": recognition.ignoring,
    "bystanders": recognition.bystanders,
    "second-listen": recognition.second_listen,
    "waking": recognition.waking,
    "own-voice": own_voice.measure,
    "pocketsphinx": recognition.fallback_recogniser,
    "assistant-talk": assistant_talk.measure,
    "room-echo": room_echo.measure,
}
# Each takes an empty folder for the host's files.
QUICK = {
    "typed": lambda home: recognition.typed(),
    "unseen-lines": lambda home: unseen_lines.measure(),
    "freshness": lambda home: narration.freshness(),
    "briskness": lambda home: narration.briskness(),
    "stretches": lambda home: playfulness.stretches(),
    "playful-lines": lambda home: playfulness.playful_lines(),
    "delays": live.delays,
    "resources": live.resources,
    "slow-voice": slow_voice.measure,
    "page": page.measure,
}
LONG = {
    "simulated-family": lambda home: family.measure(steps=200_000),
    "kills": endurance.kills_table,
    "soak": lambda home: endurance.soak(home, minutes=20),
}


@click.command()
@click.argument(
    "speech", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--only", multiple=True, type=click.Choice([*RECORDED, *QUICK, *LONG]), help="Just these parts."
)
@click.option("--long", is_flag=True, help=f"Also run {', '.join(LONG)}: about 40 minutes.")
def main(speech, only, long):
    """SPEECH is a folder of real recordings. Without it, the parts that need them are left out."""
    if not speech and (needy := [name for name in only if name in RECORDED]):
        raise click.UsageError(f"{needy[0]} needs the recordings: give their folder")
    assets.fetch()
    every = [*(RECORDED if speech else ()), *QUICK, *(LONG if long else ())]
    if speech and not only and not (path := assistant_talk.requests_beside(speech)).exists():
        click.echo(f"Leaving out assistant-talk, since there is no {path}")
        every.remove("assistant-talk")
    for name in only or every:
        # A process each, since a fork crashes in OpenMP once its parent has run the speech gate.
        part = multiprocessing.get_context("fork").Process(target=_run, args=(name, speech))
        part.start()
        part.join()
        if part.exitcode:
            raise click.ClickException(f"{name} failed")


def _run(name, speech):
    with tempfile.TemporaryDirectory() as scratch:
        if name in RECORDED:
            text = RECORDED[name](Recordings(speech, "report"))
        else:
            text = (QUICK | LONG)[name](Path(scratch) / "home")
    print(f"{text}\n", flush=True)
    report.publish(name, text)


main()
