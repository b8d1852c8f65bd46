import shutil

import pytest

from tests.command_line import ROOT


@pytest.fixture
def old_journal(home):
    """The five readings that the first release saved, in format 1."""
    home.mkdir()
    return shutil.copyfile(ROOT / "tests/data/release-1/journal.db", home / "journal.db")
