"""Finding the pages that an earlier export left in a folder, even where they were renamed."""

import re
import unicodedata
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import yaml

from divination.journal.entry import Entry
from divination.journal.pages import file_name, first_release_name

_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_LONGEST_FRONT_MATTER = 32_000


class Vault:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Some disks hand back a name with its accents decomposed.
        self._names = {_composed(path.name): path.name for path in folder.glob("*.md")}

    def page_of(self, entry: Entry) -> str | None:
        """The name of the reading's page, if it has one."""
        for name in (file_name(entry), first_release_name(entry)):
            if found := self._names.get(_composed(name)):
                return found
        for path, question in self._by_front_matter.get((str(entry.id), entry.date), ()):
            # Another journal's reading may have the same number and day.
            if _letters(question) == _letters(entry.question):
                return path.name
        return None

    @cached_property
    def _by_front_matter(self) -> dict[tuple[str, str], list[tuple[Path, str]]]:
        pages: dict[tuple[str, str], list[tuple[Path, str]]] = {}
        for path in sorted(self._folder.glob("*.md")):
            fields = _front_matter(path)
            key = (str(fields.get("id")), str(fields.get("date")))
            pages.setdefault(key, []).append((path, str(fields.get("question"))))
        return pages


def _front_matter(path: Path) -> dict[str, object]:
    """Nothing for a file that is no page of ours."""
    with suppress(OSError, ValueError, RecursionError, yaml.YAMLError):
        if path.is_file():
            with path.open(encoding="utf-8-sig") as file:
                found = _FRONT_MATTER.match(file.read(_LONGEST_FRONT_MATTER))
            if found and re.search("^id:", found[1], re.MULTILINE):
                fields = yaml.load(found[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader))
                if isinstance(fields, dict):
                    return {key: text for key, text in fields.items() if isinstance(text, str)}
    return {}


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _letters(question: str) -> str:
    """A page may hold the question with its punctuation made harmless."""
    return "".join(filter(str.isalnum, question))
