"""The virtual room on a real PipeWire server, which is what Raspberry Pi OS uses."""

import subprocess
import time

from harness.room import VirtualRoom

_SPEAK_PULSE = """context.modules = [
  { name = libpipewire-module-protocol-pulse args = { server.address = ["unix:native"] } }
]"""


class PipeWireRoom(VirtualRoom):
    _manager = None

    def start(self):
        folder = self._folder
        (folder / "pipewire/pipewire.conf.d").mkdir(parents=True)
        (folder / "pipewire/pipewire.conf.d/pulse.conf").write_text(_SPEAK_PULSE)
        self.variables["PULSE_SERVER"] = self._env["PULSE_SERVER"] = f"unix:{folder}/run/native"
        places = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME")
        buses = ("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS")
        env = self._env | dict.fromkeys(places, str(folder))
        env |= dict.fromkeys(buses, f"unix:path={folder}/no-bus")
        quiet = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._server = subprocess.Popen(["pipewire"], **quiet)
        self._wait_until((folder / "pipewire-0").exists)
        # WirePlumber runs only its policy, so that it doesn't take this machine's own sound cards.
        self._manager = subprocess.Popen(["wireplumber", "-c", "policy.conf"], **quiet)
        self._wait_until((folder / "run/native").exists)
        for name in ("hdmi", "usb_speaker"):
            self.pactl("load-module", "module-null-sink", f"sink_name={name}")
        self.plug_in_microphone()
        self._wait_until(lambda: "room_microphone" in self.pactl("list", "short", "sources"))

    def kill(self):
        self._manager.kill()
        self._manager.wait()
        super().kill()

    def _wait_until(self, ready):
        deadline = time.monotonic() + 30
        while not ready():
            assert all(each.poll() is None for each in (self._server, self._manager) if each)
            assert time.monotonic() < deadline, "PipeWire did not start"
            time.sleep(0.05)
