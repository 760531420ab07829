"""Nothing that a screen is sent depends on what it may not know."""

import copy
import json
from dataclasses import replace
from random import Random

import pytest

from corpus.table import Table
from corpus.world import GAMES, THEME
from simulation.hosts import Simulation
from tests.support.secrets import OTHER_SECRETS
from voice_games.core.game import with_item
from voice_games.core.inputs import Tapped
from voice_games.core.intent import Heard, Manner
from voice_games.core.theme import KINDS
from voice_games.page.moment import Moment
from voice_games.page.screens import Viewer, screen
from voice_games.turntaking.state import Listening

pytestmark = pytest.mark.slow


def sent(table, seat=None):
    player = None if seat is None else table.game.seats[seat].id
    # A twin has another state but the same history, which no real game could.
    phase = replace(table.session.phase, match=replace(table.match, history=()))
    conversation = replace(table.conversation, session=replace(table.session, phase=phase))
    return json.dumps(screen(Moment(conversation, 1), Viewer(player)))


def with_state(table, state):
    twin = copy.copy(table)
    twin.set_state(state)
    return twin


def moments(game, seed):
    table, random = Table(game, 4, seed), Random(seed)
    while not table.over:
        yield table, random
        table.say(random.choice(table.choices))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_the_table_is_sent_no_secret(game, seed):
    swapped = 0
    for table, random in moments(game, seed):
        if game == "wacky-faces":
            table.set_state(replace(table.state, hosts_challenge=False))
        other = OTHER_SECRETS[game](table, random)
        if game == "guess-your-face":
            # A player who is out has been told their face.
            faces = zip(table.state.faces, other.faces, strict=True)
            other = replace(other, faces=tuple(f[n not in other.out] for n, f in enumerate(faces)))
        swapped += other != table.state
        for seat in (None,) if game == "guess-your-face" else (None, *range(4)):
            assert sent(with_state(table, other), seat) == sent(table, seat)
    assert swapped >= 3


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_sees_every_face_but_its_own(seed):
    for table, random in moments("guess-your-face", seed):
        state, others = table.state, OTHER_SECRETS["guess-your-face"](table, random).faces
        for seat in set(range(4)) - set(state.out):
            twin = with_state(
                table, replace(state, faces=with_item(state.faces, seat, others[seat]))
            )
            assert sent(twin, seat) == sent(table, seat)
            shown = json.loads(sent(table, seat))["now"]["scene"]["faces"]
            assert with_item(tuple(map(tuple, shown)), seat, state.faces[seat]) == state.faces


@pytest.mark.parametrize("seed", range(3))
def test_the_directors_seat_learns_nothing_of_what_is_being_built(seed):
    swapped = 0
    for table, random in moments("wacky-faces", seed):
        state = table.state
        if state.stage == "build":
            stock = [random.sample(THEME.names(kind), 4) for kind in KINDS]
            faces = tuple(
                tuple(name and stock[kind][seat] for kind, name in enumerate(face))
                for seat, face in enumerate(state.faces)
            )
            swapped += faces != state.faces
            twin = with_state(table, replace(state, faces=faces))
            assert sent(twin, state.director) == sent(table, state.director)
            assert sent(twin) == sent(table)
    assert swapped >= 3


def test_a_builders_parts_and_queries_reach_only_her_seat_and_a_lifted_curtain():
    play = Simulation("wacky-faces", 3).until_listening()
    while play.conversation.question.context != "wacky_build":
        play.speak(play.choices[0]).until_listening()
    curtain = screen(Moment.of(play.state, {}), Viewer())["now"]["curtain"]["key"]
    director, builder, _ = (Viewer(seat.id) for seat in play.session.players)
    seen = dict.fromkeys(
        (Viewer(), Viewer(lifted="old"), director, builder, Viewer(None, curtain)), ""
    )

    def watch():
        for viewer in seen:
            seen[viewer] += json.dumps({**screen(Moment.of(play.state, {}), viewer), "art": None})
        return isinstance(play.floor, Listening)

    picked = []
    for _ in range(2):
        picked.append(play.choices[0])
        play.speak(picked[-1], odds=0.5).until(watch)
        assert play.session.confirming
        play.speak("yes").until(watch)
    public = " ".join(each.text for each in play.captions).lower()
    for name in picked:
        assert [name in text for text in (public, *seen.values())] == [False] * 4 + [True] * 2


def test_a_face_that_is_handed_in_leaves_another_builders_check_standing():
    play = Simulation("wacky-faces", 4).until_listening()
    while play.conversation.question.context != "wacky_build":
        play.speak(play.choices[0]).until_listening()
    wanted, match = play.choices[0], play.session.match
    play.speak(wanted, odds=0.5).until_listening()
    face = [next(name for name in THEME.names(kind) if name != wanted) for kind in KINDS]
    move = match.rules(play.conversation.config.games).move_out_of_turn(match.state, 2, face)
    play.send(Tapped(Heard("", replace(move, manner=Manner.OUT_OF_TURN), "act"))).until_listening()
    play.speak("yes").until_listening()
    assert wanted in play.session.match.state.faces[1]
