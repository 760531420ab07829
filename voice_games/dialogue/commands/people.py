"""Commands for players who join, leave, pass or change their name, and questions about them.

Voices can't be told apart. "I" is whoever has the turn, and where that may be wrong, the host asks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line, Lines, Section
from voice_games.core.party import Seat, name_key
from voice_games.core.text import words_of
from voice_games.dialogue import lobby, playing, seating
from voice_games.dialogue.asking import noise_of, phase_question, title
from voice_games.dialogue.session import (
    Command,
    Finished,
    HostConfig,
    Playing,
    Reply,
    Session,
    WhichLevel,
    WhoStarts,
    proposals,
)
from voice_games.household.players.profiles import Profile

say = Section("people")

# The most players or animals that are proposed or listed in one go.
_OFFERS = 3


def _join(config: HostConfig, session: Session, intent: Intent) -> Reply:
    session = replace(session, confirming=None)
    if intent.args and (seat := _at_the_table(session, intent.value)):
        return Reply(session, (say("already_in", player=seat),))
    if intent.args and (computer := _computer(config, session, intent.value)):
        return _invite(config, session, computer)
    if not _counted(session):
        named = [_known(config, session, intent.value)] if intent.args else []
        return Reply(seating.with_players(session, (*session.players, *named)), (say("soon"),))
    most = config.games[session.plan.game].spoken.seat_counts[-1]
    if len(_people(session)) >= most:
        return Reply(session, (say("full", title=title(session.plan.game), most=most),))
    animal = _free_animals(config, session)[0]
    absent = [seat for seat in session.settings.family if not _at_the_table(session, seat.name)][
        :_OFFERS
    ]
    if absent and not intent.args:
        offers = [(Intent("join", (s.name,)), say("is_it_joining", player=s)) for s in absent]
        return _propose(session, [*offers, (Intent("join", (animal.name,)), say("someone_new"))])
    seat = _known(config, session, intent.value) if intent.args else animal
    welcome = say("joined_as" if seat.sound else "joined", player=seat, sound=noise_of(seat))
    return seating.add(config, session, seat, (welcome,))


def _invite(config: HostConfig, session: Session, computer: Seat) -> Reply:
    plan = session.plan
    if plan.boxed:
        return Reply(session, (say("no_cards_for", player=computer),))
    if not isinstance(session.phase, Playing):
        plan = replace(plan, invited=tuple(dict.fromkeys((*plan.invited, computer.name))))
        return Reply(replace(session, plan=plan), (say("will_join", player=computer),))
    most = config.games[plan.game].spoken.seat_counts[-1]
    if len(session.players) >= most:
        return Reply(session, (say("full", title=title(plan.game), most=most),))
    welcome = say("joined", player=computer, sound=noise_of(computer))
    return seating.add(config, session, computer, (welcome,))


def _leave(config: HostConfig, session: Session, intent: Intent) -> Reply:
    session = replace(session, confirming=None)
    if not _counted(session):
        return Reply(session, (say("nobody_yet"),))
    seat = _at_the_table(session, intent.value) if intent.args else None
    if seat and seat.computer and isinstance(session.phase, Playing):
        least = config.games[session.plan.game].spoken.seat_counts[0]
        if len(session.players) == least:
            needed = Section("computers")("needed", title=title(session.plan.game), least=least)
            return Reply(session, (needed,))
    if seat and intent.confirmed:
        if _people(session) == (seat,):
            return lobby.leave(config, session)
        return seating.remove(config, session, seat, (say("left", player=seat),))
    leavers = [seat] if seat else _speaker_first(config, session)
    if intent.args and not seat:
        leavers = _who_might_be(config, session, intent.value, leavers)
    if not leavers:
        return Reply(session, (say("not_in", player=_known(config, session, intent.value)),))
    return _propose(
        session, [(Intent("leave", (s.name,)), say("is_leaving", player=s)) for s in leavers]
    )


def _pass(config: HostConfig, session: Session, intent: Intent) -> Reply:
    phase, session = session.phase, replace(session, confirming=None, misses=0, refused=())
    if not isinstance(phase, Playing):
        return Reply(session, (say("nothing_to_pass"),))
    turn = _speaker_first(config, session)[0]
    seat = _at_the_table(session, intent.value) if intent.args else turn
    if seat is None and not _who_might_be(config, session, intent.value, _people(session)):
        return Reply(session, (say("not_in", player=_known(config, session, intent.value)),))
    if seat is None:
        return _propose(session, [(Intent("pass"), say("is_it_passing", player=turn))])
    if seat != turn:
        skipping = (*session.skipping, seat.id)
        return Reply(replace(session, skipping=skipping), (say("will_pass", player=seat),))
    outcome = phase.match.rules(config.games).passed(phase.match.state)
    lines = (say("passed", player=seat), *outcome.lines)
    return playing.applied(config, session, phase, replace(outcome, lines=lines))


def _rename(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Renames a player. The intent holds the new name and, once known, the current name."""
    session = replace(session, confirming=None)
    who = _speaker_first(config, session)
    if intent.manner == Manner.NEGATIVE:
        unwanted = _at_the_table(session, intent.value)
        return _offer_animals(config, session, [unwanted] if unwanted else who, ())
    if not intent.args:
        unheard = (say("name_unheard"),) if intent.manner == Manner.UNHEARD else ()
        return _offer_animals(config, session, who, unheard)
    new, knows_who = (
        _known(config, session, intent.value),
        isinstance(session.phase, Playing) or not who[1:],
    )
    holder = _at_the_table(session, new.name) or _computer(config, session, new.name)
    named = intent.args[1:] and _at_the_table(session, intent.args[-1])
    back_to_her_own = holder in ([named] if named else who[:1]) and not _same_name(
        holder or new, new.name
    )
    if holder and not back_to_her_own:
        hers = (holder in who[:1] and knows_who) or intent.manner == Manner.GREETING
        if hers and not holder.computer:
            return Reply(session, (say("same_name", player=holder, sound=noise_of(holder)),))
        return _offer_animals(config, session, who, (say("name_taken", player=holder),))
    if not _counted(session):
        with_her = seating.with_players(session, (*session.players, new))
        return Reply(with_her, (say("hello", player=new, sound=noise_of(new)),))
    if intent.manner == Manner.GREETING and not back_to_her_own:
        # Whoever says "I'm Leo" is either playing as an animal or has just arrived, so ask which.
        unnamed = [_naming(seat, new) for seat in who if seat.sound][:_OFFERS]
        joining = Intent("join", (new.name,)), say("is_it_joining", player=new)
        return _propose(session, [*unnamed, joining, *([] if unnamed else [_naming(who[0], new)])])
    if not intent.args[1:] and not knows_who:
        return _propose(session, [_naming(seat, new) for seat in who])
    old = _at_the_table(session, intent.args[-1]) if intent.args[1:] else who[0]
    if old is None or old.computer:
        return Reply(session, (say("not_in", player=_known(config, session, intent.args[-1])),))
    told = say("renamed", old=old, player=new, sound=noise_of(new))
    return Reply(seating.renamed(config, session, old, new), (told,))


