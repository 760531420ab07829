"""Checks rule 5 of `rules.py`: no player loses a profile, game, seat or face by another's step."""

from corpus.world import GAMES, PROMPTS
from simulation.broken import require
from voice_games.core.party import name_key
from voice_games.dialogue.asking import phase_question
from voice_games.dialogue.session import Playing
from voice_games.games.wacky_faces import rules as wacky

_ANIMALS = {seat.name for seat in PROMPTS.seats + PROMPTS.spare_seats}


class Belongings:
    def __init__(self, house):
        self._house = house
        # Whether the disk may have refused some changes, which a pulled plug is then allowed to
        # lose.
        self._unstored = False

    def owner_of(self, seat):
        """The name on the seat's profile, whatever the player is called in this game."""
        own = (
            each.name for each in self._house.play.session.profiles.players if each.id == seat.id
        )
        return next(own, seat.id.split(":")[1].title() if seat.id else seat.name)

    def note(self):
        """Records the state before a step, for `check` to compare with."""
        self._before = self._house.play.session
        conversation = self._house.play.conversation
        # Use the game's own question, since a tap answers it even during a pause.
        self._asked = phase_question(conversation.config, conversation.session).seat
        self._owners = {s.id: self.owner_of(s) for m in _games(self._before) for s in m.party.seats}
        self._unstored |= self._house.disk != "good"

    def check(self, step):
        self._unstored |= self._house.disk != "good"
        if step.woken and self._unstored:
            self._unstored = self._house.disk != "good"
            self._house.phones.clear()
            return
        before, after = self._before, self._house.play.session
        # A game with two seats of one name can't be read back from its save.
        names = [name_key(seat.name) for seat in after.players]
        require(5, len(names) == len({*names}), f"two seats share a name after {step.action}")
        self._check_the_profiles(step, before, after)
        self._check_the_games(step, before, after)
        self._check_the_phones(step, before, after)
        was, now = _wacky(before), _wacky(after)
        if was and now and _round(was) == _round(now):
            self._check_the_round(step, was, now)

    def _check_the_profiles(self, step, before, after):
        now = {each.id: each for each in after.profiles.players}
        undone = {each.name for each in step.said} & {"undo", "yes"} or "switch" in step.action
        for was in before.profiles.players:
            if was.name == step.erased or was.name in _ANIMALS:
                continue
            require(5, was.id in now, f"a profile is lost by {step.action}")
            kept = now[was.id].wins >= was.wins and now[was.id].games >= was.games
            require(5, kept or undone, f"a player's wins are lost by {step.action}")
            renamed = now[was.id].name != was.name and step.action != "set_up"
            require(5, not renamed, f"a profile changes its name by {step.action}")
            if step.action == "rename":
                was_seated, is_seated = (was.id in _ids(each) for each in (before, after))
                require(5, is_seated or not was_seated, "a new name gives away a player's seat")
        if step.erased and self._house.disk == "good":
            left = [each for each in after.profiles.players if each.name == step.erased]
            require(5, not left, "a profile outlasts its erasing")

    def _check_the_games(self, step, before, after):
        """Checks that a pulled plug, or erasing somebody else, takes nobody out of a game."""
        if not (step.woken or step.erased):
            return
        for was in _games(before):
            if was.rules(GAMES).winners(was.state) is not None:
                continue
            people = [seat.id for seat in was.party.seats if not seat.computer]
            others = {each for each in people if self._owners[each] != step.erased}
            same = [each for each in _games(after) if _name_of(each) == _name_of(was)]
            kept = any(others <= {seat.id for seat in each.party.seats} for each in same)
            require(5, kept or not others, f"a saved game loses a player by {step.action}")
            if step.woken:
                states = [each.state for each in same]
                require(5, was.state in states, "a pulled plug loses a move")

    def _check_the_phones(self, step, before, after):
        keys, said = self._house.play.companion.keys, {each.name for each in step.said}
        for phone in list(self._house.phones):
            holder = keys.player_of(phone.key)
            if holder == phone.player:
                continue
            ids = _ids(before)
            place = ids.index(phone.player) if phone.player in ids else None
            if step.action == "rename" and place is not None:
                require(5, holder == _ids(after)[place], "a seat is lost by a new name")
                phone.player, phone.deal = holder, after.players[place].deal
                continue
            require(5, holder is None, "a phone has gone to another player")
            self._house.phones.remove(phone)
            # Another deal of the animals may have made another child the Penguin.
            at_the_table = [(seat.id, seat.deal) for seat in after.players]
            is_settled = after.match or phone.player in _ids(after)
            absent = is_settled and (phone.player, phone.deal) not in at_the_table
            left = phone.player not in _ids(after) and said & {"leave", "yes"}
            require(5, absent or left or step.erased, f"a seat is lost by {step.action}")

    def _check_the_round(self, step, was, now):
        said, seats = {each.name for each in step.said}, was.party.seats
        if (own := was.state.own_challenge) and not said & {"own_challenge", "challenge", "yes"}:
            words = now.state.own_challenge.text if now.state.own_challenge else ""
            named = step.erased and f"{step.erased.lower()}'s" in own.text
            kept = words == own.text or (named and words)
            may_go = "undo" in said or "switch" in step.action
            require(5, kept or may_go, f"a Director's challenge is lost by {step.action}")
        for number, seat in enumerate(seats):
            if seat.id != step.by and was.state.stage == "build" and seat in now.party.seats:
                self._check_the_sketch(step, was, now, number)
        # With no bench open, "build" presses some other button, which shows in `said`.
        if step.action == "build" and step.by and not said:
            others = {seat.id for seat in seats if not seat.computer} - {step.by}
            moves = (self._before.last_moves, self._house.play.session.last_moves)
            require(
                5,
                all(moves[0].get(o) == moves[1].get(o) for o in others),
                "a face is credited to another",
            )

    def _check_the_sketch(self, step, was, now, number):
        """Checks that a face on a Builder's phone changes only on that Builder's own turn."""
        hers = wacky.sketches(was.state)[number]
        place = now.party.seats.index(was.party.seats[number])
        kept = wacky.sketches(now.state)[place] == hers or now.state.stage == "judge"
        require(5, kept or not any(hers) or self._asked == number, "a face on a phone is wiped")


def _ids(session):
    return [seat.id for seat in session.players]


def _games(session):
    return [*filter(None, [session.match]), *session.saved_games, *session.replaced_games]


def _name_of(match):
    """Returns a value that identifies a game from one step to the next."""
    return match.slot, match.party.games_before


def _wacky(session):
    playing = isinstance(session.phase, Playing) and session.match.game == "wacky-faces"
    return session.match if playing else None


def _round(match):
    """Returns a value that identifies the current round of Wacky Faces."""
    return (
        _name_of(match),
        match.party.seats[match.state.director].id,
        match.state.stage in ("birthday", "over"),
    )
