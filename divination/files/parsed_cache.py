"""Our larger YAML files, kept as JSON in the user's cache folder, which loads ten times faster.

The cache holds a fixed set of files, in every language, so it says nothing of what was asked.
Its first line gives each entry's place, size and seal, and the entries follow.
"""

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from divination.files.paths import bundled, user_folder
from divination.files.yaml_loader import parse_bundled
from divination.version import __version__

# The larger of the files that a reading needs, whatever the question.
CACHED = (
    "accounts", "answers", "chances", "cues", "grammar", "joins", "labels", "lore", "matters",
    "people", "risks", "roles", "signs", "spreads", "topics",
    "cards/clubs", "cards/diamonds", "cards/hearts", "cards/spades",
)  # fmt: skip

_missed: set[Path] = set()


def read_cached(path: Path) -> Any:
    """What `read_bundled` gives. A cache that is absent, stale or damaged is passed over."""
    source = path.read_bytes()
    if path in _cached_files():
        with suppress(Exception), _cache_file().open("rb") as file:
            start, size, seal = json.loads(file.readline())[_name(path)]
            file.seek(start, os.SEEK_CUR)
            if seal == _seal(source, entry := file.read(size)):
                return json.loads(entry)
        _missed.add(path)
    return parse_bundled(source)


def mend_cache() -> None:
    """Write the cache afresh if this process found it wanting. Failing to costs only time."""
    if not _missed:
        return
    _missed.clear()
    from divination.files.atomic import write_atomically

    with suppress(OSError, RuntimeError):  # the latter for want of a home folder
        path = _cache_file()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # An empty one first, so that nothing is parsed for a folder that cannot be written.
        write_atomically(path, b"", replace=True)
        write_atomically(path, _contents(), replace=True)


@cache
def _cached_files() -> list[Path]:
    folders = sorted(bundled("readings").iterdir())
    words = (folder / f"{name}.yaml" for folder in folders for name in CACHED)
    return [bundled("spreads.yaml"), *filter(Path.is_file, words)]


def _contents() -> bytes:
    index, entries = {}, b""
    for path in _cached_files():
        source = path.read_bytes()
        entry = json.dumps(parse_bundled(source), ensure_ascii=False).encode()
        index[_name(path)] = (len(entries), len(entry), _seal(source, entry))
        entries += entry
    return json.dumps(index).encode() + b"\n" + entries


def _cache_file() -> Path:
    return user_folder("cache") / "words.cache"


def _name(path: Path) -> str:
    return path.relative_to(bundled("readings").parent).as_posix()


def _seal(source: bytes, entry: bytes) -> str:
    """Changes with the file, with the code that read it, and with any damage to the entry."""
    digest = sha256(__version__.encode())
    digest.update(source)
    digest.update(entry)
    return digest.hexdigest()
