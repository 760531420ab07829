"""Before a game: which one, who plays and who starts."""

from dataclasses import replace
from typing import cast

from voice_games.core.game import save_slot
from voice_games.core.intent import YES, Intent
from voice_games.core.line import Lines, Sound
from voice_games.core.party import Party, Seat, Skill, name_key
from voice_games.dialogue import playing, profiles, saved_games
from voice_games.dialogue.asking import host, lobby, people_allowed, title
from voice_games.dialogue.session import (
    Done,
    Finished,
    HostConfig,
    HowMany,
    Menu,
    OfferSaved,
    Reply,
    RollCall,
    Session,
    WhoStarts,
)


def welcome(config: HostConfig, session: Session, people: tuple[Seat, ...]) -> Reply:
    """Skips every question that the plan and `people` already answer."""
    plan = session.plan
    if not plan.game:
        phase = OfferSaved(session.saved_games[0]) if session.saved_games else Menu()
        return Reply(replace(session, phase=phase), (lobby("hello"),))
    if saved := _saved(session):
        named = {name_key(seat.name) for seat in people}
        seated = {name_key(seat.name) for seat in saved.match.party.seats if not seat.computer}
        note = (lobby("other_players"),) if people and named != seated else ()
        return playing.resume(config, session, saved.match, note)
    if people:
        return _begin(config, session, people, ())
    return Reply(_ask_who_plays(config, session), (lobby("hello"),))


def answer(config: HostConfig, session: Session, intent: Intent) -> Reply:
    plan = session.plan
    match session.phase, intent.name:
        case _, "boxed" | "skill" | "equal_turns":
            return _house_rule(config, session, intent)
        case phase, "play":
            if isinstance(phase, OfferSaved) and phase.match.game == intent.value:
                return playing.resume(config, session, phase.match)
            session = replace(session, plan=replace(plan, game=intent.value))
            return Reply(
                _choose_game(config, session), (lobby("chosen", title=title(intent.value)),)
            )
        case OfferSaved(match), "yes":
            return playing.resume(config, session, match)
        case OfferSaved(match), "no":
            session = saved_games.set_aside(session, match)
            session = (
                _ask_who_plays(config, session) if plan.game else replace(session, phase=Menu())
            )
            return Reply(session, (lobby("old_game_kept"),))
        case RollCall(asking, present), "yes" | "no":
            present += (config.family[asking],) if intent == YES else ()
            return _roll_call(config, session, RollCall(asking + 1, present))
        case HowMany(), "number":
            return _count(config, session, int(intent.value))
        case HowMany(), "crowd":
            return _count(config, session, people_allowed(config, session).stop)
        case WhoStarts(people), "seat" | "unsure":
            first = int(intent.value) if intent.args else 0
            return _begin(config, session, people[first:] + people[:first], ())
        case Finished(match), "yes":
            return playing.begin(config, session, match.party, (), introduce=False)
        case Finished(), "no":
            return leave(config, to_menu(session))
    return Reply(session, (host("not_now"),))


def to_menu(session: Session) -> Session:
    """A game that isn't over joins the saved ones."""
    unfinished = session.match if not isinstance(session.phase, Finished) else None
    saved = (unfinished, *session.saved_games) if unfinished else session.saved_games
    plan = replace(session.plan, game="", boxed=False, computers=0)
    return replace(session, phase=Menu(), plan=plan, saved_games=saved)


def leave(config: HostConfig, session: Session) -> Reply:
    if config.unattended:
        return Reply(replace(session, asleep=True), (host("sleeping", wake=config.wake_phrase),))
    saved = session.match and not isinstance(session.phase, Finished)
    return Reply(replace(session, phase=Done()), (host("goodbye_saved" if saved else "goodbye"),))


def _saved(session: Session) -> OfferSaved | None:
    slot = save_slot(session.plan.game, session.plan.boxed)
    return next((OfferSaved(match) for match in session.saved_games if match.slot == slot), None)


def _choose_game(config: HostConfig, session: Session) -> Session:
    saved = _saved(session)
    return replace(session, phase=saved) if saved else _ask_who_plays(config, session)


def _ask_who_plays(config: HostConfig, session: Session) -> Session:
    return replace(session, phase=RollCall() if config.family else HowMany())


def _house_rule(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if intent.name == "skill":
        plan = replace(session.plan, skill=cast(Skill, intent.value))
        return Reply(replace(session, plan=plan), (lobby(f"skill_{intent.value}"),))
    if intent.name == "equal_turns":
        plan = replace(session.plan, equal_turns=True)
        return Reply(replace(session, plan=plan), (lobby("equal_turns"),))
    session = replace(session, plan=replace(session.plan, boxed=True, computers=0))
    session = _choose_game(config, session) if session.plan.game else replace(session, phase=Menu())
    return Reply(session, (lobby("boxed"),))


def _roll_call(config: HostConfig, session: Session, call: RollCall) -> Reply:
    allowed = people_allowed(config, session)
    if call.asking < len(config.family) and len(call.present) < allowed[-1]:
        return Reply(replace(session, phase=call))
    if len(call.present) in allowed:
        return _seated(config, session, call.present, ())
    return Reply(replace(session, phase=HowMany()))


def _count(config: HostConfig, session: Session, count: int) -> Reply:
    allowed = people_allowed(config, session)
    if count not in allowed:
        key = "too_many" if count > allowed[-1] else "too_few"
        limit = lobby(key, title=title(session.plan.game), most=allowed[-1], least=allowed[0])
        return Reply(session, (limit,))
    people = config.animals[:count]
    told = tuple(
        lobby("seat" if count > 1 else "alone", number=number, player=seat, sound=Sound(seat.sound))
        for number, seat in enumerate(people, start=1)
    )
    return _seated(config, session, people, told)


def _seated(config: HostConfig, session: Session, people: tuple[Seat, ...], told: Lines) -> Reply:
    if len(people) == 1:
        return _begin(config, session, people, told)
    return Reply(replace(session, phase=WhoStarts(people)), told)


def _begin(config: HostConfig, session: Session, people: tuple[Seat, ...], told: Lines) -> Reply:
    plan = session.plan
    wanted = max(plan.computers, config.games[plan.game].spoken.seat_counts[0] - len(people))
    taken = {name_key(seat.name) for seat in people}
    free = [seat for seat in config.computers if name_key(seat.name) not in taken]
    computers = tuple(replace(seat, computer=plan.skill) for seat in free[:wanted])
    if computers:
        sounds = tuple(Sound(seat.sound) for seat in computers)
        key = "computers" if wanted > 1 else "one_computer"
        told += (lobby(key, players=computers, sounds=sounds),)
    session, seats = profiles.seated(config, session, people + computers)
    party = Party(seats, config.theme, plan.equal_turns)
    return playing.begin(config, session, party, told, introduce=True)
