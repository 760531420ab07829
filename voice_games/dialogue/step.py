"""Every transition of the conversation starts here: typed, spoken and button play alike."""

from dataclasses import replace
from functools import partial

from voice_games.core.inputs import Button
from voice_games.core.intent import (
    ANSWERED_BY_A_QUESTION,
    BEYOND_IT,
    CHAT,
    LEAD,
    NEAREST,
    NO,
    ONE_OF,
    RESUME,
    YES,
    Heard,
    Intent,
    Manner,
    Unmet,
)
from voice_games.core.line import Line, Lines
from voice_games.core.party import Seat
from voice_games.core.question import WHO
from voice_games.dialogue import (
    confirmation,
    leading,
    lessons,
    lobby,
    playing,
    playing_along,
    repair,
    scanning,
    scenes,
    several_meanings,
)
from voice_games.dialogue.asking import host, looking_away, phase_question, question, secret_keeper
from voice_games.dialogue.commands import chatting, facts
from voice_games.dialogue.commands.registry import COMMANDS, SHOW_PAGE
from voice_games.dialogue.session import (
    Confirming,
    Finished,
    HostConfig,
    Notice,
    Playing,
    Reply,
    Session,
    Signal,
    Silence,
)
from voice_games.dialogue.wordiness import worded
from voice_games.household.players.profiles import LastGame

# Commands whose confirmation is public. Chat is left out, since confirming it would say the word
# that the player asked about.
_FOR_EVERYONE = COMMANDS.keys() - chatting.COMMANDS.keys()
# Chatter of at least this many words shows that the talk has moved on from a pending check.
_WORDS_OF_OTHER_TALK = 3


def opening(config: HostConfig, session: Session, people: tuple[Seat, ...] = ()) -> Reply:
    return _completed(config, session, lobby.welcome(config, session, people))


def step(config: HostConfig, session: Session, signal: Signal) -> Reply:
    """Advances the conversation by one signal. A Reply with no lines leaves the question open."""
    invited, session = session.invited, replace(session, invited=None)
    if session.asleep:
        reply = _asleep(config, session, signal)
    elif isinstance(signal, Heard) and invited and playing_along.is_a_response(signal):
        reply = Reply(session, (playing_along.reply_to(invited, answered=True),))
    elif isinstance(signal, Heard):
        if signal.intent == YES and signal.decision == "act" and session.confirming:
            signal = replace(signal, then=session.confirming.then + signal.then)
        noted = lessons.noting(config, session, signal)
        reply = several_meanings.in_order(config, noted, signal, partial(_heard, config))
    elif isinstance(signal, Button):
        picked = scanning.scan(config, session, question(config, session), signal)
        if isinstance(picked, Intent):
            reply = _act(config, replace(session, scan=None), picked)
        else:
            reply = picked
    elif isinstance(signal, Silence):
        # Forget the pending sounds: a move made after a silence doesn't show what they meant.
        reply = _silence(config, replace(session, unsettled=()), signal)
    else:
        reply = Reply(session, signal.lines)
    if session.match and reply.session.match and reply.session.match.state != session.match.state:
        how = scanning.noting_how(session, question(config, session), isinstance(signal, Button))
        noted = replace(reply.session, not_switching=how.not_switching, switching=how.switching)
        reply = replace(reply, session=noted)
    reply = replace(reply, session=_moved_on(session, reply.session))
    return _kept_for_repeat(config, session, signal, reply)


def _kept_for_repeat(config: HostConfig, before: Session, signal: Signal, reply: Reply) -> Reply:
    """Completes a reply, and stores what "repeat", a nudge and the screens should now say."""
    # "Repeat" passes over nudges and the choices read out by a scan.
    scanned = isinstance(signal, Button) and not reply.told and reply.asked is not None
    worth_repeating = not scanned and not isinstance(signal, Silence)
    reply = _completed(config, before, reply, remember=worth_repeating)
    after = reply.session
    if after.misses > before.misses:
        # "Repeat" leaves out the apology for a miss, and gives only the question.
        again = reply.asked if after.confirming else with_the_question_afresh(config, after).asked
        return replace(reply, session=replace(after, told=(), asked=again or after.asked))
    if after.confirming != before.confirming and not (worth_repeating and reply.lines):
        return replace(reply, session=with_the_question_afresh(config, after))
    return reply


def _moved_on(before: Session, after: Session) -> Session:
    """Remembers a finished game as the last one, and drops an offering if the phase changed."""
    if isinstance(over := after.phase, Finished):
        people = tuple(seat for seat in over.people if seat.id)
        last = LastGame(over.match.game, over.match.boxed, people) if people else None
        after = replace(after, profiles=replace(after.profiles, last_game=last))
    if after.offering and after.phase != before.phase:
        after = replace(after, offering=None)
    return after


