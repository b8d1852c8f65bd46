"""Settings for a process that runs one command and ends. A library call makes none of them."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType

PLUGIN_LOADER = "pydantic.plugin._loader"


def tune_for_one_command() -> None:
    # Or pydantic reads the metadata of every installed package, looking for plugins.
    if os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__") == "__all__":
        sys.modules.setdefault(PLUGIN_LOADER, _NoPlugins(PLUGIN_LOADER))
    # Or NumPy starts a thread on every core, to multiply the encoder's small matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and searches make many objects and little garbage, and exit frees them anyway.
    # A quick `ask` ends before the first collection.
    gc.set_threshold(250_000, 2)
    atexit.register(gc.freeze)


def exit_quickly_after(command: Callable[[], int]) -> int:
    """Run a command, and have the exit skip Python's freeing of every object: 2% of an `ask`.

    Threads are still waited for, and exit handlers run, since the first registered runs last.
    """
    status: int | None = None

    @atexit.register
    def leave() -> None:
        if status is not None:  # or else an exception is on its way out
            with suppress(OSError, ValueError):  # the usual exit will deal with a broken stream
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    status = command()
    return status


class _NoPlugins(ModuleType):
    """Even with plugins off, the real loader imports importlib.metadata: 4% of an `ask`."""

    def get_plugins(self) -> tuple[()]:
        return ()

    def __getattr__(self, name: str) -> object:
        """Make way for the real loader, should some version of pydantic want more of it."""
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(PLUGIN_LOADER) is self:
            del sys.modules[PLUGIN_LOADER]
        return getattr(import_module(PLUGIN_LOADER), name)
