"""Where things are kept: the bundled data, and the user's own folders."""

import os
from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parents[1]


def bundled(name: str) -> Path:
    """A wheel holds the data inside the package; a checkout holds it beside the package."""
    inside = PACKAGE / name
    return inside if inside.exists() else PACKAGE.parent / name


def user_folder(kind: Literal["data", "config", "cache"]) -> Path:
    """The user's folder of that kind. It may not exist yet."""
    if home := os.environ.get("DIVINATION_HOME"):
        return Path(home).expanduser()
    from platformdirs import PlatformDirs

    folders = PlatformDirs("divination", appauthor=False)
    return Path(getattr(folders, f"user_{kind}_dir"))
