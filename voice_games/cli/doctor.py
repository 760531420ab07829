"""`voice-games doctor`."""

import click

from voice_games.appliance.doctor import examine


@click.command("doctor")
@click.option("--listen", is_flag=True, help='Also ask you to say "purple".')
@click.option("--colours", is_flag=True, help="Also ask a child to say the five colours.")
def command(listen: bool, colours: bool) -> int:
    """Check the models, speaker and microphone, and say what to fix."""
    return int(not examine(listen, colours))