def _who_is_who(config: HostConfig, session: Session, intent: Intent) -> Reply:
    told = tuple(
        say("computer" if seat.computer else "player", number=n, player=seat, sound=noise_of(seat))
        for n, seat in enumerate(session.players, start=1)
    )
    if isinstance(session.phase, Playing):
        told += (say("you_are", player=_speaker_first(config, session)[0]),)
    return Reply(session, told or (say("nobody_yet"),))


def _tally(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Tells how many games each player has won."""
    seats = _people(session)
    if not any(profile.wins for seat in seats if (profile := session.profiles.of(seat))):
        # Nobody at the table has a win, but they may have won under other names.
        best = sorted((p for p in session.profiles.players if p.wins), key=lambda p: -p.wins)[
            :_OFFERS
        ]
        seats = tuple(Seat(each.name, id=each.id) for each in best) or seats
    records = [(seat, session.profiles.of(seat) or Profile("", "")) for seat in seats]
    if not any(own.games for _, own in records):
        return Reply(session, (say("no_wins"),))
    lines = (
        say("won" if own.wins else "not_won", player=seat, count=own.wins, games=own.games)
        for seat, own in records
    )
    return Reply(session, (say("tally", wins=tuple(lines)),))


def _offer_animals(config: HostConfig, session: Session, who: list[Seat], told: Lines) -> Reply:
    animals = _free_animals(config, session)[:_OFFERS]
    if not _counted(session):
        offers = [(Intent("rename", (a.name,)), say("offer_animal", name=a)) for a in animals]
    elif isinstance(session.phase, Playing) or not who[1:]:
        offers = [_naming(who[0], animal) for animal in animals]
    else:
        offers = [_naming(seat, animals[0]) for seat in who]
    return replace(_propose(session, offers), told=told)


def _naming(old: Seat, new: Seat) -> tuple[Intent, Line]:
    return Intent("rename", (new.name, old.name)), say("offer_name", player=old, name=new)


def _propose(session: Session, offers: list[tuple[Intent, Line]]) -> Reply:
    return Reply(replace(session, confirming=proposals(offers)))


def _counted(session: Session) -> bool:
    """Whether the lobby has settled who is playing."""
    return isinstance(session.phase, Playing | Finished | WhoStarts | WhichLevel)


def _people(session: Session) -> tuple[Seat, ...]:
    return tuple(seat for seat in session.players if not seat.computer)


def _speaker_first(config: HostConfig, session: Session) -> list[Seat]:
    """The people at the table in turn order, starting with whoever has the turn."""
    turn, seats = phase_question(config, session).seat or 0, session.players
    return [seat for seat in (*seats[turn:], *seats[:turn]) if not seat.computer]


def _same_name(seat: Seat, name: str) -> bool:
    return name_key(seat.name) == name_key(name) or words_of(seat.name) == words_of(name)


def _at_the_table(session: Session, name: str) -> Seat | None:
    """Finds a player by her name in this game, or else by her own name."""
    exact = (seat for seat in session.players if seat.name == name)
    called = (seat for seat in session.players if _same_name(seat, name))
    own_name = session.profiles.own_name
    own = (seat for seat in session.players if _same_name(Seat(own_name(seat)), name))
    return next(chain(exact, called, own), None)


def _computer(config: HostConfig, session: Session, name: str) -> Seat | None:
    """Finds a free computer player by name. A family member with that name takes precedence."""
    free = lobby.free_computers(config, session, (*session.players, *session.settings.family))
    return next((seat for seat in free if _same_name(seat, name)), None)


def _known(config: HostConfig, session: Session, name: str) -> Seat:
    """The family member or animal of this name, with its settings and sound, or a new seat."""
    seats = (*session.settings.family, *config.animals, *config.spare_animals)
    return next((seat for seat in seats if _same_name(seat, name)), Seat(name))


def _who_might_be(
    config: HostConfig, session: Session, name: str, seats: Sequence[Seat]
) -> list[Seat]:
    """The players whom an unknown name might mean, who are those playing as animals.

    "Daddy" may be playing as Owl, but not as Ava.
    """
    known = (*session.settings.family, *config.animals, *config.spare_animals, *config.computers)
    if any(_same_name(seat, name) for seat in known):
        return []
    return [seat for seat in seats if seat.sound]


def _free_animals(config: HostConfig, session: Session) -> list[Seat]:
    animals = (*config.animals, *config.spare_animals)
    return [animal for animal in animals if not _at_the_table(session, animal.name)]


COMMANDS: Mapping[str, Command] = {
    "join": _join,
    "leave": _leave,
    "pass": _pass,
    "rename": _rename,
    "who_is_who": _who_is_who,
    "tally": _tally,
}
