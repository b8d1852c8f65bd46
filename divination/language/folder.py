"""Which files a folder of readings has: a folder to a language, and YAML files in that."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from divination.errors import did_you_mean
from divination.files.faults import Fault, FaultyFile, line_of, os_cause
from divination.files.paths import bundled
from divination.files.yaml_loader import read_document, version_fault
from divination.messages import tr

FORMAT_VERSION = 1
FORMAT_FILE = "format.yaml"
_LANGUAGE = "[a-z]{2,3}([-_][a-z0-9]{2,8})*"
_YAML = (".yaml", ".yml")
_MISTAKEN = (".txt", ".json", ".j2", ".jinja", ".jinja2")

Files = dict[str, Path]  # by the name that begins a key: `labels`, `cards/hearts`


class Folder(NamedTuple):
    languages: dict[str, Files]
    faults: list[Fault]


@cache
def our_files() -> dict[str, Files]:
    """All the hundreds of them. For one, `our_file` is quicker."""
    languages: dict[str, Files] = {}
    for lang in our_languages():
        folder, files = bundled("readings") / lang, languages.setdefault(lang, {})
        for parent, _, names in os.walk(folder):
            inside = Path(parent)
            prefix = "" if inside == folder else f"{inside.name}/"
            for name in sorted(name for name in names if name.endswith(".yaml")):
                files[prefix + name.removesuffix(".yaml")] = inside / name
    return languages


@cache
def our_languages() -> tuple[str, ...]:
    folders = sorted(bundled("readings").iterdir())
    return tuple(folder.name for folder in folders if any(folder.glob("*.yaml")))


def our_file(lang: str, name: str) -> Path | None:
    """Found in listings, so that `..` or another letter case names nothing."""
    path = bundled("readings")
    for part in (lang, *f"{name}.yaml".split("/")):
        if part not in _listing(path):
            return None
        path /= part
    return path


@cache
def _listing(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (names, not paths)


def own_folder(root: Path) -> Folder:
    """A user's folder. One that is itself named for a language of ours may hold the files."""
    folder = Folder({}, [])
    try:
        found = list(_visible(root))
        stray = [path for path in found if _is_stray(path)]
        if stray and (lang := root.resolve().name.lower()) in our_languages():
            _add_language(folder, lang, root)
            return folder
        for path in found:
            if path in stray:
                cause = tr(
                    "This belongs in a language's folder, such as {path}.",
                    path=root / "en" / path.name,
                )
                folder.faults.append(Fault(str(path), 0, cause))
            elif path.name == FORMAT_FILE:
                folder.faults.extend(_format_faults(path))
            elif path.is_dir() and re.fullmatch(_LANGUAGE, path.name.lower()):
                _add_language(folder, path.name.lower(), path)
            elif path.is_dir() and any(map(_is_stray, _visible(path))):
                cause = tr("A language's folder is named by its code, such as en, ru or pt-br.")
                folder.faults.append(Fault(str(path), 0, cause))
    except OSError as error:
        cause = tr("Cannot be read as a folder of readings: {cause}.", cause=os_cause(error))
        raise FaultyFile([Fault(str(error.filename or root), 0, cause)]) from None
    if found and not folder.languages and not folder.faults:
        cause = tr("There is no language's folder here, such as {path}.", path=root / "en")
        folder.faults.append(Fault(str(root), 0, cause))
    return folder


def _known() -> set[str]:
    return {name for files in our_files().values() for name in files}


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix().lower().partition(".")[0]


def _visible(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.iterdir()) if not path.name.startswith("."))


def _is_stray(path: Path) -> bool:
    """Whether this is a language's file or subfolder. A spreads.yaml may well be one of rules."""
    names = {part for name in _known() - {"spreads"} for part in name.split("/")}
    return path.stem.lower() in names and (path.is_dir() or path.suffix.lower() in _YAML)


def _add_language(folder: Folder, lang: str, root: Path) -> None:
    files, known = folder.languages.setdefault(lang, {}), _known()
    for entry in _visible(root):
        for path in _visible(entry) if entry.is_dir() else [entry]:
            name, suffix, cause = _name(path, root), path.suffix.lower(), None
            if suffix not in _YAML:
                if name in known and suffix in _MISTAKEN:
                    cause = tr("This is not read unless it is called {name}.yaml.", name=name)
            elif name not in known:
                names = ", ".join(sorted({re.sub("/.*", "/...", each) for each in known}))
                hint = did_you_mean(name, known) or " " + tr("The files are {names}.", names=names)
                cause = tr("Unknown file '{name}'.", name=name) + hint
            elif files.setdefault(name, path) != path:
                cause = tr(
                    "This and {other} are the same file by two names.", other=files[name].name
                )
            if cause:
                folder.faults.append(Fault(str(path), 0, cause))


def _format_faults(path: Path) -> list[Fault]:
    try:
        data = read_document(path).data
    except FaultyFile as error:
        return error.faults
    if not isinstance(data, dict) or list(data) != ["version"]:
        return [
            Fault(
                str(path),
                1,
                tr("This file holds one line, `version: {version}`.", version=FORMAT_VERSION),
            )
        ]
    cause = version_fault(data["version"], FORMAT_VERSION)
    return [Fault(str(path), line_of(data, ["version"]), cause)] if cause else []
