"""A parent at the page's set-up, in Chromium."""

import re
import socket
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from harness.browsing import Serving
from harness.hosting import run, settings
from tests.support.screens import check_access, in_set_up, press


def test_a_parent_pairs_a_phone_with_double_taps_and_mends_a_mistake(home, screens):
    with Serving(home) as host:
        page = screens(host.origin, hurried=False)
        host.type("show the page")
        code = host.said("The code is")["text"].split("code is")[1]
        page.get_by_label("Code").fill("".join(filter(str.isdigit, code)))
        check_access(page)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Set-up").dblclick()
        page.get_by_label("Choose a PIN").fill("2468")
        page.get_by_label("The same again").fill("2469")
        page.get_by_label("One-time code").fill(host.pin_code())
        page.keyboard.press("Enter")
        again = page.get_by_label("The same again")
        expect(again).to_have_accessible_description(re.compile("aren't the same"))
        again.fill("2468")
        check_access(page)
        page.get_by_role("button", name="Open").dblclick()
        page.get_by_role("button", name="Add a player").press("Enter")
        page.get_by_label("Name", exact=True).fill("Zoë")
        page.get_by_label("Loudest").fill("40")
        page.get_by_label("Quietest").fill("60")
        page.get_by_label("Bedtime", exact=True).fill("19:30")
        page.get_by_label("Minutes of play").press_sequentially("1e")
        for label, fault in (("Minutes of play", "number of minutes"), ("Quietest", "over the")):
            page.get_by_label("Name", exact=True).press("Enter")
            expect(page.get_by_label(label)).to_have_accessible_description(re.compile(fault))
            page.get_by_label(label).fill("20")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Zoë")
        check_access(page)
        page.get_by_role("button", name="Save").dblclick()
        expect(page.locator(".outcome")).to_contain_text("Saved")
        page.get_by_label("Minutes a day").fill("45")
        expect(page.locator(".outcome")).to_have_text("Not saved yet.")
    saved = (home / "settings.toml").read_text()
    for line in ("max_volume = 0.4", "min_volume = 0.2", 'bedtime = "19:30"', "play_minutes = 20"):
        assert line in saved


def test_an_older_form_sends_only_what_changed_and_a_failed_save_says_so(home, screens):
    file = home / "settings.toml"
    file.write_text('[[players]]\nname = "Ava"\n[[players]]\nname = "Ben"\n')
    with Serving(home) as host:
        page = in_set_up(screens, host)
        file.write_text('[[players]]\nname = "Ava"\n')
        page.get_by_label("Minutes a day").fill("45")
        page.context.set_offline(True)
        press(page, "Save")
        expect(page.locator(".outcome")).to_contain_text("can't tell whether that worked")
        page.context.set_offline(False)
        press(page, "Save")
        expect(page.locator(".outcome")).to_contain_text("Saved")
    assert ("Ben" in file.read_text(), "daily_minutes = 45" in file.read_text()) == (False, True)


def test_a_parent_sees_the_days_play_and_erases_a_profile(home, screens):
    with Serving(home, "play", "ice-cream", "--players", "Ava,Ben") as host:
        host.until("yes_no")
        page = in_set_up(screens, host)
        played = re.compile(r"Played today: \d")
        expect(page.get_by_label("Minutes a day")).to_have_accessible_description(played)
        press(page, "Erase Ava")
        check_access(page)
        press(page, "Yes, erase")
        expect(page.locator(".profiles")).to_contain_text("Erased Ava.")
    assert "Ava" not in (home / "profiles.json").read_text()


def test_one_link_pairs_a_phone_and_chooses_the_pin_once(home, screens):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert "the page is off" in run(home, "page", "link").stderr
    settings(home, page=f"127.0.0.1:{port}")
    link = re.search(r"http://\S+", run(home, "page", "link").stdout)[0]
    with Serving(home, port=port) as host:
        page = screens(link)
        page.get_by_label("Choose a PIN").fill("2468")
        page.get_by_label("The same again").fill("2468")
        page.keyboard.press("Enter")
        expect(page.locator("#form h3").first).to_have_text("Players")
        assert "#" not in page.url
        assert host.post("pin", {"pin": "1357", "code": link.split("code=")[1]}).status_code == 403
        assert "code=" not in run(home, "page", "link").stdout


