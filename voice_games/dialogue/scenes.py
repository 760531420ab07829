"""Attaches a scene to each line, so that screens show the game as it is when the line is said."""

from dataclasses import replace
from typing import Any

from voice_games.core.game import Game, Match, Outcome, Registry
from voice_games.core.line import Lines, Scene


def staged(game: Game[Any], before: Any, outcome: Outcome[Any], seat: int | None) -> Lines:
    """The outcome's lines, each with a scene.

    A line with no scene inherits the one before. If no line has any, all show the outcome's state.
    """
    scene = Scene(before if any(line.scene for line in outcome.lines) else outcome.state)
    lines = []
    for line in outcome.lines:
        scene = line.scene or scene
        if scene.game is None:
            scene = replace(scene, game=game, seat=seat if scene.seat is None else scene.seat)
        lines.append(replace(line, scene=scene))
        scene = line.scene_for_the_next(scene) or scene
    return tuple(lines)


def as_it_stands(games: Registry, match: Match, lines: Lines) -> Lines:
    """The lines, with scenes of the match's current state where they have none."""
    game = match.rules(games)
    seat = game.question(match.state).seat if game.winners(match.state) is None else None
    return staged(game, match.state, Outcome(match.state, lines), seat)


def recap(games: Registry, match: Match) -> Lines:
    return as_it_stands(games, match, match.rules(games).recap(match.state))


def ending(games: Registry, match: Match) -> Lines:
    """The game's closing lines. Only their scenes show it as over, so no screen tells it early."""
    game = match.rules(games)
    won = (each.showing(match.state, over=True) for each in game.ending(match.state))
    return as_it_stands(games, match, tuple(won))
