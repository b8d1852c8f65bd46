"""The cache of our parsed files is never stale, never needed, and says nothing of a question."""

import pytest

from divination.files import parsed_cache
from divination.files.parsed_cache import mend_cache, read_cached
from tests.command_line import QUESTION, QUICK, start


@pytest.fixture
def topics(tmp_path, monkeypatch):
    """A file in a small stand-in for our data, with the cache written."""
    path = tmp_path / "readings" / "en" / "topics.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("love: [heart, сердце]", "utf-8")
    (tmp_path / "spreads.yaml").write_text("spreads: {}")
    monkeypatch.setattr(parsed_cache, "bundled", tmp_path.joinpath)
    monkeypatch.setattr(parsed_cache, "_cached_files", parsed_cache._cached_files.__wrapped__)
    monkeypatch.setattr(parsed_cache, "_missed", set())
    read_cached(path)
    mend_cache()
    return path


def test_a_cached_file_is_not_parsed_again(topics, monkeypatch):
    monkeypatch.delattr(parsed_cache, "parse_bundled")
    assert read_cached(topics) == {"love": ["heart", "сердце"]}
    mend_cache()


def test_an_edit_is_seen_at_once(topics):
    topics.write_text("love: [hears, сердце]", "utf-8")
    assert read_cached(topics) == {"love": ["hears", "сердце"]}


def test_another_version_parses_for_itself(topics, monkeypatch):
    monkeypatch.setattr(parsed_cache, "__version__", "99")
    monkeypatch.setattr(parsed_cache, "parse_bundled", lambda source: "afresh")
    assert read_cached(topics) == "afresh"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: data.replace(b"heart", b"spade"),
        lambda data: b"[1]\n",
        lambda data: b"\xff" + data,
    ],
)
def test_damage_is_passed_over_and_mended(topics, home, damage):
    cache = home / "words.cache"
    sound = cache.read_bytes()
    cache.write_bytes(damage(sound))
    assert read_cached(topics) == {"love": ["heart", "сердце"]}
    mend_cache()
    assert cache.read_bytes() == sound


def test_a_folder_that_cannot_be_written_costs_no_more_parsing(topics, monkeypatch):
    monkeypatch.setenv("DIVINATION_HOME", str(topics / "under-a-file"))
    assert read_cached(topics) == {"love": ["heart", "сердце"]}
    monkeypatch.delattr(parsed_cache, "parse_bundled")
    mend_cache()


def test_a_namesake_in_a_subfolder_is_no_reason_to_write(topics, home):
    (topics.parent / "outcomes").mkdir()
    (namesake := topics.parent / "outcomes" / topics.name).write_text("a: b")
    (home / "words.cache").unlink()
    assert read_cached(namesake) == {"a": "b"}
    mend_cache()
    assert not (home / "words.cache").exists()


def asked(question, *options):
    out, err = (process := start("ask", question, *QUICK, *options)).communicate()
    assert process.returncode == 0, err
    return out


def test_the_cache_is_the_same_whatever_was_asked(home):
    cache = home / "words.cache"
    uncached = asked(QUESTION, "--no-journal")
    assert not home.exists()
    asked("Вернётся ли он ко мне?")
    first = cache.read_bytes()
    assert asked(QUESTION) == uncached
    cache.unlink()
    asked(QUESTION)
    assert cache.read_bytes() == first
