"""Gives each line the table as it is while that line is said."""

from dataclasses import replace
from typing import Any

from voice_games.core.game import Game, Match, Outcome, Registry
from voice_games.core.line import Lines, Scene


def staged(game: Game[Any], before: Any, outcome: Outcome[Any], seat: int | None) -> Lines:
    """A line with no scene keeps the last one. If none has any, they all show the outcome."""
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
    game = match.rules(games)
    seat = game.question(match.state).seat if game.winners(match.state) is None else None
    return staged(game, match.state, Outcome(match.state, lines), seat)


def recap(games: Registry, match: Match) -> Lines:
    return as_it_stands(games, match, match.rules(games).recap(match.state))


def ending(games: Registry, match: Match) -> Lines:
    """Nobody has won until the host says so."""
    game = match.rules(games)
    won = (each.showing(match.state, over=True) for each in game.ending(match.state))
    return as_it_stands(games, match, tuple(won))
