"""Worker processes that are killed, stopped, or cannot start."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from divination.odds import workers
from divination.odds.workers import WorkerLost, mapped

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")


def die_at_three(task):
    if task == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return task


@posix
def test_a_killed_worker_is_an_error_and_the_others_are_stopped():
    with pytest.raises(WorkerLost):
        list(mapped(die_at_three, iter(range(10**9)), 2))
    assert not multiprocessing.active_children()


def test_an_error_in_a_worker_is_raised_in_its_turn():
    results = mapped(int, iter(["1", "2", "x"]), 2)
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_no_semaphores_are_needed(monkeypatch):
    monkeypatch.setitem(sys.modules, "multiprocessing.synchronize", None)
    assert list(mapped(abs, iter([-1, -2, 3]), 2)) == [1, 2, 3]


def test_where_no_process_can_start_this_one_works_and_windows_has_its_limit(monkeypatch):
    def refuse(_):
        raise OSError

    monkeypatch.setattr(workers, "_worker", refuse)
    assert list(mapped(abs, iter([-1, -2]), 2)) == [1, 2]

    monkeypatch.setattr(workers, "_signals_held", workers.ExitStack)
    monkeypatch.setattr(workers, "_worker", lambda _: workers.ExitStack())
    monkeypatch.setattr(workers, "_in_order", lambda pipes, _: [len(pipes)])
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(mapped(abs, iter([]), 128)) == [61]


# Signals the whole group as a terminal would, just as the second worker has been started.
STOPPED_AT_START = """
import multiprocessing, os, sys
from divination.cli.app import main
from divination.odds import measure

multiprocessing.set_start_method(sys.argv[1])
start, measure.cores = multiprocessing.Process.start, lambda: 2

def start_then_signal(process):
    start(process)
    if len(multiprocessing.active_children()) == 2:
        os.killpg(0, int(sys.argv[2]))

multiprocessing.Process.start = start_then_signal
sys.exit(main(["odds", "medici", "--deals", "1000000000"]))
"""


@posix
@pytest.mark.parametrize(
    ("method", "stop"), [("spawn", "SIGINT"), ("forkserver", "SIGINT"), ("fork", "SIGTERM")]
)
def test_a_signal_at_start_up_ends_every_process_without_a_traceback(method, stop):
    number = int(getattr(signal, stop))
    command = [sys.executable, "-c", STOPPED_AT_START, method, str(number)]
    # The pipes close only when the last worker has gone.
    ended = subprocess.run(command, capture_output=True, start_new_session=True, timeout=60)
    assert ended.returncode == 128 + number
    assert ended.stderr.startswith(b"Stopped after 0 of") and ended.stderr.count(b"\n") == 1
