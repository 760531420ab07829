"""Replies that change nothing: to a feeling, a question about a word, or a request for a noise."""

from collections.abc import Iterable, Iterator, Mapping

from voice_games.core.intent import Intent
from voice_games.core.line import Arg, Line, Section, Sound
from voice_games.core.party import Seat
from voice_games.core.theme import KINDS, Theme
from voice_games.dialogue.asking import fit_to_tell_now
from voice_games.dialogue.session import Command, HostConfig, Reply, Session

_explain, _noise, _faces = map(Section, ("explain", "noise", "faces"))

DISTRESS = Intent("chat", ("distress",))
THINKING = Intent("chat", ("thinking",))
# The chat topics for which a game may have a reply of its own.
_IN_A_GAMES_OWN_WORDS = "wish", "pretend", "news", "cannot_see"
# The noise to make when none is named and none was played lately.
_FAVOURITE = Sound("burp")


def _chat(config: HostConfig, session: Session, intent: Intent) -> Reply:
    # A child who needs help, or a moment, must not be hurried back to the game.
    unhurried = intent in (DISTRESS, THINKING)
    return Reply(session, (about(session, intent.value),), () if unhurried else None)


def about(session: Session, topic: str) -> Line:
    """The reply to chat on a topic. A game may have its own, and another for its real box."""
    usual, match = f"chat.{topic}", session.match
    if match is None or topic not in _IN_A_GAMES_OWN_WORDS:
        return Line(usual)
    with_the_box = "table_" if match.boxed and topic == "cannot_see" else ""
    return Line(f"{match.game}.{with_the_box}{topic}", otherwise=usual)


def _parts(config: HostConfig, session: Session, intent: Intent) -> Reply:
    theme, kinds = config.theme_in_play(session), [k for k in KINDS if k in (intent.args or KINDS)]
    lines = (_faces("all", kinds=_faces(f"many_{kind}"), names=theme.names(kind)) for kind in kinds)
    return Reply(session, tuple(lines))


def _explain_word(config: HostConfig, session: Session, intent: Intent) -> Reply:
    meanings = _meanings(config, config.theme_in_play(session))
    if intent.args:
        return Reply(session, (meanings.get(intent.value) or _explain(intent.value),))
    lately = (
        each for each in _lately(config, session) if isinstance(each, str) and each in meanings
    )
    return Reply(session, (meanings.get(next(lately, "")) or _explain("nothing"),))


def _spell(config: HostConfig, session: Session, intent: Intent) -> Reply:
    theme = config.theme_in_play(session)
    known = {*_meanings(config, theme), *(f.colour for f in theme.figures)}
    known |= {feature.name for feature in theme.features}
    lately = (each for each in _lately(config, session) if isinstance(each, str) and each in known)
    if not (text := intent.value if intent.args else next(lately, "")):
        return Reply(session, (_explain("spell_what"),))
    spellings = (tuple(c for c in word.upper() if c.isalnum()) for word in text.split())
    words = (_explain("letters", letters=each) for each in spellings)
    return Reply(session, (_explain("spelled", word=text), *words))


def _sound(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not session.settings.effects:
        return Reply(session, (_noise("effects_are_off"),))
    theme = config.theme_in_play(session)
    sounds = {figure.flavour: figure.sound for figure in theme.figures}
    sounds |= {part.name: part.sound for part in theme.parts}
    sounds |= {animal.name: animal.sound for animal in _animals(config)}
    if intent.args:
        sound = Sound(sounds.get(intent.value, intent.value))
    else:
        sound = next(
            (each for each in _lately(config, session) if isinstance(each, Sound)), _FAVOURITE
        )
    return Reply(session, (_noise("again", sound=sound),))


def _animals(config: HostConfig) -> tuple[Seat, ...]:
    return config.animals + config.spare_animals


def _meanings(config: HostConfig, theme: Theme) -> Mapping[str, Line]:
    meanings = {
        figure.flavour: _explain(
            "own_flavour" if figure.about else "plain_flavour",
            name=figure.flavour,
            about=figure.about,
            colour=figure.colour,
            sound=Sound(figure.sound),
        )
        for figure in theme.figures
    }
    for part in theme.parts:
        sound = Sound(part.sound)
        meanings[part.name] = _faces(
            "describe", name=part.name, description=part.description, sound=sound
        )
    for animal in _animals(config):
        meanings[animal.name] = _explain("animal", name=animal, sound=Sound(animal.sound))
    return meanings


def _lately(config: HostConfig, session: Session) -> Iterator[Arg]:
    """Yields the values that filled the blanks of the host's recent lines, the latest first."""
    told = fit_to_tell_now(config, session, session.told)
    for lines in (told, session.asked, *reversed(session.recent)):
        yield from _blanks(reversed(lines))


def _blanks(values: Iterable[Arg]) -> Iterator[Arg]:
    for value in values:
        if isinstance(value, Line):
            yield from _blanks(value.args.values())
        elif isinstance(value, tuple):
            yield from _blanks(reversed(value))
        else:
            yield value


COMMANDS: Mapping[str, Command] = {
    "chat": _chat,
    "explain": _explain_word,
    "parts": _parts,
    "spell": _spell,
    "sound": _sound,
}
