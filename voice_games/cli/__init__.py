"""The command line: its entry point, and a module for each command."""

import io
import logging
import os
import signal
import sys
from typing import NoReturn

import click

from voice_games.cli import logs, play
from voice_games.core.errors import VoiceGamesError, reason

_log = logging.getLogger(__name__)

logs.add_verbose_option(play.voice_games)


def main() -> NoReturn:
    if sys.getfilesystemencoding() == "ascii":
        # Restart in UTF-8 mode, or accented names and paths would fail. Python fixes the encoding
        # as it starts.
        again = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, again, os.environ | {"PYTHONUTF8": "1"})
    # Sound comes in small blocks, so the maths libraries' thread pools would only waste processor
    # time and memory.
    for pool in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(pool, "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Both signals raise KeyboardInterrupt. SIGINT is set too, because a job that a script starts in
    # the background inherits it as ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    logs.log_to_standard_error()
    status = _run()
    # Python's own shutdown would free the recogniser while its thread may still be using it.
    try:
        sys.stdout.flush()
    finally:
        os._exit(status)


def _run() -> int:
    """Runs the command, reports any expected error, and returns the exit status."""
    try:
        return play.voice_games.main(prog_name="voice-games", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "voice-games"
        _log.warning(f"{error.format_message()} See `{command} --help`.")
        return error.exit_code
    except VoiceGamesError as error:
        for line in error.lines:
            _log.warning(line)
        return error.exit_status
    except (click.Abort, KeyboardInterrupt):
        return 1
    except OSError as error:
        _log.warning(f"{error.filename or 'a file'}: {reason(error)}: check the path and the disk")
        return 1
