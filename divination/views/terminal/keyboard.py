"""Waiting for a key without echoing it, on Windows and elsewhere."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Waits so many seconds, or until a key is pressed, and says whether one was.
Wait = Callable[[float], bool]

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Wait]:
        def wait(seconds: float) -> bool:
            until = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() >= until:
                    return False
                time.sleep(0.01)
            return True

        try:
            yield wait
        finally:
            while msvcrt.kbhit():
                msvcrt.getwch()

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[Wait]:
        # Not standard input, which may be a pipe that brought the question.
        try:
            terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDONLY | os.O_NOCTTY)
        except OSError:
            yield lambda seconds: bool(select.select([], [], [], seconds)[0])
            return
        before = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            # Ctrl-Z and Ctrl-\ would leave the screen borrowed, so they become ordinary keys.
            mode = termios.tcgetattr(terminal)
            mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = os.fpathconf(
                terminal, "PC_VDISABLE"
            )
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
            yield lambda seconds: bool(select.select([terminal], [], [], seconds)[0])
        finally:
            # Flushing keeps the key from reaching the shell.
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
            os.close(terminal)
