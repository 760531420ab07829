"""Leads a child through a question that she can't answer as it stands.

The host proposes one choice at a time, for a yes or a no, or names only the few choices that fit
what she said. `own` is the game's or the lobby's question, before any leading.
"""

from collections.abc import Iterable
from dataclasses import replace

from voice_games.core.intent import Intent
from voice_games.core.line import Section
from voice_games.core.party import Seat
from voice_games.core.question import Offer, Question
from voice_games.dialogue.session import Offering, Playing, Session

_say = Section("host")

_MOST_NAMED = 3
# After this many noes, the host goes back to asking the question itself.
_MOST_PROPOSED = 6


def as_put(own: Question, session: Session) -> Question:
    """The question as the host asks it now: unchanged, narrowed, or as a single proposal."""
    offering = session.offering or _default_offering(own, session)
    offers = [offer_of(own, each) for each in offering.among]
    if not offers:
        return own
    intents = offering.among
    if offering.how == "hinted" and not is_led(own, session):
        return replace(own, proposing=intents[0])
    if offering.how == "narrowed" and offers[1:] and not is_led(own, session):
        prompt = (_say("which_of", names=tuple(each.name or each.intent for each in offers)),)
        choices = (*intents, *(each for each in own.choices if each not in own.things))
        return replace(own, prompt=prompt, choices=choices, listed=intents)
    lead_in = own.lead_in if session.offering is None else ()
    return replace(
        own,
        prompt=(*lead_in, offers[0].proposal),
        choices=own.choices if intents[0] in own.choices else (intents[0], *own.choices),
        proposing=intents[0],
        listed=own.things if own.lists_when_led or not is_led(own, session) else intents[:1],
    )


def is_led(own: Question, session: Session) -> bool:
    """Whether the player being asked gets one proposal at a time, by request or by level."""
    player = asked(own, session)
    if player is None:
        return False
    return player.id in session.led or (player.level == "little" and not own.is_easy_enough)


def asked(own: Question, session: Session) -> Seat | None:
    """The player whom the question is for, or None outside a game."""
    playing = isinstance(session.phase, Playing) and own.seat is not None
    return session.players[own.seat or 0] if playing else None


def one_at_a_time(own: Question) -> Offering:
    """Returns an offering that proposes the question's first few choices in turn."""
    intents = [each.intent for each in own.offers] or list(own.choices)
    return Offering(tuple(intents[:_MOST_PROPOSED]), "proposed")


def after_a_no(own: Question, session: Session) -> Offering:
    """Returns the current offering without the choice that was just refused."""
    offering = session.offering or _default_offering(own, session)
    return replace(offering, among=offering.among[1:], how="proposed")


def narrowed(own: Question, fits: Iterable[Intent], ranked: bool) -> Offering:
    """Returns an offering of up to three of `fits`, preferring offered ones from one group.

    With `ranked`, the order of `fits` is kept. Otherwise the question's order is used.
    """
    fits, at_hand = list(fits), [each.intent for each in own.offers]
    found = [each for each in (fits if ranked else at_hand) if each in fits and each in at_hand]
    groups = {each.intent: each.group for each in own.offers}
    group = next((groups[each] for each in at_hand if each in found), "")
    among = [each for each in found if groups[each] == group] or fits
    return Offering(tuple(among[:_MOST_NAMED]), "narrowed")


def offer_of(own: Question, intent: Intent) -> Offer:
    """The question's own offer for this intent, or else a generic one."""
    offers = (each for each in own.offers if each.intent == intent)
    return next(offers, None) or Offer(intent, _say("offer", answer=intent))


def _default_offering(own: Question, session: Session) -> Offering:
    """The default offering: one choice at a time for a led player, and otherwise none."""
    return one_at_a_time(own) if own.offers and is_led(own, session) else Offering()
