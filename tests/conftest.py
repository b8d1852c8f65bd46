import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real journal, config and cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DIVINATION_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    """Messages follow the locale, and tests must not depend on the machine's."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
