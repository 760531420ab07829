"""Runs the real program, and follows its events."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

from corpus.assets import MOONSHINE, SENTENCE_MODEL, VOSK, voice_file
from harness import quick_start

PROGRAM = (sys.executable, "-m", "voice_games")
# Seconds. The wait is generous, since it only runs out when a test fails.
TIMEOUT = 90


def environment(home, **more):
    """Returns the program's environment variables for a test. `more` adds to them.

    They keep the program away from the developer's own folder, sound card and models, and point it
    at the tests' models so that it downloads nothing.
    """
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("VOICE_GAMES", "PULSE"))}
    ours = {
        "VOICE_GAMES_HOME": home,
        "VOICE_GAMES_MODEL": VOSK,
        "VOICE_GAMES_VOICE": voice_file("ljspeech"),
        "VOICE_GAMES_SENTENCE_MODEL": SENTENCE_MODEL,
        "VOICE_GAMES_MOONSHINE_MODEL": MOONSHINE,
        "ALSA_CONFIG_PATH": os.devnull,
        "PULSE_SERVER": f"unix:{home}/no-server",
    }
    return inherited | {k: str(v) for k, v in (ours | more).items() if v is not None}


def run(home, *args, typed="", program=PROGRAM, **variables):
    """Runs a command to its end, with `typed` as its input, and fails on a traceback."""
    data = typed.encode() if isinstance(typed, str) else typed
    args, env = [*map(str, args)], environment(home, **variables)
    options = {"input": data, "env": env, "cwd": home.parent, "timeout": 240}
    if _a_fork_will_do(program, variables):
        done = quick_start.run(args, **options)
    else:
        done = subprocess.run([*program, *args], capture_output=True, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def _a_fork_will_do(program, variables):
    """Whether only the program's own variables are set. Others are read as Python starts."""
    return program == PROGRAM and all(name.startswith("VOICE_GAMES") for name in variables)


def read_events(path, kind=None):
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [event for event in map(json.loads, lines) if kind in (None, event["event"])]


def listening(home, *args, typed=""):
    """Plays with typed input. Returns the "listening" events, and the finished process."""
    events = home.parent / "events.jsonl"
    events.unlink(missing_ok=True)
    done = run(home, *args, "--text", "--events", events, typed=typed, VOICE_GAMES_MODEL="/none")
    assert done.returncode == 0, done.stderr
    return read_events(events, "listening"), done


class Running:
    """The real program, left running in a child process. Leaving the `with` block kills it."""

    def __init__(self, home, *args, stdin=subprocess.PIPE, program=PROGRAM, **variables):
        home.mkdir(exist_ok=True)
        self._events, self.log = (
            home.parent / f"{home.name}.jsonl",
            home.parent / f"{home.name}.log",
        )
        self._events.unlink(missing_ok=True)
        self._read, self._seen, self._offset = 0, [], 0
        args, env = [*map(str, (*args, "--events", self._events))], environment(home, **variables)
        with self.log.open("wb") as log:
            # The page's tests start most of the hosts, and none of them is about starting up.
            if "--page" in args and _a_fork_will_do(program, variables):
                self.process = quick_start.Started(args, env, home.parent, self.log)
            else:
                self.process = subprocess.Popen(
                    [*program, *args], stdin=stdin, stdout=log, stderr=log, env=env, cwd=home.parent
                )
        if "PULSE_SERVER" in variables:
            # A host with a sound card must keep up in real time, while other tests can wait.
            with suppress(PermissionError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, -10)

    def __enter__(self):
        return self

    def __exit__(self, _, error, __):
        self.process.kill()
        self.process.wait()
        if error:
            # A live test often fails several turns after the host misheard.
            error.add_note(f"The host's transcript:\n{self.log.read_text()[-3000:]}")
        with suppress(OSError, AttributeError):
            self.process.stdin.close()

    def exit_status(self):
        return self.process.wait(TIMEOUT)

    def events(self, kind=None):
        """Returns the events so far. Only new lines are parsed, since an hour's would be slow."""
        with suppress(FileNotFoundError), self._events.open("rb") as file:
            file.seek(self._offset)
            whole = file.read().split(b"\n")[:-1]
            self._seen += map(json.loads, whole)
            self._offset += sum(len(line) + 1 for line in whole)
        return [event for event in self._seen if kind in (None, event["event"])]

    def skip_to_now(self):
        """Makes `next` ignore every event so far."""
        self._read = len(self.events())

    def next(self, *kinds, where=lambda event: True, timeout=TIMEOUT):
        """Waits for a matching event that is later than the last event returned."""
        deadline = time.monotonic() + timeout
        while True:
            ended = self.process.poll() is not None
            for index, event in enumerate(self.events()[self._read :], self._read):
                if event["event"] in kinds and where(event):
                    self._read = index + 1
                    return event
            if ended or time.monotonic() > deadline:
                raise TimeoutError(
                    f"no {kinds}: {self.events()[-6:]}\n{self.log.read_text()[-1500:]}"
                )
            time.sleep(0.01)

    def said(self, words):
        return self.next("said", where=lambda event: words in event["text"])

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()


def settings(home, **values):
    """Writes a settings file that holds only `values`."""
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(
        "".join(f"{k} = {json.dumps(v)}\n" for k, v in values.items())
    )


def answer(host, room, text, into="room"):
    """Speaks to a host that is listening, and returns its next question or the end of the game.

    If the host asks whether it heard right, this says yes, as a player would.
    """
    room.say(text, "rms", into)
    event = host.next("listening", "game_over")
    last_heard = host.events("heard")[-1]
    return answer(host, room, "yes", into) if last_heard["decision"] == "confirm" else event
