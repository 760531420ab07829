"""Opens the saved games, playing a few moves of each in silence to find any that would break."""

from pathlib import Path

from voice_games.core.game import Match
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines
from voice_games.games import GAMES
from voice_games.prompts import Prompts, load_prompts
from voice_games.storage.saves import Saves
from voice_games.wording.rendering import Renderer

# Enough for every seat to have two turns. Kept low, since rehearsal delays every start.
_MOVES = 10


def saves_in(folder: Path) -> Saves:
    return Saves(folder, GAMES, lambda match: rehearse(match, load_prompts()))


def rehearse(match: Match, prompts: Prompts) -> None:
    """Plays a few moves of a game, raising any exception that its rules or prompts would."""
    game, theme, seats = match.rules(GAMES), match.party.theme, match.party.seats
    sounds = {part.sound for part in theme.parts} | {figure.sound for figure in theme.figures}
    if unknown := (sounds | {seat.sound for seat in seats if seat.sound}) - set(prompts.sounds):
        raise ValueError(f"it has unknown sounds: {sorted(unknown)}")
    lines: Lines = tuple(Line(f"computer.{seat.name}") for seat in seats if seat.computer)
    for state in (*match.history, match.state):
        if not game.is_possible(state):
            raise ValueError("its state breaks the rules")
        game.public_view(state)
    for _ in range(_MOVES):
        if game.winners(state) is not None:
            lines += game.ending(state)
            break
        outcome = game.act(state, game.question(state).choices[0])
        lines += game.recap(state) + game.question(state).prompt + outcome.lines
        lines += game.act(state, Intent("score")).lines
        state = outcome.state
    for line in lines:
        Renderer(prompts, str).render(line)
