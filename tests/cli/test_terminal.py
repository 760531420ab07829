"""Typing at a real terminal."""

import os
import pty
import termios
from contextlib import contextmanager

from harness.hosting import PROGRAM, Running

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--brief", "--text")
LEFT, UP = "\x1b[D", "\x1b[A"


@contextmanager
def at_a_terminal(home, *args):
    ours, theirs = pty.openpty()
    program = ("setsid", "--ctty", "--wait", *PROGRAM)
    with Running(home, *args, stdin=theirs, program=program) as host:
        host.next("listening")
        yield host, lambda keys: os.write(ours, keys.encode()), theirs
    os.close(ours)
    os.close(theirs)


def test_a_line_can_be_edited_and_recalled_and_the_output_stays_plain(home):
    with at_a_terminal(home, *GAME) as (host, press, terminal):
        for keys in (f"scrx\x7fe{LEFT}{LEFT}o\r", f"{UP}\r"):
            press(keys)
            assert host.next("heard")["text"] == "score"
            host.next("listening")
        press("\x03")
        assert host.exit_status() == 0
        assert "\x1b" not in host.log.read_text()
        assert termios.tcgetattr(terminal)[3] & termios.ECHO, "the terminal is put back"


def test_holding_enter_opens_the_buttons_menu_and_control_d_ends(home):
    with at_a_terminal(home, *GAME, "--button", "talk") as (host, press, _):
        press("\r" * 8)
        assert host.next("said")["text"] == "Repeat."
        press("\x04")
        assert host.exit_status() == 0
