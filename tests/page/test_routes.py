"""The page's routes, on the real program."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import psutil
import pytest

from harness.browsing import Serving
from harness.hosting import Running, run, settings

pytestmark = pytest.mark.slow

ICE_CREAM = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3")
FACES = ("play", "guess-your-face", "--players", "Ava,Ben", "--seed", "3")


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """For requests that must change nothing."""
    with Serving(tmp_path_factory.mktemp("page") / "home", *ICE_CREAM) as host:
        before = host.get("state").json()
        yield host
        assert (host.get("state").json(), host.events("heard")) == (before, [])
        assert "Traceback" not in host.log.read_text()


def test_the_state_is_the_last_listening_event_and_a_tap_is_one_move(home):
    with Serving(home, *ICE_CREAM, stdin=subprocess.DEVNULL) as host:
        asked, state = host.next("listening"), host.get("state").json()
        assert state == {"ticket": state["ticket"]} | {
            name: asked[name] for name in ("context", "choices", "view")
        }
        answer = {"ticket": state["ticket"], "choice": state["choices"][0]}
        with ThreadPoolExecutor(4) as pool:
            taps = pool.map(lambda _: host.post("answer", answer).status_code, range(4))
        assert sorted(taps) == [200, 409, 409, 409]
        assert host.get("state").json()["view"]["draw"] == state["view"]["draw"] - 1
        assert host.url in host.log.read_text()


@pytest.mark.parametrize(
    ("route", "sent", "status"),
    [
        ("answer", {"headers": {"Authorization": ""}}, 401),
        ("answer", {"key": "wrông"}, 401),
        ("answer", {"headers": {"Host": "evil.example"}}, 403),
        ("answer", {"headers": {"Origin": "http://evil.example"}}, 403),
        ("answer", {"headers": {"Origin": "null"}}, 403),
        ("answer", {"data": b"\xff{"}, 400),
        ("answer", {"data": b"[" * 10_000}, 400),
        ("answer", {"data": b" " * 20_000}, 413),
        ("answer", {"data": b"x", "headers": {"Content-Encoding": "gzip"}}, 400),
        ("answer", {"json": {"ticket": True, "choice": "green"}}, 400),
        ("answer", {"json": {"ticket": "7", "choice": "green"}}, 400),
        ("answer", {"json": {"ticket": 7}}, 400),
        ("answer", {"json": {"ticket": -1, "choice": "green"}}, 409),
        ("command", {"json": {"command": "quit"}}, 400),
        ("face", {"json": {"parts": ["cuddly", "purring", "robot"]}}, 403),
        ("seat", {"json": {"player": "nobody"}}, 404),
        ("pin", {"json": {"pin": "12"}}, 400),
        ("pin", {"json": {"pin": "1234"}}, 403),
        ("pin", {"json": {"pin": "1234", "code": ""}}, 403),
        ("setup", {"json": {"values": {"max_volume": "1"}}}, 401),
        ("setup/revoke", {"json": {}}, 401),
        ("nothing", {}, 404),
    ],
)
def test_a_bad_request_is_refused(untouched, route, sent, status):
    assert untouched.request("POST", f"/api/{route}", **sent).status_code == status


def test_only_what_is_offered_can_be_tapped(untouched):
    assert untouched.tap("quit").status_code == 422


def test_the_page_is_strict_and_serves_only_its_own_files(untouched):
    page = untouched.request("GET", "/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert untouched.request("GET", "/%2e%2e/server.py").status_code == 404


def test_idle_and_deaf_clients_shut_nobody_out(untouched):
    idle = [socket.create_connection(("127.0.0.1", untouched.port)) for _ in range(200)]
    idle[-1].sendall(b"POST /api/answer HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n\r\n{")
    idle[-2].sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
    untouched.reconnect()
    assert untouched.get("state").status_code == 200
    for each in idle:
        each.close()


def test_a_seat_has_its_own_key_and_answers_only_on_its_turn(home):
    with Serving(home, *FACES) as host:
        ben = host.screen()["players"][1]["id"]
        key = host.post("seat", {"player": ben}).json()["key"]
        host.said("Ben's seat")
        assert [any(face) for face in host.screen()["scene"]["faces"]] == [False, False]
        assert [any(face) for face in host.screen(key)["scene"]["faces"]] == [True, False]
        state = host.get("state").json()
        answer = {"ticket": state["ticket"], "choice": state["choices"][0]}
        assert host.post("answer", answer, key).status_code == 409
        with host.get("screen", key, stream=True):
            assert host.post("seat", {"player": ben}).status_code == 409
    with Serving(home, *FACES, "--verbose") as again:
        assert (again.key, again.screen(key)["seat"]) == (host.key, 1)
        assert key not in again.log.read_text()
        assert again.post("answer", answer).status_code == 409
        new = again.post("setup/revoke", {}, again.parents_key()).json()["key"]
        assert [again.get("state", each).status_code for each in (host.key, key, new)] == [
            401,
            401,
            200,
        ]
    stored = next(home.rglob("page-keys.json"))
    assert ('"2468"' in stored.read_text(), stored.stat().st_mode & 0o77) == (False, 0)
    assert run(home, "page", "reset").returncode == 0
    assert not stored.exists()


def test_a_seat_lapses_when_its_player_leaves_or_the_seats_are_dealt_afresh(home):
    with Serving(home, "--seed", "3") as host:
        for choice in ("guess your face", "three", None, None, None, None):
            host.tap(choice)
        names = [each["name"] for each in host.screen()["players"]]
        stays, leaves = map(host.seat_key, names[:2])
        host.type(f"{names[1]} is leaving")
        host.said("leaving")
        host.tap("yes")
        assert [host.tap(key=key).status_code for key in (leaves, stays)] == [401, 200]
        host.post("command", {"command": "new_game"}, stays)
        host.tap("yes", stays)
        assert host.get("state", stays).ok
        for choice in ("ice cream", "two", None):
            host.tap(choice)
        assert host.get("state", stays).status_code == 401


def test_an_animals_seat_outlasts_a_restart_only_into_the_same_game(home):
    with Serving(home) as host:
        for choice in ("guess your face", "two", None, None, None, None):
            host.tap(choice)
        penguin = host.seat_key(host.screen()["players"][0]["name"])
    with Serving(home) as host:
        assert host.get("state", penguin).ok
    with Serving(home, "play", "wacky-faces") as host:
        host.tap("three")
        host.until("wacky_challenge")
        assert host.get("state", penguin).status_code == 401


def test_badges_and_seats_outlast_playing_again_and_no_tap_ends_the_host(home):
    def badges():
        return {each["name"]: each["badge"] for each in host.screen()["players"]}

    with Serving(home, *ICE_CREAM) as host:
        first, ben = badges(), host.seat_key("Ben")
        host.until("yes_no")
        host.tap("yes")
        assert (list(badges()), badges(), host.screen(ben)["seat"]) == (["Ben", "Ava"], first, 0)
        host.until("yes_no")
        host.tap("no")
        assert host.tap("resume").ok
        assert host.get("state").json()["context"] == "menu"
    with Serving(home, "play", "ice-cream", "--players", "Cy,Ben") as host:
        assert (badges()["Ben"], badges()["Cy"] in first.values()) == (first["Ben"], False)


def test_a_seat_undoes_only_its_own_move_and_nobody_a_face_that_was_handed_in(home):
    with Serving(home, "play", "wacky-faces", "--players", "Ava,Ben,Cy,Di", "--seed", "3") as host:
        cy, di = map(host.seat_key, ("Cy", "Di"))
        host.until("wacky_build")
        host.tap()
        assert host.post("command", {"command": "undo"}, cy).status_code == 403
        face = ["laser", "opera", "tiger"]
        assert host.post("face", {"parts": face}, di).ok
        host.post("command", {"command": "undo"})
        assert host.screen(di)["scene"]["face"] == face


def test_a_refused_page_is_told_the_address_and_revoking_makes_a_new_code(home):
    def code():
        host.type("show the page")
        return "".join(filter(str.isdigit, host.said("The code is")["text"].split("code is")[1]))

    with Serving(home) as host:
        refused = host.request("GET", "/", headers={"Host": "games.example"})
        assert (refused.status_code, refused.text.split()[-1]) == (403, f"{host.origin}/")
        old = code()
        key = host.post("setup/revoke", {}, host.parents_key()).json()["key"]
        assert host.next("page")["url"].endswith(key)
        tries = [host.post("pair", {"code": each}).status_code for each in (code(), old)]
        assert tries == [200, 401]


def test_set_up_refuses_values_at_odds_and_brings_nobody_back(home):
    (home / "settings.toml").write_text('max_volume = 0.3\nbedtime = "19:00"\n')
    with Serving(home) as host:
        key = host.parents_key()
        for changes, field in (
            ({"values": {"min_volume": "50%"}}, "min_volume"),
            ({"values": {"morning": "19:00"}}, "morning"),
            ({"players": [{"was": "Ben", "values": {"level": "little"}}]}, "0.name"),
        ):
            assert list(host.post("setup", changes, key).json()["fields"]) == [field]


def test_a_profile_that_is_erased_from_the_page_stays_gone_and_the_game_goes_on(home):
    with Serving(home, "play", "ice-cream", "--players", "Ava,Ben,Cy", "--seed", "3") as host:
        key = host.parents_key()
        host.until("yes_no")
        host.tap("yes")
        host.tap()
        host.seat_key("Ava")
        assert "Erased Ava." in host.post("setup/erase", {"name": "Ava"}, key).json()["told"]
        assert list(host.get("state").json()["view"]["cones"]) == ["Ben", "Cy"]
        host.until("yes_no")
        assert [each["name"] for each in host.get("setup", key).json()["profiles"]] == ["Ben", "Cy"]
        assert "Ava" not in host.get("history").text
    stored = b" ".join(path.read_bytes() for path in home.rglob("*.json"))
    assert (b"Ava" in stored, b"player:ava" in stored, b"Ben" in stored) == (False, False, True)


def test_the_spoken_code_pairs_and_guessing_is_limited(home):
    with Serving(home, *ICE_CREAM) as host:
        host.type("show the page")
        said = host.said("The code is")["text"]
        assert f"127 dot 0 dot 0 dot 1, colon, {host.port}" in said
        code = "".join(filter(str.isdigit, said.split("code is")[1]))
        assert host.post("pair", {"code": code}, "none").json() == {"key": host.key}
        tries = [host.post("pair", {"code": each}).status_code for each in [*"12345", code]]
        assert tries == [401] * 5 + [429]
        host.parents_key("2468")
        tries = [host.post("pin", {"pin": pin}).status_code for pin in ["1111"] * 5 + ["2468"]]
        assert tries == [403] * 5 + [429]


def test_a_pin_is_chosen_only_with_a_code_from_the_host_even_after_damage(home):
    with Serving(home, *ICE_CREAM) as host:
        host.next("listening")
        code = host.pin_code()
        assert (code in host.log.read_text(), code in str(host.events())) == (True, False)
        tries = [host.post("pin", {"pin": pin, "code": code}) for pin in ("2468", "1111")]
        assert [each.status_code for each in tries] == [200, 403]
        assert host.post("pin", {"pin": "1357", "code": host.pin_code()}).status_code == 200
    for name in ("page-keys.json", "page-pin-code.json"):
        (home / name).write_text("")
    with Serving(home, *ICE_CREAM, "--unattended") as host:
        host.said("must choose a new PIN")
        assert host.post("pin", {"pin": "1111"}).status_code == 403


@pytest.mark.parametrize("ending", [".local", "-2.local", ".home.arpa", ".fritz.box"])
def test_the_hosts_own_name_on_a_home_network_is_not_foreign(untouched, ending):
    name = socket.gethostname().partition(".")[0] + ending
    statuses = [
        untouched.get("state", headers={"Host": each}).status_code
        for each in (name, f"{name}.example")
    ]
    assert statuses == [200, 403]


def test_at_night_a_parent_can_pair_and_lift_bedtime(home):
    hours = [f"{datetime.now() + timedelta(hours=n):%I:%M %p}" for n in (-1, 2)]
    settings(home, bedtime=hours[0], morning=hours[1])
    with Serving(home) as host:
        host.next("time_up")
        host.type("show the page")
        code = "".join(filter(str.isdigit, host.said("The code is")["text"].split("code is")[1]))
        assert host.post("pair", {"code": code}, "none").status_code == 200
        assert host.post("setup", {"values": {"bedtime": ""}}, host.parents_key()).ok
        host.type("wake up games")
        host.next("listening", where=lambda event: event["context"] == "menu")


def test_set_up_works_at_once_keeps_comments_and_refuses_mistakes_whole(home):
    file = home / "settings.toml"
    file.write_text(
        '# Quiet, for the baby.\nmax_volume = 0.5  # really\n[[players]]\nname = "Ava"\n'
        '# He is six.\n[[players]]\nname = "Ben"\n'
    )
    with Serving(home, *FACES) as host:
        key, before = host.parents_key(), file.read_text()
        wrong = {
            "values": {"max_volume": "loud", "bedtime": "8 pm", "theme": "/etc/passwd"},
            "players": [{"was": "Ben", "values": {"name": "ava"}}],
        }
        refusal = host.post("setup", wrong, key)
        assert (refusal.status_code, file.read_text()) == (422, before)
        assert set(refusal.json()["fields"]) == {"max_volume", "theme", "0.name"}
        twice = {"players": [{"was": name, "remove": True} for name in ("Ben", "ben")]}
        assert (host.post("setup", twice, key).status_code, file.read_text()) == (422, before)
        right = {
            "values": {"max_volume": "30%", "play_minutes": "45", "theme": "sea"},
            "players": [
                {"was": "Ava", "values": {"name": "Zoë", "level": "little"}},
                {"was": "Ben", "remove": True},
                {"values": {"name": "Niamh", "sounds_like": "Neeve"}},
            ],
        }
        saved = host.post("setup", right, key).json()["values"]
        assert [each["name"] for each in saved["players"]] == ["Zoë", "Niamh"]
        for kept in ("# Quiet, for the baby.", "max_volume = 0.3  # really", "# He is six."):
            assert kept in file.read_text()
        view = host.get("state").json()["view"]
        assert (view["player"], len(view["left"]["head"])) == ("Zoë", 4)
        host.type("how long have we got")
        host.said("45 minutes")
        host.post("setup/say", {"name": "Niamh"}, key)
        host.said("Hello, Niamh")
    assert run(home, "settings").stderr == ""


def test_a_tap_during_speech_cuts_in_and_the_voice_goes_on(home, room):
    settings(home, voice="basic", speed=2)
    with Serving(home, *ICE_CREAM, **room.variables) as host:
        host.said("Welcome")
        assert host.events("listening") == []
        assert host.tap().status_code == 200
        asked = host.next("listening")
        assert asked["view"]["player"] == "Ben"
        room.say(f"put it by the {asked['choices'][0]} figure", "rms")
        assert host.next("listening")["view"]["player"] == "Ava"
        heard = [each["text"] for each in host.get("history").json() if each["heard"]]
        assert asked["choices"][0] in heard[-1]
        setup = host.get("setup", host.parents_key()).json()
        assert "speaker" in setup["options"]["speaker"]


def test_a_port_in_use_gets_one_line_and_the_games_go_on(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        done = run(home, *ICE_CREAM, "--text", "--page", address, typed="1\n")
    assert (done.returncode, done.stderr.count("\n"), address in done.stderr) == (0, 1, True)
    assert "Ben" in done.stdout
    assert run(home, "--text", "--page", "8000:home").returncode == 2


def test_the_setting_opens_the_page_and_without_it_no_port_is_open(home):
    for page, ports in ((False, 0), ("127.0.0.1:0", 1)):
        settings(home, page=page)
        with Running(home, "--text") as host:
            host.next("listening")
            assert len(psutil.Process(host.process.pid).net_connections()) == ports
            assert len(host.events("page")) == ports
