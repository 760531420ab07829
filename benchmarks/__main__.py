"""Runs the benchmarks, and writes their tables into docs/performance.md."""

import os
import tempfile
from pathlib import Path

import click

# As the program itself does, before numpy is loaded.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from benchmarks import endurance, live, players, recognition, report, slow_voice
from tests.support import assets

QUICK = (
    "spoken",
    "typed",
    "questions",
    "brevity",
    "delays",
    "resources",
    "interruptions",
    "slow-voice",
)
LONG = ("echo", "turns", "kills", "soak")


@click.command()
@click.argument(
    "speech", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--only", multiple=True, type=click.Choice(QUICK + LONG), help="Run just these parts."
)
@click.option("--long", is_flag=True, help=f"Also run {', '.join(LONG)}: about an hour.")
def main(speech, only, long):
    """SPEECH is a folder of real recordings. Without it, only synthetic voices are heard."""
    assets.fetch()
    for name in only or QUICK + (LONG if long else ()):
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch) / "home"
            text = _measure(name, speech, home)
        print(f"{text}\n", flush=True)
        # Half a table must not replace the whole one.
        if speech or name != "spoken":
            report.publish(name, text)


def _measure(name, speech, home):
    if name == "spoken":
        text, shares = recognition.spoken(speech)
        if speech:
            report.draw(shares, recognition.SYSTEMS)
        return text
    return {
        "typed": recognition.typed,
        "questions": players.questions,
        "brevity": players.brevity,
        "delays": lambda: live.delays(home),
        "resources": lambda: live.resources(home),
        "interruptions": lambda: live.interruptions(home),
        "slow-voice": lambda: slow_voice.measure(home),
        "echo": lambda: live.echo(home, minutes=10),
        "turns": endurance.many_turns,
        "kills": lambda: endurance.kills_table(home),
        "soak": lambda: endurance.soak(home, minutes=30),
    }[name]()


main()
