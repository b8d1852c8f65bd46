"""Writing a file so that it is either whole or not there."""

import os
from pathlib import Path


def write_atomically(path: Path, text: str, *, replace: bool) -> None:
    """Write UTF-8. Raises FileExistsError if the file is there and `replace` is not set."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if not replace and path.exists():
            raise FileExistsError(path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
