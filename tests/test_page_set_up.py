"""A parent at the page's set-up, in Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browsing import Serving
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
        expect(page.locator(".outcome")).to_contain_text("nothing has changed. Try again")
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
