"""What a screen is sent as each line is spoken, with a narrator that keeps time."""

import pytest

from corpus.world import GAMES
from simulation.hosts import Simulation
from voice_games.core.inputs import Sketched, SkippedOn, Tapped
from voice_games.core.intent import Heard
from voice_games.page.moment import Moment
from voice_games.page.screens import Viewer, screen
from voice_games.turntaking.events import PartBegun
from voice_games.turntaking.state import Listening


def watched(play):
    """Taps the first choice, and gives each line that is then told, with its table."""
    choice = play.conversation.question.choices[0]
    play.send(Tapped(Heard("", choice, "act"), ticket=play.ticket))
    beats = []

    def watch():
        for beat in screen(Moment.of(play.state, {}), Viewer())["beats"]:
            beats.extend([] if beat in beats[-1:] else [beat])
        return isinstance(play.floor, Listening)

    play.until(watch)
    return beats


def whole_game(play):
    beats = []
    while not play.reported("game_over"):
        beats += watched(play)
    return beats


def test_the_card_turns_after_the_drum_roll_and_the_scoops_land_after_that():
    play, wins = Simulation("ice-cream", 2).until_listening(), 0
    while not play.reported("game_over"):
        cones = play.conversation.scene.game.scene(play.session.match.state, None)["cones"]
        drum, reveal, *rest = watched(play)
        assert ("drum" in drum["text"], "front" in drum["scene"]) == (True, False)
        assert (drum["scene"]["cones"], reveal["scene"]["cones"]) == (cones, cones)
        if reveal["scene"]["front"] == drum["scene"]["guess"]:
            seat, wins = drum["turn"], wins + 1
            assert (
                len(rest[0]["scene"]["cones"][seat]) == len(cones[seat]) + rest[0]["scene"]["won"]
            )
    assert wins > 2


def test_an_answer_crosses_parts_off_the_askers_own_list():
    play = Simulation("guess-your-face", 1, computers=3).until_listening()
    asked, answered, goodbye, *rest = watched(play)
    assert ["answer" in asked["scene"], "going" in answered["scene"]] == [False, False]
    left = {name for names in play.view["left"].values() for name in names}
    scene = goodbye["scene"]
    assert (scene["whose"], set(scene["left"]) - set(scene["going"])) == (0, left)
    assert [beat["scene"]["whose"] for beat in rest if "answer" in beat["scene"]][-1] == 3


def test_a_lone_child_sees_her_face_grow_and_parade_before_the_point():
    beats = whole_game(Simulation("wacky-faces", 1, computers=2).until_listening())
    scenes = [beat["scene"] for beat in beats]
    hers = next(scene["face"] for scene in scenes if all(scene.get("face") or [""]))
    after = scenes[[scene.get("face") for scene in scenes].index(hers) :]
    parade = after[: ["bow" in scene for scene in after].index(True)]
    assert [scene["entry"] for scene in parade if "entry" in scene][:2] == [0, 1]
    assert hers in parade[-1]["parade"]
    assert len({(scene["scores"], scene["director"]) for scene in parade}) == 1


def test_while_only_computers_build_there_is_no_empty_face_to_look_at():
    beats = whole_game(Simulation("wacky-faces", 1, computers=3).until_listening())
    building = [beat["scene"] for beat in beats if beat["scene"].get("director") == 0]
    assert any(scene.get("building") for scene in building)
    assert not any(scene.get("face") for scene in building)


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("game", sorted(set(GAMES) - {"guess-your-face"}))
def test_nobody_has_won_until_the_host_says_so(game, boxed):
    beats = whole_game(Simulation(game, 3, boxed=boxed).until_listening())
    first = next(beat for beat in beats if beat["winners"] is not None)
    assert "win" in first["text"]


def test_a_skip_goes_on_one_line_and_loses_none():
    play = Simulation("guess-your-face", 1, computers=3).until_listening()
    twin = Simulation("guess-your-face", 1, computers=3).until_listening()
    for each in (play, twin):
        each.send(Tapped(Heard("", each.conversation.question.choices[0], "act")))
    twin.until_listening()
    while play.next().floor.narration.to_come:
        play.send(SkippedOn())
    assert (play.until_listening().said(), play.now < twin.now) == (twin.said(), True)


def test_taps_on_the_bench_put_off_nudges_and_sleep():
    play = Simulation("wacky-faces", 1, computers=2).until_listening()
    while play.conversation.question.context != "wacky_build":
        watched(play)
    said = play.said()
    for _ in range(30):
        play.wait(8).send(Sketched(0, ("", "", "")))
    assert play.said() == said


def test_a_caption_is_the_sentence_being_said_and_a_result_waits_for_its_jingle():
    play = Simulation("wacky-faces", 3).until_listening()
    while play.conversation.question.choices[0].name != "pick":
        watched(play)
    play.send(Tapped(Heard("", play.conversation.question.choices[0], "act")))

    def shown():
        return screen(Moment.of(play.state, {}), Viewer())

    play.until(lambda: any(beat["teaser"] for beat in shown()["beats"]))
    (beat,), narration = shown()["beats"], play.floor.narration
    builder = beat["players"][beat["scene"]["builder"]]["name"]
    assert "builder" not in beat["teaser"]["scene"]
    assert beat["teaser"]["scene"]["scores"] == (0, 0, 0)
    captions = []
    for part, said in enumerate(narration.current.speech.parts):
        saying = play.send(PartBegun(narration.number, part)) and shown()["saying"]
        captions += [saying["text"]] * (saying["text"] not in captions)
        if isinstance(said, str):
            assert said.strip() in saying["text"]
            assert saying["revealed"] == (builder in said or "point" in said)
    assert captions == beat["sentences"]
