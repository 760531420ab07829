"""Drives the companion page, through its HTTP routes or in a real browser."""

import json
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import requests
from playwright.sync_api import sync_playwright

from harness.hosting import TIMEOUT, Running, run

PHONE, TABLET, TELEVISION = (360, 560), (1024, 768), (1920, 1080)
# The features of Chromium to switch off, most of which would reach for the network.
_QUIET = "background-networking component-update sync quic gpu"
# The address bar's pop-ups cost more than our page does, in every window. This list replaces
# Playwright's, so the rest of it repeats what keeps Chromium off the network and predictable.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,"
    "DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync"
)


class Serving(Running):
    """A running host with its page on loopback. Play is typed, unless `PULSE_SERVER` is given."""

    def __init__(self, home, *args, port=0, **variables):
        typed = () if "PULSE_SERVER" in variables else ("--text",)
        super().__init__(home, *args, *typed, "--page", f"127.0.0.1:{port}", **variables)
        self._home = home
        self.url = self.next("page")["url"]
        self.port, self.key = urlsplit(self.url).port, self.url.split("#key=")[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.reconnect()

    def reconnect(self):
        """Starts a new HTTP session, so that the next request opens a new connection."""
        self._session = requests.Session()
        self._session.trust_env = False

    def request(self, method, route, key=None, headers=None, **more):
        headers = {"Authorization": f"Bearer {key or self.key}", **(headers or {})}
        url = f"{self.origin}{route}"
        return self._session.request(method, url, headers=headers, timeout=TIMEOUT, **more)

    def get(self, route, key=None, **more):
        return self.request("GET", f"/api/{route}", key, **more)

    def post(self, route, body, key=None, **more):
        return self.request("POST", f"/api/{route}", key, json=body, **more)

    def screen(self, key=None):
        """Returns the `now` part of what a screen is sent: the game and its open question."""
        with self.get("screen", key, stream=True) as response:
            return json.loads(next(response.iter_lines(1)))["now"]

    def seat_key(self, name):
        player = next(each for each in self.screen()["players"] if each["name"] == name)
        return self.post("seat", {"player": player["id"]}).json()["key"]

    def until(self, context):
        """Taps the first choice of each question until the host asks one with this context."""
        while self.get("state").json()["context"] != context:
            self.tap()

    def tap(self, choice=None, key=None):
        state = self.get("state").json()
        answer = {"ticket": state["ticket"], "choice": choice or state["choices"][0]}
        return self.post("answer", answer, key)

    def parents_key(self, pin="2468"):
        """Returns the key to set-up that the PIN gives, first choosing the PIN if there is none."""
        new = {} if self.get("pin").json()["set"] else {"code": self.pin_code()}
        return self.post("pin", {"pin": pin, **new}).json()["key"]

    def pin_code(self):
        return run(self._home, "page", "pin").stdout.rpartition(":")[2].strip()


@contextmanager
def chromium():
    path = shutil.which("chromium")
    assert path, "Chromium is missing: run script/test, which installs it"
    with sync_playwright() as playwright:
        quiet = [f"--disable-{each}" for each in (*_QUIET.split(), f"features={_FEATURES_OFF}")]
        browser = playwright.chromium.launch(executable_path=path, args=quiet)
        yield browser
        browser.close()


# Makes the page's timers fire at once, so that no test waits for a sentence or a press. Timers of
# 12 seconds or more, such as those that detect a lost host, are left alone.
_HURRY = """{ const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms >= 12000 ? ms : 0); }"""
# Removes features that iOS 15 lacks, so that the page can't come to depend on them.
_OLD = "delete AbortSignal.timeout; delete Object.hasOwn;"


def open_screen(browser, url, size=PHONE, hurried=False, **options):
    """Opens `url` in a new browser context, as on a separate device, and returns the page.

    `page.errors` collects uncaught exceptions and breaches of the content security policy.
    """
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce", **options})
    context.add_init_script(_OLD + _HURRY * hurried)
    page = context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.on("console", lambda said: "Content Security" in said.text and page.errors.append(said))
    page.goto(url)
    return page
