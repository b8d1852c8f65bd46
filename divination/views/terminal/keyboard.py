"""Reading single keys without echo, on any system, and leaving the terminal as it was."""

import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Waits at most so many seconds for a key. Gives its character or its name, or None.
ReadKey = Callable[[float], str | None]

ENDING_SIGNALS = tuple(getattr(signal, n) for n in ("SIGTERM", "SIGHUP") if hasattr(signal, n))
_RUSSIAN_LAYOUT = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def latin(character: str) -> str:
    """The letter on a key, whether or not the layout is Russian or Caps Lock is on."""
    return character.lower().translate(_RUSSIAN_LAYOUT)


@contextmanager
def signals_as_exit() -> Iterator[None]:
    """Turn SIGTERM and SIGHUP into SystemExit, so that every `finally` runs."""

    def leave(number: int, _: object) -> None:
        for (
            each
        ) in before:  # a closed terminal may send a second, which would cut the tidying short
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)

    main = threading.current_thread() is threading.main_thread()
    before = {number: signal.getsignal(number) for number in ENDING_SIGNALS if main}
    for number, handler in before.items():
        if handler != signal.SIG_IGN:  # as nohup leaves it
            signal.signal(number, leave)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


if sys.platform == "win32":
    import msvcrt

    _NAMES = {"H": "up", "P": "down", "M": "right", "K": "left", "G": "home", "O": "end"}

    @contextmanager
    def keyboard() -> Iterator[ReadKey]:
        def read(seconds: float) -> str | None:
            until = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() >= until:
                    return None
                time.sleep(0.01)
            key = msvcrt.getwch()
            return _NAMES.get(msvcrt.getwch(), "other") if key in "\x00\xe0" else latin(key)

        try:
            yield read
        finally:
            while msvcrt.kbhit():
                msvcrt.getwch()

else:
    import select
    import termios
    import tty

    _NAMES = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
    _NAMES |= {"1~": "home", "4~": "end"}
    _KEY = re.compile(r"\x1b[\[O]([0-9;]*[A-Za-z~])|(.)", re.DOTALL)

    @contextmanager
    def keyboard() -> Iterator[ReadKey]:
        # Not standard input, which may be a pipe that brought the question.
        try:
            terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDONLY | os.O_NOCTTY)
        except OSError:
            yield time.sleep
            return
        typed: deque[str] = deque()

        def read(seconds: float) -> str | None:
            if not typed and select.select([terminal], [], [], seconds)[0]:
                # A terminal that has closed gives nothing, for ever: that counts as Escape.
                text = (os.read(terminal, 1024) or b"\x1b").decode(errors="replace")
                for sequence, key in _KEY.findall(text):
                    typed.append(latin(key) or _NAMES.get(sequence, "other"))
            return typed.popleft() if typed else None

        before = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            # Ctrl-Z and Ctrl-\ would leave the other screen up, so they become ordinary keys.
            mode = termios.tcgetattr(terminal)
            disabled = os.fpathconf(terminal, "PC_VDISABLE")
            mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = disabled
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
            yield read
        finally:
            # Flushing keeps the keys from reaching the shell. A closed terminal needs no restoring.
            with suppress(termios.error):
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
            os.close(terminal)
