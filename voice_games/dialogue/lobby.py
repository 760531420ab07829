"""The lobby, which asks before a game which game to play, who is playing and who starts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from voice_games.core.game import Match, save_slot
from voice_games.core.intent import YES, Intent
from voice_games.core.line import Line, Lines
from voice_games.core.party import Level, Party, Seat, name_key
from voice_games.dialogue import playing, saved_games
from voice_games.dialogue.asking import host, lobby, noise_of, people_allowed, title
from voice_games.dialogue.session import (
    Done,
    Finished,
    HostConfig,
    HowMany,
    Menu,
    OfferAgain,
    OfferSaved,
    Phase,
    Plan,
    Playing,
    Reply,
    RollCall,
    Session,
    WhichLevel,
    WhoStarts,
)
from voice_games.household.players import identity

# The intents that set an option for the next game.
ABOUT_THE_GAME_TO_COME = "computers", "add_computer", "skill", "equal_turns"


def welcome(config: HostConfig, session: Session, people: tuple[Seat, ...]) -> Reply:
    """Opens the conversation, skipping every question that the plan and `people` answer."""
    session = replace(session, plan=replace(session.plan, asks_levels=not people))
    if not session.plan.game:
        session = identity.with_the_last_players_as_they_are(config, session)
        last = session.profiles.last_game
        phase: Phase = OfferAgain(last) if last else Menu()
        phase = OfferSaved(session.saved_games[0]) if session.saved_games else phase
        return Reply(replace(session, phase=phase), (lobby("hello"),))
    if saved := _saved(session):
        note = (
            (lobby("other_players"),)
            if people and not _is_theirs(session, saved.match, people)
            else ()
        )
        return playing.resume(config, session, saved.match, note)
    if people:
        return begin(config, session, people, ())
    return Reply(_ask_who_plays(config, session), (lobby("hello"),))


def answer(config: HostConfig, session: Session, intent: Intent) -> Reply:
    plan = session.plan
    match session.phase, intent.name:
        case _, "equal_turns":
            return Reply(session.choosing(equal_turns=True), (lobby("equal_turns"),))
        case RollCall() | HowMany(), "everyone":
            return _everyone(config, session)
        case WhichLevel(people), "level":
            return _level_chosen(config, session, people, cast(Level, intent.value))
        case OfferSaved(match), "yes":
            return playing.resume(config, session, match)
        case OfferSaved(match), "no":
            session = saved_games.set_aside(session, match)
            session = (
                _ask_who_plays(config, session) if plan.game else replace(session, phase=Menu())
            )
            return Reply(session, (lobby("old_game_kept"),))
        case OfferAgain(), "yes":
            return same_again(config, session, intent)
        case OfferAgain(), "no":
            return Reply(replace(session, phase=Menu()))
        case RollCall(asking, present), "yes" | "no":
            present += (session.settings.family[asking],) if intent == YES else ()
            return _roll_call(config, session, RollCall(asking + 1, present))
        case Menu() | OfferAgain() | OfferSaved() | RollCall() | HowMany(), "number":
            session = replace(session, plan=replace(plan, people=int(intent.value)))
            return _with_the_count(
                config, Reply(session), lobby("counted", count=int(intent.value))
            )
        case HowMany(), "crowd":
            return _count(config, session, people_allowed(config, session).stop)
        case WhoStarts(people), "seat" | "unsure":
            first = int(intent.value) if intent.args else 0
            return begin(config, session, people[first:] + people[:first], ())
        case Finished() as over, "yes":
            return _again(config, session, over)
        case Finished(), "no":
            return leave(config, to_menu(session))
    return Reply(session, (host("not_now"),))


def play(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Starts or switches to the named game, keeping whoever is at the table."""
    phase, game, name = session.phase, intent.value, title(intent.value)
    plan = replace(session.plan, boxed=session.plan.boxed and bool(config.games[game].boxed))
    session = replace(session, plan=plan, confirming=None, misses=0, refused=())
    if isinstance(phase, OfferSaved) and phase.match.game == game:
        return playing.resume(config, session, phase.match)
    if isinstance(phase, Playing) and phase.match.game == game:
        return Reply(session, (lobby("playing_it", title=name),))
    if isinstance(phase, Finished) and phase.match.game == game:
        return _again(config, session, phase)
    people = tuple(seat for seat in session.players if not seat.computer)
    if not isinstance(phase, Playing | Finished | WhoStarts | WhichLevel):
        session = replace(session, plan=replace(session.plan, game=game))
        chosen = Reply(_choose_game(config, session), (lobby("chosen", title=name),))
        return _with_the_count(config, chosen)
    if len(people) > (most := config.games[game].spoken.seat_counts[-1]):
        return Reply(session, (lobby("too_many_to_move", title=name, most=most),))
    told: Lines = (lobby("moving" if isinstance(phase, Playing) else "chosen", title=name),)
    least = config.games[game].spoken.seat_counts[0]
    boxed = session.plan.boxed and len(people) >= least
    if session.plan.boxed:
        told += (lobby("still_boxed") if boxed else lobby("by_ear", title=name, least=least),)
    return _move_over(config, session, replace(session.plan, game=game, boxed=boxed), told)


