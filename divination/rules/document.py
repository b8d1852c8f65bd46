"""Reading a YAML file as plain data, with every scalar a string."""

from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_bundled(path: Path) -> Any:
    """One of our own files, which the tests have checked already."""
    return yaml.load(path.read_bytes(), _Loader)