def _completed(config: HostConfig, before: Session, reply: Reply, remember: bool = True) -> Reply:
    """Finishes a reply: adds the prompt, marks secret lines, and chooses each line's wording."""
    now = question(config, reply.session)
    in_play = isinstance(before.phase, Playing) and isinstance(reply.session.phase, Playing)
    same_table = [s.id for s in before.players] == [s.id for s in reply.session.players]
    speaker = phase_question(config, before).seat if in_play and same_table else None
    told, asked = reply.told, now.prompt if reply.asked is None else reply.asked
    if keeper := secret_keeper(config, reply.session):
        # A move marks its own secret lines. Any other reply to this player may be secret too.
        moved = (
            not before.match or before.match.state != (reply.session.match or before.match).state
        )
        told = told if moved or reply.session.asleep else _only_for(keeper, told)
        asked = asked if is_for_everyone(reply.session) else _only_for(keeper, asked)
    session, told = worded(
        reply.session, told + _no_peeking(config, before, reply.session), speaker
    )
    session, asked = worded(session, asked, now.seat)
    session = replace(session, invited=playing_along.last_invitation(told))
    if remember and (told or asked):
        session = replace(session, scan=None)
        if not session.asleep:
            session = replace(session, told=playing_along.without_invitations(told), asked=asked)
    return replace(reply, session=session, told=told, asked=asked)


def is_for_everyone(session: Session) -> bool:
    """Whether anyone may answer, whoever's turn it is: when asleep, or at "leave this game?"."""
    check = session.confirming
    return session.asleep or (check is not None and check.intent.name in _FOR_EVERYONE)


def with_the_question_afresh(config: HostConfig, session: Session) -> Session:
    """Rebuilds the stored question after a silent change, so "repeat" and the screens keep up.

    A scan ends, since it was reading out another question's choices.
    """
    after = _completed(config, session, Reply(session)).session
    return replace(session, asked=after.asked, scan=None)


def _only_for(player: Seat, lines: Lines) -> Lines:
    return tuple(each if each.only_for else replace(each, only_for=player.id) for each in lines)


def _no_peeking(config: HostConfig, before: Session, after: Session) -> Lines:
    """Tells a player who has just covered her ears not to look at the screens either."""
    if config.page is None:
        return ()
    was, now = (looking_away(config, each) for each in (before, after))
    return (Line("page.no_peeking", {"player": now}),) if now and now != was else ()


def _asleep(config: HostConfig, session: Session, signal: Signal) -> Reply:
    said = signal.intent if isinstance(signal, Heard) and signal.decision == "act" else None
    if said == SHOW_PAGE and config.page:
        return Reply(session, (config.page(),))
    if said == RESUME or isinstance(signal, Button):
        session = replace(session, asleep=False, paused=False, misses=0)
        session = confirmation.lapsed(session, even_of_a_move=False)
        match = session.phase.match if isinstance(session.phase, Playing) else None
        recap = scenes.recap(config.games, match) if match else ()
        return Reply(session, (host("awake"), *recap))
    if isinstance(signal, Silence):
        return Reply(replace(session, paused=False))
    return Reply(session, signal.lines if isinstance(signal, Notice) else ())


def _silence(config: HostConfig, session: Session, silence: Silence) -> Reply:
    if silence.stage == 3:
        return Reply(
            replace(session, asleep=True), (host("sleeping", wake=session.settings.wake_phrase),)
        )
    if (later := confirmation.lapsed(session, even_of_a_move=False)) is not session:
        return Reply(later)
    if silence.stage == 2:
        return Reply(
            session, asked=(repair.naming_choices("nudge_choices", question(config, session)),)
        )
    return Reply(session, (host("nudge"),), session.asked)


def _heard(config: HostConfig, session: Session, heard: Heard) -> Reply:
    intent = heard.intent
    if intent is None and heard.unmet:
        return repair.unmet(config, session, heard.unmet)
    if intent is None:
        return _overheard(config, session, heard)
    if intent.manner == Manner.OUT_OF_TURN and isinstance(session.phase, Playing):
        return _out_of_turn(config, session, session.phase, intent)
    session = replace(session, left_unanswered=False)
    if intent.name == BEYOND_IT:
        return repair.unmet(config, session, Unmet.REQUEST)
    if heard.decision == "confirm" and intent.name not in ANSWERED_BY_A_QUESTION:
        return Reply(confirmation.checking(session, intent, heard))
    check = session.confirming
    # Repeating the answer confirms it, since small children do that instead of saying yes. But a no
    # to "did you say no?" may mean either, so the first time it is taken as a denial.
    is_a_denial = intent == NO and NO not in session.refused
    if check and check.kind == "heard" and intent == check.intent and not is_a_denial:
        session = _as_before_the_check(config, session, check)
    return _act(config, session, intent)


