"""Checks for tests of the page in a browser."""

from playwright.sync_api import expect

from corpus.assets import ROOT
from harness.hosting import TIMEOUT

expect.set_options(timeout=TIMEOUT * 1000)
_AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Lists the visible controls that are too small, and the buttons that have no icon.
_POOR_BUTTONS = """() => [...document.querySelectorAll("button, input, select")]
    .filter((each) => each.offsetParent)
    // A thing in the picture, such as one of 45 parts, is held to WCAG's strictest size.
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight)
            < (each.closest("#stage") ? 44 : 64)
        || (each.matches("button") && !each.querySelector("svg g *")))
    .map((each) => each.outerHTML)"""
# Lists the elements that stick out of their area, or below the window.
_OUT_OF_SIGHT = """() => [...document.querySelectorAll("button, .tile, .line, #players li")]
    .filter((each) => {
        const [own, room] = [each, each.closest("#stage, #choices, html")].map(
            (box) => box.getBoundingClientRect());
        return each.offsetParent && (own.top < room.top - 1 || own.left < room.left - 1
            || own.bottom > Math.min(room.bottom, innerHeight) + 1 || own.right > room.right + 1);
    })
    .map((each) => each.className + " " + each.textContent)"""


def check_access(page):
    """Checks accessibility: axe-core's rules, the buttons, and no sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate(_POOR_BUTTONS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def check_one_screen(page):
    """Checks that everything is in sight without scrolling."""
    assert page.evaluate(_OUT_OF_SIGHT) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def check_it_can_be_scrolled_to(page):
    """Checks the layout at 400% zoom.

    Nothing is cut off at the side or squeezed, and the question is just above its buttons.
    """
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    stage, line, choices = (page.locator(e).bounding_box() for e in ("#stage", ".line", "#choices"))
    assert stage["height"] > 150
    assert 0 <= choices["y"] - line["y"] - line["height"] < 10


def from_more(page, name):
    """Opens the "More" menu, and presses the named button in it."""
    page.locator("#tools").get_by_role("button", name="More").click()
    page.locator("#form").get_by_role("button", name=name, exact=True).click()


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def in_set_up(screens, host, **options):
    """Returns a new screen that has entered the PIN and opened set-up."""
    host.parents_key("2468")
    page = screens(host.url, **options)
    from_more(page, "Set-up")
    page.get_by_label("PIN").fill("2468")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()
    return page