def test_wrong_pins_dont_lock_out_the_code_that_replaces_the_pin(home):
    with Serving(home) as host:
        host.parents_key()
        assert [host.post("pin", {"pin": "0000"}).status_code for _ in range(6)][-1] == 429
        assert host.post("pin", {"pin": "1357", "code": host.pin_code()}).status_code == 200


def test_a_phone_gives_its_time_and_zone_and_bedtime_goes_by_them(home, screens):
    zone = ZoneInfo("Asia/Calcutta")
    evening = datetime.now(zone).replace(hour=20, minute=0).timestamp() + 2 * 24 * 3600
    with Serving(home, "--unattended") as host:
        host.parents_key()
        page = screens("about:blank", timezone_id="Asia/Calcutta")
        page.clock.set_fixed_time(evening)
        page.goto(host.url)
        press(page, "Set-up")
        page.get_by_label("PIN").fill("2468")
        page.keyboard.press("Enter")
        press(page, "Use this phone's time")
        expect(page.locator("#form")).to_contain_text("It is 8:0")
    told = run(home, "settings", "bedtime", "7pm").stdout
    assert re.search(r"I think it is 8:0\d pm .*Asia/Calcutta", told)
    assert "It's bedtime" in run(home, "play", "ice-cream", "--text").stdout
    given = home / "given-time.json"
    given.write_text(re.sub('"boot": "', '"boot": "an earlier ', given.read_text()))
    began, told = time.time(), run(home, "settings", "bedtime", "7pm").stdout
    assert any(f"{datetime.fromtimestamp(each, zone):%A}" in told for each in (began, time.time()))


def test_nothing_is_lost_by_one_tap_or_by_going_back(home, screens):
    (home / "settings.toml").write_text('[[players]]\nname = "Ava"\n')
    with Serving(home) as host:
        page = in_set_up(screens, host)
        press(page, "Remove")
        press(page, "Keep Ava")
        page.get_by_label("Minutes a day").fill("0")
        page.go_back()
        press(page, "Stay")
        press(page, "Save")
        expect(page.get_by_label("Minutes a day")).to_have_accessible_description(
            re.compile("leave it empty")
        )
        page.get_by_label("Minutes a day").fill("")
        page.get_by_label("Volume", exact=True).fill("30")
        host.said("how loud I am")
        page.get_by_label("Theme", exact=True).focus()
        page.keyboard.press("ArrowDown")
        expect(page.get_by_label("Speaker")).to_be_focused()
        press(page, "Make it yours")
        press(page, "Add a head")
        page.get_by_label("Name").fill("Granny")
        press(page, "Save")
        press(page, "Granny", exact=True)
        press(page, "Remove")
        press(page, "Put it back")
        expect(page.get_by_role("button", name="Granny", exact=True)).to_be_visible()
        for _ in range(2):
            page.keyboard.press("Escape")
        expect(page.locator("#table")).to_be_visible()
    saved = (home / "settings.toml").read_text()
    assert ("Ava" in saved, "volume = 0.3" in saved) == (True, True)


def test_a_family_moves_to_a_fresh_folder_from_a_phone(home, screens, tmp_path):
    (home / "settings.toml").write_text('speed = 1.5\n[[players]]\nname = "Zoë"\n')
    with Serving(home, "play", "ice-cream", "--players", "Zoë,Ben", "--seed", "3") as host:
        host.until("ice_cream_turn")
        host.tap()
        view = host.get("state").json()["view"]
        assert host.get("setup/backup").status_code == 401
        page = in_set_up(screens, host)
        with page.expect_download() as download:
            press(page, "Download a backup")
        download.value.save_as(tmp_path / "ours.zip")
    (tmp_path / "holiday.zip").write_bytes(b"not a zip" * 10_000)
    with Serving(tmp_path / "fresh", "play", "ice-cream", "--players", "Cy,Dee") as host:
        page = in_set_up(screens, host)
        page.locator("[type=file]").set_input_files(tmp_path / "holiday.zip")
        expect(page.locator("#form")).to_contain_text("holiday.zip isn't a Voice Games backup")
        page.locator("[type=file]").set_input_files(tmp_path / "ours.zip")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Zoë")
        host.until("ice_cream_turn")
        assert host.get("state").json()["view"] == view
        press(page, "Undo the last restore")
        expect(page.get_by_label("Name", exact=True)).to_have_count(0)
        host.until("ice_cream_turn")
        assert "Dee" in str(host.get("state").json()["view"])
