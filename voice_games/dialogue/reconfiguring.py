"""Brings a conversation into line with settings that a parent has just changed."""

from dataclasses import replace

from voice_games.dialogue import seating
from voice_games.dialogue.session import HostConfig, HowMany, OfferAgain, RollCall, Session
from voice_games.household.players import identity
from voice_games.household.settings.declarations import Settings


def reconfigured(config: HostConfig, was: Session, settings: Settings) -> Session:
    session = replace(was, settings=settings, profiles=was.profiles.named_as_in(settings))
    if settings.players == was.settings.players:
        return session
    session = identity.with_the_last_players_as_they_are(config, session, was)
    if isinstance(session.phase, OfferAgain) and (last := session.profiles.last_game):
        session = replace(session, phase=OfferAgain(last))
    if isinstance(session.phase, RollCall):
        session = replace(session, phase=RollCall() if settings.players else HowMany())
    seats = identity.as_the_settings_are(config, session, session.players, was)
    return seating.with_players(session, seats)
