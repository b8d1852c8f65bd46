"""Odd terminals, pipes and shells, and what shows while the player thinks."""

import errno
import io
import re
import subprocess
import threading
from contextlib import redirect_stderr, redirect_stdout

import pytest

from divination.cli import completion, thinking
from divination.cli.app import main
from divination.cli.deliver import Output
from divination.rules.catalogue import load_catalogue
from divination.rules.table import deal
from tests.command_line import QUESTION, QUICK, Stream, run


@pytest.mark.parametrize("argv", [("ask", QUESTION, *QUICK), ("spreads",), ("card", "QH"), ("-h",)])
def test_a_width_that_cannot_be_is_ignored(monkeypatch, argv):
    monkeypatch.delenv("COLUMNS", raising=False)
    usual = run(*argv).out
    for columns in ("0", "²"):
        monkeypatch.setenv("COLUMNS", columns)
        monkeypatch.setenv("LINES", columns)
        assert run(*argv)[:2] == (0, usual)
    monkeypatch.setenv("COLUMNS", "1")
    assert run(*argv).status == 0


@pytest.mark.parametrize("view", [[], ["--json"], ["-o", "-"]])
def test_a_closed_pipe_on_windows_is_quiet_and_the_reading_is_kept(tmp_path, view):
    class Closed(io.FileIO):
        def write(self, data):
            if self.refusing:
                raise OSError(errno.EINVAL, "Invalid argument")
            return len(data)

    pipe = Closed(tmp_path / "pipe", "w")
    pipe.refusing = True
    with io.TextIOWrapper(io.BufferedWriter(pipe), "utf-8") as out:
        with redirect_stdout(out), redirect_stderr(Stream()) as err:
            status = main(["ask", QUESTION, *QUICK, *view])
        pipe.refusing = False
    assert (status, "Error" in err.written()) == (0, False)
    assert len(run("journal", "list", "--json").json) == 1


def test_einval_from_anything_else_is_still_a_failure(monkeypatch):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("divination.rules.catalogue.load_catalogue", fail)
    assert run("spreads") == (1, "", "Error: Invalid argument.\n")


@pytest.mark.parametrize("shell", completion.POWERSHELLS)
def test_powershells_execution_policy_is_left_alone(monkeypatch, shell):
    ran = []
    monkeypatch.setattr(completion, "_get_shell_name", lambda: shell)
    monkeypatch.setattr(subprocess, "run", lambda *command, **_: ran.append(command))
    status, _, err = run("--install-completion")
    assert (status, ran) == (1, [])
    assert "execution policy" in err and "--show-completion | Add-Content $PROFILE" in err
    assert "Register-ArgumentCompleter" in run("--show-completion").out


def test_completion_is_installed_for_bash(monkeypatch, tmp_path):
    monkeypatch.setattr(completion, "_get_shell_name", lambda: "bash")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    script = tmp_path / ".bash_completions" / "divination.sh"
    assert str(script) in run("--install-completion").out
    assert script.read_text().strip() == run("--show-completion").out.strip()


@pytest.mark.parametrize(
    ("question", "encoding"),
    [("Получится ли с новой работой?", "cp866"), ("Will the café do well in Málaga?", "cp1252")],
)
def test_a_question_piped_in_an_old_code_page(question, encoding):
    reading = run("ask", "-", *QUICK, "--json", stdin=question.encode(encoding)).json
    assert reading["question"] == question


class Screen(Stream):
    """A terminal that says when some text has been flushed to it."""

    def __init__(self):
        super().__init__(terminal=True)
        self.changed = threading.Condition()

    def flush(self):
        with self.changed:
            super().flush()
            self.changed.notify_all()

    def shows(self, text):
        with self.changed:
            return self.changed.wait_for(lambda: text in self.buffer.getvalue().decode(), 60)


def test_a_slow_game_shows_its_deal_face_down_and_counts_its_tries(monkeypatch):
    monkeypatch.setattr(thinking, "DEAL_DELAY", 0)
    for name, value in {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    spread = load_catalogue().find("klondike")
    with redirect_stdout(Screen()) as out, redirect_stderr(Screen()) as err:
        with thinking.Thinking(QUESTION, None, Output(), tries=3) as waiting:
            waiting.on_deal(spread, spread.shuffle(1), 1)
            assert err.shows("try 1 of 3")
            first = out.written()
            waiting.on_deal(spread, spread.shuffle(2), 2)
            assert err.shows("try 2 of 3")
        assert out.written().count(QUESTION) == 2
    assert out.written().endswith("A\r" + thinking.ERASE_DEAL)
    assert first.count("\n") == int(re.search(r"(\d+)A\r$", first)[1]) < 24

    piles = deal(spread, spread.shuffle(1)).piles
    up = {str(piles[at][-1]) for at in spread.groups["table"]}
    text = re.sub(r"\x1b\[[\d;]*\w", "", first).translate(str.maketrans("♣♦♥♠", "CDHS"))
    assert {"".join(card) for card in re.findall(r"(10|[2-9AJQK]) ?([CDHS])\b", text)} == up


@pytest.mark.parametrize(("delay", "view"), [(600, []), (0, ["--plain"]), (0, ["--json"])])
def test_no_deal_is_drawn_for_a_quick_game_or_a_view_without_layouts(monkeypatch, delay, view):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(thinking, "DEAL_DELAY", delay)
    monkeypatch.setattr("divination.cli.waiting.SPINNER_DELAY", delay)
    out = run("ask", QUESTION, *QUICK, *view, terminal=True).out
    assert out.count(QUESTION) == 1 and thinking.CLEAR_BELOW not in out
