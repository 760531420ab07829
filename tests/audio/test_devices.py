"""Finding the right speaker and microphone. In every room, ALSA's default leads nowhere."""

import subprocess
from contextlib import closing

import pytest

from harness.hosting import Running, answer, settings
from harness.pipewire import PipeWireRoom
from voice_games.audio import choosing
from voice_games.audio.card import SoundCard
from voice_games.audio.samples import from_pcm, peak

pytestmark = pytest.mark.slow

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3", "--brief")
HDMI, JACK = "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:0,0)", "bcm2835 Headphones: - (hw:1,0)"
DAC, PHONE = "USB DAC: Audio (hw:2,0)", "Speakerphone: USB Audio (hw:3,0)"
HAT_OUT, HAT_IN = "voice hat: playback (hw:4,0)", "voice hat: capture (hw:4,1)"
WEBCAM = "Webcam: USB Audio (hw:5,0)"


def takes_a_turn(home, room, tmp_path, speaker, variables):
    with (
        room.recording(tmp_path / "out.raw", f"{speaker}.monitor"),
        Running(home, *GAME, stdin=subprocess.DEVNULL, **variables) as host,
    ):
        colour = host.next("listening")["choices"][0]
        assert answer(host, room, f"put it by the {colour} figure")["view"]["player"] == "Ben"
    assert peak(from_pcm((tmp_path / "out.raw").read_bytes()[: 2 * 160_000])) > 0.1


def test_pipewire(home, tmp_path):
    settings(home, voice="basic", speed=3, speaker="USB")
    with PipeWireRoom() as room:
        takes_a_turn(home, room, tmp_path, "usb_speaker", room.variables)


def test_with_no_server_a_usb_speakerphone_is_found(home, room, tmp_path):
    """Its card is a server that only ALSA knows how to reach."""
    settings(home, voice="basic", speed=3)
    server = room.variables["PULSE_SERVER"]
    (tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type null }}\npcm.usb_phone {{ type pulse server "{server}" }}\n'
    )
    takes_a_turn(home, room, tmp_path, "speaker", {"ALSA_CONFIG_PATH": tmp_path / "alsa.conf"})


@pytest.mark.parametrize(
    ("present", "wanted", "chosen"),
    [
        ((HDMI, JACK, DAC, PHONE), "", (PHONE, PHONE)),
        ((HDMI, JACK, DAC, WEBCAM), "", (DAC, WEBCAM)),
        ((HDMI, JACK, WEBCAM), "", (None, WEBCAM)),
        ((HDMI, DAC, HAT_OUT, HAT_IN), "hat", (HAT_OUT, HAT_IN)),
    ],
)
def test_the_microphones_own_card_comes_first_and_then_usb(present, wanted, chosen):
    devices = [
        {
            "name": name,
            "max_input_channels": int(name in (PHONE, HAT_IN, WEBCAM)),
            "max_output_channels": int(name not in (HAT_IN, WEBCAM)),
        }
        for name in present
    ]
    microphone = choosing.microphone(devices, wanted, on_server=False)
    speaker = choosing.speaker(devices, "", on_server=False, beside=microphone)
    assert (speaker and speaker["name"], microphone["name"]) == chosen


def test_a_monitor_is_a_microphone_only_by_name(room, monkeypatch):
    for name, value in room.variables.items():
        monkeypatch.setenv(name, value)

    def microphone(name=""):
        with closing(SoundCard(name, "")) as card:
            status = card.first_status()
            return status.microphone_fault or status.in_use[1]

    room.pactl("set-default-source", "room.monitor")
    assert microphone() == "room_microphone"
    room.pactl("unload-module", "module-remap-source")
    assert [microphone(name) for name in ("", "room.monitor", "speaker")] == [
        "missing",
        "room.monitor",
        "missing",
    ]
