"""`voice-games demo`."""

from contextlib import ExitStack
from pathlib import Path

import click

from voice_games.app.host import Host
from voice_games.app.reporter import Reporter
from voice_games.app.room import Room
from voice_games.app.talk import Talk
from voice_games.app.timers import Timers
from voice_games.cli.household import Household
from voice_games.cli.play import GAME
from voice_games.dialogue.session import Plan, Preferences, Session
from voice_games.storage.models import Shelf


@click.command("demo")
@click.argument("game", type=GAME)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="demo.wav",
    show_default=True,
    metavar="FILE.wav",
)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--brief", is_flag=True, help="Short narration, with no introduction.")
def command(game: str, out: Path, seed: int, brief: bool) -> None:
    """Hear synthetic players speak a whole game through the real recogniser."""
    from voice_games.app.actors import Actors
    from voice_games.cli.models import Models
    from voice_games.listening.pipeline import Pipeline
    from voice_games.speaking.cache import SpeechCache
    from voice_games.speaking.narrator import Narrator
    from voice_games.speaking.studio import Studio
    from voice_games.speaking.tape import Tape
    from voice_games.speaking.voices import BestVoice

    household = Household.load()
    house, room, reporter = household.house(), Room(), Reporter()
    models = Models(Shelf(household.home.models))
    with ExitStack() as stack:
        tape = stack.enter_context(Tape(out))
        voice = BestVoice(models.voice(), 1.0, room.inbox.put)
        studio = Studio(voice, SpeechCache(household.home.cache / "narrator"), room.inbox.put)
        stack.callback(studio.close)
        # Fails now, with the fix, rather than after recording a silent game.
        voice.render(game, 1.0)
        room.mouth = Narrator(studio, tape, look_ahead=False)
        session = Session(seed, plan=Plan(game), preferences=Preferences(brief=brief))
        host = Host(Talk(house, household.language, session), room, reporter, Timers(), None)
        actors = Actors(host, room, reporter, studio, Pipeline(models.recogniser()), tape)
        room.ears = actors
        reporter.listeners.append(actors.on_event)
        host.run(house.animals[: house.games[game].spoken.seat_counts[0]])
    print(
        f"Wrote {out}. Answers spoken: {actors.spoken}. Typed after being misheard: {actors.typed}."
    )
