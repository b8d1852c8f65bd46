"""`divination config`, its file, and the commands that honour it."""

import shlex

import pytest

import divination
from divination.cli.settings import settings_file
from tests.command_line import QUESTION, QUICK, refused, run

ASK = ("ask", QUESTION, "--seed", 7)


def write(text, encoding="utf-8"):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(text.encode(encoding))


def written():
    return settings_file().read_bytes().decode()


def saved():
    return len(run("journal", "list", "--json").json)


@pytest.mark.parametrize(
    ("key", "typed", "kept", "default"),
    [
        ("spread", "Медичи", "medici", "handkerchief"),
        ("me", "jack of hearts", "JH", ""),
        ("lang", "en_US", "en", ""),
        ("plain", "ON", "true", "false"),
        ("watch", "да", "true", "false"),
        ("journal", "no", "false", "true"),
    ],
)
def test_set_get_and_unset(key, typed, kept, default):
    assert run("config", "set", key, *typed.split()) == (0, "", "")
    assert run("config", "get", key).out == f"{kept}\n"
    assert f"{key}: {kept}" in run("config").out.splitlines()
    assert run("config", "unset", key) == (0, "", "")
    assert run("config", "get", key).out == f"{default}\n"


def test_looking_makes_no_file(home):
    assert run("config", "path").out == f"{home / 'settings.yaml'}\n"
    assert run("config", "list", "--json").json["journal"] is True
    assert run("config", "unset", "me").status == 0
    assert not home.exists()


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        (("sprad", "medici"), "Did you mean 'spread'?"),
        (("spread", "medic"), "Did you mean 'medici'?"),
        (("me", "7H"), "a king, a queen or a jack"),
        (("lang", "de"), "Choose from en, ru"),
        (("plain", "maybe"), "true or false"),
    ],
)
def test_a_wrong_value_is_not_kept(argv, said):
    assert said in refused("config", "set", *argv)
    assert not settings_file().exists()


def test_settings_reach_the_reading_and_flags_outrank_them():
    write("spread: omen\nme: KS\nlang: ru\njournal: false\n")
    page = run(*ASK, "-o", "-").out
    assert all(flag in page for flag in ("--spread four-pile-omen", "--me KS", "--lang ru"))
    assert saved() == 0
    page = run(*ASK, "-s", "medici", "--me", "none", "--lang", "en", "--journal", "-o", "-").out
    assert "--spread medici" in page and "--lang en" in page and "--me KS" not in page
    assert saved() == 1


def test_settings_reach_play():
    write("spread: omen\nlang: ru\njournal: false\n")
    reading = run("play", QUESTION, "--json", stdin=b"auto\n").json
    assert (reading["spread"], reading["lang"], saved()) == ("four-pile-omen", "ru", 0)


def test_plain_and_its_opposite():
    asked = ("ask", QUESTION, *QUICK)
    drawn, plain = run(*asked).out, run(*asked, "--plain").out
    write("plain: true")
    assert (run(*asked).out, run(*asked, "--no-plain").out) == (plain, drawn)
    assert plain != drawn


def test_watch_and_its_opposite(monkeypatch):
    watched = []
    monkeypatch.setattr("divination.views.terminal.watch.watch", lambda *_: watched.append(1))
    write("watch: true")
    run("ask", QUESTION, *QUICK, "--no-watch")
    assert not watched
    run("ask", QUESTION, *QUICK)
    assert watched


def test_the_language_holds_everywhere_and_the_spread_only_for_readings():
    write("lang: ru\nspread: omen\n")
    assert "Дама червей" in run("card", "QH").out
    assert run("spreads", "--json").json == run("spreads", "--json", "--lang", "ru").json
    assert run("journal").err == run("journal", "list", "--lang", "ru").err
    assert run("chain", "--seed", 1, "--json").json[0]["spread"] == "medici"
    assert run("today", "--json").json.items() >= {"lang": "ru", "spread": "four-pile-omen"}.items()


def test_a_card_that_the_spread_lacks_does_not_stop_the_reading():
    write("me: QH")
    status, _, err = run(*ASK, "-s", "mahjong", "--no-journal")
    assert (status, "mahjong" in err.lower()) == (0, True)


def test_the_api_reads_no_settings():
    write("lang: ru\nspread: omen\nplain: [broken\n")
    reading = divination.ask(QUESTION, seed=7)
    assert (reading.lang, reading.spread) == ("en", "handkerchief")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# mine\nme: QH\njournal: flase\n", 3, "true or false"),
        ("me: QH\nsprad: medici\n", 2, "Did you mean 'spread'?"),
        ("\nspread: piramid\n", 2, "Did you mean 'pyramid'?"),
        ("me: QH\nme: KH\n", 2, "line 1"),
        ("me:\n  - QH\n", 1, "one value"),
        ("lang=en\n", 1, "a colon"),
        ("plain: true\nme: 'QH\n", 3, "YAML"),
    ],
)
def test_a_wrong_entry_gets_its_line_and_cause(text, line, cause):
    write(text)
    for argv in (ASK, ("config", "list")):
        message = refused(*argv)
        assert f"settings.yaml:{line}: " in message and cause in message
    assert run("ask", "--help").status == run("config", "path").status == 0


def test_a_wrong_entry_can_be_mended_by_command():
    write("journal: flase\nsprad: medici\n")
    status, _, err = run("config", "set", "journal", "false")
    assert (status, "settings.yaml:2: " in err) == (0, True)
    assert run("config", "unset", "sprad") == (0, "", "")
    assert written() == "journal: false\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nme: KS  # for now\n\nplain: no", "# mine\nme: QH  # for now\n\nplain: no\n"),
        ("---\r\n  plain: no\r\n", "---\r\n  plain: no\r\n  me: QH\r\n"),
        ("# me: KS\nme:\n", "# me: KS\nme: QH\n"),
        ("{plain: no, me: KS}", "plain: no\nme: QH\n"),
        ("# mine\nme:\n  KS\nplain: no\n...\n", "# mine\nme: QH\nplain: no\n"),
    ],
)
def test_setting_one_value_keeps_the_rest_of_the_file(before, after):
    write(before)
    assert run("config", "set", "me", "QH") == (0, "", "")
    assert written() == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_from_a_windows_editor(encoding):
    write("# мои настройки\r\nme: дама пик\r\n", encoding)
    assert run("config", "set", "plain", "yes").status == 0
    assert run("config", "get", "me").out == "QS\n"
    assert written().startswith("# мои настройки\r\n")


@pytest.mark.parametrize("me", [(), ("--me", "KS")])
def test_a_pages_command_gives_its_reading_whatever_the_settings(tmp_path, me):
    first = run(*ASK, *me, "--json", "-o", tmp_path / "page.md").json
    page = (tmp_path / "page.md").read_text(encoding="utf-8")
    command = next(line for line in page.splitlines() if line.startswith("divination ask"))
    write("me: QH\nspread: medici\nlang: ru\n")
    assert run(*shlex.split(command)[1:], "--json").json == first