def _overheard(config: HostConfig, session: Session, heard: Heard) -> Reply:
    """Ignores talk that isn't for the host, though a check lapses after it."""
    is_talk = len((heard.best_hypothesis or heard.text).split()) >= _WORDS_OF_OTHER_TALK
    later = confirmation.lapsed(session, even_of_a_move=False) if is_talk else session
    if later is session:
        return Reply(session, asked=())
    # If the next question takes a yes or a press, it must be heard, or it would get the check's.
    now = question(config, later)
    return Reply(later, asked=None if now.proposing or YES in now.choices or session.scan else ())


def _as_before_the_check(config: HostConfig, session: Session, check: Confirming) -> Session:
    """Closes a check, so that "repeat" or "spell that" is about what was said before it."""
    return with_the_question_afresh(config, replace(confirmation.closed(session), told=check.told))


def _out_of_turn(config: HostConfig, session: Session, phase: Playing, move: Intent) -> Reply:
    """Plays a move from another seat's screen. The player being asked keeps her confirmation."""
    reply = playing.move(config, replace(session, confirming=None), phase, move)
    was, now = (phase_question(config, each) for each in (session, reply.session))
    if (was.context, was.seat) != (now.context, now.seat):
        return reply
    return replace(reply, session=replace(reply.session, confirming=session.confirming))


def _led(config: HostConfig, session: Session, intent: Intent) -> Reply | tuple[Session, Intent]:
    """Handles leading. Returns a reply that asks again, or the session and the intent to act on."""
    own = phase_question(config, session)
    proposed, player = leading.as_put(own, session).proposing, leading.asked(own, session)
    ids = frozenset([player.id] if player else [])
    told: Lines = ()
    if intent == LEAD:
        offering = replace(leading.one_at_a_time(own), requested=not leading.is_led(own, session))
    elif intent.name == ONE_OF:
        fits = (Intent(intent.value, (value,)) for value in intent.args[1:])
        offering = leading.narrowed(own, fits, ranked=intent.manner == Manner.LOOSELY)
    elif intent.name == NEAREST:
        nearest = (Intent(intent.value, (value,)) for value in intent.ranked)
        offering = replace(leading.narrowed(own, nearest, ranked=True), how="proposed")
        told = (host("none_like_that"),)
    elif proposed and intent == NO:
        offering = leading.after_a_no(own, session)
    elif proposed and intent == YES:
        asked_for = session.offering and session.offering.requested
        return replace(session, led=session.led | ids if asked_for else session.led), proposed
    else:
        on_her_own = intent.name not in COMMANDS and intent.args and intent != proposed
        return replace(session, led=session.led - ids) if on_her_own else session, intent
    return Reply(replace(session, offering=offering, confirming=None, misses=0), told)


def _act(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Carries out an accepted intent: a fact, a reply to a check, a command or an answer."""
    check = session.confirming
    if check and intent == NO:
        return repair.declined(config, session, check)
    is_the_hosts_idea = False
    if check and intent == YES:
        intent, is_the_hosts_idea = replace(check.intent, confirmed=True), check.kind != "heard"
        session = _as_before_the_check(config, session, check)
    if fact := facts.told(config, replace(session, unsettled=()), intent):
        return fact
    if intent.name in facts.SHARED:
        return Reply(session, (Line("lobby.no_game"),))
    if not is_the_hosts_idea:
        if isinstance(led := _led(config, session, intent), Reply):
            return led
        session, intent = led
    if intent.name == CHAT and intent != chatting.THINKING:
        session = confirmation.lapsed(session)
    if intent.name in COMMANDS:
        return COMMANDS[intent.name](config, replace(session, unsettled=()), intent)
    if intent.name == "choose_for_me":
        chosen = repair.choose_for_them(config, session)
        if isinstance(chosen, Reply):
            return chosen
        reply = _act(config, replace(session, confirming=None, unsettled=()), chosen)
        return replace(reply, told=(host("choosing"), *reply.told))
    session = lessons.settled(config, session, intent)
    session = replace(session, confirming=None, misses=0, refused=())
    asked = phase_question(config, session)
    if asked.context == WHO and intent.name == "number":
        seats = [choice for choice in asked.choices if choice.name == "seat"]
        if int(intent.value) > len(seats):
            return Reply(session, (host("not_now"),))
        intent = replace(seats[int(intent.value) - 1], manner=intent.manner)
    if isinstance(session.phase, Playing):
        return playing.move(config, session, session.phase, intent)
    return lobby.answer(config, session, intent)
