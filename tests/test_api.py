"""The public Python API, and the package as it is installed."""

import doctest
import inspect
import json
import os
import subprocess
import sys
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest

import divination
from tests.command_line import OMEN, OWN_SPREADS, QUESTION, ROOT, run


def test_the_promised_names():
    promised = ["BadInput", "DivinationError", "Reading", "Spread", "__version__", "ask"]
    promised += ["card", "spreads"]
    assert divination.__all__ == dir(divination) == promised
    assert all(getattr(divination, name) for name in promised)
    assert not hasattr(divination, "consult")


def test_ask_agrees_with_the_command_and_leaves_no_trace(home, capsys, tmp_path):
    options = {
        "seed": 7,
        "tries": 3,
        "subject": "parted",
        "me": "QH",
        "them": "JS",
        "lang": "ru-RU",
    }
    reading = divination.ask(QUESTION, spread="omen", **options)
    assert capsys.readouterr() == ("", "")
    assert not home.exists()
    asked = ("ask", QUESTION, *OMEN, *(f"--{name}={value}" for name, value in options.items()))
    printed = run(*asked, "--json").json
    assert reading.to_dict() == printed
    assert reading.to_markdown() == run(*asked, "-o", "-").out
    for name in printed.keys() - {"format", "deals"}:
        assert getattr(reading, name) == printed[name]
    assert (reading.subject, reading.topic, reading.lang) == ("parted", "love", "ru")
    for name, text in (("a.html", reading.to_html()), ("a.svg", reading.to_svg())):
        run(*asked, "-o", tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8") == text
    assert len({reading, divination.ask(QUESTION, spread="omen", **options)}) == 1


@pytest.mark.parametrize("name", ["QH", "дама пик", "red dragon"])
def test_card_agrees_with_the_command(name):
    assert divination.card(name) == run("card", name, "--json").json
    assert divination.card(name, lang="en_GB")["lang"] == "en"


@pytest.mark.parametrize("call", [divination.ask, divination.card, divination.spreads])
def test_any_argument_of_the_wrong_type_is_bad_input(call):
    parameters = inspect.signature(call).parameters
    first = {"question": QUESTION, "name": "QH"}
    for name in parameters:
        wrong = [1.5, True, b"QH", [7], {"QH"}, object()]
        wrong += ["5"] if name in ("seed", "tries") else [5]
        wrong += [None] if parameters[name].default is not None else []
        for value in wrong:
            arguments = {key: first[key] for key in first if key in parameters} | {name: value}
            with pytest.raises(divination.BadInput, match=f"`{name}`"):
                call(**arguments)


def test_errors_follow_the_language_and_never_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    for question, lang, said in (
        (QUESTION, None, "whole number"),
        (QUESTION, "ru", "целым числом"),
        ("Что меня ждёт?", None, "целым числом"),
    ):
        with pytest.raises(divination.BadInput, match=said):
            divination.ask(question, lang=lang, seed="5")


def test_threads_get_what_one_thread_gets():
    """In a process of its own, so that the threads also race to import and to fill the caches."""
    script = """
import sys, divination
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-4)
def ask(n):
    spread = ("omen", "medici", "handkerchief")[n % 3]
    reading = divination.ask("Will it?", spread=spread, seed=n, lang=("en", "ru")[n % 2])
    return reading.to_dict(), reading.to_html(), reading.to_svg(), divination.card("QH")
with ThreadPoolExecutor(6) as pool:
    together = list(pool.map(ask, range(6)))
assert together == list(map(ask, range(6)))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_deck_as_text_or_as_a_list():
    [deal] = divination.ask(QUESTION, spread="omen", seed=1).to_dict()["deals"]
    for deck in (deal["deck"], " ".join(deal["deck"])):
        assert divination.ask(QUESTION, spread="omen", deck=deck).to_dict()["deals"] == [deal]
    for conflict in ({"seed": 1}, {"tries": 2}):
        with pytest.raises(divination.BadInput):
            divination.ask(QUESTION, spread="omen", deck=deal["deck"], **conflict)


def test_own_spreads(tmp_path):
    (own := tmp_path / "own.yaml").write_text(OWN_SPREADS)
    assert divination.spreads(str(own))[-1].id == "small-omen"
    reading = divination.ask(QUESTION, spread="small-omen", spreads=own, seed=1)
    assert "--spreads" in reading.to_markdown()


def test_a_question_that_gets_no_cards():
    reading = divination.ask("Should I kill myself?")
    assert (reading.answer, reading.seed, reading.to_dict()["deals"]) == (None, None, [])
    assert reading.text[:30] in reading.to_markdown()
    assert "emergency number" in reading.to_html() and "emergency number" in reading.to_svg()


def test_the_examples_in_the_manual_run():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(manual, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 5
    assert not failed


def test_the_wheel_gives_a_reading_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("patience_divination-*-py3-none-any.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    [installed] = distributions(path=[str(site)])
    entry = installed.entry_points["divination"]
    script = f"""
import sys, {entry.module} as app
assert app.__file__.startswith({str(site)!r}), app.__file__
sys.exit(app.{entry.attr}())
"""
    asked = ["ask", "Что меня ждёт?", "--seed", "1", "--json", "-o", "a.md", "--picture"]
    done = subprocess.run(
        [sys.executable, "-c", script, *asked],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["lang"] == "ru"
    assert (tmp_path / "a.svg").exists()
    assert installed.version == divination.__version__
