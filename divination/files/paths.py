"""Where things are kept: the bundled data, and the user's own folders."""

import os
import sys
from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parents[1]
Kind = Literal["data", "config", "cache"]

# What shows that a folder is in use as that kind. On macOS data and config can share one.
_KEPT = {"data": ("journal.db",), "config": ("*.yaml", "*.toml"), "cache": ("odds",)}


def bundled(name: str) -> Path:
    """A wheel holds the data inside the package; a checkout holds it beside the package."""
    inside = PACKAGE / name
    return inside if inside.exists() else PACKAGE.parent / name


def user_folder(kind: Kind) -> Path:
    """The user's folder of that kind. It may not exist yet."""
    if home := os.environ.get("DIVINATION_HOME"):
        return Path(home).expanduser()
    if sys.platform == "darwin":
        return _mac_folder(kind)
    from platformdirs import PlatformDirs

    folders = PlatformDirs("divination", appauthor=False)
    return Path(getattr(folders, f"user_{kind}_dir"))


def _mac_folder(kind: Kind) -> Path:
    """Only some versions of platformdirs heed XDG variables on macOS, so look in both places."""
    library = "Caches" if kind == "cache" else "Application Support"
    folders = [Path.home() / "Library" / library / "divination"]
    if (xdg := Path(os.environ.get(f"XDG_{kind.upper()}_HOME", "").strip())).is_absolute():
        folders.insert(0, xdg / "divination")
    in_use = (each for each in folders for name in _KEPT[kind] if any(each.glob(name)))
    return next(in_use, folders[0])
