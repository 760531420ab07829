"""Playing on the page, in Chromium, against the real program."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness.browsing import PHONE, TABLET, TELEVISION, Serving
from harness.hosting import TIMEOUT, settings
from tests.support.screens import (
    check_access,
    check_it_can_be_scrolled_to,
    check_one_screen,
    from_more,
    press,
)
from voice_games.prompts import load_prompts

ICE_CREAM = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3")
BUILDERS = ("play", "wacky-faces", "--players", "Ava,Ben,Cy", "--seed", "3")
FIVE = "Ava,Bartholomew,Cy,Dee,Eli"
# A laptop at 400% zoom, and a phone on its side.
ZOOMED, SIDEWAYS = (320, 256), (667, 280)
READY = ".choice[aria-disabled=false]"


def click(button):
    button.dispatch_event("click")


def move(host, page, do=click):
    """Waits until the buttons that were pressed have gone, and the next have come."""
    button = page.wait_for_selector(READY)
    do(button)
    page.wait_for_function("(button) => !button.isConnected", arg=button)
    page.wait_for_selector(READY)
    return host.get("state").json()


def finish(host, page, do=click, check=check_access):
    """Always the first choice. The first of each kind of question is checked, and the ending."""
    checked, state = set(), host.get("state").json()
    while not host.events("game_over"):
        page.wait_for_selector(READY)
        if (kind := (state["context"], page.locator(".choice").count())) not in checked:
            checked.add(kind)
            check(page)
        state = move(host, page, do)
    for winner in host.events("game_over")[0]["winners"]:
        expect(page.locator(".won", has_text=winner)).to_contain_text("wins!")
    check(page)


def seated(screens, host, name, **options):
    page = screens(host.url, **options)
    from_more(page, "Seat")
    press(page, f"I'm {name}")
    expect(page.locator("#players")).to_contain_text(f"{name} (you)")
    return page


def test_ice_cream_from_the_lobby_by_a_televisions_keys_at_high_zoom(home, screens):
    with Serving(home, "--seed", "3") as host:
        page = screens(host.url, ZOOMED)
        page.wait_for_selector(READY)
        assert "key" not in page.url
        for key, name in (
            ("Down", "ice cream"),
            ("Right", "guess your face"),
            ("Left", "ice cream"),
        ):
            page.keyboard.press(f"Arrow{key}")
            expect(page.locator(":focus")).to_have_text(name)
        finish(host, page, lambda _: page.keyboard.press("Enter"))
        assert " of 9" not in page.locator(".won").text_content()
        press(page, "Games")
        expect(page.locator("h1")).to_have_text("Voice Games")


@pytest.mark.parametrize(
    ("game", "players"),
    [("ice-cream", FIVE), ("guess-your-face", FIVE[4:]), ("wacky-faces", FIVE)],
)
def test_a_full_table_fits_one_screen_of_any_size(home, screens, game, players):
    def at_every_size(page):
        for width, height in (ZOOMED, TELEVISION, SIDEWAYS, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            (check_it_can_be_scrolled_to if height == ZOOMED[1] else check_one_screen)(page)
        if not host.events("game_over"):
            pictures.add(tuple(page.locator("#stage").bounding_box().values()))

    pictures = set()
    with Serving(home, "play", game, "--players", players, "--seed", "3", "--brief") as host:
        page = screens(host.url)
        if game == "guess-your-face":
            press(page, "final guess")
            expect(page.locator(".choice")).to_have_count(15)
            at_every_size(page)
            press(page, "never mind")
            expect(page.locator(".choice")).to_have_count(6)
            for _ in range(40):
                host.tap()
            # A page that was still catching up could redraw while it is being measured.
            page.reload()
        finish(host, page, check=at_every_size)
        check_access(page)
    assert len(pictures) == 1


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ice cream", {"forced_colors": "active"}),
        ("guess your face", {"contrast": "more"}),
        ("wacky faces", {"color_scheme": "dark"}),
    ],
)
def test_with_the_real_box_the_buttons_finish_the_game(home, screens, game, options):
    with Serving(home, "--seed", "3") as host:
        page = screens(host.url, TABLET, **options)
        for name in ("we have the cards", game, "three"):
            move(host, page, lambda _, name=name: press(page, name))

        def do(first):
            final = page.get_by_role("button", name="final guess")
            click(final if final.count() else first)

        finish(host, page, do)
        assert host.events("listening")[-2]["view"]["game"] == game.replace(" ", "-")


def test_with_the_narrator_on_the_buttons_wait_and_one_press_is_one_move(home, room, screens):
    settings(home, voice="basic", speed=2)
    with Serving(home, *ICE_CREAM, **room.variables) as host:
        page = screens(host.url, hurried=False)
        expect(page.locator("#caption")).to_have_text(re.compile(r"^[^.!?]+[.!?]$"))
        expect(page.locator(".choice")).to_have_count(0)
        press(page, "Skip")
        page.wait_for_selector(READY).focus()
        page.evaluate("""() => { window.shown = []; new MutationObserver(() => shown.push([
            caption.textContent.includes("drum"), stage.querySelector(".mark") !== null,
        ])).observe(document.body, {childList: true, subtree: true}); }""")
        page.keyboard.down("Enter")
        expect(page.locator("#caption")).to_contain_text("Ben")
        page.wait_for_selector(READY)
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        shown = page.evaluate("shown")
        assert [each in shown for each in ([True, False], [False, True], [True, True])] == [1, 1, 0]
        assert (len(host.events("heard")), page.locator("#spoken").text_content()) == (1, "")


def test_with_no_narrator_lines_are_paced_and_a_second_tap_does_nothing(home, screens):
    with Serving(home, "play", "ice-cream", "--players", "Ava", "--computers", "3") as host:
        page = screens(host.url, hurried=False)
        page.wait_for_selector(READY)
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
        page.locator(".choice").nth(1).click()
        caption = page.locator("#caption")
        expect(caption).to_contain_text("drum roll")
        page.clock.run_for(450)
        page.locator(".skip").click(force=True)
        expect(caption).to_contain_text("drum roll")
        page.clock.run_for(1250)
        press(page, "Skip")
        expect(caption).not_to_contain_text("drum roll")
        said = [each["text"] for each in host.events("said")]
        assert said[-1] in page.locator("#spoken").text_content()
        press(page, "More")
        expect(page.locator("#history li").last).to_contain_text("Sprocket")
        assert page.locator("#history li").count() > len(said) > 12
        page.clock.resume()
        check_access(page)


def test_guess_your_face_from_two_seats(home, screens):
    with Serving(home, "play", "guess-your-face", "--players", "Ava,Ben", "--seed", "3") as host:
        table = screens(host.url, TELEVISION)
        ava = seated(screens, host, "Ava")
        ben = seated(screens, host, "Ben", color_scheme="dark")
        again = ava.context.new_page()
        again.goto(host.url)
        expect(again.locator("#players li", has_text="Ava (you)")).to_contain_text("A secret face")
        again.close()
        expect(ava.locator("#players").get_by_text("A secret face")).to_have_count(1)
        expect(table.get_by_text("A secret face:")).to_have_count(2)
        expect(ben.locator(".choice")).to_have_count(0)
        ava.wait_for_selector(READY).click()
        ben.wait_for_selector(READY)
        expect(ava.locator(".chip")).to_be_visible()
        expect(ava.locator(".parts .tile")).not_to_have_count(15)
        for page in (table, ava, ben):
            check_access(page)
            check_one_screen(page)


def test_builders_build_at_once_behind_a_curtain(home, screens):
    with Serving(home, *BUILDERS) as host:
        table = screens(host.url, TELEVISION)
        ben, cy = seated(screens, host, "Ben"), seated(screens, host, "Cy")
        host.until("wacky_build")
        host.said("shut your eyes, Ava")
        expect(table.locator(".choice")).to_have_text(["Ava isn't looking"])
        for page, parts in ((ben, "robot laser"), (cy, "robot sleepy kissing")):
            for name in parts.split():
                press(page, name)
        press(table, "isn't looking")
        expect(table.locator(".choice", has_text="isn't looking")).to_have_count(0)
        table.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        press(table, "isn't looking")
        ben.reload()
        host.post("command", {"command": "pause"})
        expect(table.locator(".choice", has_text="resume")).to_have_count(1)
        press(ben, "resume")
        expect(table.locator(".choice")).to_have_text(["Ava isn't looking"])
        expect(ben.locator("#stage")).to_contain_text("laser robot")
        press(ben, "Hint")
        expect(ben.locator(".proposed")).to_have_count(1)
        from_more(cy, "Games")
        press(cy, "no", exact=True)
        press(cy, "Ready!")
        expect(ben.locator("#caption")).to_contain_text("Someone got robot first")
        expect(ben.get_by_role("button", name="robot")).to_have_count(0)
        assert "kissing" not in table.content()
        check_access(ben)
        check_one_screen(ben)
        for name in ("tiger", "opera", "Ready!"):
            press(ben, name)
        for face in ("laser opera tiger", "sleepy kissing robot"):
            expect(table.locator("#stage .row-of.parade")).to_contain_text(face)


def test_a_screen_catches_up_after_a_dropped_connection_and_a_restart(home, screens):
    game = ("play", "ice-cream", "--players", "<b>Ava</b>,Ben", "--seed", "3")
    with ExitStack() as stack:
        host = stack.enter_context(Serving(home, *game))
        page, turn = screens(host.url, TABLET), ".turn .who"
        expect(page.locator(turn)).to_have_text("<b>Ava</b>")
        move(host, page)
        page.context.set_offline(True)
        page.locator(".choice").first.click()
        expect(page.locator("#notice")).to_contain_text("can't reach")
        assert len(host.events("heard")) == 1
        host.tap()
        page.context.set_offline(False)
        expect(page.locator(turn)).to_have_text("<b>Ava</b>")
        stack.close()
        host = stack.enter_context(Serving(home, *game, port=host.port))
        host.tap()
        expect(page.locator(turn)).to_have_text("Ben")
        expect(page.locator("#notice")).to_be_empty()
        from_more(page, "Pause")
        expect(page.locator("#caption")).to_contain_text("resting")
        check_access(page)
        assert move(host, page)["context"] == "ice_cream_turn"


def test_a_child_who_keeps_tapping_one_spot_never_answers_for_the_next(home, screens):
    with Serving(home, *ICE_CREAM) as host:
        page = screens(host.url, hurried=False)
        spot = page.wait_for_selector(READY).bounding_box()
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
        for _ in range(20):
            page.mouse.click(spot["x"] + 30, spot["y"] + 30)
            page.wait_for_selector(".skip, .turn:has-text('Ben')")
            page.clock.run_for(1000)
        expect(page.locator(".choice")).to_have_count(3)
        assert len(host.events("heard")) == 1
        page.clock.run_for(1000)
        page.mouse.click(spot["x"] + 30, spot["y"] + 30)
        host.next("heard")
        host.next("heard")


def test_a_scoop_a_part_and_a_face_are_tapped_in_the_picture(home, screens):
    with Serving(home, *ICE_CREAM) as host:
        page = screens(host.url)
        page.locator("#stage .piece").first.click()
        assert host.next("heard")["intent"].startswith("guess")
    with Serving(home, "play", "guess-your-face", "--players", "Ava,Ben") as host:
        page = screens(host.url)
        press(page, "mouth", exact=True)
        press(page, "kissing", exact=True)
        assert "kissing" in host.next("heard")["intent"]
    with Serving(home, *BUILDERS) as host:
        while "pick" not in [each["intent"] for each in host.screen()["choices"]]:
            host.tap()
        host.skip_to_now()
        screens(host.url).locator("#stage .piece").nth(1).click()
        assert host.next("heard")["intent"] == "pick:2"


def test_the_rules_are_drawn_a_sentence_at_a_time_even_at_a_builders_bench(home, screens):
    with Serving(home, *BUILDERS) as host:
        ben = seated(screens, host, "Ben", hurried=False)
        host.until("wacky_build")
        ben.reload()
        from_more(ben, "Rules")
        expect(ben.locator("#caption")).to_have_text(re.compile(r"^In each round[^.]*\.$"))
        expect(ben.locator(".cast .tile")).to_have_count(2)


def test_a_joke_has_its_character_and_an_invitation_something_to_poke(home, room, screens):
    (home / "settings.toml").write_text(
        'voice = "basic"\nspeed = 3\n[[players]]\nname = "Ava"\nlevel = "little"\n'
    )
    game = ("play", "ice-cream", "--players", "Ava", "--computers", "1", "--seed", "3")
    with Serving(home, *game, **room.variables) as host:
        page = screens(host.url)
        for _ in range(40):
            pressed = page.wait_for_selector(f".poke, {READY}", timeout=TIMEOUT * 1000)
            if "poke" in pressed.get_attribute("class") and page.locator(".cast").count():
                break
            click(pressed)
            page.wait_for_function("(button) => !button.isConnected", arg=pressed)
        expect(page.locator(".cast .tile")).not_to_have_count(0)
        host.skip_to_now()
        click(pressed)
        voices = [e.full for key, e in load_prompts().lines.items() if key.endswith(".voice")]
        reply = host.next("said")["text"]
        assert any(reply[-8:] in each for variants in voices for each in variants)


def test_a_browser_that_is_too_old_is_told_so(home, screens):
    with Serving(home) as host:
        page = screens("about:blank")
        page.add_init_script("Object.defineProperty(HTMLElement.prototype, 'style', {value: {}})")
        page.route("**/main.js", lambda route: route.abort())
        page.goto(host.url)
        expect(page.locator("body")).to_contain_text("too old")
