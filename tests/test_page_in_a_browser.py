"""The page in Chromium, against the real program."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from corpus.assets import ROOT
from corpus.world import CONFIG
from tests.support.browsing import TABLET, TELEVISION, Serving, chromium, open_screen
from tests.support.hosting import TIMEOUT
from voice_games.games.guess_your_face.rules import holds
from voice_games.storage.themes import SHIPPED

expect.set_options(timeout=TIMEOUT * 1000)
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# A phone at 400% zoom.
NARROW = (320, 568)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def screens(browser):
    """Opens screens, and afterwards checks that nothing went wrong on any of them."""
    opened = []

    def new(*args, **options):
        opened.append(open_screen(browser, *args, **options))
        return opened[-1]

    yield new
    errors = [error for page in opened for error in page.errors]
    for page in opened:
        page.close()
    assert errors == []


def check_access(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    faults = page.evaluate("""() => [...document.querySelectorAll("button, input, select")]
        .filter((each) => each.offsetParent)
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 64
            || (each.matches("button") && !each.querySelector("svg g *")))
        .map((each) => each.outerHTML)""")
    assert faults == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def move(host, page, press):
    """Waits until the buttons that were pressed have gone."""
    button = page.wait_for_selector(".choice")
    press(button)
    page.wait_for_function("(button) => !button.isConnected", arg=button)
    return host.get("state").json()


def finish(host, page, press, checked=()):
    """Always the first choice. The first of each kind of question is checked for access."""
    checked = set(checked)
    state = host.get("state").json()
    while not host.events("game_over"):
        if (kind := (state["context"], bool(state["view"]))) not in checked:
            checked.add(kind)
            page.wait_for_selector(".choice")
            check_access(page)
        state = move(host, page, press)
    for winner in host.events("game_over")[0]["winners"]:
        expect(page.locator(".won", has_text=winner)).to_contain_text("Winner!")


def test_ice_cream_from_the_lobby_by_keyboard_alone(home, screens):
    with Serving(home, "--seed", "3") as host:
        page = screens(host.url, NARROW)
        page.wait_for_selector(".choice")
        assert "key" not in page.url
        page.keyboard.press("Tab")
        finish(host, page, lambda _: page.keyboard.press("Enter"))
        check_access(page)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ice-cream", {"forced_colors": "active"}),
        ("guess-your-face", {"contrast": "more"}),
        ("wacky-faces", {"color_scheme": "dark"}),
    ],
)
def test_with_the_real_box_the_buttons_finish_the_game(home, screens, game, options):
    with Serving(home, "play", game, "--table", "--players", "Ava,Ben,Cy", "--seed", "3") as host:
        page = screens(host.url, TABLET, **options)

        def press(first):
            final = page.get_by_role("button", name="final guess")
            (final if final.count() else first).dispatch_event("click")

        finish(host, page, press, checked=[("next_step", True), ("yes_no", True)])


def seated(screens, host, name, **options):
    page = screens(host.url, **options)
    page.get_by_role("button", name=f"I'm {name}").click()
    expect(page.get_by_role("button", name="Leave seat")).to_be_visible()
    return page


def test_guess_your_face_from_two_seats(home, screens):
    with Serving(home, "play", "guess-your-face", "--players", "Ava,Ben", "--seed", "3") as host:
        table = screens(host.url, TELEVISION)
        ava = seated(screens, host, "Ava", size=NARROW)
        ben = seated(screens, host, "Ben", color_scheme="dark")
        ava.reload()
        expect(ava.locator(".places li", has_text="Ava (you)")).to_contain_text("a secret")
        bens_face = ava.locator(".places li", has_text="Ben").locator("figcaption").inner_text()
        expect(table.get_by_text("a secret", exact=True)).to_have_count(2)
        expect(ben.locator(".choice")).to_have_count(0)
        state = move(host, ava, lambda button: button.click())
        expect(ava.locator(".crossed").first).to_be_visible()
        for page in (table, ava, ben):
            check_access(page)
        while not host.events("game_over"):
            page = ava if state["view"]["player"] == "Ava" else ben
            state = move(host, page, lambda button: button.dispatch_event("click"))
        expect(ben.locator(".places li", has_text="Ben")).to_contain_text(bens_face)


def test_wacky_faces_is_built_on_two_seats_at_once_and_finished_at_the_table(home, screens):
    with Serving(home, "play", "wacky-faces", "--players", "Ava,Ben,Cy", "--seed", "3") as host:
        table = screens(host.url, TELEVISION)
        ben, cy = seated(screens, host, "Ben", size=NARROW), seated(screens, host, "Cy")
        while host.get("state").json()["context"] != "wacky_build":
            move(host, table, lambda button: button.click())
        for page, parts in ((ben, "robot laser opera"), (cy, "robot sleepy kissing")):
            for name in parts.split():
                page.get_by_role("button", name=name).click()
        cy.get_by_role("button", name="Ready!").click()
        expect(table.locator("#captions")).to_contain_text("Cy's face is ready")
        assert "kissing" not in table.locator("#stage").inner_html()
        # Cy has taken the head that Ben was holding.
        expect(ben.get_by_role("heading", name="Pick a head")).to_be_visible()
        expect(ben.get_by_role("button", name="robot")).to_have_count(0)
        check_access(ben)
        ben.get_by_role("button", name="tiger").click()
        ben.get_by_role("button", name="Ready!").click()
        for face in ("laser opera tiger", "sleepy kissing robot"):
            expect(table.locator(".parade")).to_contain_text(face)
        for page in (ben, cy):
            page.close()
        finish(host, table, lambda button: button.dispatch_event("click"))


def test_a_screen_catches_up_after_a_dropped_connection_and_a_restart(home, screens):
    game = ("play", "ice-cream", "--players", "<b>Ava</b>,Ben", "--seed", "3")
    with ExitStack() as stack:
        host = stack.enter_context(Serving(home, *game))
        page, turn = screens(host.url), ".turn .who"
        expect(page.locator(turn)).to_have_text("<b>Ava</b>")
        page.locator(".choice").first.dblclick()
        expect(page.locator(turn)).to_have_text("Ben")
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
        page.get_by_role("button", name="Pause").click()
        expect(page.locator("#prompt")).to_contain_text("resting")
        check_access(page)
        assert move(host, page, lambda button: button.click())["context"] == "ice_cream_turn"


def test_a_parent_pairs_a_phone_and_mends_a_mistake_in_set_up(home, screens):
    with Serving(home) as host:
        page = screens(host.origin, NARROW)
        host.type("show the page")
        code = host.said("The code is")["text"].split("code is")[1]
        page.get_by_label("Code").fill("".join(filter(str.isdigit, code)))
        check_access(page)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Set-up").click()
        page.get_by_label("Choose a PIN").fill("2468")
        page.get_by_label("The same again").fill("2469")
        page.get_by_label("One-time code").fill(host.pin_code())
        page.keyboard.press("Enter")
        again = page.get_by_label("The same again")
        expect(again).to_have_accessible_description(re.compile("aren't the same"))
        again.fill("2468")
        check_access(page)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Add a player").click()
        page.get_by_label("Name", exact=True).fill("Zoë")
        page.get_by_label("Loudest volume").fill("very")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_label("Loudest volume")).to_have_accessible_description(
            re.compile("max_volume")
        )
        expect(page.get_by_label("Name", exact=True)).to_have_value("Zoë")
        check_access(page)
        page.get_by_label("Loudest volume").fill("40%")
        page.keyboard.press("Enter")
        expect(page.locator("#notice")).to_contain_text("Saved")
        page.get_by_role("button", name="Back to the games").click()
        page.get_by_role("button", name="ice cream").click()
        expect(page.locator("#prompt")).to_contain_text("Zoë")
    assert "max_volume = 0.4" in (home / "settings.toml").read_text()


# The features whose removal changes what can be seen of each part.
VISIBLE_FEATURES = """async (parts) => {
  const { drawPart } = await import("/art/faces.js");
  const canvas = new OffscreenCanvas(150, 150).getContext("2d", { willReadFrequently: true });
  const pixels = async (svg) => {
    const image = new Image();
    const text = new XMLSerializer().serializeToString(svg);
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    await image.decode();
    canvas.reset();
    canvas.drawImage(image, 0, 0, 150, 150);
    return new Uint32Array(canvas.getImageData(0, 0, 150, 150).data.buffer);
  };
  const found = [];
  for (const part of parts) {
    const svg = drawPart(part), whole = await pixels(svg), visible = [];
    const groups = [...svg.querySelectorAll("[data-feature]")];
    for (const feature of new Set(groups.map((g) => g.dataset.feature))) {
      const without = svg.cloneNode(true);
      without.querySelectorAll(`[data-feature="${feature}"]`).forEach((g) => g.remove());
      const changed = (await pixels(without)).filter((p, n) => p !== whole[n]);
      if (changed.length >= 12) visible.push(feature);
    }
    found.push(visible);
  }
  return found;
}"""
UNDRAWN = """async (parts) => {
  const [{ HEAD }, { EYES }, { MOUTH }] = await Promise.all(
    ["heads", "eyes", "mouths"].map((name) => import(`/art/${name}.js`)));
  return parts.flatMap(({ kind, features }) =>
    features.filter((each) => !(each in { head: HEAD, eyes: EYES, mouth: MOUTH }[kind].features)));
}"""


def test_each_drawing_shows_exactly_what_the_host_would_say_yes_to(home, screens):
    with Serving(home) as host:
        page = screens(host.url, bypass_csp=True)
        for theme in map(CONFIG.themes, SHIPPED):
            parts = [{"name": p.name, "kind": p.kind, "features": p.features} for p in theme.parts]
            assert page.evaluate(UNDRAWN, parts) == []
            shown = zip(theme.parts, page.evaluate(VISIBLE_FEATURES, parts), strict=True)
            assert {part.name: set(features) for part, features in shown} == {
                part.name: {f.id for f in theme.features if holds(f.id, part.name, theme)}
                for part in theme.parts
            }
        own = {"name": "constructor", "kind": "head", "features": ["hat", "toString"]}
        assert page.evaluate(VISIBLE_FEATURES, [own]) == [["hat", "toString"]]
