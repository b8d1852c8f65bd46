"""The slips of a new user: each is understood, or gets a message with the way out."""

import pytest

from divination.cli.streams import notice
from divination.journal.store import journal_path
from tests.command_line import OWN_SPREADS, QUESTION, QUICK, Stream, refused, run

ASK = ("ask", QUESTION, *QUICK)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    return here


@pytest.mark.parametrize("path", ["", "--json"])
@pytest.mark.parametrize(
    "argv",
    [
        (*ASK, "-o"),
        (*ASK, "--spreads"),
        (*ASK, "--readings"),
        ("ask", QUESTION, "--deck-file"),
        ("solve", "--decks"),
        ("journal", "export", "-o"),
    ],
)
def test_a_forgotten_path_is_refused_and_nothing_is_written(argv, path, folder):
    assert f"{argv[-1]} needs a path" in refused(*argv, path)
    assert list(folder.iterdir()) == []


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "own.yaml").write_text(OWN_SPREADS)
    assert run(*ASK, "--spreads=~/own.yaml", "--export=~/page.md").status == 0
    assert run("journal", "export", "--export=~/all").status == 0
    assert (tmp_path / "page.md").exists() and (tmp_path / "all" / "index.md").exists()


@pytest.mark.parametrize(
    ("argv", "way_out"),
    [
        ((*ASK, "-o", "r.pdf"), "r.html"),
        ((*ASK, "--readings", "-"), "takes a folder"),
        ((*ASK, "--sead", 1), "Did you mean '--seed'?"),
        (("ask", QUESTION, "--deck", "deck.txt"), "--deck-file deck.txt"),
        (("ask", QUESTION, "--deck", "-"), "--deck-file -"),
        (("solve", "--deck", "deck.txt"), "--decks deck.txt"),
        (("odds", "xyzzy"), "`divination spreads` lists them"),
        (("odds", "medici", "--deals", 0), "the least is 1"),
        (("chain", "--count", 1001), "the limit is 1000"),
        (("journal", "export", "pages"), "goes after -o"),
    ],
)
def test_a_slip_is_told_the_way_out(argv, way_out, folder):
    (folder / "deck.txt").touch()
    assert way_out in refused(*argv)


def test_no_export_replaces_the_journal():
    run(*ASK)
    status, out, err = run(*ASK, "-o", journal_path(), "--force")
    assert (status, QUESTION in out, "the journal itself" in err) == (2, True, True)
    assert len(run("journal", "list", "--json").json) == 2


@pytest.mark.parametrize(
    ("argv", "name"),
    [
        (["Xч"], "Десятка червей"),
        (["Tп"], "Туз пик"),
        (["красный дракон", "--lang", "en"], "Red Dragon"),
        (["red dragon", "--lang", "ru"], "Красный дракон"),
    ],
)
def test_a_card_is_found_and_told_in_the_language_meant(argv, name):
    assert name in run("card", *argv).out


def test_a_notice_is_spelt_in_what_its_stream_can_show(monkeypatch):
    monkeypatch.setattr("sys.stderr", stream := Stream(encoding="ascii"))
    notice("Нет карты\nA♠")
    assert stream.written() == "Net karty\nAS\n"


def test_json_escapes_only_the_characters_that_cannot_be_seen():
    question = "Сбудется\xa0ли\u202e \U000e0041это?"
    asked = run("ask", question, *QUICK, "--json")
    assert "Сбудется" in asked.out and asked.out.rstrip("\n").isprintable()
    assert asked.json == run("ask", question, *QUICK, "--json", encoding="ascii").json


def test_a_confirmation_is_wrapped_as_it_will_be_spelt(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    run("ask", "Хочешь ещё щей, щуки, чая, шашлыка?", *QUICK)
    said = run("journal", "outcome", 1, "да", encoding="ascii").out
    assert "shchuki" in said and max(map(len, said.splitlines())) <= 40


@pytest.mark.parametrize("command", ["spreads", "check", "journal export"])
def test_an_optional_argument_is_bracketed_once(command):
    usage = run(*command.split(), "--help").out.splitlines()[0]
    assert usage.count("[") == 2  # the options, and the argument
