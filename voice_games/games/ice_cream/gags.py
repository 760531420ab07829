"""The fun between moves: jokes, a story in three parts, and invitations to play along.

A turn gets at most one of these, so that play stays brisk.
"""

from dataclasses import dataclass, replace

from voice_games.core.chance import dice
from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.party import Party
from voice_games.core.theme import Figure
from voice_games.games.ice_cream.rules import CARDS, LAID_OUT, Turned, View, winner

_say = Section("ice-cream")

# Which part of the story is told, by the number of cards turned.
_STORY_PARTS = {2: 1, 8: 2}
# The next three tables are keyed by `_is_crowded`. With four or more players the wait for a turn is
# longer, so there are fewer jokes. A customer calls after each of these numbers of cards.
_CUSTOMERS = {False: (5, 12, 21), True: (15,)}
_CHANCE_OF_A_QUIP, _CHANCE_OF_A_JOKE = {False: 0.4, True: 0.04}, {False: 1.0, True: 0.2}
_CHANCE_OF_A_SURPRISE = 0.02
# In scoops: a win big enough to remark on, the gap that makes taking the lead a comeback, and the
# size at which a cone's mixture is described.
_A_HAUL, _FAR_BEHIND, _WORTH_DESCRIBING = 5, 3, 4


def story(part: int, games_before: int, figure: Figure | None = None) -> Line:
    """One part of the story. Given the `figure` just turned, it invites a child to join in.

    `games_before` picks the story, so that a game's three parts belong together.
    """
    key = f"story_{part}"
    line = _say.inviting(key, flavour=figure.flavour) if figure else _say(key)
    return replace(line, variant=games_before)


def _cards_turned(view: View) -> int:
    return len(CARDS) - LAID_OUT - view.draw


@dataclass(frozen=True)
class Gags:
    party: Party

    def after(self, event: Turned, before: View, after: View) -> Lines:
        """The joke, story part or invitation that follows a move, or nothing."""
        if winner(after.cones, after.goal) is not None:
            return ()
        turned, figure = _cards_turned(after), self.party.theme.figures[event.front]
        if turned in _STORY_PARTS:
            return (story(_STORY_PARTS[turned], self.party.games_before, figure),)
        if self.party.is_time_to_invite(event.seat, after.turn, turned):
            return (self._invitation(turned, figure, event.seat, after.turn),)
        if turned in _CUSTOMERS[self._is_crowded] and not self.party.has_a_little_one:
            return (_say("customer", flavour=figure.flavour),)
        joke = self._on_the_move(event, before, after)
        return (joke,) if joke else ()

    def after_a_head_start(self, before: View, after: View) -> Lines:
        """The part of the story that was due at one of the cards given away, or nothing."""
        given = range(_cards_turned(before) + 1, _cards_turned(after) + 1)
        due = [_STORY_PARTS[card] for card in given if card in _STORY_PARTS]
        return tuple(
            story(n, self.party.games_before, self.party.theme.figures[0]) for n in due[:1]
        )

    @property
    def _is_crowded(self) -> bool:
        return bool(self.party.seats[3:])

    def _invitation(self, turned: int, figure: Figure, mover: int, following: int) -> Line:
        """An invitation to play along. Whoever has just moved waits longest, so she may cheer."""
        seats = self.party.seats
        may_cheer = not (seats[mover].computer or seats[following].computer)
        kinds = ("serve", "muck_in", "cheer")[: 2 + may_cheer]
        key, sound = kinds[turned // 2 % len(kinds)], Sound(figure.sound)
        return _say.inviting(key, flavour=figure.flavour, sound=sound, player=seats[following])

    def _on_the_move(self, event: Turned, before: View, after: View) -> Line | None:
        """A joke or remark about the move just made, or None."""
        figures, player = self.party.theme.figures, self.party.seats[event.seat]
        figure, luck = figures[event.front], dice(after, self.party.games_before)
        if player.computer:
            return None
        if luck.random() < _CHANCE_OF_A_SURPRISE:
            return _say("surprise", player=player)
        if not event.won:
            return _say("quip") if luck.random() < _CHANCE_OF_A_QUIP[self._is_crowded] else None
        was, now = before.cones[event.seat], after.cones[event.seat]
        if max(before.cones) - was >= _FAR_BEHIND and now > max(before.cones):
            return _say("comeback", player=player)
        # No joke: counting the scoops aloud has kept a little player waiting long enough.
        if event.won > 1 and self.party.has_a_little_one:
            return None
        if event.won >= _A_HAUL:
            return _say("haul", player=player)
        if luck.random() >= _CHANCE_OF_A_JOKE[self._is_crowded]:
            return None
        bottom = figures[after.flavours[event.seat][0]]
        if was < _WORTH_DESCRIBING <= now and bottom != figure:
            return _say("mixture", top=figure.flavour, bottom=bottom.flavour)
        own = replace(_say("joke"), jokes=figure.jokes)
        return own if figure.jokes else _say("any_flavour", flavour=figure.flavour)
