"""A real PulseAudio sound card with no hardware, which can be unplugged, killed and frozen."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from corpus import speakers

# Runs the room's processes at a high priority, since real sound doesn't stutter when the processor
# is busy. Without permission for that, `nice` still runs the command.
_FIRST = ("nice", "-n", "-15")
_SINK = "module-null-sink sink_name={} rate={} channels={} norewinds=1"
# The 50 ms that a real card's buffers would add to the echo's delay, in samples.
_ECHO_DELAY = speakers.RATE // 20
# PulseAudio scales a filter's impulse response to this peak.
_FILTER_PEAK = 0.4


class VirtualRoom:
    """A private PulseAudio server with a virtual speaker and microphone.

    The host's default output is the sink "speaker". Its default input hears whatever is played into
    the sink "room".
    """

    def __init__(self, echo_db=None, rate=48000, channels=1, response=None):
        """With `echo_db`, the microphone hears the speaker that many decibels down.

        With an impulse `response` too, the echo has that room's reverberation. `rate` and
        `channels` are the microphone's.
        """
        self._response = np.ones(1) if response is None else response
        self._echo_db, self._format = echo_db, (rate, channels)
        # A socket's path holds only 107 bytes, so this can't go under pytest's own folder.
        self._scratch = tempfile.TemporaryDirectory(prefix="room.")
        self._folder = folder = Path(self._scratch.name)
        (folder / "client.conf").write_text(f"autospawn = no\ncookie-file = {folder}/cookie\n")
        (folder / "asound.conf").write_text(
            # As on Pi OS Lite, ALSA's default doesn't lead to the sound server.
            "pcm.default { type hw card 9 }\npcm.pulse { type pulse }\n"
        )
        self.variables = {
            "PULSE_SERVER": f"unix:{folder}/native",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
        }
        self._env = os.environ | self.variables
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def start(self):
        folder = self._folder
        (folder / "native").unlink(missing_ok=True)
        script = [
            *(f"load-module {module}" for module in self._microphone("room")),
            *self._speaker(),
            "set-default-sink speaker",
            f"load-module module-native-protocol-unix socket={folder}/native"
            " auth-anonymous=1 auth-cookie-enabled=0",
        ]
        (folder / "room.pa").write_text("\n".join(script))
        options = "--daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm --realtime=no"
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "-F", folder / "room.pa", *options.split()],
            env=self._env | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)},
            stderr=subprocess.DEVNULL,
        )
        while subprocess.run(["pactl", "info"], env=self._env, capture_output=True).returncode:
            assert self._server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)
        if self._echo_db is not None:
            # The filter's delay jumps when the first clip joins its sink, as no real room's does.
            soundfile.write(folder / "silence.wav", np.zeros(_ECHO_DELAY), speakers.RATE)
            self.play(folder / "silence.wav").wait()

    def _speaker(self):
        """Returns the server's commands that make the sink "speaker".

        With an echo, the speaker is a filter that the server runs while it renders the sink "room".
        A loopback between two sinks would keep its backlog after a stall, and echo late ever after.
        """
        if self._echo_db is None:
            return [f"load-module {_SINK.format('speaker', 48000, 1)}"]
        path = self._folder / "response.wav"
        response = np.pad(self._response / np.linalg.norm(self._response), (_ECHO_DELAY, 0))
        # The filter is meant for headphones. With a silent second channel, each ear gets one side.
        soundfile.write(path, np.stack((response, 0 * response), 1), speakers.RATE, "FLOAT")
        volume = 10 ** (-abs(self._echo_db) / 20) * np.abs(response).max() / _FILTER_PEAK
        return [
            "load-module module-virtual-surround-sink sink_name=speaker sink_master=room"
            f" hrir={path} rate={speakers.RATE} use_volume_sharing=no",
            # PulseAudio's volumes are on a cubic scale.
            f"set-sink-volume speaker {round(0x10000 * volume ** (1 / 3))}",
        ]

    def kill(self):
        self._server.kill()
        self._server.wait()

    def freeze(self, seconds):
        self._server.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self._server.send_signal(signal.SIGCONT)

    def unplug_microphone(self):
        modules = self.pactl("list", "short", "modules").splitlines()
        for module in reversed([each for each in modules if "name=room" in each]):
            self.pactl("unload-module", module.split()[0])

    def plug_in_microphone(self, name="room"):
        for module in self._microphone(name):
            self.pactl("load-module", *module.split())

    def _microphone(self, name):
        """Returns the two modules that make a microphone.

        What is played into the sink `name` comes out of the source `name`_microphone.
        """
        source = f"module-remap-source master={name}.monitor source_name={name}_microphone"
        return _SINK.format(name, *self._format), source

    def pactl(self, *args):
        return subprocess.check_output(["pactl", *args], env=self._env, text=True, timeout=30)

    def say(self, text, voice="slt", into="room", pitch=1.0):
        self.play(speakers.clip(text, voice, pitch), into).wait()

    def play(self, path, into="room"):
        # The server holds seconds of the clip, so that a stall of paplay leaves no gap in a word.
        command = [*_FIRST, "paplay", "-d", into, "--latency-msec=4000", path]
        return subprocess.Popen(command, env=self._env)

    @contextmanager
    def recording(self, path, source="speaker.monitor"):
        """Records `source` to `path` during the block, as raw 16-bit mono at 16 kHz."""
        options = ["--latency-msec=20", "--rate=16000", "--channels=1", "--format=s16le"]
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                [*_FIRST, "parec", "-d", source, *options], stdout=file, env=self._env
            )
            try:
                yield
            finally:
                recorder.terminate()
                recorder.wait()
