"""Works out which question the host is asking in a session."""

from dataclasses import replace

from voice_games.core.intent import NO, RESUME, YES, Intent
from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.party import Seat
from voice_games.core.question import Offer, Question, WordList, ask_who
from voice_games.core.theme import Theme
from voice_games.dialogue import leading
from voice_games.dialogue.session import (
    Finished,
    HostConfig,
    HowMany,
    Menu,
    OfferAgain,
    OfferSaved,
    Playing,
    RollCall,
    Session,
    WhichLevel,
    WhoStarts,
)
from voice_games.household.players.identity import without_a_level

host = Section("host")
lobby = Section("lobby")
trouble = Section("trouble")

NEXT = Intent("next")


def title(game: str) -> Line:
    return Line(f"{game}.title")


def noise_of(seat: Seat) -> Sound | str:
    return Sound(seat.sound) if seat.sound else ""


def is_aside(line: Line) -> bool:
    """Whether a line is about the host itself (waking up, or a fault), and not the game."""
    return line.key == host("awake").key or line.key.startswith(f"{trouble.name}.")


def question(config: HostConfig, session: Session) -> Question:
    """The question that the host is listening for, allowing for sleep, leading and confirmation."""
    if session.asleep:
        wake = WordList.of("wake", {"": [session.settings.wake_phrase]})
        # "page" lets a parent pair a screen at night, when nothing wakes the host.
        contexts = *["paused"] * session.paused, "asleep", *["page"] * bool(config.page)
        return Question(contexts[0], (), (RESUME,), (wake,), also=contexts[1:])
    own = leading.as_put(phase_question(config, session), session)
    own = replace(own, words=own.words + family_words(config, session))
    if session.wind_down_is_new:
        own = replace(own, also=(*own.also, "new_wind_down"))
    if session.confirming:
        return in_front(own, "yes_no", session.confirming.prompt, YES, NO)
    return own


def looking_away(config: HostConfig, session: Session) -> Seat | None:
    """The player who must neither hear nor see what is being asked, if any."""
    match = session.phase.match if isinstance(session.phase, Playing) else None
    seat = match.rules(config.games).looking_away(match.state) if match else None
    return None if seat is None else session.players[seat]


def secret_keeper(config: HostConfig, session: Session) -> Seat | None:
    """The player who is being asked in secret, if any, even while a confirmation is pending."""
    asked = phase_question(config, session)
    return session.players[asked.seat or 0] if asked.secret else None


def family_words(config: HostConfig, session: Session) -> tuple[WordList, ...]:
    """Word lists of the players and the theme's things, which any remark may name."""
    animals = config.animals + config.spare_animals
    seats = (*session.players, *session.settings.family, *animals, *config.computers)
    players = {s.name: filter(None, (s.name, s.sounds_like)) for s in seats}
    things = config.theme_in_play(session).memoised(_things_to_name, animals)
    return WordList.of("player", players), *things


def _things_to_name(animals: tuple[Seat, ...], theme: Theme) -> tuple[WordList, ...]:
    things = {f.flavour: (*theme.as_said(f.flavour), *f.also) for f in theme.figures}
    things |= {
        n: theme.as_said(n) for n in (*(p.name for p in theme.parts), *(a.name for a in animals))
    }
    words = things | {figure.colour: (figure.colour,) for figure in theme.figures}
    words |= {word: (word,) for each in theme.features for word in (each.name, *each.words)}
    lists = {"term": things, "noise": things, "word": words}
    return tuple(WordList.of(name, values) for name, values in lists.items())


def in_front(behind: Question, context: str, prompt: Line, *choices: Intent) -> Question:
    """A question that interrupts `behind`, and still accepts the answers to `behind`."""
    also = tuple(name for name in (behind.context, *behind.also) if name != context)
    return Question(context, (prompt,), choices, behind.words, behind.seat, also)


def phase_question(config: HostConfig, session: Session) -> Question:
    """The game's or the lobby's own question, before any leading or confirmation."""
    phase = session.phase
    if isinstance(phase, Playing):
        own = phase.match.question(config.games)
        if not phase.setup:
            return own
        game = phase.match.rules(config.games)
        step = host("next_step", step=game.setup(phase.match.state, phase.setup))
        return replace(in_front(own, "next_step", step, NEXT), chatty=True)
    asked = _lobby_question(config, session)
    return replace(asked, also=(*asked.also, "lobby"), ways_out=_ways_out(config, session))


def fit_to_tell_now(config: HostConfig, session: Session, lines: Lines) -> Lines:
    """Drops secret lines from a late or repeated telling, unless ears are still covered."""
    ears_covered = lines and phase_question(config, session).secret
    return tuple(line for line in lines if ears_covered or not line.only_for)


def _ways_out(config: HostConfig, session: Session) -> tuple[Intent, ...]:
    """A screen's extra buttons in the lobby: the other games, or switching to or from the box."""
    if isinstance(phase := session.phase, Finished):
        return tuple(Intent("play", (game,)) for game in config.games if game != phase.match.game)
    choosing = isinstance(phase, Menu | RollCall | HowMany)
    return (Intent("unboxed" if session.plan.boxed else "boxed"),) if choosing else ()


def _lobby_question(config: HostConfig, session: Session) -> Question:
    match session.phase:
        case Menu():
            prompt = lobby("which_game", titles=tuple(map(title, config.games)))
            games = tuple(Intent("play", (game,)) for game in config.games)
            offers = (
                Offer(g, lobby("shall_we", title=title(g.value)), title(g.value)) for g in games
            )
            return Question("menu", (prompt,), games, delegable=True, offers=tuple(offers))
        case OfferAgain(last):
            prompt = lobby("offer_again", title=title(last.game), players=last.people)
            return Question("yes_no", (prompt,), (YES, NO), also=("menu",))
        case OfferSaved(match):
            prompt = lobby("offer_saved", title=title(match.game), players=match.party.seats)
            return Question("yes_no", (prompt,), (YES, NO), also=("menu",))
        case RollCall(asking):
            prompt = lobby("is_playing", player=session.settings.family[asking])
            return Question("yes_no", (prompt,), (YES, NO), also=("roll_call",))
        case HowMany():
            counts = people_allowed(config, session)
            numbers = tuple(Intent("number", (str(count),)) for count in counts)
            keys = (lobby("just_you" if n == 1 else "are_there", count=n) for n in counts)
            offers = (Offer(*pair) for pair in zip(numbers, keys, strict=True))
            return Question(
                "number", (lobby("how_many"),), numbers, offers=tuple(offers), listed=()
            )
        case WhoStarts(people):
            prompt = Line(f"{session.plan.game}.who_starts")
            return replace(ask_who((prompt,), people, range(len(people))), delegable=True)
        case WhichLevel(people):
            prompt = lobby("which_level", player=without_a_level(session, people)[0])
            levels = tuple(Intent("level", (level,)) for level in ("little", "full"))
            offers = (Offer(level, lobby(f"shall_it_be_{level.value}")) for level in levels)
            return Question("level", (prompt,), levels, delegable=True, offers=tuple(offers))
        case Finished(match):
            game = match.rules(config.games)
            also = "play_again", "menu", *game.fact_contexts
            return Question("yes_no", (lobby("play_again"),), (YES, NO), game.words(), also=also)
    return Question("any")


def people_allowed(config: HostConfig, session: Session) -> range:
    """How many people may play. Computers fill empty seats, but they can't hold real cards."""
    plan = session.plan
    counts = config.games[plan.game].spoken.seat_counts
    return counts if plan.boxed else range(1, max(2, counts.stop - plan.computers))
