"""Before a game: which one, who plays and who starts."""

from dataclasses import replace
from typing import cast

from voice_games.core.game import save_slot
from voice_games.core.intent import YES, Intent
from voice_games.core.line import Lines, Sound
from voice_games.core.party import Party, Seat, Skill, name_key
from voice_games.dialogue import playing
from voice_games.dialogue.asking import host, lobby, people_allowed, title
from voice_games.dialogue.session import (
    Done,
    Finished,
    House,
    HowMany,
    Menu,
    OfferSaved,
    RollCall,
    Session,
    Turn,
    WhoStarts,
)


def welcome(house: House, session: Session, people: tuple[Seat, ...]) -> Turn:
    """Skips every question that the plan and `people` already answer."""
    plan = session.plan
    if not plan.game:
        phase = OfferSaved(session.shelf[0]) if session.shelf else Menu()
        return Turn(replace(session, phase=phase), (lobby("hello"),))
    if saved := _saved(session):
        named = {name_key(seat.name) for seat in people}
        seated = {name_key(seat.name) for seat in saved.match.party.seats if not seat.computer}
        note = (lobby("other_players"),) if people and named != seated else ()
        return playing.resume(house, session, saved.match, note)
    if people:
        return _begin(house, session, people, ())
    return Turn(_ask_who_plays(house, session), (lobby("hello"),))


def answer(house: House, session: Session, intent: Intent) -> Turn:
    plan = session.plan
    match session.phase, intent.name:
        case _, "boxed" | "skill" | "equal_turns":
            return _house_rule(house, session, intent)
        case phase, "play":
            if isinstance(phase, OfferSaved) and phase.match.game == intent.value:
                return playing.resume(house, session, phase.match)
            session = replace(session, plan=replace(plan, game=intent.value))
            return Turn(_choose_game(house, session), (lobby("chosen", title=title(intent.value)),))
        case OfferSaved(match), "yes":
            return playing.resume(house, session, match)
        case OfferSaved(match), "no":
            session = replace(session, shelf=tuple(m for m in session.shelf if m is not match))
            return Turn(
                _ask_who_plays(house, session) if plan.game else replace(session, phase=Menu())
            )
        case RollCall(asking, present), "yes" | "no":
            present += (house.family[asking],) if intent == YES else ()
            return _roll_call(house, session, RollCall(asking + 1, present))
        case HowMany(), "number":
            return _count(house, session, int(intent.value))
        case HowMany(), "crowd":
            return _count(house, session, people_allowed(house, session).stop)
        case WhoStarts(people), "seat" | "unsure":
            first = int(intent.value) if intent.args else 0
            return _begin(house, session, people[first:] + people[:first], ())
        case Finished(match), "yes":
            return playing.begin(house, session, match.party, (), introduce=False)
        case Finished(), "no":
            return leave(house, to_menu(session))
    return Turn(session, (host("not_now"),))


def to_menu(session: Session) -> Session:
    """A game that isn't over goes back on the shelf."""
    unfinished = session.match if not isinstance(session.phase, Finished) else None
    shelf = (unfinished, *session.shelf) if unfinished else session.shelf
    plan = replace(session.plan, game="", boxed=False, computers=0)
    return replace(session, phase=Menu(), plan=plan, shelf=shelf)


def leave(house: House, session: Session) -> Turn:
    if house.unattended:
        return Turn(replace(session, asleep=True), (host("sleeping", wake=house.wake_phrase),))
    saved = session.match and not isinstance(session.phase, Finished)
    return Turn(replace(session, phase=Done()), (host("goodbye_saved" if saved else "goodbye"),))


def _saved(session: Session) -> OfferSaved | None:
    slot = save_slot(session.plan.game, session.plan.boxed)
    return next((OfferSaved(match) for match in session.shelf if match.slot == slot), None)


def _choose_game(house: House, session: Session) -> Session:
    saved = _saved(session)
    return replace(session, phase=saved) if saved else _ask_who_plays(house, session)


def _ask_who_plays(house: House, session: Session) -> Session:
    return replace(session, phase=RollCall() if house.family else HowMany())


def _house_rule(house: House, session: Session, intent: Intent) -> Turn:
    if intent.name == "skill":
        plan = replace(session.plan, skill=cast(Skill, intent.value))
        return Turn(replace(session, plan=plan), (lobby(f"skill_{intent.value}"),))
    if intent.name == "equal_turns":
        plan = replace(session.plan, equal_turns=True)
        return Turn(replace(session, plan=plan), (lobby("equal_turns"),))
    session = replace(session, plan=replace(session.plan, boxed=True, computers=0))
    session = _choose_game(house, session) if session.plan.game else replace(session, phase=Menu())
    return Turn(session, (lobby("boxed"),))


def _roll_call(house: House, session: Session, call: RollCall) -> Turn:
    allowed = people_allowed(house, session)
    if call.asking < len(house.family) and len(call.present) < allowed[-1]:
        return Turn(replace(session, phase=call))
    if len(call.present) in allowed:
        return _seated(house, session, call.present, ())
    return Turn(replace(session, phase=HowMany()))


def _count(house: House, session: Session, count: int) -> Turn:
    allowed = people_allowed(house, session)
    if count not in allowed:
        key = "too_many" if count > allowed[-1] else "too_few"
        limit = lobby(key, title=title(session.plan.game), most=allowed[-1], least=allowed[0])
        return Turn(session, (limit,))
    people = house.animals[:count]
    told = tuple(
        lobby("seat" if count > 1 else "alone", number=number, player=seat, sound=Sound(seat.sound))
        for number, seat in enumerate(people, start=1)
    )
    return _seated(house, session, people, told)


def _seated(house: House, session: Session, people: tuple[Seat, ...], told: Lines) -> Turn:
    if len(people) == 1:
        return _begin(house, session, people, told)
    return Turn(replace(session, phase=WhoStarts(people)), told)


def _begin(house: House, session: Session, people: tuple[Seat, ...], told: Lines) -> Turn:
    plan = session.plan
    wanted = max(plan.computers, house.games[plan.game].spoken.seat_counts[0] - len(people))
    taken = {name_key(seat.name) for seat in people}
    free = [seat for seat in house.computers if name_key(seat.name) not in taken]
    computers = tuple(replace(seat, computer=plan.skill) for seat in free[:wanted])
    if computers:
        sounds = tuple(Sound(seat.sound) for seat in computers)
        key = "computers" if wanted > 1 else "one_computer"
        told += (lobby(key, players=computers, sounds=sounds),)
    party = Party(people + computers, house.theme, plan.equal_turns)
    return playing.begin(house, session, party, told, introduce=True)
