"""Builds the JSON that each screen is sent, leaving out the secrets that its viewer mustn't see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Scene
from voice_games.core.party import Seat
from voice_games.core.theme import Theme
from voice_games.dialogue.asking import secret_keeper
from voice_games.dialogue.playing import may_command
from voice_games.dialogue.playing_along import is_playing_along
from voice_games.dialogue.session import (
    HowMany,
    OfferAgain,
    OfferSaved,
    Playing,
    RollCall,
    WhichLevel,
)
from voice_games.household.players.identity import without_a_level
from voice_games.household.players.seat_keys import badge_id
from voice_games.page import captions
from voice_games.page.moment import Moment, seat_among
from voice_games.turntaking.narration import Passage


@dataclass(frozen=True)
class Viewer:
    # The id of the player whose seat it is, or None for the table.
    player: str | None = None
    # A curtain hides a secret from the table while one player must look away. This is the key of
    # the curtain that was lifted on this screen, by pressing "Ava isn't looking".
    lifted: str = ""


def screen(moment: Moment, viewer: Viewer) -> dict[str, Any]:
    return _Screen(moment, viewer).whole()


@dataclass(frozen=True)
class _Screen:
    moment: Moment
    viewer: Viewer

    def whole(self) -> dict[str, Any]:
        moment, conversation = self.moment, self.moment.conversation
        session, scene = conversation.session, conversation.scene
        latest = session.recent[-1] if scene and session.recent else ()
        beats = (
            self._beat(each) for each in moment.beats if moment.paced is None or self._sees(each)
        )
        return {
            "ticket": moment.ticket,
            "context": conversation.question.context,
            "asleep": session.asleep,
            "paced": moment.paced,
            "beats": list(beats),
            "saying": self._saying(),
            "inviting": moment.inviting,
            "now": self._table(scene) | self._question(),
            "happened": self._in_brief(latest),
            "last_move": _shown_in(latest) if latest in session.last_moves.values() else {},
            "tools": self._tools(),
            "art": _art(conversation.config.theme_in_play(session)),
        }

    def _saying(self) -> dict[str, Any] | None:
        """How far the narrator has got in the first of the `beats`, or else in the question."""
        passage, part = self.moment.in_the_air, self.moment.part
        if passage is None or not self._sees(passage):
            return None
        sentence = captions.sentence_at(passage.speech, part)
        return {
            "sentence": sentence,
            "text": captions.sentences(passage.speech.shown)[sentence],
            "revealed": captions.has_reached_its_result(passage.speech, part),
        }

    def _tools(self) -> list[str]:
        """The commands that this screen has a button for."""
        conversation, seat = self.moment.conversation, self.moment.seat_of(self.viewer.player)
        config, session = conversation.config, self.moment.latest or conversation.session
        if session.asleep:
            return []
        playing = isinstance(conversation.session.phase, Playing)
        shown = {
            "new_game": conversation.question.context != "menu",
            "repeat": True,
            "hint": playing and self._is_being_asked(),
            "undo": playing and (seat is None or may_command(config, session, seat, "undo")),
            "rules": playing,
            "pause": playing,
        }
        return [name for name, works in shown.items() if works]

    def _is_being_asked(self) -> bool:
        """Whether this screen may see and answer the open question."""
        conversation, seat = self.moment.conversation, self.moment.seat_of(self.viewer.player)
        keeper = secret_keeper(conversation.config, conversation.session)
        # A secret question's choices are hidden too, as they show what other Builders have taken.
        hidden = keeper is not None and not self._may_know(keeper.id)
        theirs = not hidden and (seat is None or conversation.question.seat in (None, seat))
        return self.moment.answerable and theirs

    def _question(self) -> dict[str, Any]:
        conversation = self.moment.conversation
        session, question = conversation.session, conversation.question
        # Anyone may answer a question for everyone, such as confirming that they want to leave.
        theirs = self._is_being_asked() or (self.moment.answerable and conversation.is_for_everyone)
        hidden = not all(self._may_know(line.only_for) for line in session.asked)
        prompt = () if hidden or session.asleep else conversation.speeches(session.asked)
        asks_facts = self._is_being_asked() and isinstance(session.phase, Playing)
        check = session.confirming
        about = question.proposing or (check.intent if check and not check.own_words else None)
        text = " ".join(speech.said for speech in prompt)
        return {
            "text": text,
            "sentences": captions.question_captions(text),
            "about": self._choices([about])[0] if about and not hidden else None,
            "subject": self._subject(),
            "pictured": self._choices(question.pictured if theirs else ()),
            "choices": self._choices(question.choices if theirs else ()),
            "ways_out": self._choices(question.ways_out if theirs else ()),
            "facts": self._choices(conversation.facts if asks_facts else ()),
        }

    def _subject(self) -> dict[str, Any]:
        """The game and the players that a question in the lobby is about."""
        session, game, players = self.moment.conversation.session, "", tuple[Seat, ...]()
        match session.phase:
            case OfferAgain(last):
                game, players = last.game, last.people
            case OfferSaved(match):
                game, players = match.game, match.party.seats
            case RollCall(asking):
                players = (session.settings.family[asking],)
            case WhichLevel(people):
                players = (without_a_level(session, people)[0],)
            case HowMany():
                game = session.plan.game
        return {"game": game, "players": [*map(self._player, players)]}

    def _choices(self, intents: Iterable[Intent]) -> list[dict[str, Any]]:
        phrase = self.moment.conversation.understanding.phrase
        return [{"text": phrase(each), "intent": each.name, "args": each.args} for each in intents]

    def _sees(self, passage: Passage) -> bool:
        return self._may_know(passage.line.only_for, passage.scene)

    def _beat(self, passage: Passage) -> dict[str, Any]:
        """One passage, with the table as it looks meanwhile. A secret one is sent blank."""
        scene = passage.scene or self.moment.conversation.scene
        if not self._sees(passage):
            hidden = self._table(scene and replace(scene, shows={}))
            return hidden | {"text": "", "sentences": [""], "teaser": None, "kind": "play"}
        teaser = (
            scene
            and scene.teaser
            and replace(scene, state=scene.teaser.state, shows=scene.teaser.shows)
        )
        return self._table(scene) | {
            "text": passage.speech.shown,
            "sentences": captions.sentences(passage.speech.shown),
            "teaser": teaser and self._table(teaser),
            "kind": self._kind_of(passage.line),
        }

    def _kind_of(self, line: Line) -> str:
        """Classes a line as "rules", "joke" or "play". A screen illustrates the first two."""
        if line.teaches:
            return "rules"
        jokes = self.moment.conversation.language.prompts.jokes
        return "joke" if line.key in jokes or is_playing_along(line) else "play"

    def _may_know(self, keeper: str, scene: Scene | None = None) -> bool:
        """Whether this screen may see a secret of the player whose id is `keeper`.

        An empty `keeper` means no secret. The table may see one only if its curtain is lifted.
        """
        if not keeper or self.viewer.player is not None:
            return keeper in ("", self.viewer.player)
        scene = scene or self.moment.conversation.scene
        return bool(scene and self.viewer.lifted) and self.viewer.lifted == _curtain(scene)

    def _table(self, scene: Scene | None) -> dict[str, Any]:
        """The players and the game's picture for a scene, as this screen may see them."""
        conversation = self.moment.conversation
        players = [*map(self._player, _seats(scene) or conversation.session.players)]
        if scene is None or scene.game is None:
            nothing = dict.fromkeys(("title", "turn", "seat", "scene", "winners", "curtain"))
            return nothing | {"players": players}
        game, seat = scene.game, seat_among(scene.game.seats, self.viewer.player)
        in_on_it = scene.seat is not None and self._may_know(game.seats[scene.seat].id, scene)
        drawn = game.scene(scene.state, scene.seat if in_on_it else seat) | dict(scene.shows)
        away = game.looking_away(scene.state)
        return {
            "title": conversation.speeches([game.title])[0].said,
            "players": players,
            "turn": scene.seat,
            "seat": seat,
            "scene": drawn,
            "winners": game.winners(scene.state) if scene.shows.get("over") else None,
            "curtain": None if away is None else {"seat": away, "key": _curtain(scene)},
        }

    def _player(self, seat: Seat) -> dict[str, Any]:
        badge = self.moment.badges.get(badge_id(self.moment.conversation.session, seat), 0)
        return {
            "id": seat.id,
            "name": seat.name,
            "sound": seat.sound,
            "badge": badge,
            "computer": bool(seat.computer),
        }

    def _in_brief(self, lines: Lines) -> str:
        """Summarises a move's result, without what comes next. Empty if the move showed nothing."""
        told = [each for each in lines if each.scene is None or each.scene.shows]
        brief = (replace(each, brief=True) for each in told if _shown_in(lines))
        speeches = self.moment.conversation.speeches(brief)
        return " ".join(filter(None, (each.said for each in speeches)))


def _seats(scene: Scene | None) -> tuple[Seat, ...]:
    return scene.game.seats if scene and scene.game else ()


def _curtain(scene: Scene | None) -> str:
    """The key of the scene's curtain, or "" if nobody must look away.

    The key names the game and the player who looks away, so lifting one curtain doesn't lift the
    next.
    """
    away = scene.game.looking_away(scene.state) if scene and scene.game else None
    if scene is None or scene.game is None or away is None:
        return ""
    return f"{scene.game.party.games_before}.{scene.game.seats[away].id}"


def _shown_in(move: Lines) -> dict[str, Any]:
    """Everything that a move's lines highlight, merged into one mapping."""
    return {key: value for line in move if line.scene for key, value in line.scene.shows.items()}


def _art(theme: Theme) -> dict[str, Any]:
    """What a screen needs from the theme to draw its flavours, parts and features."""
    return {
        "figures": [{"id": f.id, "colour": f.colour, "flavour": f.flavour} for f in theme.figures],
        "parts": [
            {"name": p.name, "kind": p.kind, "features": p.features, "colour": p.colour}
            for p in theme.parts
        ],
        "features": [{"id": f.id, "kind": f.kind, "name": f.name} for f in theme.features],
    }