def change_box(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Switches between the real box and play by ear.

    A game in progress is saved for later, since the host can't lay its cards on a real table.
    """
    session, boxed = replace(session, confirming=None, misses=0), intent.name == "boxed"
    plan, told = replace(session.plan, boxed=boxed, computers=0), (lobby(intent.name),)
    if boxed == session.plan.boxed:
        return Reply(session, told)
    if plan.game and not config.games[plan.game].boxed:
        return Reply(session, (lobby("has_no_box", title=title(plan.game)),))
    if not isinstance(session.phase, Playing | Finished | WhoStarts | WhichLevel):
        session = replace(session, plan=plan)
        return Reply(
            _choose_game(config, session) if plan.game else replace(session, phase=Menu()), told
        )
    least = config.games[plan.game].spoken.seat_counts[0]
    if boxed and sum(not seat.computer for seat in session.players) < least:
        return Reply(session, (lobby("too_few", title=title(plan.game), least=least),))
    saving = (lobby("saved_for_later"),) if isinstance(session.phase, Playing) else ()
    return _move_over(config, session, plan, told + saving)


def _move_over(config: HostConfig, session: Session, plan: Plan, told: Lines) -> Reply:
    """Switches the seated people to the game in `plan`: their own save, or else a new game."""
    people = tuple(seat for seat in session.players if not seat.computer)
    session = replace(to_menu(session), plan=plan)
    if (saved := _saved(session)) and _is_theirs(session, saved.match, people):
        return playing.resume(config, session, saved.match, told)
    return begin(config, session, people, told + ((lobby("old_game_kept"),) if saved else ()))


def same_again(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Starts the last game again, with its players and anyone who has said they are joining."""
    last, session = session.profiles.last_game, replace(session, confirming=None)
    if last is None:
        return last_time(config, session, intent)
    if not isinstance(session.phase, Menu | OfferAgain):
        return play(config, session, Intent("play", (last.game,)))
    session = replace(session, plan=replace(session.plan, game=last.game, boxed=last.boxed))
    theirs = {name_key(n) for s in last.people for n in (s.name, session.profiles.own_name(s))}
    people = (*last.people, *(s for s in session.plan.named if name_key(s.name) not in theirs))
    if _saved(session) or len(people) not in people_allowed(config, session):
        return Reply(_choose_game(config, session))
    return begin(config, session, people, ())


def last_time(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not (last := session.profiles.last_game):
        return Reply(session, (lobby("no_last_time"),))
    return Reply(session, (lobby("last_time", title=title(last.game), players=last.people),))


def to_menu(session: Session) -> Session:
    """Returns to the menu. An unfinished game is added to the saved games."""
    unfinished = session.match if not isinstance(session.phase, Finished) else None
    saved = (unfinished, *session.saved_games) if unfinished else session.saved_games
    plan = replace(session.plan, game="", computers=0, invited=(), named=())
    return replace(session, phase=Menu(), plan=plan, saved_games=saved)


def leave(config: HostConfig, session: Session) -> Reply:
    """Ends the conversation, or puts an unattended host to sleep."""
    session = replace(session, confirming=None)
    if config.unattended:
        return Reply(
            replace(session, asleep=True, paused=False),
            (host("sleeping", wake=session.settings.wake_phrase),),
        )
    saved = session.match and not isinstance(session.phase, Finished)
    return Reply(replace(session, phase=Done()), (host("goodbye_saved" if saved else "goodbye"),))


def _saved(session: Session) -> OfferSaved | None:
    slot = save_slot(session.plan.game, session.plan.boxed)
    return next((OfferSaved(match) for match in session.saved_games if match.slot == slot), None)


def _is_theirs(session: Session, match: Match, people: tuple[Seat, ...]) -> bool:
    """Whether the match's human players are exactly `people`."""
    own_name = session.profiles.own_name
    seated = {name_key(own_name(seat)) for seat in match.party.seats if not seat.computer}
    return seated == {name_key(own_name(seat)) for seat in people}


def _choose_game(config: HostConfig, session: Session) -> Session:
    saved = _saved(session)
    return replace(session, phase=saved) if saved else _ask_who_plays(config, session)


def _ask_who_plays(config: HostConfig, session: Session) -> Session:
    return replace(session, phase=RollCall() if session.settings.family else HowMany())


def _with_the_count(config: HostConfig, reply: Reply, *otherwise: Line) -> Reply:
    """Skips asking who plays, if the number of players that was given earlier settles it."""
    session, people = reply.session, reply.session.plan.people
    is_everyone = isinstance(session.phase, RollCall) and people == len(_everybody(session))
    if not (people and (is_everyone or isinstance(session.phase, HowMany))):
        return replace(reply, told=reply.told + otherwise)
    session = replace(session, plan=replace(session.plan, people=0))
    counted = _everyone(config, session) if is_everyone else _count(config, session, people)
    return replace(counted, told=reply.told + counted.told)


def _roll_call(config: HostConfig, session: Session, call: RollCall) -> Reply:
    """Asks about the next family member, or seats those present once the roll call is over."""
    allowed = people_allowed(config, session)
    if call.asking < len(session.settings.family) and len(call.present) < allowed[-1]:
        return Reply(replace(session, phase=call))
    if len(call.present) in allowed:
        return _seated(config, session, (*call.present, *_guests(session))[: allowed[-1]], ())
    return Reply(replace(session, phase=HowMany()))


def _everyone(config: HostConfig, session: Session) -> Reply:
    if not session.settings.family:
        return Reply(session, (lobby("everyone_unknown"),))
    people = _everybody(session)
    if len(people) in people_allowed(config, session):
        return _seated(config, session, people, (lobby("everyone", players=people),))
    return _count(config, session, len(people))


def _everybody(session: Session) -> tuple[Seat, ...]:
    return *session.settings.family, *_guests(session)


def _guests(session: Session) -> tuple[Seat, ...]:
    """The people who have said that they are joining, and aren't in the family's settings."""
    return tuple(seat for seat in session.plan.named if not session.settings.player(seat.name))


def _count(config: HostConfig, session: Session, count: int) -> Reply:
    """Seats `count` people: first those who gave a name, then the rest as animals."""
    allowed = people_allowed(config, session)
    if count not in allowed:
        key = "too_many" if count > allowed[-1] else "too_few"
        limit = lobby(key, title=title(session.plan.game), most=allowed[-1], least=allowed[0])
        return Reply(session, (limit,))
    named = session.plan.named
    animals = (seat for seat in config.animals if seat.name not in {s.name for s in named})
    people = (*named, *animals)[:count]
    told = tuple(
        lobby("seat" if count > 1 else "alone", number=number, player=seat, sound=noise_of(seat))
        for number, seat in enumerate(people, start=1)
    )
    return _seated(config, session, people, told)


def _seated(config: HostConfig, session: Session, people: tuple[Seat, ...], told: Lines) -> Reply:
    if len(people) == 1:
        return begin(config, session, people, told)
    return Reply(replace(session, phase=WhoStarts(people)), told)


def _level_chosen(
    config: HostConfig, session: Session, people: tuple[Seat, ...], level: Level
) -> Reply:
    player = identity.without_a_level(session, people)[0]
    session = identity.with_a_level(session, player, level)
    return begin(config, session, people, (lobby(f"level_{level}"),))


def _again(config: HostConfig, session: Session, over: Finished) -> Reply:
    match, people = over.match, over.people
    if match.boxed and len(people) < (least := people_allowed(config, session)[0]):
        return Reply(session, (lobby("too_few", title=title(match.game), least=least),))
    skill, seats = session.settings.computers, match.party.seats
    computers = tuple(replace(s, computer=skill) for s in seats if s.computer)[
        : over.most_computers
    ]
    if session.plan.asks_levels and identity.without_a_level(session, people):
        plan = replace(session.plan, invited=tuple(seat.name for seat in computers))
        return begin(config, replace(session, plan=plan), people, ())
    return _deal(config, session, people, computers, (), introduce=False)


def begin(config: HostConfig, session: Session, people: tuple[Seat, ...], told: Lines) -> Reply:
    """Starts the planned game, after asking for the level of anyone who needs one."""
    plan = session.plan
    if plan.asks_levels and not plan.level and identity.without_a_level(session, people):
        return Reply(replace(session, phase=WhichLevel(people)), told)
    return _deal(config, session, people, (), told, introduce=True)


def free_computers(config: HostConfig, session: Session, seats: Sequence[Seat]) -> list[Seat]:
    """The computer players whose names aren't among `seats`, the invited ones first."""
    taken = {name_key(seat.name) for seat in seats}
    free = (seat for seat in config.computers if name_key(seat.name) not in taken)
    invited_first = sorted(free, key=lambda seat: seat.name not in session.plan.invited)
    return [replace(seat, computer=session.settings.computers) for seat in invited_first]


def _deal(
    config: HostConfig,
    session: Session,
    people: tuple[Seat, ...],
    computers: tuple[Seat, ...],
    told: Lines,
    introduce: bool,
) -> Reply:
    """Fills the table with computers as needed, builds the party and starts the game."""
    plan = session.plan
    counts = config.games[plan.game].spoken.seat_counts
    asked_for = max(plan.computers, len({*plan.invited, *(seat.name for seat in computers)}))
    wanted = max(0 if plan.boxed else asked_for, counts[0] - len(people))
    wanted = min(wanted, counts[-1] - len(people))
    new = free_computers(config, session, people + computers)[: max(0, wanted - len(computers))]
    if new:
        key = "computers" if new[1:] else "one_computer"
        told += (lobby(key, players=tuple(new), sounds=tuple(map(noise_of, new))),)
    if plan.level:
        for seat in people:
            session = identity.with_a_level(session, seat, plan.level)
    session, seats = identity.seated(config, session, (*people, *computers[:wanted], *new))
    session, seats = identity.beginning(session, seats, plan.game)
    introduce |= any(not (seat.computer or seat.games_before) for seat in seats)
    begun = session.memory.games.get(plan.game, 0)
    theme = config.next_theme(session).as_played(plan.boxed)
    party = Party(seats, theme, session.settings.equal_turns, begun)
    memory = replace(session.memory, games={**session.memory.games, plan.game: begun + 1})
    session = replace(
        session, plan=replace(plan, level=None, people=0, invited=(), named=()), memory=memory
    )
    return playing.begin(config, session, party, told, introduce)
