"""The command line as a whole: help, bad input, exit status, completion and waiting."""

import os
import subprocess
import sys
import threading
from contextlib import redirect_stderr

import pytest

import divination
from divination.cli import waiting
from divination.cli.commands import COMMANDS
from tests.command_line import OWN_SPREADS, QUESTION, QUICK, ROOT, Stream, refused, run, start


def test_version():
    assert run("--version") == (0, f"divination {divination.__version__}\n", "")


def test_bare_command_shows_help_without_a_terminal():
    status, out, _ = run()
    assert status == 0
    assert all(f"  {command} " in out for command in COMMANDS)


def test_bare_command_asks_on_a_terminal():
    status, out, _ = run(stdin=b"Will it rain?\n", terminal=True)
    assert status == 0
    assert out.startswith("What would you like to ask?")
    assert run("journal", "show", "last", "--json").json["question"] == "Will it rain?"


def test_no_answer_to_the_prompt_is_a_plain_failure():
    status, _, err = run(terminal=True)
    assert (status, err.strip()) == (1, "Error: The input ended before an answer was given.")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_in_any_encoding(command):
    status, out, _ = run(command, "-h", encoding="ascii")
    assert status == 0
    assert out.startswith(f"Usage: divination {command}")


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        (["aks", "Why?"], "Did you mean 'ask'?"),
        (["ask", "Why?", "--sede", "1"], "Did you mean '--seed'?"),
        (["ask", "Why?", "-s", "piramid"], "Did you mean 'pyramid'?"),
        (["ask", "Why?", "--topic", "wrok"], "Did you mean 'work'?"),
        (["ask", "Why?", "--lang", "rus"], "Did you mean 'ru'?"),
        (["card", "QH", "--topic", "lov"], "Did you mean 'love'?"),
        (["spreads", "--lang", "eng"], "Did you mean 'en'?"),
        (["odds", "medic"], "Did you mean 'medici'?"),
        (["ask", "-5 degrees tomorrow?"], "put -- before it"),
        (["ask", "-so, will it?"], "put -- before it"),
        (["ask"], "QUESTION"),
        (["ask", "Why?", "--seed", "many"], "'--seed'"),
        (["odds", "medici", "--deals", "0"], "'--deals'"),
        (["odds", "medici", "--seed", "-1"], "A seed is a whole number"),
        (["solve", "--seed", "1", "--budget", "-1"], "'--budget'"),
    ],
)
def test_bad_input_gets_a_way_out(argv, said):
    assert said in refused(*argv)


@pytest.mark.parametrize(
    "before", [["journal"], ["ask", "Why?", "-s"], ["card"], ["solve", "--decks"]]
)
def test_an_error_that_quotes_the_user_is_inert(before):
    message = refused(*before, "\x1b[2J\x9b[bold]\udcff")
    assert message.rstrip("\n").isprintable()


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (KeyboardInterrupt(), 130, ""),
        (divination.DivinationError("No luck."), 1, "Error: No luck.\n"),
        (PermissionError(13, "Permission denied", "a.md"), 1, "Error: a.md: Permission denied.\n"),
        (KeyError("x"), 1, "Error: A fault in divination: KeyError('x')."),
    ],
)
def test_every_failure_has_a_status_and_no_traceback(monkeypatch, error, status, said):
    def fail(*_):
        raise error

    monkeypatch.delenv("DIVINATION_DEBUG", raising=False)
    monkeypatch.setattr("divination.rules.catalogue.load_catalogue", fail)
    result = run("spreads")
    assert result.status == status
    assert result.err.startswith(said)
    assert result.err.count("\n") == bool(said)


@pytest.mark.parametrize("view", [[], ["--json"]])
def test_a_closed_pipe_is_quiet_and_the_reading_is_kept(tmp_path, view):
    reader, writer = os.pipe()
    os.close(reader)
    with start("ask", QUESTION, *QUICK, *view, "-o", tmp_path / "a.md", stdout=writer) as process:
        os.close(writer)
        err = process.stderr.read().decode()
    assert process.returncode == 0
    assert not any(word in err for word in ("Error", "Exception", "Traceback"))
    assert (tmp_path / "a.md").exists()
    assert len(run("journal", "list", "--json").json) == 1


def test_start_up_loads_only_what_it_needs():
    script = f"""
import sys
from divination.cli.app import main
assert not {{"typer", "rich", "yaml", "pydantic"}} & set(sys.modules), "before Ctrl-C is caught"
assert main(["ask", "Получится?", *{QUICK}]) == 0
slow = {{"rich.live", "rich.progress", "rich.markdown", "rich.syntax", "multiprocessing"}}
slow |= {{"textual", "polib", "divination.cli.help", "divination.cli.solve", "divination.export"}}
slow |= {{"divination.cards.notation", "jinja2"}}
assert not slow & set(sys.modules), slow & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_pydantics_plugin_loader_is_left_out_until_it_is_wanted(monkeypatch):
    monkeypatch.delenv("PYDANTIC_DISABLE_PLUGINS", raising=False)
    script = f"""
import sys
from divination.cli.app import main
sys.argv[1:] = ["ask", "Will it?", *{QUICK}]
assert main() == 0
assert "importlib.metadata" not in sys.modules
from pydantic.plugin._loader import PYDANTIC_ENTRY_POINT_GROUP, get_plugins
assert not get_plugins()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("ending", "status"), [("return 2", 2), ("raise KeyError", 1)])
def test_a_quick_exit_loses_nothing(monkeypatch, ending, status):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    script = f"""
import atexit, sys, threading
from divination.cli.tuning import exit_quickly_after
def command():
    atexit.register(print, "handler", end="")
    threading.Timer(0.05, print, ["thread"]).start()
    {ending}
sys.exit(exit_quickly_after(command))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stdout.split()) == (status, [b"thread", b"handler"])


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("sp", ["spreads"]),
        ("ask -s med", ["medici", "medici-52"]),
        ("odds go", ["golf"]),
        ("spreads fr", ["freecell"]),
        ("ask --spreads own.yaml -s sm", ["small-omen"]),
        ("ask --spreads missing.yaml -s sm", []),
        ("card QH --topic m", ["money"]),
        ("ask --lang r", ["ru"]),
        ("ask --subject st", ["study"]),
        ("config set wa", ["watch"]),
    ],
)
def test_completion(monkeypatch, tmp_path, line, offered):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yaml").write_text(OWN_SPREADS)
    monkeypatch.setenv("_DIVINATION_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"divination {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    status, out, err = run()
    assert (status, out.split(), err) == (0, offered, "")


def test_the_spinner_shows_for_slow_work_and_wipes_itself(monkeypatch):
    drawn = threading.Event()

    class Watched(Stream):
        def flush(self):
            super().flush()
            drawn.set()

    monkeypatch.setattr(waiting, "SPINNER_DELAY", 0)
    with redirect_stderr(Watched(terminal=True)) as err, waiting.spinner("Playing"):
        assert drawn.wait(60)
    first, *_, last, _ = err.written().split("\r")
    assert (first, last) == ("| Playing", " " * 9)


@pytest.mark.parametrize(("terminal", "patience"), [(True, 600), (False, 0)])
def test_no_spinner_for_quick_work_or_without_a_terminal(monkeypatch, terminal, patience):
    monkeypatch.setattr(waiting, "SPINNER_DELAY", patience)
    before = threading.active_count()
    with redirect_stderr(Stream(terminal=terminal)) as err, waiting.spinner("Playing"):
        assert threading.active_count() == before + terminal
    assert err.written() == ""
