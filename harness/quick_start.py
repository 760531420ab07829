"""Runs the program in a fork of a process that has already imported it and read its prompts.

Those two steps take most of a short command's time, and the tests run hundreds of commands.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["harness.preloaded"])
_STREAMS = "stdin", "stdout", "stderr"


def run(args, input, env, cwd, timeout):
    """Like `subprocess.run` of the program, with its output captured."""
    with tempfile.TemporaryDirectory() as folder:
        files = stdin, stdout, stderr = [Path(folder, name) for name in _STREAMS]
        stdin.write_bytes(input)
        process = _FORKS.Process(target=_be_the_program, args=(args, env, cwd, files))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(args, timeout)
        return subprocess.CompletedProcess(
            args, process.exitcode, stdout.read_bytes(), stderr.read_bytes()
        )


class Started:
    """Like a `subprocess.Popen` of the program, with a pipe for input and its output in `log`."""

    def __init__(self, args, env, cwd, log):
        keyboard = log.with_suffix(".fifo")
        keyboard.unlink(missing_ok=True)
        os.mkfifo(keyboard)
        self._fork = _FORKS.Process(
            target=_be_the_program, args=(args, env, cwd, (keyboard, log, log)), daemon=True
        )
        self._fork.start()
        self.pid, self.kill, self.stdin = self._fork.pid, self._fork.kill, keyboard.open("wb")

    def poll(self):
        return self._fork.exitcode

    def wait(self, timeout=None):
        self._fork.join(timeout)
        return self.poll()


def _be_the_program(args, env, cwd, files):
    from voice_games.cli import main

    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    os.chdir(cwd)
    for number, path in enumerate(files):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
    # multiprocessing has replaced `sys.stdin` with the null device.
    sys.stdin = os.fdopen(0)
    sys.argv = ["voice-games", *args]
    main()
