import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real journal, config and cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DIVINATION_HOME", str(folder))
    return folder
