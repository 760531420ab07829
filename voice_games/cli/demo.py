"""`voice-games demo`: a whole game between synthetic players, written to a sound file."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.models import Models
from voice_games.app.reporter import Reporter
from voice_games.app.second_listen import pipeline_for_clips
from voice_games.app.user_config import UserConfig
from voice_games.cli.demo_players import Actors
from voice_games.cli.play import GAME
from voice_games.dialogue.session import Plan, Session
from voice_games.household.settings.declarations import Settings
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import BestVoice
from voice_games.speaking.wav_output import WavOutput
from voice_games.storage.models import ModelStore
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.events import Start
from voice_games.turntaking.state import Equipment, State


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

    user = UserConfig()
    config, devices, reporter = user.host_config(), Devices(), Reporter()
    models = Models(ModelStore(user.home.models))
    with ExitStack() as stack:
        output = stack.enter_context(WavOutput(out))
        voice = BestVoice(models.voice(), 1.0, devices.inbox.put)
        synthesis = SynthesisQueue(voice, SpeechCache(user.home.narrator_cache), devices.inbox.put)
        stack.callback(synthesis.close)
        # Try the voice first, so that a broken one gives an error and not a silent recording.
        voice.render(game, 1.0)
        devices.narrator = Narrator(synthesis, output, look_ahead=False)
        wordiness = "brief" if brief else "full"
        settings = Settings().with_values(theme=user.settings.theme, wordiness=wordiness)
        session = Session(seed, plan=Plan(game), settings=settings)
        equipment = Equipment(recogniser=True, narrator=True, microphone_gave_sound=True)
        host = Host(
            State(Conversation(config, user.language, session), equipment), devices, reporter
        )
        pipeline = pipeline_for_clips(user, models, stack)
        actors = Actors(host, devices, reporter, synthesis, pipeline, output)
        devices.listener = actors
        reporter.listeners.append(actors.on_event)
        first, *others = config.animals[: config.games[game].spoken.seat_counts[0]]
        host.run(Start((replace(first, level="little"), *others)))
    print(
        f"Wrote {out}. Answers spoken: {actors.spoken}. Typed after being misheard: {actors.typed}."
    )
