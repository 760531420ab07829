"""Measures the companion page's cost in delay and memory, and how soon a tap shows."""

import threading
import time
from contextlib import ExitStack, suppress

import requests

from benchmarks import live, report
from harness.browsing import TABLET, Serving, chromium, open_screen
from harness.hosting import Running, settings
from harness.room import VirtualRoom

_TAPS, _SCREENS, _ANSWERS = 20, 10, 10
_GAME = (*live.GAME, "--brief")
# Sets `window.shown` to a promise of the time at which the caption next changes.
_WATCH = """() => { window.shown = new Promise((resolve) => {
  const who = () => document.querySelector("#caption").textContent, before = who();
  const look = () => (who() === before ? requestAnimationFrame(look) : resolve(Date.now()));
  look();
}); }"""
_TAP = """() => { const now = Date.now(); document.querySelector(".choice").click(); return now }"""
_LOADED = """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""


def follow(host):
    """Reads the page's event stream on a thread, as a screen would.

    A real browser would compete with the host for the cores.
    """

    def read():
        with suppress(requests.RequestException), host.get("screen", stream=True) as response:
            for _ in response.iter_lines():
                pass

    threading.Thread(target=read, daemon=True).start()


def _taps(home):
    """Returns each tap's delay in showing on two other screens, and the bytes of a page load.

    The host is talking meanwhile, as it is in play.
    """
    delays = []
    with (
        VirtualRoom() as room,
        chromium() as browser,
        Serving(home, *_GAME, **room.variables) as host,
    ):
        tapped, *others = (open_screen(browser, host.url, TABLET) for _ in range(3))
        for _ in range(_TAPS):
            host.next("listening")
            for page in others:
                page.wait_for_selector(".choice")
                page.evaluate(_WATCH)
            began = tapped.evaluate(_TAP)
            delays.append(max(page.evaluate("window.shown") for page in others) - began)
        return [each / 1000 for each in delays], tapped.evaluate(_LOADED)


def _spoken_play(home, screens):
    """Returns the delays of spoken answers, and the main process's memory in MB."""
    with ExitStack() as stack:
        room, speaker, voice = stack.enter_context(live.probed_room())
        kind = Serving if screens else Running
        host = stack.enter_context(kind(home, *_GAME, **room.variables))
        for _ in range(screens):
            follow(host)
        delays = []
        for _ in range(_ANSWERS):
            colour = host.next("listening")["choices"][0]
            time.sleep(0.7)
            delays.append(live.reply_delays(room, speaker, voice, colour)[0])
        # Child processes are left out, since the voice's memory varies by more than the page uses.
        return delays, live.process_tree(host)[0].memory_info().rss >> 20


def measure(home):
    settings(home)
    taps, loaded = _taps(home)
    (alone, small), (watched, big) = _spoken_play(home, 0), _spoken_play(home, _SCREENS)
    rows = [
        ("A tap, to its showing on two other screens", _TAPS, "", live.milliseconds(taps)),
        (
            "End of an answer to the first sound",
            _ANSWERS,
            *map(live.milliseconds, (alone, watched)),
        ),
        ("Resident memory of the main process", 1, f"{small} MB", f"{big} MB"),
        ("The first load", 1, "", f"{loaded // 1000} KB"),
    ]
    return report.table(("Median", "n", "Page off", "Page on"), rows)
